#include "server/app/error_log.hpp"

#include <unistd.h>

#include <cerrno>
#include <future>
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
      write_line(
          {"", spdlog::level::warn, fmt::format("{} lines of this log were dropped", count)});
    }
    write_line(message);
  }

  void flush_() override { flushed.set_value(); }

  void write_line(const spdlog::details::log_msg& message) {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    for (std::string_view rest{line.data(), line.size()}; !rest.empty();) {
      const auto size = write(STDERR_FILENO, rest.data(), rest.size());
      if (size < 0 && errno != EINTR) return;
      if (size > 0) rest.remove_prefix(size);
    }
  }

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
