#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// The manager's end of the Gomocup protocol: lets an engine play a game, or a tournament's games.
/// An engine that fails ends the session with the cause, but in a tournament it only loses that
/// game, and is launched again.
class EnginePlayer {
 public:
  enum class Relaunch { no, after_end, after_kill };

  /// For an engine that has just been launched.
  EnginePlayer(Rules board, Time now) : board_{board} { start(now); }

  /// To be called whenever the session has been updated, and at next_deadline().
  void advance(Session& session);
  Time next_deadline() const { return deadline_; }

  /// A line from the engine.
  void on_line(std::string_view line, Time now);

  /// Gives up on an answer that is overdue. advance() does that too.
  void check_deadline(Time now);

  /// The engine has gone, or cannot be launched.
  void fail(std::string why);

  Rules board() const { return board_; }
  bool is_starting() const { return phase_ == Phase::starting; }
  bool refused_board() const { return refused_board_; }

  /// Empty unless the engine has failed, and advance() has yet to act on that.
  const std::string& failure() const { return failure_; }

  /// Whether the process is to be replaced, before it is sent the output.
  Relaunch take_relaunch() { return std::exchange(relaunch_, Relaunch::no); }

  /// The lines that the engine is to be sent.
  std::string take_output() { return std::exchange(output_, {}); }

  /// A failure that advance() has dealt with, and that did not end the session.
  std::optional<std::string> take_warning() { return std::exchange(warning_, {}); }

 private:
  enum class Phase { starting, restarting, idle, thinking, down };

  Time overdue() const { return asked_at_ + time_for_move_ * 3 / 2; }
  void enter(Phase phase, Time deadline = never);
  void send(std::string_view line);
  void start(Time now);
  void relaunch(Relaunch how, Time now);
  void start_without_restart(Time now);
  void get_ready(Time now);
  void read_move(std::string_view line);
  void leave_game(Time now);
  void recover(Session& session);
  void ask_for_move(const Session& session);

  Rules board_;
  Phase phase_ = Phase::starting;
  Time deadline_ = never;
  Time asked_at_;
  Milliseconds time_for_move_{};
  std::optional<Clock::duration> time_to_load_;  // once it has answered START

  std::optional<std::int64_t> game_;  // whose stones are on the engine's board
  std::int64_t moves_known_ = 0;
  Grid cells_;                // that it was asked about
  std::optional<Cell> move_;  // its answer, until that is played

  std::string error_;  // its ERROR or UNKNOWN, which a move may yet follow
  std::string failure_;
  bool refused_board_ = false;
  bool may_relaunch_ = true;  // once for each game, so that an engine that never runs is no loop
  std::optional<std::int64_t> lost_game_;

  Relaunch relaunch_ = Relaunch::no;
  std::string output_;
  std::optional<std::string> warning_;
};

}  // namespace tictactoe::client
