#include "server/net/core_runner.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/format.h>

#include "common/base/errors.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

std::uint64_t secure_random() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw std::system_error{errno, std::generic_category(), "The system has no random source"};
  }
  return bits;
}

}  // namespace

SystemChance::SystemChance(std::optional<std::uint64_t> seed)
    : engine_{seed ? *seed : secure_random()} {}

std::size_t SystemChance::pick(std::size_t count) {
  return std::uniform_int_distribution<std::size_t>{0, count - 1}(engine_);
}

std::string SystemChance::token() {
  return fmt::format("{:016x}{:016x}", secure_random(), secure_random());
}

/// Defined here, so that those who include the header need not include Asio.
struct CoreRunner::Timer : asio::steady_timer {
  using asio::steady_timer::steady_timer;
};

CoreRunner::CoreRunner(asio::io_context& io, const GameSettings& settings, const Log& log) try
    : log_{log},
      store_{settings.data, log},
      chance_{settings.seed},
      searcher_{io,
                [this](RoomId room, Cell cell) {
                  core_.take_search_result(room, cell, Clock::now());
                  wake_for_next_deadline();
                },
                [this](ConnectionId id, const Judgement& judgement) {
                  core_.take_judgement(id, judgement, Clock::now());
                  wake_for_next_deadline();
                }},
      core_{settings.limits, chance_, searcher_, store_, log, Clock::now()},
      timer_{std::make_unique<Timer>(io)} {
  wake_for_next_deadline();
} catch (const StoreError& error) {
  throw Failure{fmt::format("Cannot read the data file {}: {}.",
                            printable(settings.data->file.string()), error.what())};
}

CoreRunner::~CoreRunner() = default;

void CoreRunner::recover_from(const std::exception& error) {
  log_(LogLevel::error, fmt::format("A handler failed: {}", error.what()));
  post_flush();  // it may have left output unsent, and the timer unset
}

ConnectionId CoreRunner::connect(const std::shared_ptr<Transport>& transport, std::string address) {
  const auto id = core_.connect(transport, std::move(address), Clock::now());
  wake_for_next_deadline();
  return id;
}

Receipt CoreRunner::receive(ConnectionId id, std::string_view bytes) {
  const Receipt receipt = core_.receive(id, bytes, Clock::now());
  // The first of those that are ready is answered at once, and on a quiet server that is the only
  // one. Deciding for the rest and then writing to all keeps each job in the CPU's caches.
  if (!flush_posted_) core_.flush();
  post_flush();
  return receipt;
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

void CoreRunner::put_to_sleep(std::string_view token) {
  core_.put_to_sleep(token, Clock::now());
  wake_for_next_deadline();
}

std::optional<std::string> CoreRunner::shut_down(bool for_good) {
  timer_->cancel();
  return core_.shut_down(for_good);
}

void CoreRunner::post_flush() {
  if (std::exchange(flush_posted_, true)) return;
  asio::post(timer_->get_executor(), [this] {
    flush_posted_ = false;
    flush();
  });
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
