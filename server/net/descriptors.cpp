#include "server/net/descriptors.hpp"

#include <sys/resource.h>

#include <algorithm>

#include "server/core/base/limits.hpp"

namespace tictactoe::server {

std::int64_t make_room_for_connections(std::int64_t connections) {
  constexpr std::int64_t own_use = 16;  // standard streams, listeners and Asio's own
  const auto wanted =
      static_cast<rlim_t>(connections + Limits{}.max_overflow + max_closing_sockets + own_use);

  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  if (limit.rlim_cur < wanted) {
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
  }
  const auto available = static_cast<std::int64_t>(std::min(limit.rlim_cur, wanted));
  return std::clamp<std::int64_t>(available - own_use, 0, connections);
}

}  // namespace tictactoe::server
