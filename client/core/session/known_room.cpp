#include "client/core/session/known_room.hpp"

#include <utility>

#include "common/base/overloaded.hpp"

namespace tictactoe::client {
namespace {

constexpr std::size_t chat_lines_kept = 100;

template <class Duration>
std::optional<Time> deadline_after(std::optional<Duration> delay, Time now) {
  return delay ? std::optional<Time>{now + *delay} : std::nullopt;
}

}  // namespace

void KnownRoom::learn(const Message& message, Time now) {
  std::visit(
      Overloaded{
          [&](const message::Room& entered) {
            if (entered.board != board()) clear();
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
            if (state && state->game != news.game) offer.reset();
            waiting.reset();
            hint.reset();
            state = news;
            turn_ends = deadline_after(news.left, now);
          },
          [&](const message::Hint& news) { hint = news.cell; },
          [&](const message::Offer& news) { offer = news; },
          [&](const message::Chat& said) {
            if (chat.size() == chat_lines_kept) chat.pop_front();
            chat.push_back(said);
          },
          [](const auto&) {},
      },
      message);
}

bool KnownRoom::could_show(const message::State& news) const {
  return news.cells.columns() == board().columns() && news.cells.rows() == board().rows() &&
         news.smalls.has_value() == board().has_small_boards();
}

bool KnownRoom::could_show(const message::Hint& news) const {
  return running() && news.game == state->game && news.moves == state->moves &&
         state->cells.contains(news.cell);
}

void KnownRoom::clear() { *this = KnownRoom{.chat = std::move(chat)}; }

std::string KnownRoom::name_of(Mark mark) const {
  return seats[mark] ? seats[mark]->name : std::string{spell(mark)};
}

}  // namespace tictactoe::client
