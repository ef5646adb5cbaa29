#include "server/net/server.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <utility>

#include <boost/asio/ip/host_name.hpp>
#include <fmt/format.h>

#include "common/base/errors.hpp"
#include "common/net/interfaces.hpp"
#include "server/net/discovery_responder.hpp"
#include "server/net/listener.hpp"
#include "server/net/socket_transport.hpp"
#include "server/net/web_port.hpp"

namespace tictactoe::server {
namespace {

using boost::system::system_error;

/// How long a client gets to take its last bytes.
constexpr Seconds closing_time{3};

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

bool is_one_address(const BindAddress& bind) { return bind && !bind->is_unspecified(); }

/// Where other machines can reach this server now, the likeliest first.
std::vector<std::string> reachable_hosts(const BindAddress& bind) {
  if (bind && bind->is_loopback()) return {};
  if (is_one_address(bind)) return {bind->to_string()};
  auto hosts = reachable_addresses();
  if (bind && bind->is_v4()) std::erase_if(hosts, [](auto& host) { return host.contains(':'); });
  return hosts;
}

std::string cannot_listen(std::uint16_t port, std::string_view option, const system_error& error) {
  const auto advice = error.code() == boost::system::errc::address_not_available
                          ? "Give --bind an address of this machine."
                          : fmt::format("Choose another port with {}.", option);
  return fmt::format("Cannot listen on port {}: {}. {}", port, error.code().message(), advice);
}

}  // namespace

Server::Server(asio::io_context& io, CoreRunner& runner, const NetworkSettings& settings)
    : io_{io},
      runner_{runner},
      shares_{share_out_descriptors(runner.core().limits())},
      closing_{std::make_unique<TimedSockets>(io, shares_.closing, closing_time)} {
  fit_to_descriptors();
  const auto bind =
      settings.bind.transform([](auto& text) { return asio::ip::make_address(text); });
  open_game_port(bind, settings.port);
  addresses_.hosts = reachable_hosts(bind);
  if (addresses_.hosts.empty()) {
    addresses_.hosts = {is_one_address(bind) ? bind->to_string() : "127.0.0.1"};
  }
  if (settings.web) open_web_port(bind, settings);
  runner_.core().set_endpoints(
      {addresses_.port, addresses_.web_port, [bind] { return reachable_hosts(bind); }});
  if (settings.discovery) open_discovery(bind);
}

Server::~Server() = default;

std::optional<std::string> Server::stop(bool for_good) {
  game_listener_->stop();
  if (web_listener_) web_listener_->stop();
  if (discovery_) discovery_->stop();
  auto loss = runner_.shut_down(for_good);
  io_.restart();
  const Time end = Clock::now() + Milliseconds{500};
  while (!closing_->empty() && io_.run_one_until(end) > 0) {
  }
  return loss;
}

void Server::fit_to_descriptors() {
  Limits limits = runner_.core().limits();
  if (shares_.players < limits.max_players) {
    warnings_.push_back(fmt::format(
        "The descriptor limit lets this server hold {} connections, not {}. See ulimit -n.",
        shares_.players, limits.max_players));
  }
  limits.max_players = shares_.players;
  limits.max_overflow = shares_.overflow;
  runner_.core().set_limits(limits);
}

void Server::open_game_port(const BindAddress& bind, std::uint16_t port) try {
  game_listener_ =
      std::make_unique<Listener>(io_, bind, port, [this](Socket socket, std::string peer) {
        serve_tcp(std::move(socket), std::move(peer), runner_, *closing_);
      });
  addresses_.port = game_listener_->port();
} catch (const system_error& error) {
  throw Failure{cannot_listen(port, "--port", error)};
}

void Server::open_web_port(const BindAddress& bind, const NetworkSettings& settings) {
  // Past the highest port this wraps to 0, which picks a free one too.
  const auto next_port = static_cast<std::uint16_t>(settings.port == 0 ? 0 : settings.port + 1);
  const auto port = settings.web_port.value_or(next_port);
  auto own_names = settings.web_hosts;
  own_names.push_back(asio::ip::host_name());
  web_port_ = std::make_unique<WebPort>(io_, runner_, *closing_,
                                        Site{runner_.core(), own_names, runner_.log()},
                                        shares_.requests, shares_.downloads);
  try {
    web_listener_ =
        std::make_unique<Listener>(io_, bind, port, [this](Socket socket, std::string peer) {
          web_port_->serve(std::move(socket), std::move(peer));
        });
    addresses_.web_port = web_listener_->port();
  } catch (const system_error& error) {
    if (settings.web_port) throw Failure{cannot_listen(port, "--web-port", error)};
    warnings_.push_back(fmt::format("Running without the browser page. Its port {}: {}.", port,
                                    error.code().message()));
  }
}

void Server::open_discovery(const BindAddress& bind) try {
  DiscoveryAnswer answer{
      .id = runner_.chance().token(), .port = addresses_.port, .host_name = asio::ip::host_name()};
  discovery_ = std::make_unique<DiscoveryResponder>(
      io_, is_one_address(bind) ? *bind : asio::ip::address_v4::any(), [this, answer]() mutable {
        answer.waiting = runner_.core().lobby().waiting_on_classic();
        answer.others = runner_.core().lobby().waiting_on_others();
        return answer;
      });
  if (is_one_address(bind)) {
    warnings_.emplace_back(
        "--bind keeps discovery's broadcasts from this server, so --find will not see it.");
  }
} catch (const system_error& error) {
  warnings_.push_back(
      fmt::format("Running without discovery, so --find will not see this server. UDP port {}: {}.",
                  discovery_port, error.code().message()));
}

}  // namespace tictactoe::server
