#include "server/app/error_log.hpp"

#include <unistd.h>

#include <cerrno>
#include <future>
#include <thread>
#include <utility>

#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>

#include "common/base/time.hpp"

namespace tictactoe::server {
namespace {

/// Never destroyed, as that would wait for a thread that may be stuck in a write.
const std::shared_ptr<spdlog::details::thread_pool>& writer() {
  constexpr std::size_t most_lines = 4096;
  static const auto* const pool =
      new std::shared_ptr{std::make_shared<spdlog::details::thread_pool>(most_lines, 1)};
  return *pool;
}

}  // namespace

/// Writes without stdio, whose lock a stuck thread would hold while the program exits.
class ErrorLog::Sink : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  std::promise<void> flushed;

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const auto dropped = writer()->overrun_counter();
    if (const auto count = dropped - std::exchange(reported_, dropped)) {
      const auto text = fmt::format("{} lines of this log were dropped", count);
      formatter_->format({"", spdlog::level::warn, text}, lines_);
    }
    formatter_->format(message, lines_);

    const bool caught_up = writer()->queue_size() == 0;
    if (caught_up || lines_.size() >= 4096) write_lines();
    // Lets lines collect. Being woken for each costs a busy server more than the writing.
    if (caught_up) std::this_thread::sleep_for(Milliseconds{10});
  }

  void flush_() override {
    write_lines();
    flushed.set_value();
  }

  void write_lines() {
    for (std::string_view rest{lines_.data(), lines_.size()}; !rest.empty();) {
      const auto size = write(STDERR_FILENO, rest.data(), rest.size());
      if (size < 0 && errno != EINTR) break;
      if (size > 0) rest.remove_prefix(size);
    }
    lines_.clear();
  }

  spdlog::memory_buf_t lines_;
  std::size_t reported_ = 0;
};

ErrorLog::ErrorLog(LogLevel threshold)
    : threshold_{threshold},
      sink_{std::make_shared<Sink>()},
      logger_{std::make_shared<spdlog::async_logger>(
          "", sink_, writer(), spdlog::async_overflow_policy::overrun_oldest)} {
  logger_->set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
  logger_->set_level(spdlog::level::trace);
}

ErrorLog::~ErrorLog() {
  const auto written = sink_->flushed.get_future();
  logger_->flush();
  written.wait_for(Milliseconds{500});
}

void ErrorLog::operator()(LogLevel level, std::string_view text) const {
  if (level >= threshold_) logger_->log(spdlog::level::from_str(std::string{spell(level)}), text);
}

}  // namespace tictactoe::server
