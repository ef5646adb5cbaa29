#include "server/net/descriptors.hpp"

#include <sys/resource.h>

#include <algorithm>

namespace tictactoe::server {
namespace {

constexpr std::int64_t own_use = 32;  // standard streams, listeners, Asio, SQLite, a host's client

/// Gives how many of the wanted descriptors the process may have.
std::int64_t raise_limit(std::int64_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::clamp(static_cast<rlim_t>(wanted), limit.rlim_cur, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<std::int64_t>(std::min(limit.rlim_cur, static_cast<rlim_t>(wanted)));
}

}  // namespace

DescriptorShares share_out_descriptors(const Limits& wanted) {
  DescriptorShares shares{.players = wanted.max_players,
                          .overflow = wanted.max_overflow,
                          .requests = 256,
                          .downloads = 8,
                          .closing = 1024};
  const auto others = [&] {
    return own_use + shares.overflow + shares.requests + shares.downloads + shares.closing;
  };
  const auto available = raise_limit(shares.players + others());

  // Where they are short, each of the other kinds gives way down to a sixteenth of all.
  for (auto* share : {&shares.closing, &shares.requests, &shares.overflow, &shares.downloads}) {
    const auto lacking = shares.players + others() - available;
    *share = std::min(*share, std::max(*share - lacking, available / 16 + 1));
  }
  shares.players = std::clamp<std::int64_t>(available - others(), 1, shares.players);
  return shares;
}

}  // namespace tictactoe::server
