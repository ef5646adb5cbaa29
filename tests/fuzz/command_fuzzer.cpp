#include "common/protocol/command.hpp"
#include "common/text/unicode.hpp"
#include "fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  for (const Rules board : {Rules{}, Rules::gomoku()}) {
    const auto command = parse_command(as_text(data, size), board);
    if (command) {
      require(parse_command(to_line(*command), board) == command);
    } else {
      require(command.error().code && printable(command.error().text) == command.error().text);
    }
  }
  return 0;
}
