#include "client/core/controls/engine_player.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/overloaded.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::client {
namespace {

/// Beyond the time that it is given. Without a clock, nothing else would end a hung engine's game.
constexpr Seconds patience{20};

/// Half of the clock, as engines run over.
Milliseconds time_for_move(const Session& session) {
  const auto turn_ends = session.room().turn_ends;
  return turn_ends ? time_left<Milliseconds>(*turn_ends, session.now()) / 2 : Seconds{1};
}

}  // namespace

void EnginePlayer::advance(Session& session) {
  const KnownRoom& room = session.room();
  if (room.over() && !session.is_entrant()) return session.quit();
  // A tournament's game may end while it thinks. No answer is owed then.
  if (std::holds_alternative<Thinking>(state_) && (room.over() || !room.info)) state_ = Idle{0};
  if (session.now() >= next_deadline()) return session.fail("The engine does not answer.");
  if (room.info && room.board() != board_) start(session);
  const auto* idle = std::get_if<Idle>(&state_);
  if (idle && room.my_turn() && room.state->moves >= idle->moves_known) ask_for_move(session);
}

Time EnginePlayer::next_deadline() const {
  return std::visit(
      Overloaded{[](Starting starting) { return starting.deadline; },
                 [](Thinking thinking) { return thinking.deadline; }, [](auto) { return never; }},
      state_);
}

/// Engines also print remarks and banners, which mean nothing here.
void EnginePlayer::hear(std::string_view line, Session& session) {
  std::string_view rest = line;
  const std::string verb = to_lower(take_word(rest));
  if (verb == "error" || verb == "unknown") {
    session.fail(fmt::format("The engine answered: {}", line));
  } else if (verb == "ok" && std::holds_alternative<Starting>(state_)) {
    state_ = Idle{.moves_known = 0};
  } else if (std::holds_alternative<Thinking>(state_) && std::ranges::any_of(verb, is_digit)) {
    play(line, session);
  }
}

void EnginePlayer::start(const Session& session) {
  const Rules board = board_.emplace(session.room().board());
  output_ += board.columns() == board.rows()
                 ? fmt::format("START {}\r\n", board.rows())
                 : fmt::format("RECTSTART {},{}\r\n", board.columns(), board.rows());
  state_ = Starting{session.now() + patience};
}

void EnginePlayer::ask_for_move(const Session& session) {
  // A match has no limit. The protocol writes that as 0, which some engines take literally.
  constexpr Milliseconds plenty = std::chrono::hours{24};
  const Milliseconds time = time_for_move(session);
  const message::State& state = *session.room().state;
  if (state.moves < 2)
    output_ += fmt::format("INFO rule 0\r\nINFO timeout_match {}\r\n", plenty.count());
  output_ +=
      fmt::format("INFO timeout_turn {}\r\nINFO time_left {}\r\n", time.count(), plenty.count());
  output_ += state.last ? fmt::format("TURN {}\r\n", gomocup::cell_text(*state.last)) : "BEGIN\r\n";
  state_ = Thinking{session.now() + time + patience};
}

void EnginePlayer::play(std::string_view answer, Session& session) {
  if (!session.room().my_turn()) return;  // the game has ended meanwhile
  const message::State& state = *session.room().state;
  const auto cell = gomocup::parse_cell(answer);
  state_ = Idle{.moves_known = state.moves + 1};
  if (cell && state.cells.contains(*cell) && state.cells.is_free(*cell)) return session.move(*cell);
  session.fail(
      fmt::format("The engine played an illegal move: {} is not the X,Y of a free cell.", answer));
}

}  // namespace tictactoe::client
