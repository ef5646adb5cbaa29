#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "client/core/session/known_room.hpp"
#include "common/protocol/command.hpp"

namespace tictactoe::simulation {

/// A position in a room's history: the game, its moves, and whether it is over.
using Position = std::tuple<std::int64_t, std::int64_t, bool>;

/// What the referee has seen of one room, on any connection.
struct RoomRecord {
  std::map<Position, message::State> states;
  std::map<Position, Cell> chosen;          // what the player to move chose there
  std::multimap<Position, Cell> forgotten;  // the same, by a client that was then killed
  Position before_restart;
  bool against_computer = false;

  // What the server has promised, on a clock that counts only the time in which it ran.
  Time turn_ends;
  PerMark<Time> seat_held_until;
};

/// One player, over any number of killed clients. It has several tokens in turn if it has to start
/// afresh.
struct Visit {
  bool against_computer = false;
  std::string token;  // the last that it has been told
};

/// What the referee has seen the server do for one token.
struct TokenRecord {
  const Visit* owner = nullptr;
  std::optional<message::Room> seat;  // as the server last said
  std::shared_ptr<RoomRecord> room;
  std::vector<std::pair<std::shared_ptr<RoomRecord>, message::State>> states_sent;
};

/// Checks all that the server sends against what the players chose, and what the clients show
/// against what the server sent. It shares no logic with either. Throws at a broken promise.
class Referee {
 public:
  /// For all that the server sends on one of the visit's connections.
  std::function<void(const Message&)> eavesdropper(const Visit& visit);

  void server_runs_for(Clock::duration time) { running_time_ += time; }
  void server_restarts();
  void player_moves(const Visit& visit, const message::State& state, Cell cell);

  /// A killed client's last move may still arrive, or may be lost.
  void player_forgets(const Visit& visit);

  void check_board_was_sent(const Visit& visit, const client::KnownRoom& known) const;

  /// For when nothing is on its way: the client has the latest state, and no move is outstanding.
  void check_up_to_date(const Visit& visit, const client::KnownRoom& known) const;

  /// Empty until there is one.
  const std::string& latest_token() const { return latest_token_; }
  std::int64_t moves() const { return moves_; }
  std::int64_t returns() const { return returns_; }

 private:
  TokenRecord& welcomes(const Visit& visit, const std::string& token);
  void tells(TokenRecord& player, const Message& message);
  void seats(TokenRecord& player, const message::Room& seat);
  void records(RoomRecord& room, const message::State& state);

  std::map<std::string, TokenRecord> tokens_;
  std::map<std::string, std::shared_ptr<RoomRecord>> rooms_;  // the latest of each name
  std::string latest_token_;
  Time running_time_;
  bool has_restarted_ = false;
  std::int64_t moves_ = 0;
  std::int64_t returns_ = 0;
};

}  // namespace tictactoe::simulation
