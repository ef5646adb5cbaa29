// Whatever a terminal sends, in whatever pieces, comes out the same and holds no control character.

#include <algorithm>
#include <vector>

#include "client/core/controls/input_decoder.hpp"
#include "common/text/unicode.hpp"
#include "fuzz.hpp"

namespace {

using namespace tictactoe;
using namespace tictactoe::client;

std::vector<TerminalEvent> decoded(std::string_view bytes, std::size_t piece) {
  InputDecoder decoder;
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    decoder.push(bytes.substr(start, piece), {});
  }
  std::vector<TerminalEvent> events;
  while (const auto event = decoder.next({})) events.push_back(*event);
  return events;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto bytes = as_text(data, size).substr(0, 4000);
  const auto events = decoded(bytes, 4000);
  require(events == decoded(bytes, 1 + size % 7));
  for (const auto& event : events) {
    const auto* input = std::get_if<Input>(&event);
    if (const auto* typed = std::get_if<char32_t>(input)) require(!is_control(*typed));
    if (const auto* paste = std::get_if<Paste>(input))
      require(printable(paste->text) == paste->text);
  }
  return 0;
}
