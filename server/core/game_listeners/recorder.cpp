#include "server/core/game_listeners/recorder.hpp"

#include <utility>

#include "server/core/base/wording.hpp"

namespace tictactoe::server {
namespace {

using namespace match;

std::string_view why_too_late(const Room& room, Mark loser) {
  if (room.match.attendance(loser) != Attendance::here) return spell(Lateness::away);
  return room.refused_in_turn ? spell(*room.refused_in_turn) : spell(Lateness::silent);
}

GameRecord record_of(const Room& room, Result result) {
  MatchRecord match = room.match.record();
  GameRecord game{.board = match.terms.board,
                  .names = recorded_names(room.match),
                  .starter = match.starter,
                  .moves = std::move(match.moves),
                  .result = result,
                  .tournament = room.tournament};
  if (result.by == Ending::timeout) game.cause = why_too_late(room, other(*result.winner));
  return game;
}

}  // namespace

void record(Context& context, Room& room, const Event& event) {
  const bool starts = std::holds_alternative<GameStarted>(event);
  if (starts) room.game_id.reset();
  if (starts || std::holds_alternative<Moved>(event)) room.refused_in_turn.reset();
  if (const auto* ended = std::get_if<GameEnded>(&event)) {
    room.game_id = record_game(context, record_of(room, ended->result));
  }
  const bool changes_record =
      !room.match.waiting() && !std::holds_alternative<PresenceChanged>(event);
  if (changes_record && context.store.lasts()) context.unsaved.rooms.insert(room.id);
}

void note_refusal(Context& context, const Player& player, const message::Error& refusal) {
  if (!player.seated()) return;
  Room& room = context.room_of(player);
  if (room.match.running() && plays(player.membership->role, *room.match.game().turn())) {
    room.refused_in_turn = refusal.code;
  }
}

std::int64_t record_game(Context& context, GameRecord game) {
  game.id = ++context.last_game_id;
  game.ended_at = context.store.unix_time();
  context.unsaved.games.push_back(std::move(game));
  return context.last_game_id;
}

PerMark<std::string> recorded_names(const Match& match) {
  const auto name = [&](Mark mark) {
    const auto* computer = std::get_if<Computer>(&match.seat(mark));
    return computer ? wording::computer_name(computer->level) : match.names()[mark];
  };
  return {name(Mark::o), name(Mark::x)};
}

}  // namespace tictactoe::server
