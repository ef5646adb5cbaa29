#include "client/engine/engine_console.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "client/core/controls/engine_player.hpp"
#include "client/core/session/terms.hpp"
#include "client/engine/child_process.hpp"
#include "client/terminal/console.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/gomocup.hpp"
#include "common/protocol/line_splitter.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

class EngineConsole final : public LineConsole {
 public:
  EngineConsole(EventLoop& loop, std::string program, std::optional<Rules> board)
      : LineConsole{loop},
        program_{std::move(program)},
        player_{board.value_or(Rules::gomoku()), Clock::now()} {
    load(player_.board());
    // One that refuses the usual board may play that of the room.
    if (board || !player_.refused_board()) throw_if_failed();
  }

  ~EngineConsole() override { end_engine(); }

  void on_event(const SessionEvent& event, const KnownRoom& before) override {
    const auto* other = std::get_if<OtherBoard>(&event);
    if (other && !gomocup::is_played_on(other->board)) {
      throw Failure{other->text() + " An engine plays only where five in a row win."};
    }
    LineConsole::on_event(event, before);
    if (other) load_for(other->board);
  }

  void act(Session& session) override {
    // --find may have chosen a room on another board.
    if (!std::exchange(has_acted_, true)) load_for(board_of(session.entry()));
    if (session.is_ending()) return;
    read_output();
    player_.advance(session);
    if (const auto how = player_.take_relaunch(); how != EnginePlayer::Relaunch::no) relaunch(how);
    if (process_) process_->send(player_.take_output());
    if (const auto warning = player_.take_warning()) std::cerr << printable(*warning) << '\n';
  }

  void wait(const Session& session) override {
    const Time engine_due = session.is_ending() ? never : player_.next_deadline();
    loop.wait(std::min(session.next_deadline(), engine_due));
  }

 private:
  /// Returns when the engine has answered START. No seat is asked for meanwhile, so no clock runs.
  void load(Rules board) {
    end_engine();
    launch();
    player_ = {board, Clock::now()};
    process_->send(player_.take_output());
    while (player_.is_starting()) {
      loop.wait(player_.next_deadline());
      if (loop.asked_to_stop()) throw Cancelled{};
      read_output();
      player_.check_deadline(Clock::now());
    }
    if (process_) process_->send(player_.take_output());
  }

  void load_for(Rules board) {
    if (board == player_.board()) return;
    load(board);
    throw_if_failed();
  }

  void throw_if_failed() const {
    if (!player_.failure().empty()) throw Failure{player_.failure()};
  }

  void read_output() {
    if (!process_) return;
    for (const char byte : process_->receive()) {
      if (const auto line = splitter_.push(byte)) player_.on_line(*line, Clock::now());
    }
    if (const auto exit_reason = process_->exit_reason()) {
      player_.fail(fmt::format("The engine {}.", *exit_reason));
      process_.reset();
    }
  }

  void launch() {
    process_.emplace(loop.context(), program_);
    splitter_ = LineSplitter{gomocup::max_line_bytes};
  }

  void relaunch(EnginePlayer::Relaunch how) {
    if (how == EnginePlayer::Relaunch::after_end) end_engine();
    try {
      launch();
    } catch (const Failure& failure) {
      player_.fail(failure.what());
      loop.wake();
    }
  }

  void end_engine() {
    if (!process_) return;
    process_->send("END\n");
    process_->await_exit();
    process_.reset();
  }

  std::string program_;
  std::optional<ChildProcess> process_;
  LineSplitter splitter_{gomocup::max_line_bytes};
  EnginePlayer player_;
  bool has_acted_ = false;
};

}  // namespace

std::unique_ptr<Console> make_engine_console(EventLoop& loop, const std::string& program,
                                             std::optional<Rules> board) {
  return std::make_unique<EngineConsole>(loop, program, board);
}

}  // namespace tictactoe::client
