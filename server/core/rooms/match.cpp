#include "server/core/rooms/match.hpp"

#include <utility>

#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

using namespace match;

ErrorCode code_for(IllegalMove illegal) {
  switch (illegal) {
    case IllegalMove::no_such_cell: return ErrorCode::bad_cell;
    case IllegalMove::game_over: return ErrorCode::game_over;
    case IllegalMove::not_your_turn: return ErrorCode::not_your_turn;
    case IllegalMove::taken: return ErrorCode::taken;
    case IllegalMove::wrong_small: return ErrorCode::wrong_small;
  }
  std::unreachable();
}

}  // namespace

Match::Answer Match::apply(const match::Command& command, Time now, Chance& chance) {
  Answer events = std::visit([&](const auto& which) { return decide(which, now); }, command);
  if (events && !running() && is_ready(Mark::o) && is_ready(Mark::x)) {
    const bool drawn = waiting() || !terms_.board.starts_alternate();
    starter_ = drawn ? chance.first_turn() : other(starter_);
    ++game_number_;
    offers_ = {};
    moves_.clear();
    events->emplace_back(GameStarted{});
    set_game(Game{terms_.board, starter_}, now, *events);
  }
  return events;
}

Mark Match::acting_mark(Role role) const {
  return role == Role::both && running() ? *game_->turn() : mark_of(role);
}

Match::Answer Match::decide(const Sit& sit, Time) {
  if (seats_[sit.mark] != Seat{Empty{}}) return std::unexpected{ErrorCode::room_full};
  seats_[sit.mark] = sit.seat;
  names_[sit.mark] = sit.name;
  if (fold_case(names_.o) == fold_case(names_.x)) names_[sit.mark] += " (2)";
  return Events{SeatFilled{sit.mark}};
}

Match::Answer Match::decide(const SetAway& set, Time) {
  Events events;
  for (const Mark mark : both_marks) {
    if (seats_[mark] != Seat{Person{set.player, !set.away}}) continue;
    seats_[mark] = Person{set.player, set.away};
    events.emplace_back(PresenceChanged{mark});
  }
  return events;
}

Match::Answer Match::decide(const Move& move, Time now) {
  if (waiting()) return std::unexpected{ErrorCode::not_playing};
  if (running() && is_stale(move.move.guards)) return std::unexpected{ErrorCode::stale};

  auto next = game_->play(move.mark, move.move.cell);
  if (!next) return std::unexpected{code_for(next.error())};
  moves_.push_back(move.move.cell);
  Events events{Moved{}};
  set_game(std::move(*next), now, events);
  return events;
}

Match::Answer Match::decide(const TakeBack& take_back, Time now) {
  if (const auto refusal = why_no_help()) return std::unexpected{*refusal};
  if (is_stale(take_back.guards)) return std::unexpected{ErrorCode::stale};
  const bool has_reply = !is_hot_seat() && game_->turn() == take_back.mark;
  const std::size_t count = has_reply ? 2 : 1;
  if (moves_.size() < count) return std::unexpected{ErrorCode::not_allowed};

  moves_.resize(moves_.size() - count);
  Game earlier{terms_.board, starter_};
  for (const Cell cell : moves_) earlier = *earlier.play(*earlier.turn(), cell);
  Events events{TakenBack{}};
  set_game(std::move(earlier), now, events);
  return events;
}

Match::Answer Match::decide(const AskHint& ask, Time) const {
  if (const auto refusal = why_no_help()) return std::unexpected{*refusal};
  if (game_->turn() != ask.mark) return std::unexpected{ErrorCode::not_your_turn};
  return Events{HintWanted{}};
}

Match::Answer Match::decide(const GiveUp& give_up, Time now) {
  if (waiting()) return std::unexpected{ErrorCode::not_playing};
  if (!running()) return std::unexpected{ErrorCode::game_over};
  return lose(give_up.mark, give_up.how, now);
}

Match::Answer Match::decide(const Again& again, Time) {
  if (waiting()) return std::unexpected{ErrorCode::not_playing};
  if (running()) return std::unexpected{ErrorCode::game_running};
  if (std::exchange(offers_[again.mark], true)) return Events{Offered{again.mark, true}};
  if (agrees_unasked(other(again.mark))) offers_[other(again.mark)] = true;
  return is_ready(other(again.mark)) ? Events{} : Events{Offered{again.mark, false}};
}

Match::Answer Match::decide(const TimeOut&, Time now) {
  return deadline_ <= now ? lose(*game_->turn(), Ending::timeout, now) : Events{};
}

bool Match::is_stale(const command::Guards& guards) const {
  return (guards.game && *guards.game != game_number_) ||
         (guards.moves && *guards.moves != game_->moves());
}

/// Undo and hints are for practice: no other person and no clock may be cheated by them.
std::optional<ErrorCode> Match::why_no_help() const {
  if (waiting()) return ErrorCode::not_playing;
  if (!running()) return ErrorCode::game_over;
  const bool is_alone = agrees_unasked(Mark::o) || agrees_unasked(Mark::x);
  return is_alone && !terms_.clock ? std::nullopt : std::optional{ErrorCode::not_allowed};
}

/// For the next game. Sitting down is consent to the first.
bool Match::is_ready(Mark mark) const {
  const auto* person = std::get_if<Person>(&seats_[mark]);
  const bool here = person ? !person->away : std::holds_alternative<Computer>(seats_[mark]);
  return here && (waiting() || offers_[mark]);
}

bool Match::agrees_unasked(Mark mark) const {
  return std::holds_alternative<Computer>(seats_[mark]) || is_hot_seat();
}

Events Match::lose(Mark loser, Ending how, Time now) {
  Events events;
  set_game(game_->lost_by(loser, how), now, events);
  return events;
}

void Match::set_game(Game next, Time now, Events& events) {
  const Game& game = game_.emplace(std::move(next));
  deadline_ = terms_.clock && running() ? now + *terms_.clock : never;
  if (const auto result = game.result()) {
    ++(result->winner ? score_.wins[*result->winner] : score_.draws);
    events.emplace_back(GameEnded{*result});
  } else if (const auto* computer = std::get_if<Computer>(&seats_[*game.turn()])) {
    events.emplace_back(ComputerToMove{computer->level});
  }
}

}  // namespace tictactoe::server
