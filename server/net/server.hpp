#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/limits.hpp"
#include "server/net/core_runner.hpp"

namespace tictactoe::server {

struct NetworkSettings {
  std::optional<std::string> bind;  // an IP address; without one, all
  std::uint16_t port = default_port;
  std::optional<std::uint16_t> web_port;
  bool web = true;
  bool discovery = true;
  std::vector<std::string> web_hosts;  // the page's public names
};

/// Where others find a running server.
struct Addresses {
  std::vector<std::string> hosts;  // at least one, the likeliest first
  std::uint16_t port = 0;
  std::optional<std::uint16_t> web_port;
};

/// How many sockets of each kind may be open. Together they fit the descriptor limit.
struct DescriptorShares {
  std::int64_t players = 0;
  std::int64_t overflow = 0;
  std::int64_t requests = 0;  // to the web port, until they have been read
  std::int64_t downloads = 0;
  std::int64_t closing = 0;
};

/// None stands for every address.
using BindAddress = std::optional<asio::ip::address>;

class TimedSockets;
class DiscoveryResponder;
class Listener;
class WebPort;

/// Opens a runner to the network: the game's port, the page's, and discovery.
/// The io_context must not be run once this is gone.
class Server {
 public:
  /// Throws Failure if a port that was asked for cannot be had.
  Server(asio::io_context& io, CoreRunner& runner, const NetworkSettings& settings);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  const Addresses& addresses() const { return addresses_; }

  /// What it runs without, and why.
  const std::vector<std::string>& warnings() const { return warnings_; }

  /// Dismisses all, and runs the io_context for the moment that they need to read it.
  /// Says what is lost, if the store fails. Not for use in a handler.
  std::optional<std::string> stop(bool for_good = false);

 private:
  void fit_to_descriptors();
  void open_game_port(const BindAddress& bind, std::uint16_t port);
  void open_web_port(const BindAddress& bind, const NetworkSettings& settings);
  void open_discovery(const BindAddress& bind);

  asio::io_context& io_;
  CoreRunner& runner_;
  DescriptorShares shares_;
  Addresses addresses_;
  std::vector<std::string> warnings_;
  std::unique_ptr<TimedSockets> closing_;
  std::unique_ptr<Listener> game_listener_;
  std::unique_ptr<WebPort> web_port_;
  std::unique_ptr<Listener> web_listener_;
  std::unique_ptr<DiscoveryResponder> discovery_;
};

}  // namespace tictactoe::server
