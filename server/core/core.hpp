#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/core/admission.hpp"
#include "server/core/connection.hpp"
#include "server/core/lobby.hpp"
#include "server/core/players.hpp"

namespace tictactoe::server {

/// The whole server but for its sockets and its clock. Events come in with the current time, and
/// what follows from them goes out to the transports. One for a closed connection is ignored.
class Core {
 public:
  Core(const Limits& limits, Chance& chance, Log log);

  ConnectionId connect(const std::shared_ptr<Transport>& transport, std::string address, Time now);

  /// How many of the bytes were taken, at least one. The rest must wait until the transport has no
  /// backlog: that is how a client that does not read is kept from being read.
  std::size_t receive(ConnectionId id, std::string_view bytes, Time now);

  /// Must follow receive(), but may follow many at once. Other events flush by themselves.
  void flush();

  /// The client has closed its sending side.
  void end_of_input(ConnectionId id, Time now);

  /// The connection has broken.
  void disconnect(ConnectionId id, Time now);

  /// To be called at next_deadline(), which any event may change.
  void advance_to(Time now);
  Time next_deadline() const { return context_.schedule.next_deadline(); }

  /// Says goodbye to all. No game is forfeited.
  void shut_down();

  std::size_t waiting_rooms() const { return lobby_.waiting_rooms(); }
  const Limits& limits() const { return context_.limits; }

  /// Whether nothing at all is kept for anyone.
  bool empty() const;

 private:
  Connection* begin_event(ConnectionId id, Time now);
  void take_line(Connection& connection, std::string_view line);
  std::optional<message::Error> execute(Connection& connection, const Command& command);

  Context context_;
  Admission admission_{context_.limits};
  Lobby lobby_{context_};
  Players players_{context_, admission_, lobby_};
  std::unordered_map<ConnectionId, Connection> connections_;
  Connection::Unflushed unflushed_;
  std::uint64_t connections_made_ = 0;
};

}  // namespace tictactoe::server
