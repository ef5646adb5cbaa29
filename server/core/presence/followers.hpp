#pragma once

#include <functional>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "server/core/presence/connections.hpp"

namespace tictactoe::server {

/// The connections that have sent FOLLOW. A few times a second, each is sent those of its topics
/// whose text has changed. So no feature needs to say when it changes, and none can forget to.
class Followers {
 public:
  enum class List { rooms, tournaments };
  using Topic = std::variant<List, TournamentId>;

  struct Text {
    std::string lines;
    bool is_final = false;

    /// Of the lines without any time that is left, which followers count down themselves.
    std::size_t hash = std::hash<std::string>{}(lines);
  };
  using TextOf = std::function<Text(Topic)>;

  Followers(Schedule& schedule, Connections& connections)
      : schedule_{schedule}, connections_{connections} {}

  /// Sends the topics now, and follows them in place of those that the connection had.
  void follow(Connection& connection, const std::vector<Topic>& topics, const TextOf& text_of);
  void update(const TextOf& text_of);
  void remove(ConnectionId id);

 private:
  using Versions = std::map<Topic, Text>;
  using LastSent = std::map<Topic, std::size_t>;  // as hashes

  std::size_t send_changes(Connection& connection, LastSent& sent, Versions& versions,
                           const TextOf& text_of);

  Schedule& schedule_;
  Connections& connections_;
  std::map<ConnectionId, LastSent> followers_;
  ConnectionId next_{};  // with whom an update goes on that has given way to the games
};

}  // namespace tictactoe::server
