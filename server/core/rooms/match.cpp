#include "server/core/rooms/match.hpp"

#include <climits>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/board_text.hpp"
#include "common/text/unicode.hpp"
#include "server/engine/openings.hpp"

namespace tictactoe::server {
namespace {

std::unexpected<message::Error> refuse_move(IllegalMove illegal, const Game& game) {
  switch (illegal) {
    case IllegalMove::no_such_cell: return refuse(ErrorCode::bad_cell, cell_rule(game.rules()));
    case IllegalMove::game_over:
      return refuse(ErrorCode::game_over, "The game is over. Type AGAIN to play again.");
    case IllegalMove::not_your_turn:
      return refuse(ErrorCode::not_your_turn,
                    "It is not your turn. Wait for the other player's move.");
    case IllegalMove::taken:
      return refuse(ErrorCode::taken, "This position is taken. Please try other position.");
    case IllegalMove::wrong_small:
      return refuse(ErrorCode::wrong_small,
                    fmt::format("{} Try {}.", where_due(*game.position().smalls()),
                                cell_name(game.legal_moves().front())));
  }
  std::unreachable();
}

std::unexpected<message::Error> refuse_as_stale() {
  return refuse(ErrorCode::stale,
                "That move was meant for another position. Look, and move again.");
}

}  // namespace

Match::Match(Terms terms, const std::vector<Cell>& from, std::optional<Mark> first)
    : record_{.terms = terms,
              .moves = from,
              .laid = from.size(),
              .repeats_laid = !from.empty(),
              .first = first} {}

Match::Match(const MatchRecord& record)
    : record_{record}, game_{play_out(terms().board, record.starter, record.moves)} {
  if (record.result && running()) {
    game_ = game_->lost_by(other(*record.result->winner), record.result->by);
  }
  decide(match::Sleep{}, {});
}

Match::Answer Match::apply(const match::Action& action, Time now, Chance& chance) {
  Answer events = std::visit([&](const auto& which) { return decide(which, now); }, action);
  if (!events || running() || !is_ready(Mark::o) || !is_ready(Mark::x)) return events;
  if (!arranged_ && !waiting()) change_terms(*record_.offers.o, *events);
  begin_game(arranged_ ? *arranged_ : arrange_next_game(chance), now, *events);
  return events;
}

Role Match::role_of(PlayerId player) const {
  const bool is_o = record_.seats.o == Seat{player};
  const bool is_x = record_.seats.x == Seat{player};
  if (is_o) return is_x ? Role::both : Role::o;
  return is_x ? Role::x : Role::watcher;
}

Mark Match::acting_mark(Role role) const {
  return role == Role::both && running() ? *game_->turn() : mark_of(role);
}

Match::Answer Match::decide(const match::Sit& sit, Time) {
  if (record_.seats[sit.mark] != Seat{}) {
    return refuse(ErrorCode::room_full, "That seat is taken.");
  }
  record_.seats[sit.mark] = sit.seat;
  record_.names[sit.mark] = sit.name;
  attendance_[sit.mark] = sit.attendance;
  if (fold_case(names().o) == fold_case(names().x)) record_.names[sit.mark] += " (2)";
  return match::Events{match::SeatFilled{sit.mark}};
}

Match::Answer Match::decide(const match::SetAway& set, Time now) {
  match::Events events;
  const Attendance next = !set.away ? Attendance::here
                          : asleep_ ? Attendance::not_back
                                    : Attendance::away;
  for (const Mark mark : both_marks) {
    if (record_.seats[mark] != Seat{set.player} || attendance_[mark] == next) continue;
    const Attendance before = std::exchange(attendance_[mark], next);
    events.emplace_back(match::AttendanceChanged{mark});
    if (before == Attendance::not_back && game_->turn() == mark) restart_turn(now, events);
  }
  return events;
}

Match::Answer Match::decide(const match::HandOver& hand_over, Time) {
  record_.seats[mark_of(role_of(hand_over.from))] = hand_over.to;
  return {};
}

Match::Answer Match::decide(const match::Move& move, Time now) {
  if (waiting()) return refuse_unless_running();
  if (running() && is_stale(move.move.guards)) return refuse_as_stale();
  auto next = game_->play(move.mark, move.move.cell);
  if (!next) return refuse_move(next.error(), *game_);

  record_.moves.push_back(move.move.cell);
  match::Events events{match::Moved{}};
  set_game(std::move(*next), now, events);
  return events;
}

Match::Answer Match::decide(const match::TakeBack& take_back, Time now) {
  if (auto allowed = refuse_unless_practice(); !allowed) return allowed;
  if (is_stale(take_back.guards)) return refuse_as_stale();
  const bool has_reply = !is_hot_seat() && game_->turn() == take_back.mark;
  const std::size_t count = has_reply ? 2 : 1;
  auto& moves = record_.moves;
  if (moves.size() < record_.laid + count) {
    return refuse(ErrorCode::not_allowed, "You have no move to take back.");
  }

  moves.resize(moves.size() - count);
  record_.helped = true;
  match::Events events{match::TakenBack{}};
  set_game(*play_out(terms().board, record_.starter, moves), now, events);
  return events;
}

Match::Answer Match::decide(const match::AskHint& ask, Time) {
  if (auto allowed = refuse_unless_practice(); !allowed) return allowed;
  if (game_->turn() != ask.mark) return refuse_move(IllegalMove::not_your_turn, *game_);
  record_.helped = true;
  return match::Events{match::HintWanted{}};
}

Match::Answer Match::decide(const match::GiveUp& give_up, Time now) {
  return running() ? lose(give_up.mark, give_up.how, now) : refuse_unless_running();
}

Match::Answer Match::decide(const match::Again& again, Time) {
  if (waiting()) return refuse_unless_running();
  if (running()) {
    return refuse(ErrorCode::game_running, "The game is still running. Finish it, or RESIGN.");
  }
  const Terms asked = terms_asked_by(again);
  const bool is_repeated = std::exchange(record_.offers[again.mark], asked) == asked;
  const Mark opponent = other(again.mark);
  if (agrees_unasked(opponent)) record_.offers[opponent] = asked;
  if (is_ready(opponent)) return match::Events{};
  return match::Events{match::Offered{again.mark, is_repeated}};
}

Match::Answer Match::decide(const match::TimeOut&, Time now) {
  return deadline_ <= now ? lose(*game_->turn(), Ending::timeout, now) : match::Events{};
}

Match::Answer Match::decide(const match::Arrange& arrange, Time) {
  arranged_ = arrange;
  return match::Events{};
}

Match::Answer Match::decide(const match::Sleep&, Time) {
  asleep_ = true;
  deadline_ = turn_began_ = never;
  for (const Mark mark : both_marks) {
    if (person(mark)) attendance_[mark] = Attendance::not_back;
  }
  return {};
}

Match::Answer Match::decide(const match::Wake&, Time now) {
  asleep_ = false;
  match::Events events;
  if (running()) restart_turn(now, events);
  return events;
}

Match::Answer Match::refuse_unless_running() const {
  if (waiting()) return refuse(ErrorCode::not_playing, needs_an_opponent);
  if (!running()) return refuse_move(IllegalMove::game_over, *game_);
  return {};
}

/// Undo and hints are for practice: no other person and no clock may be cheated by them.
Match::Answer Match::refuse_unless_practice() const {
  const bool is_alone = agrees_unasked(Mark::o) || agrees_unasked(Mark::x);
  if (!running() || (is_alone && !terms().clock)) return refuse_unless_running();
  return refuse(
      ErrorCode::not_allowed,
      "Undo and hints are for games without a clock, against the computer or at one keyboard.");
}

bool Match::is_stale(const command::Guards& guards) const {
  return (guards.game && *guards.game != record_.game_number) ||
         (guards.moves && *guards.moves != game_->moves());
}

/// For the next game. Sitting down is consent to the first.
bool Match::is_ready(Mark mark) const {
  if (record_.seats[mark] == Seat{}) return false;
  const auto& offers = record_.offers;
  const bool agrees = waiting() || (offers.o && offers.o == offers.x);
  return arranged_ || (attendance_[mark] == Attendance::here && agrees);
}

match::Events Match::lose(Mark loser, Ending how, Time now) {
  match::Events events;
  set_game(game_->lost_by(loser, how), now, events);
  return events;
}

/// Naming only the board accepts the opening that was offered with it.
Terms Match::terms_asked_by(const match::Again& again) const {
  const auto& [board, opening] = again.again;
  if (!board) return terms();
  if (opening) return {*board, terms().clock, *opening};
  const auto& offer = record_.offers[other(again.mark)];
  if (offer && offer->board == board) return *offer;
  return board == terms().board ? terms() : Terms{*board, terms().clock};
}

void Match::change_terms(Terms next, match::Events& events) {
  if (std::exchange(record_.terms, next) == next) return;
  if (computer(Mark::x) && !exists_on(*computer(Mark::x), next.board))
    record_.seats.x = Level::hard;
  record_.repeats_laid = false;
  events.emplace_back(match::TermsChanged{});
}

/// An opening is played twice, as the starts alternate. Where they do not, each game has its own.
match::Arrange Match::arrange_next_game(Chance& chance) {
  const bool is_drawn = waiting() || !terms().board.starts_alternate();
  match::Arrange next{.game_number = record_.game_number + 1,
                      .starter = record_.first ? *record_.first
                                 : is_drawn    ? chance.first_turn()
                                               : other(record_.starter)};
  if (record_.repeats_laid) {
    next.laid = record_.moves;
    next.laid.resize(record_.laid);
    record_.repeats_laid = record_.has_given_moves();
  } else if (terms().opening == Opening::even) {
    next.laid = record_.first ? opening_for_starter(chance.pick(UINT_MAX))
                              : opening(chance.pick(opening_count()));
    record_.repeats_laid = !record_.first;
  }
  return next;
}

void Match::begin_game(match::Arrange next, Time now, match::Events& events) {
  arranged_.reset();
  record_.game_number = next.game_number;
  record_.starter = next.starter;
  record_.offers = {};
  record_.laid = next.laid.size();
  record_.moves = std::move(next.laid);
  record_.helped = record_.has_given_moves();
  spent_ = {};
  events.emplace_back(match::GameStarted{});
  set_game(*play_out(terms().board, next.starter, record_.moves), now, events);
}

void Match::set_game(Game next, Time now, match::Events& events) {
  if (const Time began = std::exchange(turn_began_, never); began != never) {
    spent_[*game_->turn()] += {std::chrono::round<Milliseconds>(now - began), 1};
  }
  const auto result = record_.result = game_.emplace(std::move(next)).result();
  if (!result) return begin_turn(now, events);
  deadline_ = never;
  ++(result->winner ? record_.score.wins[*result->winner] : record_.score.draws);
  events.emplace_back(match::GameEnded{});
}

void Match::begin_turn(Time now, match::Events& events) {
  const Mark mover = *game_->turn();
  const bool is_timed = terms().clock && !asleep_ && attendance_[mover] != Attendance::not_back;
  turn_began_ = now;
  deadline_ = is_timed ? now + *terms().clock : never;
  if (computer(mover)) events.emplace_back(match::ComputerToMove{});
}

/// After a restart, the player to move gets the whole time again.
void Match::restart_turn(Time now, match::Events& events) {
  begin_turn(now, events);
  if (deadline_ != never) events.emplace_back(match::ClockStarted{});
}

}  // namespace tictactoe::server
