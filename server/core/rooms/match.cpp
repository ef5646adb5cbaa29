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

Match::Match(const MatchRecord& record, const PerMark<Seat>& seats)
    : terms_{record.terms},
      seats_{seats},
      names_{record.names},
      game_{play_out(terms_.board, record.starter, record.moves)},
      moves_{record.moves},
      game_number_{record.game_number},
      starter_{record.starter},
      score_{record.score},
      offers_{record.offers} {
  if (record.result && running()) {
    game_ = game_->lost_by(other(*record.result->winner), record.result->by);
  }
}

MatchRecord Match::record() const {
  return {terms_, names_, score_, offers_, game_number_, starter_, moves_, game_->result()};
}

Match::Answer Match::apply(const match::Action& action, Time now, Chance& chance) {
  Answer events = std::visit([&](const auto& which) { return decide(which, now); }, action);
  if (!events || running() || !is_ready(Mark::o) || !is_ready(Mark::x)) return events;
  if (arranged_) {
    begin_game(*arranged_, now, *events);
  } else {
    const bool drawn = waiting() || !terms_.board.starts_alternate();
    begin_game({game_number_ + 1, drawn ? chance.first_turn() : other(starter_)}, now, *events);
  }
  return events;
}

Attendance Match::attendance(Mark mark) const {
  const auto* person = std::get_if<Person>(&seats_[mark]);
  return person ? person->attendance : Attendance::here;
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

Match::Answer Match::decide(const SetAway& set, Time now) {
  Events events;
  for (const Mark mark : both_marks) {
    auto* person = std::get_if<Person>(&seats_[mark]);
    const Attendance next = set.away ? Attendance::away : Attendance::here;
    if (!person || person->id != set.player || person->attendance == next) continue;
    const Attendance before = std::exchange(person->attendance, next);
    events.emplace_back(PresenceChanged{mark});
    if (before == Attendance::not_back && terms_.clock && game_->turn() == mark) {
      begin_turn(now, events);
      events.emplace_back(ClockStarted{mark});
    }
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
  Events events{TakenBack{}};
  set_game(*play_out(terms_.board, starter_, moves_), now, events);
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

Match::Answer Match::decide(const Arrange& arrange, Time) {
  if (running()) return std::unexpected{ErrorCode::game_running};
  arranged_ = arrange;
  return Events{};
}

Match::Answer Match::decide(const GoOn&, Time now) {
  Events events;
  if (running()) begin_turn(now, events);
  return events;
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
  if (seats_[mark] == Seat{Empty{}}) return false;
  return arranged_ || (attendance(mark) == Attendance::here && (waiting() || offers_[mark]));
}

bool Match::agrees_unasked(Mark mark) const {
  return std::holds_alternative<Computer>(seats_[mark]) || is_hot_seat();
}

Events Match::lose(Mark loser, Ending how, Time now) {
  Events events;
  set_game(game_->lost_by(loser, how), now, events);
  return events;
}

void Match::begin_game(Arrange next, Time now, Events& events) {
  game_number_ = next.game_number;
  starter_ = next.starter;
  offers_ = {};
  arranged_.reset();
  moves_.clear();
  events.emplace_back(GameStarted{});
  set_game(Game{terms_.board, starter_}, now, events);
}

void Match::set_game(Game next, Time now, Events& events) {
  const auto result = game_.emplace(std::move(next)).result();
  if (!result) return begin_turn(now, events);
  deadline_ = never;
  ++(result->winner ? score_.wins[*result->winner] : score_.draws);
  events.emplace_back(GameEnded{*result});
}

void Match::begin_turn(Time now, Events& events) {
  const Mark mover = *game_->turn();
  const bool is_timed = terms_.clock && attendance(mover) != Attendance::not_back;
  deadline_ = is_timed ? now + *terms_.clock : never;
  if (const auto* computer = std::get_if<Computer>(&seats_[mover])) {
    events.emplace_back(ComputerToMove{computer->level});
  }
}

}  // namespace tictactoe::server
