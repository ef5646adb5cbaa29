#include "server/app/error_log.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <memory>
#include <utility>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace tictactoe::server {
namespace {

spdlog::level::level_enum to_spdlog(LogLevel level) {
  return spdlog::level::from_str(std::string{spell(level)});
}

bool is_file(int descriptor) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

bool has_room(int descriptor) {
  pollfd output{.fd = descriptor, .events = POLLOUT};
  return poll(&output, 1, 0) == 1;
}

}  // namespace

Log log_to_standard_error(LogLevel threshold) {
  spdlog::logger logger{"", std::make_shared<spdlog::sinks::stderr_sink_st>()};
  logger.set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
  logger.set_level(to_spdlog(threshold));

  return [logger, threshold, can_stall = !is_file(STDERR_FILENO), dropped = std::int64_t{0}](
             LogLevel level, std::string_view text) mutable {
    if (level < threshold) return;
    if (can_stall && !has_room(STDERR_FILENO)) {
      ++dropped;
      return;
    }
    if (dropped > 0) logger.warn("{} lines of this log were dropped", std::exchange(dropped, 0));
    logger.log(to_spdlog(level), text);
  };
}

}  // namespace tictactoe::server
