#include "common/net/address.hpp"
#include "fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  if (const auto address = parse_address(as_text(data, size), 1)) {
    require(parse_address(to_string(*address), 2) == address);
  }
  return 0;
}
