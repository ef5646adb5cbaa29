#pragma once

#include <deque>
#include <expected>

#include "server/core/keeping/records.hpp"

namespace tictactoe::server {

inline constexpr std::int64_t games_in_a_page = 100;

/// What a server starts from.
struct Kept {
  std::int64_t last_game_id = 0;
  TournamentId last_tournament{};
  std::vector<RoomRecord> rooms;
  std::vector<TournamentRecord> tournaments;  // oldest first
  std::vector<MeetingRecord> meetings;
};

struct Changes {
  const std::deque<GameRecord>& games;
  std::vector<RoomId> closed_rooms;
  std::vector<RoomRecord> rooms;
  std::vector<TournamentRecord> tournaments;
  std::vector<MeetingRecord> meetings;
};

struct GameFilter {
  std::optional<TournamentName> tournament;
  std::optional<std::string> name;
  std::optional<std::string> opponent;  // only with the other two
};

/// Where games are kept. Every call is short, as all games wait for it. What cannot be read is not
/// found.
class Store {
 public:
  virtual ~Store() = default;

  /// Whether what is written outlives the process.
  virtual bool lasts() const = 0;
  virtual std::int64_t unix_time() const = 0;

  virtual Kept load() = 0;

  /// All of it, or else none of it and the cause.
  virtual std::expected<void, std::string> write(const Changes& changes) = 0;

  virtual std::optional<GameRecord> game(std::int64_t id) = 0;

  /// Up to `max_listed`, newest first.
  virtual std::vector<GameRecord> games_before(std::int64_t id, const GameFilter& filter) = 0;

  /// Oldest first, and fewer than `games_in_a_page` only at the end. Nothing if they cannot be
  /// read.
  virtual std::optional<std::vector<GameRecord>> games_after(
      std::int64_t id, std::optional<TournamentId> tournament) = 0;

  /// Up to `max_listed`, most games first.
  virtual std::vector<message::Tally> tallies(const std::string& name) = 0;
  virtual Outcomes tally(const std::string& name, const std::string& opponent) = 0;
};

}  // namespace tictactoe::server
