#include "client/net/event_loop.hpp"

#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tictactoe::client {

struct EventLoop::Parts {
  asio::io_context io{1};
  asio::steady_timer timer{io};
  Time timer_set_for = never;
  asio::signal_set signals{io};

  // Asio would make standard input non-blocking, and with it the terminal that we share with the
  // shell. So it gets a descriptor of our own, which is readable whenever standard input is.
  asio::posix::stream_descriptor input_watch{io, epoll_create1(EPOLL_CLOEXEC)};
  bool input_can_block = watch_standard_input();
  bool awaiting_input = false;

  /// Fails for a file, which is always ready.
  bool watch_standard_input() {
    epoll_event readable{.events = EPOLLIN};
    return epoll_ctl(input_watch.native_handle(), EPOLL_CTL_ADD, STDIN_FILENO, &readable) == 0;
  }

  void await_input() {
    if (std::exchange(awaiting_input, true)) return;
    input_watch.async_wait(asio::posix::descriptor_base::wait_read,
                           [this](const error_code&) { awaiting_input = false; });
  }

  /// A timer that is set for an earlier time stays: re-arming it would itself end the wait.
  void await(Time deadline) {
    if (deadline >= timer_set_for) return;
    timer_set_for = deadline;
    timer.expires_at(deadline);
    timer.async_wait([this](const error_code& cancelled) {
      if (!cancelled) timer_set_for = never;
    });
  }
};

EventLoop::EventLoop() : parts_{std::make_unique<Parts>()} { await_signal(); }

EventLoop::~EventLoop() = default;

asio::io_context& EventLoop::context() { return parts_->io; }

void EventLoop::wait(Time deadline, Input input) {
  if (input == Input::awaited) parts_->input_can_block ? parts_->await_input() : wake();
  parts_->await(std::min(deadline, task_due_));
  try {
    parts_->io.run_one();
  } catch (const std::exception& error) {
    if (!on_exception_) throw;
    on_exception_(error);
  }
  if (task_) task_due_ = task_();
}

void EventLoop::wake() {
  asio::post(parts_->io, [] {});
}

void EventLoop::catch_signal(int number) { parts_->signals.add(number); }

void EventLoop::await_signal() {
  parts_->signals.async_wait([this](const error_code& cancelled, int number) {
    if (cancelled) return;
    if (number != SIGWINCH && number != SIGCONT && !interrupted()) stop_signal_ = number;
    await_signal();
  });
}

}  // namespace tictactoe::client
