#include "fuzz.hpp"
#include "server/core/presence/line_reader.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  server::LineReader reader;
  for (const char byte : as_text(data, size)) {
    if (const auto line = reader.push(byte)) {
      require(!line->empty() && line->size() <= max_line_bytes);
      require(!line->contains('\r') && !line->contains('\n') && !line->contains('\0'));
    }
  }
  return 0;
}
