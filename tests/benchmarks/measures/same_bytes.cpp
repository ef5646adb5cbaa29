// The ratios mean something only while the floor does the same talking as our server.

#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/protocol/fields.hpp"

namespace tictactoe::benchmark {
namespace {

struct Transcript {
  std::array<std::vector<std::string>, 3> lines;  // for O, X and a watcher
  std::string first_turns;

  void add(int member, std::string_view line) {
    const Fields fields{line};
    if (member == 0 && fields.value("moves") == "0") first_turns += fields.value("turn");
    std::string& kept = lines.at(member).emplace_back(line);
    for (const char* key : {"token", "port", "web"}) {
      const auto value = fields.value(key);
      if (!value.empty()) kept.replace(kept.find(value), value.size(), 1, '*');
    }
  }
};

/// A new room, from the greetings through a whole game and into the next.
Transcript record_room(ServerProcess& server) {
  Transcript transcript;
  Crowd crowd{server, {.watchers_each = 1}, {.on_line = [&](int member, std::string_view line) {
                transcript.add(member, line);
              }}};
  crowd.play(Rules{}.cell_count());
  return transcript;
}

void require_same(const std::vector<std::string>& ours, const std::vector<std::string>& floor) {
  if (ours == floor) return;
  const auto [our_line, floor_line] = std::ranges::mismatch(ours, floor);
  throw std::runtime_error{fmt::format("The servers differ. Ours sends <{}>, the floor <{}>.",
                                       our_line == ours.end() ? "" : *our_line,
                                       floor_line == floor.end() ? "" : *floor_line)};
}

}  // namespace

void require_same_bytes() {
  constexpr int rooms_wanted = 50;               // enough to meet wins by either mark, and draws
  constexpr int most_tries = 20 * rooms_wanted;  // both first turns agree in one room of four
  ServerProcess our_process{our_server()};
  ServerProcess floor_process{floor_server()};
  int compared = 0;
  for (int tries = 0; tries < most_tries; ++tries) {
    const Transcript ours = record_room(our_process);
    const Transcript floor = record_room(floor_process);
    if (ours.first_turns != floor.first_turns) continue;
    for (std::size_t member = 0; member < ours.lines.size(); ++member) {
      require_same(ours.lines[member], floor.lines[member]);
    }
    if (++compared == rooms_wanted) return;
  }
  throw std::runtime_error{"The two servers hardly ever draw the same first turns."};
}

}  // namespace tictactoe::benchmark
