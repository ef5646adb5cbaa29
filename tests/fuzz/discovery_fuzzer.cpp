#include "common/protocol/discovery.hpp"
#include "common/text/unicode.hpp"
#include "fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  if (is_discovery_question(as_text(data, size))) require(size >= discovery_bytes);
  if (const auto answer = parse_discovery_answer(as_text(data, size))) {
    require(answer->port > 0 && printable(answer->host_name) == answer->host_name);
    require(to_datagram(*answer).size() <= discovery_bytes);
  }
  return 0;
}
