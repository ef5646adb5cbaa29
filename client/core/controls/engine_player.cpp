#include "client/core/controls/engine_player.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::client {
namespace {

/// Beyond the time that it is given. Without a clock, nothing else would end a hung engine's game.
constexpr Seconds answer_timeout{20};

/// What the shortest clock can spare between two games.
constexpr Milliseconds spare_time{400};

/// A match has no limit. The protocol writes that as 0, which some engines take literally.
constexpr Milliseconds match_time = std::chrono::hours{24};

/// The Gomocup tournament's, by which engines size their tables.
constexpr int max_memory = 350 << 20;

/// Half of the clock, as engines run over.
Milliseconds time_for_move(const Session& session) {
  const auto turn_ends = session.room().turn_ends;
  return turn_ends ? time_left<Milliseconds>(*turn_ends, session.now()) / 2 : Seconds{1};
}

std::optional<std::int64_t> running_game(const KnownRoom& room) {
  return room.running() ? std::optional{room.state->game} : std::nullopt;
}

/// Many engines replay the stones in order, so the two sides alternate, up to the last move.
std::string board_command(const message::State& state) {
  PerMark<std::vector<Cell>> stones;
  for (int index = 0; index < state.cells.columns() * state.cells.rows(); ++index) {
    const Cell cell = Cell::at_index(index, state.cells.columns());
    if (const auto mark = state.cells.at(cell)) {
      stones[*mark].insert(cell == state.last ? stones[*mark].begin() : stones[*mark].end(), cell);
    }
  }
  std::string lines = "BOARD\n";
  for (auto back = std::max(stones.o.size(), stones.x.size()); back-- > 0;) {
    for (const Mark mark : {*state.turn, other(*state.turn)}) {
      if (back >= stones[mark].size()) continue;
      lines += fmt::format("{},{}\n", gomocup::cell_text(stones[mark][back]),
                           mark == *state.turn ? 1 : 2);
    }
  }
  return lines + "DONE";
}

/// Two numbers around a comma, of which either may be negative or huge.
bool looks_like_move(std::string_view line) {
  const auto is_number = [](std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    return !text.empty() && std::ranges::all_of(text, is_digit);
  };
  const auto column = take_until(line, ',');
  return is_number(trim(column)) && is_number(trim(line));
}

}  // namespace

void EnginePlayer::advance(Session& session) {
  const KnownRoom& room = session.room();
  const auto game = running_game(room);
  if (room.over() && !session.is_entrant()) return session.quit();
  const auto move = std::exchange(move_, {});
  if (move && game_ == game && room.my_turn()) session.move(*move);
  if (game_ && game_ != game) leave_game(session.now());
  check_deadline(session.now());
  if (room.info && room.board() != board_) {
    board_ = room.board();
    relaunch(Relaunch::after_end, session.now());
  }
  if (phase_ == Phase::down) recover(session);

  if (game && game == lost_game_) {
    // The next game may begin at once, so the rest of this one's clock is used for loading.
    // RESIGN names no game, so it must not cross the end of this one.
    const bool ends_soon = room.turn_ends.value_or(never) < session.now() + spare_time;
    if (!is_starting() && !ends_soon) session.resign();
  } else if (phase_ == Phase::idle && room.my_turn() && room.state->moves >= moves_known_) {
    ask_for_move(session);
  }
}

/// Engines also print remarks, banners and boards, which mean nothing here.
void EnginePlayer::on_line(std::string_view line, Time now) {
  if (relaunch_ != Relaunch::no) return;  // from the process that is being replaced
  std::string_view rest = line;
  const std::string verb = to_lower(take_word(rest));
  if (verb == "error" || verb == "unknown") {
    error_ = line;
    if (phase_ == Phase::restarting) return start_without_restart(now);
    // It may only mind an INFO, so it keeps its time.
    if (phase_ == Phase::thinking) deadline_ = overdue();
    // START is mandatory, so UNKNOWN can only be about RECTSTART.
    if (is_starting() && (verb == "error" || board_.columns() != board_.rows())) {
      refused_board_ = true;
      fail("The engine did not start.");
    }
  } else if (verb == "ok" && (is_starting() || phase_ == Phase::restarting)) {
    get_ready(now);
  } else if (verb == "suggest" && phase_ == Phase::thinking) {
    send(fmt::format("PLAY {}", rest));
  } else if (phase_ == Phase::thinking) {
    read_move(line);
  }
}

