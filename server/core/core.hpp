#pragma once

#include <cstddef>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/archive/reviews.hpp"
#include "server/core/presence/followers.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace tictactoe::server {

/// What the core has made of one connection's turn.
struct Receipt {
  std::size_t taken = 0;  // of the bytes; at least one
  bool turn_is_used_up = false;
};

/// Where the shell listens.
struct Endpoints {
  std::optional<std::uint16_t> port;
  std::optional<std::uint16_t> web_port;
  std::function<std::vector<std::string>()> hosts;  // looked up each time, as networks come and go
};

/// The whole server but for its sockets and its clock. An event comes in with the current time. The
/// core gives it to a feature, passes on what has happened there, saves, and sends. An event for a
/// closed connection is ignored.
class Core {
 public:
  /// Restores the rooms and tournaments that the store has. Throws StoreError.
  Core(const Limits& limits, Chance& chance, Searcher& searcher, Store& store, Log log, Time now);

  ConnectionId connect(const std::shared_ptr<Transport>& transport, std::string address, Time now);

  /// The bytes that are not taken must wait until the transport has no backlog, so that a client
  /// that does not read is not read. After a turn that is used up, other clients should go first.
  Receipt receive(ConnectionId id, std::string_view bytes, Time now);

  /// Must follow receive(), but may follow many at once. Other events flush by themselves.
  void flush();

  /// The client has closed its sending side.
  void end_of_input(ConnectionId id, Time now);

  /// The connection has broken.
  void disconnect(ConnectionId id, Time now);

  /// Ends the connection of a player who plays the computer or a hot seat, and lets that room sleep
  /// as after a restart. It does nothing for any other token.
  void put_to_sleep(std::string_view token, Time now);

  void take_search_result(RoomId room, Cell cell, Time now);
  void take_judgement(ConnectionId id, const Judgement& judgement, Time now);

  /// To be called at next_deadline(), which any event may change. Only this enforces deadlines.
  /// If no call comes for long after that, the time between is charged to nobody.
  void advance_to(Time now);
  Time next_deadline() const { return schedule_.next_call(); }

  /// The last event. It says goodbye to all, and forfeits no game. Unless it is for good, a durable
  /// store lets them resume after a restart. Says what is lost, if the store fails.
  std::optional<std::string> shut_down(bool for_good = false);

  // For the downloads. A long one goes by its tournament's id, as a new tournament may take over
  // the name. These throw StoreError.
  const Table* table_of(const TournamentName& name);
  std::vector<GameRecord> games_after(std::int64_t id, std::optional<TournamentId> tournament) {
    return archive_.games_after(id, tournament);
  }
  std::expected<GameRecord, message::Error> game(std::int64_t id) { return archive_.game(id); }
  const Ratings& ratings() { return archive_.ratings(); }

  std::optional<std::string> save_failure() const { return archive_.save_failure(); }
  const Lobby& lobby() const { return rooms_.lobby(); }
  const Limits& limits() const { return limits_; }
  void set_limits(const Limits& limits) { limits_ = limits; }
  void set_endpoints(Endpoints endpoints) { endpoints_ = std::move(endpoints); }

  /// Where other machines can reach this server now, the likeliest first.
  std::vector<message::Address> addresses() const;

  /// Whether nothing is held for anyone.
  bool empty() const;

 private:
  struct Commands;

  Connection* begin_event(ConnectionId id, Time now);
  void take_line(Connection& connection, std::string_view line);
  Outcome execute(Connection& sender, const Command& command);
  void refuse_line(Connection& connection, const message::Error& refusal, const Command* command);
  void pass_on_events();
  void empty_queue();
  void on_deadline(Schedule::Owner due);
  Followers::Text text_of(Followers::Topic topic);

  // A player's life, of which each feature has its part.
  bool is_held(PlayerId player) const;
  Outcome resume(Connection& connection, std::string_view token);
  void drop(PlayerId player, const std::string& address);
  void end_grace(PlayerId player);
  void quit(PlayerId player);
  void remove(PlayerId player);

  Limits limits_;
  Searcher& searcher_;
  Log log_;
  Schedule schedule_;
  Events events_;
  Endpoints endpoints_;

  // Each of these calls only those that stand before it.
  Connections connections_;
  Followers followers_;
  Presence presence_;
  Archive archive_;
  Reviews reviews_;
  Rooms rooms_;
  Tournaments tournaments_;
};

}  // namespace tictactoe::server
