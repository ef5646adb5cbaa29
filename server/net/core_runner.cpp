#include "server/net/core_runner.hpp"

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tictactoe::server {

/// Defined here, so that those who include the header need not include Asio.
struct CoreRunner::Timer : asio::steady_timer {
  using asio::steady_timer::steady_timer;
};

CoreRunner::CoreRunner(asio::io_context& io, const GameSettings& settings, Log log)
    : store_{settings.data},
      chance_{settings.seed},
      thinker_{io,
               [this](RoomId room, Cell cell) {
                 core_.take_thought(room, cell, Clock::now());
                 wake_for_next_deadline();
               }},
      core_{settings.limits, chance_, thinker_, store_, std::move(log), Clock::now()},
      timer_{std::make_unique<Timer>(io)} {
  wake_for_next_deadline();
}

CoreRunner::~CoreRunner() = default;

ConnectionId CoreRunner::connect(const std::shared_ptr<Transport>& transport, std::string address) {
  const auto id = core_.connect(transport, std::move(address), Clock::now());
  wake_for_next_deadline();
  return id;
}

std::size_t CoreRunner::receive(ConnectionId id, std::string_view bytes) {
  const auto taken = core_.receive(id, bytes, Clock::now());
  // The first of those that are ready is answered at once, and on a quiet server that is the only
  // one. Deciding for the rest and then writing to all keeps each job in the CPU's caches.
  if (!std::exchange(flush_posted_, true)) {
    core_.flush();
    asio::post(timer_->get_executor(), [this] {
      flush_posted_ = false;
      flush();
    });
  }
  return taken;
}

void CoreRunner::flush() {
  core_.flush();
  wake_for_next_deadline();
}

void CoreRunner::end_of_input(ConnectionId id) {
  core_.end_of_input(id, Clock::now());
  wake_for_next_deadline();
}

void CoreRunner::disconnect(ConnectionId id) {
  core_.disconnect(id, Clock::now());
  wake_for_next_deadline();
}

void CoreRunner::shut_down(bool for_good) {
  core_.shut_down(for_good);
  if (for_good) store_.give_up_unfinished();
  timer_->cancel();
}

void CoreRunner::wake_for_next_deadline() {
  // Most events only push a deadline back. Waking once for nothing is cheaper than re-arming.
  if (core_.next_deadline() >= wakes_at_) return;
  wakes_at_ = core_.next_deadline();
  timer_->expires_at(wakes_at_);
  timer_->async_wait([this](const error_code& cancelled) {
    if (cancelled) return;
    wakes_at_ = never;
    core_.advance_to(Clock::now());
    wake_for_next_deadline();
  });
}

}  // namespace tictactoe::server
