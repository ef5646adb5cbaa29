#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "common/text/player_text.hpp"
#include "server/core/presence/connections.hpp"

namespace tictactoe::server {

/// What outlasts a restart of someone who has given a name.
struct PlayerRecord {
  PlayerId id{};
  std::string name;
  std::string token;
};

/// A player who is not back from the server's restart is not put on the clock.
enum class Attendance { here, away, not_back };

/// Everyone who has given a name, and whether they are connected. With a seat or a part in a
/// tournament, a player outlives a dropped connection for the grace.
class Presence {
 public:
  Presence(const Limits& limits, Chance& chance, Schedule& schedule, Connections& connections,
           const Log& log)
      : limits_{limits},
        chance_{chance},
        schedule_{schedule},
        connections_{connections},
        log_{log} {}

  /// They are away, and no grace runs for them yet. New players get ids after `last`.
  void restore(const std::vector<PlayerRecord>& players, PlayerId last);

  /// Makes the connection a player's, or renames the one whose it is.
  void set_name(Connection& connection, const Name& name);

  std::optional<PlayerId> owner_of(std::string_view token) const;

  /// Moves the player to this connection, and tells them what they have missed.
  void resume(PlayerId id, Connection& connection);

  /// The player's connection, from this address, has ended without QUIT. Their grace starts.
  void drop(PlayerId id, const std::string& address);

  /// Ends any connection of theirs, and leaves them as a restart does: away, with no grace running.
  void send_away(PlayerId id);

  /// A whole grace from now, if the player is away. At its end the schedule names them.
  void start_grace(PlayerId id);

  /// At the end of a grace, lets it run on until it has lasted that long. False if it has.
  bool extend_grace(PlayerId id, Seconds length);

  void remove(PlayerId id);

  /// A player who is away is told nothing.
  void tell(PlayerId id, const Formatted& formatted);
  void tell(PlayerId id, const Message& message) { tell(id, Formatted{message}); }

  /// Lets a player who may not have got the last lines of a room or a tournament resume for them.
  void keep_ending(PlayerId id, const std::vector<Message>& ending);
  bool has_missed_ending(PlayerId id) const { return players_.at(id).missed_ending != nullptr; }

  /// Whoever sends a line was not away when their last room ended.
  void note_line(PlayerId id) { players_.at(id).missed_ending.reset(); }

  const PlayerRecord& player(PlayerId id) const { return players_.at(id); }
  Attendance attendance(PlayerId id) const;

  /// The IP address of a player who is here.
  const std::string& address_of(PlayerId id) { return connection_of(players_.at(id))->address; }

  /// None while the player is here.
  std::optional<Seconds> grace_left(PlayerId id) const;

  bool empty() const { return players_.empty(); }

 private:
  struct Away {
    Time since = never;  // the start of the grace
    Time until = never;
    std::optional<std::string>
        address;  // whose limit the seat counts against; none since a restart
  };

  struct Player : PlayerRecord {
    std::variant<Away, ConnectionId> where;
    std::unique_ptr<std::vector<Message>> missed_ending;
  };

  Player& add(const PlayerRecord& record);
  Connection* connection_of(const Player& player);
  void attach(Player& player, Connection& connection);
  void detach(const Player& player);
  void welcome(const Player& player);
  void log(const Player& player, std::string_view what) const;

  const Limits& limits_;
  Chance& chance_;
  Schedule& schedule_;
  Connections& connections_;
  const Log& log_;
  std::int64_t last_id_ = 0;
  std::unordered_map<PlayerId, Player> players_;
  std::unordered_map<std::string_view, PlayerId> by_token_;
};

}  // namespace tictactoe::server
