# Builds five.weights into the programs, as a string literal.
set(weights_path "${CMAKE_CURRENT_LIST_DIR}/five.weights")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${weights_path}")
file(SIZE "${weights_path}" weights_size)
file(READ "${weights_path}" weights_hex HEX)
string(REGEX REPLACE ".." "\\\\x\\0" weights_text "${weights_hex}")

file(CONFIGURE OUTPUT five_weights.cpp @ONLY CONTENT [[
#include <string_view>

namespace tictactoe::server::in_a_row {
extern constinit const std::string_view five_weights{"@weights_text@", @weights_size@};
}
]])
set(weights_source "${CMAKE_CURRENT_BINARY_DIR}/five_weights.cpp")
set_source_files_properties("${weights_source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
target_sources(server_engine PRIVATE "${weights_source}")