void EnginePlayer::check_deadline(Time now) {
  if (now < deadline_) return;
  if (phase_ == Phase::restarting) return start_without_restart(now);
  fail(error_.empty() || is_starting() ? "The engine does not answer."
                                       : "The engine made no move.");
}

void EnginePlayer::fail(std::string why) {
  if (phase_ == Phase::down || relaunch_ != Relaunch::no) return;
  failure_ = std::move(why);
  if (!error_.empty()) failure_ += " It had answered: " + error_;
  enter(Phase::down);
}

void EnginePlayer::enter(Phase phase, Time deadline) {
  phase_ = phase;
  deadline_ = deadline;
  error_.clear();
}

/// The protocol's text has CR LF. But programs on Windows never see the CR, and c-gomoku-cli sends
/// none, so there are engines that trip over it, and none that need it.
void EnginePlayer::send(std::string_view line) { output_ += fmt::format("{}\n", line); }

void EnginePlayer::start(Time now) {
  send(board_.columns() == board_.rows()
           ? fmt::format("START {}", board_.rows())
           : fmt::format("RECTSTART {},{}", board_.columns(), board_.rows()));
  asked_at_ = now;
  enter(Phase::starting, now + answer_timeout);
}

void EnginePlayer::relaunch(Relaunch how, Time now) {
  relaunch_ = how;
  output_.clear();
  failure_.clear();
  game_.reset();
  start(now);
}

/// Not every engine clears its board at a second START, so a new process is safer, given the time.
void EnginePlayer::start_without_restart(Time now) {
  time_to_load_ > spare_time ? start(now) : relaunch(Relaunch::after_end, now);
}

void EnginePlayer::get_ready(Time now) {
  if (!time_to_load_) time_to_load_ = now - asked_at_;
  // These may make it load or allocate more, so they do not wait for the clock.
  send(fmt::format("INFO max_memory {}\nINFO timeout_match {}\nINFO rule 0", max_memory,
                   match_time.count()));
  moves_known_ = 0;
  enter(Phase::idle);
}

/// Piskvork lets a remark follow the move. A line with more commas is a board or a variation.
void EnginePlayer::read_move(std::string_view line) {
  std::string_view remark = line;
  const bool is_bare = looks_like_move(line);
  const auto cell = gomocup::parse_cell(is_bare ? line : take_word(remark));
  const bool is_legal = cell && cells_.contains(*cell) && cells_.is_free(*cell);
  if (is_legal && (is_bare || !remark.contains(','))) {
    move_ = cell;
    enter(Phase::idle);
  } else if (is_bare) {
    fail(fmt::format("The engine played an illegal move: {} is not the X,Y of a free cell.", line));
  }
}

/// An engine that still thinks may not be listening. One that is well over its time is replaced.
void EnginePlayer::leave_game(Time now) {
  if (phase_ == Phase::thinking) {
    deadline_ = std::min(deadline_, overdue());
  } else if (phase_ != Phase::down) {
    game_.reset();
    send("RESTART");
    enter(Phase::restarting, now + spare_time);
  }
}

void EnginePlayer::recover(Session& session) {
  // The room may yet have another board, or the engine's last move may have ended the game.
  if (!session.settled()) return;
  if (!session.is_entrant() || !time_to_load_) return session.fail(failure_);

  const auto game = running_game(session.room());
  if (!failure_.empty()) {
    const bool loses = game && game != lost_game_ && (game == game_ || !may_relaunch_);
    if (loses) lost_game_ = game;
    warning_ = (loses ? "This game is lost. " : "") + std::exchange(failure_, {});
  }
  if (std::exchange(may_relaunch_, false) || (game && game != lost_game_)) {
    relaunch(Relaunch::after_kill, session.now());
  }
}

void EnginePlayer::ask_for_move(const Session& session) {
  const message::State& state = *session.room().state;
  time_for_move_ = time_for_move(session);
  send(fmt::format("INFO timeout_turn {}\nINFO time_left {}", time_for_move_.count(),
                   match_time.count()));
  if (state.moves == 0) {
    send("BEGIN");
  } else if (state.last && state.moves == moves_known_ + 1) {
    send("TURN " + gomocup::cell_text(*state.last));
  } else {
    send(board_command(state));
  }
  game_ = state.game;
  cells_ = state.cells;
  moves_known_ = state.moves + 1;
  may_relaunch_ = true;
  asked_at_ = session.now();
  enter(Phase::thinking, asked_at_ + time_for_move_ + answer_timeout);
}

}  // namespace tictactoe::client
