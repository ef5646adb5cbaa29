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

void KnownRoom::learn(const Message& message, Time now) {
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
          [&](const message::Waiting& news) {
            *this = {
                .info = info, .seats = {.o = seats.o}, .waiting = news, .chat = std::move(chat)};
          },
          [&](const message::State& news) {
            if (state && state->game != news.game) {
              offers = {};
              moves.clear();
            }
            moves.erase(moves.upper_bound(news.moves), moves.end());
            if (news.last && news.cells.contains(*news.last)) moves[news.moves] = *news.last;
            waiting.reset();
            others.clear();
            hint.reset();
            replay.reset();
            state = news;
            turn_ends = deadline_after(news.left, now);
          },
          [&](const message::Hint& news) { hint = news.cell; },
          [&](const message::Tally& tally) { all_time = all_time_by(tally); },
          [&](const message::Offer& news) { offers[news.mark] = news; },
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

bool KnownRoom::could_show(const message::Hint& news) const {
  return running() && news.game == state->game && news.moves == state->moves &&
         state->cells.contains(news.cell);
}

void KnownRoom::clear() { *this = KnownRoom{.chat = std::move(chat), .pause = pause}; }

std::string KnownRoom::name_of(Mark mark) const {
  return seats[mark] ? seats[mark]->name : std::string{spell(mark)};
}

std::string left_the_game(Mark leaver, const KnownRoom& room) {
  return room.name_of(leaver) + " left the game. " + room.name_of(other(leaver)) + " wins!";
}

std::optional<Cell> numbered_small_board(const message::State& state) {
  if (!state.smalls || state.over()) return std::nullopt;
  const auto open = state.smalls->grid.free_cells();
  return open.size() == 1 ? open.front() : state.smalls->next;
}

}  // namespace tictactoe::client
