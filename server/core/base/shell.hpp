#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/time.hpp"
#include "common/protocol/vocabulary.hpp"
#include "server/core/base/ids.hpp"

// What the core needs from the shell around it, apart from the Store. Tests have a fake of each.
// None of these may call the core, which is in the middle of an event.

namespace tictactoe::server {

/// The way back to one client: TCP, a WebSocket, or a player in this process.
class Transport {
 public:
  virtual ~Transport() = default;

  /// All that has collected for this client: whole lines, each ended by CR LF.
  virtual void send(std::string_view lines) = 0;

  /// How many of the bytes given to send() still wait.
  virtual std::size_t backlog() const = 0;

  /// The last call that a transport gets. What was sent should still arrive.
  virtual void close() = 0;
};

/// All that the core leaves to chance.
class Chance {
 public:
  virtual ~Chance() = default;

  virtual Mark first_turn() = 0;

  /// A number from 0 to `count` - 1.
  virtual std::size_t pick(std::size_t count) = 0;

  /// 32 hex digits that nobody can guess.
  virtual std::string token() = 0;
};

/// Asks which move the computer would make in a running game.
struct SearchRequest {
  RoomId room;
  Game game;
  Level level;
  std::uint64_t seed;
  std::optional<Seconds> clock;
};

/// Asks for a judgement of each move of a game, of which there is at least one. All are legal.
struct ReviewRequest {
  ConnectionId connection;
  Rules board;
  Mark first;
  std::vector<Cell> moves;
  int laid = 0;
};

/// Searches while the core goes on. The results come later, through Core::take_search_result and
/// Core::take_judgement.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// A room has at most one search at a time.
  virtual void start(const SearchRequest& request) = 0;

  /// A search that is cancelled has no result.
  virtual void cancel(RoomId room) = 0;

  /// It replaces the connection's earlier review. Each move is judged once, in any order.
  virtual void start_review(const ReviewRequest& request) = 0;
  virtual void cancel_review(ConnectionId connection) = 0;

  virtual void cancel_all() = 0;
};

BOOST_DEFINE_ENUM_CLASS(LogLevel, debug, info, warn, error, off)

/// It is never given a token or a chat message. Names are quoted with {:?}, so that none can forge
/// a line.
using Log = std::function<void(LogLevel, std::string_view)>;

}  // namespace tictactoe::server
