#include "server/core/rooms/room.hpp"

#include <utility>

#include <fmt/format.h>

namespace tictactoe::server {
namespace {

std::string status_text(const Game& game, const PerMark<std::string>& names) {
  if (const auto turn = game.turn()) return names[*turn] + "'s turn now!";
  const Result result = *game.result();
  const auto conceded = [&](std::string_view how) {
    return fmt::format("{} {}. {} wins!", names[other(*result.winner)], how, names[*result.winner]);
  };
  switch (result.by) {
    case Ending::line: return names[*result.winner] + " won the game!";
    case Ending::full: return "Match Drawn!";
    case Ending::resign: return conceded("resigned");
    case Ending::forfeit: return conceded("forfeited");
    case Ending::timeout: return conceded("ran out of time");
  }
  std::unreachable();
}

}  // namespace

message::Room room_message(const Room& room, Role role) {
  return {.room = room.name,
          .you = role,
          .clock = room.match.terms().clock,
          .board = room.match.terms().board,
          .tournament = room.fixture ? std::optional{room.fixture->name} : std::nullopt,
          .opening = room.match.terms().opening};
}

message::Seat seat_message(const Match& match, Mark mark, const Presence& presence) {
  message::Seat seat{.mark = mark, .name = match.names()[mark]};
  if (const auto* person = match.person(mark)) {
    seat.grace = presence.grace_left(*person);
  } else if (!match.terms().board.is_classic()) {
    seat.computer = *match.computer(mark);
  }
  return seat;
}

message::State state_message(const Room& room, Time now) {
  const Match& match = room.match;
  auto state = state_of(match.game());
  state.game = match.record().game_number;
  state.score = match.record().score;
  if (match.deadline() != never) state.left = time_left<Milliseconds>(match.deadline(), now);
  state.laid = static_cast<std::int64_t>(match.record().laid);
  state.id = room.game_id;
  state.text = status_text(match.game(), match.names());
  return state;
}

message::Offer offer_message(const Match& match, Mark mark) {
  const Terms terms = *match.record().offers[mark];
  const auto& name = match.names()[mark];
  if (terms == match.terms()) return {mark, fmt::format("{} wants to play again.", name)};
  return {
      mark,
      fmt::format("{0} wants to play {1}{2}. AGAIN board={1} accepts.", name, terms.board.name(),
                  terms.opening == Opening::even ? " from even openings" : ""),
      terms.board, terms.opening};
}

PerMark<std::string> recorded_names(const Match& match) {
  const auto name = [&](Mark mark) {
    return match.computer(mark) ? computer_name(*match.computer(mark)) : match.names()[mark];
  };
  return {name(Mark::o), name(Mark::x)};
}

}  // namespace tictactoe::server
