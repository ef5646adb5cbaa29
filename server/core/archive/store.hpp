#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/rooms/room.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace tictactoe::server {

/// A finished game.
struct GameRecord {
  struct Tournament {
    TournamentId id;
    TournamentName name;
  };

  std::int64_t id = 0;
  std::int64_t ended_at = 0;  // Unix time
  Rules board;
  PerMark<std::string> names;
  Mark starter{};
  std::vector<Cell> moves;
  std::int64_t laid = 0;  // how many of the moves were on the board at the start
  Result result;
  std::string cause;            // of a timeout
  std::optional<Cell> refused;  // the move whose refusal is that cause
  bool helped = false;          // by given moves, an undo or a hint
  bool hot_seat = false;
  bool has_given_moves = false;
  std::optional<Seconds> length;
  std::optional<Tournament> tournament;

  bool is_walkover() const { return result.by == Ending::forfeit && std::ssize(moves) <= laid; }

  /// Leaving a hot seat, or a game in which nobody has moved, beats nobody. Nor does winning from a
  /// position of one's own choice.
  bool counts_in_tally() const {
    return !has_given_moves && (result.by != Ending::forfeit || (!hot_seat && !is_walkover()));
  }
};

/// A game that counts in a tally, and is known to have had no help and no hot seat.
struct RatedGame {
  std::int64_t id = 0;
  std::int64_t ended_at = 0;
  std::string_view board;
  PerMark<std::string_view> keys;  // the names, case folded
  PerMark<std::string_view> names;
  std::optional<Mark> winner;
};

/// What a server starts from. Its parts fit together, and each game in it is legal.
struct Snapshot {
  PlayerId last_player{};
  RoomId last_room{};
  std::vector<PlayerRecord> players;
  std::vector<RoomRecord> rooms;
  std::vector<Tournament> tournaments;                                      // the unfinished ones
  std::vector<std::pair<TournamentId, message::Tournament>> last_finished;  // newest first
};

/// What has changed since the last write. A player or a room without a record has gone.
struct Changes {
  std::deque<GameRecord> games;
  std::map<PlayerId, std::optional<PlayerRecord>> players;
  std::map<RoomId, std::optional<RoomRecord>> rooms;
  std::map<TournamentId, Tournament> tournaments;  // but for their results, which come next
  std::map<std::pair<TournamentId, Pairing>, Meeting> meetings;

  bool empty() const {
    return games.empty() && players.empty() && rooms.empty() && tournaments.empty() &&
           meetings.empty();
  }
};

struct GameFilter {
  std::optional<TournamentId> tournament;
  std::optional<std::string> name;
  std::optional<std::string> opponent;  // only with the other two
};

inline constexpr std::size_t games_in_a_page = 100;
inline constexpr std::int64_t fewest_games_for_an_estimate = 3;
inline constexpr std::int64_t most_games_for_an_estimate = 50;
inline constexpr std::size_t names_suggested = 10;

struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Where games are stored. All games wait for each call, so it is short unless it says otherwise.
/// It throws StoreError if it fails. A row that makes no sense is named in the log and passed over.
class Store {
 public:
  virtual ~Store() = default;

  /// Whether what is written outlives the process.
  virtual bool is_durable() const = 0;
  virtual std::int64_t unix_time() const = 0;

  virtual Snapshot load() = 0;

  /// All of it, or none of it.
  virtual void write(const Changes& changes) = 0;

  // The highest ids ever used. Another program may have added rows.
  virtual std::int64_t last_game_id() = 0;
  virtual TournamentId last_tournament_id() = 0;

  virtual std::optional<GameRecord> game(std::int64_t id) = 0;

  /// Up to `max_listed`, newest first.
  virtual std::vector<GameRecord> games_before(std::int64_t id, const GameFilter& filter) = 0;

  /// Oldest first, and fewer than `games_in_a_page` only at the end.
  virtual std::vector<GameRecord> games_after(std::int64_t id,
                                              std::optional<TournamentId> tournament) = 0;

  /// Up to `max_listed`, most games first.
  virtual std::vector<message::Tally> tallies(const std::string& name) = 0;
  virtual Outcomes tally(const std::string& name, const std::string& opponent) = 0;

  /// Up to `names_suggested` that begin so and have a tally, in alphabetical order.
  virtual std::vector<std::string> names(const std::string& prefix) = 0;

  /// Rises whenever the games change in any other way than by a new last one.
  virtual std::int64_t edits() = 0;

  /// Oldest first. This one takes as long as there are such games.
  virtual void for_each_rated_game_after(std::int64_t id,
                                         const std::function<void(const RatedGame&)>& action) = 0;

  /// Of the last `most_games_for_an_estimate` that two people seem to have played on that board.
  virtual std::vector<Seconds> game_lengths(Rules board) = 0;

  virtual std::optional<TournamentId> finished_tournament_named(const TournamentName& name) = 0;
  virtual std::optional<Tournament> finished_tournament(TournamentId id) = 0;
};

}  // namespace tictactoe::server
