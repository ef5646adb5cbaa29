#include "tests/simulation/referee.hpp"

#include <algorithm>
#include <ranges>

#include "tests/simulation/dice.hpp"

namespace tictactoe::simulation {
namespace {

using message::State;

Position position_of(const State& state) { return {state.game, state.moves, state.over()}; }

State without_clock(State state) {
  state.left.reset();
  return state;
}

/// The room in which the server sent this player that state, the latest if there are several.
RoomRecord* room_that_sent(const TokenRecord& player, const State& state) {
  for (const auto& [room, sent] : std::views::reverse(player.states_sent)) {
    if (sent == state) return room.get();
  }
  return nullptr;
}

void check_move(const RoomRecord& room, const State& before, const State& after) {
  require(after.moves == before.moves + 1, "each STATE adds at most one move");
  const Cell cell = after.last.value();
  std::string cells = before.cells.str();
  char& mark = cells.at(cell.index(before.cells.columns() + 1));
  require(mark == '.', "a move takes an empty cell");
  require(!before.smalls || before.smalls->is_due(SmallBoards::board_of(cell)),
          "a move is in a small board that is due");
  mark = spell(before.turn.value()).front();
  require(cells == after.cells.str(), "a move changes one cell, for the mark that was to move");

  if (room.against_computer && before.turn == Mark::x) return;
  const auto is_this = [&](const auto& choice) {
    return choice.first == position_of(before) && choice.second == cell;
  };
  require(std::ranges::any_of(room.chosen, is_this) || std::ranges::any_of(room.forgotten, is_this),
          "no move is doubled: each is the one that its player chose in that position");
}

void check_succession(const RoomRecord& room, const State& before, const State& after) {
  Score score = before.score;
  if (after.over()) ++(after.winner ? score.wins[*after.winner] : score.draws);
  require(after.score == score, "the score changes only by the result");
  require(score.wins.o + score.wins.x + score.draws == after.game - (after.over() ? 0 : 1),
          "the score adds up to the games played");

  if (before.over()) {
    require(position_of(after) == Position{before.game + 1, 0, false}, "one game follows another");
  } else if (after.cells != before.cells) {
    check_move(room, before, after);
  } else {
    require(after.over() && after.game == before.game, "only an end leaves the board as it is");
  }
}

void check_time_was_up(const RoomRecord& room, const State& state, Time running_time) {
  require(state.by != Ending::timeout || running_time >= room.turn_ends,
          "a stall uses up nobody's clock");
  require(state.by != Ending::forfeit || running_time >= room.seat_held_until[other(*state.winner)],
          "a stall uses up nobody's grace");
}

}  // namespace

std::function<void(const Message&)> Referee::eavesdropper(const Visit& visit) {
  TokenRecord* player = nullptr;
  return [this, &visit, player](const Message& message) mutable {
    if (const auto* welcome = std::get_if<message::Welcome>(&message)) {
      player = &welcomes(visit, welcome->token);
    } else if (player) {
      tells(*player, message);
    }
  };
}

void Referee::server_restarts() {
  has_restarted_ = true;
  for (const auto& [name, room] : rooms_) {
    if (!room->states.empty()) room->before_restart = room->states.rbegin()->first;
  }
}

void Referee::player_moves(const Visit& visit, const State& state, Cell cell) {
  room_that_sent(tokens_.at(visit.token), state)->chosen[position_of(state)] = cell;
}

void Referee::player_forgets(const Visit& visit) {
  if (visit.token.empty()) return;
  for (const auto& [room, state] : tokens_.at(visit.token).states_sent) {
    const auto& seat = tokens_.at(visit.token).seat;
    if (seat && state.turn && plays(seat->you, *state.turn)) {
      room->forgotten.insert(room->chosen.extract(position_of(state)));
    }
  }
}

void Referee::check_board_was_sent(const Visit& visit, const client::KnownRoom& known) const {
  const auto was_sent = [&](const TokenRecord& player) {
    return player.owner == &visit && room_that_sent(player, *known.state);
  };
  require(!known.state || was_sent(tokens_.at(visit.token)) ||
              std::ranges::any_of(std::views::values(tokens_), was_sent),
          "a client's board is one that the server sent it");
}

void Referee::check_up_to_date(const Visit& visit, const client::KnownRoom& known) const {
  const TokenRecord& player = tokens_.at(visit.token);
  require(player.seat == known.info, "a client is in the room that the server has it in");
  require(known.state.has_value() != player.room->states.empty(), "a client knows of its game");
  if (!known.state) return;
  const auto& [position, latest] = *player.room->states.rbegin();
  require(without_clock(*known.state) == latest, "a client ends up with the latest board");
  require(!known.my_turn() || !player.room->chosen.contains(position), "no move is lost");
}

TokenRecord& Referee::welcomes(const Visit& visit, const std::string& token) {
  const auto [entry, is_new] = tokens_.try_emplace(token, TokenRecord{.owner = &visit});
  require(entry->second.owner == &visit, "only a token's owner gets its seat");
  latest_token_ = token;
  if (!is_new) ++returns_;
  return entry->second;
}

void Referee::tells(TokenRecord& player, const Message& message) {
  if (const auto* seat = std::get_if<message::Room>(&message)) {
    seats(player, *seat);
  } else if (std::holds_alternative<message::Closed>(message)) {
    player.seat.reset();
  } else if (const auto* holder = std::get_if<message::Seat>(&message)) {
    const Seconds rounding{1};
    player.room->seat_held_until[holder->mark] =
        holder->grace ? running_time_ + *holder->grace - rounding : Time{};
  } else if (const auto* state = std::get_if<State>(&message)) {
    require(player.room != nullptr, "only those who have been in a room get its states");
    if (state->left) player.room->turn_ends = running_time_ + *state->left - Milliseconds{1};
    records(*player.room, without_clock(*state));
    player.states_sent.emplace_back(player.room, *state);
  }
}

void Referee::seats(TokenRecord& player, const message::Room& seat) {
  if (player.seat) {
    // A room that slept may have given up its name to a new one.
    if (has_restarted_ && player.seat->room.str() == "den") player.seat->room = seat.room;
    rooms_[seat.room.str()] = player.room;
    require(player.seat == seat, "a player comes back to the same seat");
    return;
  }
  auto& room = rooms_[seat.room.str()];
  if (plays(seat.you, Mark::o)) {
    room = std::make_shared<RoomRecord>();
    room->against_computer = player.owner->against_computer;
  }
  player.seat = seat;
  player.room = room;
}

void Referee::records(RoomRecord& room, const State& state) {
  require(position_of(state) >= room.before_restart, "no move is lost once its STATE was sent");
  const auto [entry, is_new] = room.states.try_emplace(position_of(state), state);
  require(entry->second == state, "all are told the same of a position");
  if (!is_new || entry == room.states.begin()) return;
  const State& before = std::prev(entry)->second;
  check_succession(room, before, state);
  check_time_was_up(room, state, running_time_);
  if (state.moves > before.moves) ++moves_;
}

}  // namespace tictactoe::simulation
