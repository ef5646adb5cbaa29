#include "client/core/session/known_room.hpp"

#include <utility>

#include "common/base/overloaded.hpp"

namespace tictactoe::client {
namespace {

constexpr std::size_t most_chat_lines = 100;

template <class Duration>
std::optional<Time> deadline_after(std::optional<Duration> delay, Time now) {
  return delay ? std::optional<Time>{now + *delay} : std::nullopt;
}

}  // namespace

void KnownRoom::apply(const Message& message, Time now) {
  std::visit(
      Overloaded{
          [&](const message::Room& entered) {
            const bool is_next_match = in_tournament() && info->room != entered.room;
            if (is_next_match || entered.board != board()) clear();
            info = entered;
          },
          [&](const message::Seat& seat) {
            seats[seat.mark] = {seat.name, deadline_after(seat.grace, now),
                                seat.computer.has_value()};
          },
          [&](const message::Waiting& wait) {
            *this = {
                .info = info, .seats = {.o = seats.o}, .waiting = wait, .chat = std::move(chat)};
          },
          [&](const message::State& next) {
            if (state && state->game != next.game) {
              offers = {};
              moves.clear();
              laid.reset();
            }
            if (next.moves == next.laid) laid = next.cells;
            moves.erase(moves.upper_bound(next.moves), moves.end());
            if (next.last && next.cells.contains(*next.last)) moves[next.moves] = *next.last;
            waiting.reset();
            others.clear();
            hint.reset();
            replay.reset();
            state = next;
            turn_ends = deadline_after(next.left, now);
          },
          [&](const message::Hint& given) { hint = given.cell; },
          [&](const message::Tally& tally) { all_time = all_time_by(tally); },
          [&](const message::Beaten& best) { beaten[best.board.name()] = best.level; },
          [&](const message::Offer& offer) { offers[offer.mark] = offer; },
          [&](const message::Chat& said) {
            if (chat.size() == most_chat_lines) chat.pop_front();
            chat.push_back(said);
          },
          [](const auto&) {},
      },
      message);
}

std::optional<Score> KnownRoom::all_time_by(const message::Tally& tally) const {
  if (!state) return std::nullopt;
  const Score score{{tally.outcomes.won, tally.outcomes.lost}, tally.outcomes.drawn};
  const auto exceeds = [](const Score& more, const Score& less) {
    return more.wins.o > less.wins.o || more.wins.x > less.wins.x || more.draws > less.draws;
  };
  return exceeds(score, state->score) ? std::optional{score} : std::nullopt;
}

const message::State& KnownRoom::shown() const {
  const message::State* past = replay ? replay->position() : nullptr;
  return past ? *past : *state;
}

const message::Offer* KnownRoom::opponents_offer() const {
  if (role() != Role::o && role() != Role::x) return nullptr;
  const auto& theirs = offers[other(mark_of(role()))];
  return theirs ? &*theirs : nullptr;
}

bool KnownRoom::could_show(const message::Hint& given) const {
  return running() && given.game == state->game && given.moves == state->moves &&
         state->cells.contains(given.cell);
}

void KnownRoom::clear() {
  *this = KnownRoom{.chat = std::move(chat),
                    .pause = pause,
                    .beaten = std::move(beaten),
                    .has_time_limit = has_time_limit};
}

std::string KnownRoom::name_of(Mark mark) const {
  return seats[mark] ? seats[mark]->name : std::string{spell(mark)};
}

void reword_result(message::State& state, const KnownRoom& room, bool for_person) {
  if (!state.winner) return;
  const Mark loser = other(*state.winner);
  const bool was_away =
      state.by == Ending::timeout && room.seats[loser] && room.seats[loser]->away_until;
  if (state.by != Ending::forfeit && !was_away) return;
  // The protocol does not say whether an entrant has left or was removed.
  const auto gone = room.in_tournament() ? " is out of the tournament. " : " left the game. ";
  const auto cause = room.name_of(loser) + (was_away ? " was away. " : gone);
  const bool is_unplayed = room.in_tournament() && state.moves == state.laid;
  if (is_unplayed && !room.has_time_limit.has_value()) {
    state.text = cause + "The game was not played.";
  } else if (is_unplayed && *room.has_time_limit) {
    state.text = cause + "The game counts for nobody.";
    state.score = {};  // Such a tournament has a room for each game.
  } else if (for_person && !was_away) {
    state.text = cause + room.name_of(*state.winner) + " wins!";
  }
}

std::optional<Cell> numbered_small_board(const message::State& state) {
  if (!state.smalls || state.over()) return std::nullopt;
  const auto open = state.smalls->grid.free_cells();
  return open.size() == 1 ? open.front() : state.smalls->next;
}

}  // namespace tictactoe::client
