#include "server/core/game_listeners/computer.hpp"

#include <climits>
#include <utility>

#include "server/core/context/telling.hpp"
#include "server/core/game_listeners/listeners.hpp"
#include "server/engine/exact.hpp"

namespace tictactoe::server {
namespace {

using namespace match;

bool changes_game(const Event& event) {
  return std::holds_alternative<Moved>(event) || std::holds_alternative<TakenBack>(event) ||
         std::holds_alternative<GameEnded>(event);
}

void ask(Context& context, Room& room, Level level) {
  const Game& game = room.match.game();
  if (game.rules().is_classic()) {  // at once, as programs count on the move before their next line
    const auto cells = classic_moves(Turn::of(game), level);
    use_thought(context, room, cells[context.chance.pick(cells.size())]);
  } else if (!std::exchange(room.awaits_thought, true)) {
    context.thinker.ask({.room = room.id,
                         .game = game,
                         .level = level,
                         .seed = context.chance.pick(UINT_MAX),
                         .clock = room.match.terms().clock});
  }
}

}  // namespace

void consult_computer(Context& context, Room& room, const Event& event) {
  if (changes_game(event) && std::exchange(room.awaits_thought, false)) {
    context.thinker.forget(room.id);
  }
  if (const auto* turn = std::get_if<ComputerToMove>(&event)) ask(context, room, turn->level);
  if (std::holds_alternative<HintWanted>(event)) ask(context, room, Level::hard);
}

void use_thought(Context& context, Room& room, Cell cell) {
  room.awaits_thought = false;
  const Match& match = room.match;
  const Mark mover = *match.game().turn();
  if (const auto* person = std::get_if<Person>(&match.seat(mover))) {
    tell(context, context.players.at(person->id),
         message::Hint{.cell = cell, .game = match.game_number(), .moves = match.game().moves()});
  } else {
    act(context, room, Move{mover, {.cell = cell}});
  }
}

}  // namespace tictactoe::server
