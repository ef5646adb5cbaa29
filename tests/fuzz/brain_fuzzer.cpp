// The Gomocup engine, fed by any manager. Its clock races, so that it never thinks for long.

#include "common/base/ascii.hpp"
#include "fuzz.hpp"
#include "server/brain/brain.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tictactoe;
  Time now;
  server::Brain brain{[&] { return now += std::chrono::hours{1000}; }, size};
  brain.answer("INFO max_memory 10010000");
  constexpr std::size_t most_bytes = 200;  // each line may cost a search
  for (auto rest = as_text(data, size).substr(0, most_bytes);
       !rest.empty() && !brain.has_ended();) {
    const auto answer = brain.answer(trim(take_until(rest, '\n')));
    require(!answer || answer->find_first_of("\r\n") == std::string::npos);
  }
  return 0;
}
