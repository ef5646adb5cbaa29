#include "client/core/lookup/review.hpp"

#include <algorithm>
#include <utility>

#include "common/text/unicode.hpp"

namespace tictactoe::client {

Review::Review(Replay replay, std::string_view name) : replay_{std::move(replay)} {
  for (const Mark mark : both_marks) {
    if (fold_case(replay_.game().names[mark]) == fold_case(name)) own_ = mark;
  }
}

void Review::update(Lookup& lookup, Time now) {
  while (const auto line = lookup.next(now)) apply(*line);
}

void Review::apply(const Message& message) {
  if (const auto* judged = std::get_if<message::Judged>(&message)) {
    const Judgement& judgement = judged->judgement;
    const auto* position = judgement.moves > 0 ? replay_.position_after(judgement.moves) : nullptr;
    if (position && mover_of(*position) && position->cells.contains(judgement.best))
      judgements_.try_emplace(judgement.moves, judgement);
  } else if (const auto* reviewed = std::get_if<message::Reviewed>(&message)) {
    is_complete_ = true;
    if (reviewed->turning && judgements_.contains(*reviewed->turning)) turning_ = reviewed->turning;
    if (turning_ && !has_stepped_) replay_.go_to(*turning_);
  }
}

void Review::step(Step step) {
  has_stepped_ = true;
  if (!is_in_line()) return replay_.step(step);
  switch (step) {
    case Step::first: line_at_ = 0; break;
    case Step::back: line_at_ -= line_at_ > 0 ? 1 : 0; break;
    case Step::next: line_at_ = std::min(line_at_ + 1, line_.size() - 1); break;
    case Step::last: line_at_ = line_.size() - 1; break;
  }
}

void Review::go_to(std::int64_t moves) {
  has_stepped_ = true;
  leave_line();
  replay_.go_to(moves);
}

void Review::go_to_verdict(int direction) {
  for (auto moves = replay_.at() + direction; moves > 0 && moves <= replay_.game().moves;
       moves += direction) {
    if (judgements_.contains(moves) && judgements_.at(moves).verdict) return go_to(moves);
  }
}

void Review::follow_line() {
  if (!has_line()) return;
  go_to(replay_.at());
  const Mark first = mover_of(*replay_.position_after(1)).value_or(Mark::o);
  auto moves = first_moves(replay_.at() - (judgement()->verdict == Verdict::missed ? 1 : 0));
  const auto add_position = [&] {
    const auto game = play_out(replay_.game().board, first, moves);
    if (game) line_.push_back(state_of(*game));
  };
  add_position();
  for (const Cell cell : judgement()->line) {
    moves.push_back(cell);
    add_position();
  }
  line_at_ = line_.size() > 1 ? 1 : 0;
}

const Judgement* Review::judgement() const {
  const auto found = judgements_.find(replay_.at());
  return found == judgements_.end() ? nullptr : &found->second;
}

StartTerms Review::start_from_here() const {
  const message::State& position = *replay_.position();
  const bool is_last = position.by == Ending::line || position.by == Ending::full;
  const bool is_bad = judgement() && judgement()->verdict;
  // Nobody wants to make the opponent's winning move.
  const int undone = is_bad || mover_of(position) == own_ ? 1 : !is_last ? 0 : own_ ? 2 : 1;
  const auto moves = first_moves(replay_.at() - undone);
  // Against the computer the player is always O.
  return {.from = moves, .first = moves.size() % 2 == 0 ? Mark::o : Mark::x};
}

std::vector<Cell> Review::first_moves(std::int64_t count) const {
  std::vector<Cell> moves;
  for (std::int64_t n = 1; n <= count; ++n)
    moves.push_back(replay_.position_after(n)->last.value_or(Cell{}));
  return moves;
}

}  // namespace tictactoe::client
