#include "common/protocol/message.hpp"
#include "common/text/unicode.hpp"
#include "fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  if (const auto message = parse_message(as_text(data, size))) {
    const auto line = to_line(*message);
    require(printable(line) == line && parse_message(line));
  }
  return 0;
}
