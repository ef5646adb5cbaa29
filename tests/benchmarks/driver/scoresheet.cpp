#include "benchmarks/driver/scoresheet.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace tictactoe::benchmark {

void Scoresheet::record_move(Cell cell) {
  game_ = *game_->play(*game_->turn(), cell);
  if (const auto result = game_->result()) {
    ++(result->winner ? score_.wins[*result->winner] : score_.draws);
  }
  approved_line_.clear();
}

void Scoresheet::start_next_game() {
  game_.reset();
  ++game_number_;
  approved_line_.clear();
}

void Scoresheet::check(std::string_view state_line) {
  if (state_line == approved_line_) return;
  const auto parsed = parse_message(state_line);
  if (!parsed) throw std::runtime_error{fmt::format("Unreadable: {}", state_line)};

  const auto& state = std::get<message::State>(*parsed);
  if (!game_) game_.emplace(board_, state.turn.value_or(Mark::o));
  if (!agrees_with(state)) {
    throw std::runtime_error{fmt::format("Game {} stands at {}, but the server sent: {}",
                                         game_number_, game_->position().cells().str(),
                                         state_line)};
  }
  approved_line_ = state_line;
}

bool Scoresheet::agrees_with(const message::State& state) const {
  auto expected = state_of(*game_);
  expected.game = game_number_;
  expected.score = score_;
  expected.text = state.text;
  if (expected.over()) expected.id = state.id.value_or(0);
  return state == expected;
}

}  // namespace tictactoe::benchmark
