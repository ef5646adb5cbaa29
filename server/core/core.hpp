#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "server/core/context/context.hpp"

namespace tictactoe::server {

/// The whole server but for its sockets and its clock. Events come in with the current time, and
/// what follows from them goes out to the transports. One for a closed connection is ignored.
class Core {
 public:
  /// Takes up what the store has kept.
  Core(const Limits& limits, Chance& chance, Thinker& thinker, Store& store, Log log, Time now);

  ConnectionId connect(const std::shared_ptr<Transport>& transport, std::string address, Time now);

  /// One turn of a connection. Gives how many of the bytes were taken, at least one. The rest must
  /// wait until the transport has no backlog: a client that does not read is not read.
  std::size_t receive(ConnectionId id, std::string_view bytes, Time now);

  /// Must follow receive(), but may follow many at once. Other events flush by themselves.
  void flush();

  /// The client has closed its sending side.
  void end_of_input(ConnectionId id, Time now);

  /// The connection has broken.
  void disconnect(ConnectionId id, Time now);

  /// The thinker's answer to the last question of that room.
  void take_thought(RoomId room, Cell cell, Time now);

  /// To be called at next_deadline(), which any event may change. Only this enforces deadlines.
  /// If no call comes for long after that, the time between is charged to nobody.
  void advance_to(Time now);
  Time next_deadline() const { return context_.schedule.next_call(); }

  /// Says goodbye to all. No game is forfeited. Unless it is for good, a store that lasts lets them
  /// resume after a restart.
  void shut_down(bool for_good = false);

  // For the downloads. They go by a tournament's id, as a new one may take over its name.
  std::optional<TournamentId> tournament_named(const TournamentName& name);
  std::optional<std::vector<GameRecord>> games_after(std::int64_t id,
                                                     std::optional<TournamentId> in);
  std::vector<message::Standing> standings(TournamentId id);

  std::optional<std::string> save_failure() const {
    return context_.unsaved.trouble ? std::optional{context_.unsaved.trouble->cause} : std::nullopt;
  }

  const Lobby& lobby() const { return context_.lobby; }
  const Limits& limits() const { return context_.limits; }
  void set_limits(const Limits& limits) { context_.limits = limits; }
  void announce_web_port(std::uint16_t port) { web_port_ = port; }

  /// Whether nothing is held for anyone.
  bool empty() const;

 private:
  Connection* begin_event(ConnectionId id, Time now);
  void admit(Connection& connection);
  void take_line(Connection& connection, std::string_view line);
  void refuse_line(Connection& connection, const message::Error& refusal);
  void enforce(Schedule::Owner due);
  void forget(const Connection& connection);

  Context context_;
  std::uint64_t connections_made_ = 0;
  std::optional<std::uint16_t> web_port_;
};

}  // namespace tictactoe::server
