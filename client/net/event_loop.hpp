#pragma once

#include <csignal>
#include <exception>
#include <functional>
#include <memory>
#include <utility>

#include "common/asio/names.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {

/// This is the one place where the client sleeps. Handlers only note what happened; the caller of
/// wait() then looks at it, so that the rest of the program is straight-line code.
class EventLoop {
 public:
  enum class Input { ignored, awaited };

  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  asio::io_context& context();

  /// Returns after any one thing has happened: a handler, a signal, standard input, the deadline.
  void wait(Time deadline, Input input = Input::ignored);

  /// Makes the next wait() return at once.
  void wake();

  /// Has every wait end in this task, which gives the time by which it must run again. So a session
  /// stays alive while the player is in the menu.
  void keep_running(std::function<Time()> task) {
    task_ = std::move(task);
    task_due_ = task_ ? Time{} : never;
  }

  /// From now on, an exception from a handler goes there, and does not end the program.
  void survive_exceptions(std::function<void(const std::exception&)> on_exception) {
    on_exception_ = std::move(on_exception);
  }

  /// SIGWINCH and SIGCONT only end a wait. Any other signal is a request to stop.
  void catch_signal(int number);
  bool asked_to_stop() const { return stop_signal_ != 0; }
  bool interrupted() const { return stop_signal_ == SIGINT; }

 private:
  struct Parts;

  void await_signal();

  int stop_signal_ = 0;
  std::function<Time()> task_;
  Time task_due_ = never;
  std::unique_ptr<Parts> parts_;
  std::function<void(const std::exception&)> on_exception_;
};

}  // namespace tictactoe::client
