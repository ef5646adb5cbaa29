#include "server/core/game_listeners/listeners.hpp"

#include "common/base/overloaded.hpp"
#include "server/core/base/wording.hpp"
#include "server/core/context/telling.hpp"
#include "server/core/game_listeners/computer.hpp"
#include "server/core/game_listeners/recorder.hpp"
#include "server/core/game_listeners/scorer.hpp"

namespace tictactoe::server {
namespace {

using namespace match;

void keep_lobby(Context& context, const Room& room, const Event& event) {
  if (std::holds_alternative<GameStarted>(event)) context.lobby.stop_waiting(room);
}

void count_and_log(Context& context, const Room& room, const Event& event) {
  if (std::holds_alternative<Moved>(event)) ++context.moves_accepted;
  if (const auto* ended = std::get_if<GameEnded>(&event)) {
    ++context.games_ended;
    context.log(LogLevel::info,
                wording::result_for_log(room.name, room.match.names(), ended->result));
  }
}

void tell_members(Context& context, const Room& room, const Event& event) {
  const auto person = [&](Mark mark) { return std::get<Person>(room.match.seat(mark)).id; };
  const auto seat = [&](Mark mark) { return seat_message(context, room.match, mark); };
  const Overloaded tell_of{
      [&](SeatFilled filled) { tell_room(context, room, seat(filled.mark)); },
      [&](PresenceChanged of) { tell_room(context, room, seat(of.mark), person(of.mark)); },
      [&](ClockStarted of) { tell_room_state(context, room, person(of.mark)); },
      [&](GameStarted) { tell_room_state(context, room); },
      [&](Moved) {
        if (room.match.running()) tell_room_state(context, room);  // else GameEnded follows
      },
      [&](TakenBack) { tell_room_state(context, room); },
      [&](GameEnded) { tell_room_state(context, room); },
      [&](Offered offered) {
        const auto offer = wording::offer(offered.mark, room.match.names()[offered.mark]);
        offered.repeated ? tell(context, context.players.at(person(offered.mark)), offer)
                         : tell_room(context, room, offer);
      },
      [](ComputerToMove) {},
      [](HintWanted) {}};
  std::visit(tell_of, event);
}

message::Error refusal_for(ErrorCode code, const Match& match) {
  if (code == ErrorCode::wrong_small) return wording::wrong_small(match.game());
  if (code != ErrorCode::not_allowed) return wording::error(code);
  return wording::not_allowed(match.why_no_help() ? wording::help_is_for_practice
                                                  : wording::nothing_to_take_back);
}

}  // namespace

Outcome refuse(ErrorCode code) { return std::unexpected{wording::error(code)}; }

Outcome act(Context& context, Room& room, const match::Action& action) {
  const auto events = room.match.apply(action, context.now(), context.chance);
  if (!events) return std::unexpected{refusal_for(events.error(), room.match)};

  context.schedule.set(room.id, room.match.deadline());
  for (const Event& event : *events) {
    keep_lobby(context, room, event);
    count_and_log(context, room, event);
    record(context, room, event);  // before the telling, which gives the game's id
    score(context, room, event);
    tell_members(context, room, event);
    consult_computer(context, room, event);  // last, as its move brings events of its own
  }
  return {};
}

}  // namespace tictactoe::server
