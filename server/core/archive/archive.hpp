#pragma once

#include <expected>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "server/core/archive/ratings.hpp"

namespace tictactoe::server {

/// Collects what the other features want stored, writes it in one transaction, and answers the
/// questions about past games. If a write fails, the games go on and it is tried again. If a read
/// fails, the question throws StoreError.
class Archive {
 public:
  Archive(Store& store, Schedule& schedule, const Log& log)
      : store_{store}, schedule_{schedule}, log_{log} {}

  Snapshot load();

  /// Gives the game its id and its time, and returns the id.
  std::int64_t record(GameRecord game);

  void put(const PlayerRecord& player) { unsaved_.players.insert_or_assign(player.id, player); }
  void put(RoomRecord room);
  void put(const Tournament& tournament);
  void put(TournamentId id, Pairing pair, Meeting meeting);
  void remove(PlayerId id);
  void remove(RoomId id);

  /// To be called before anything is sent, so that what a player has been told survives a crash.
  void save_before_sending();

  /// The last try. Says what is lost, if it fails.
  std::optional<std::string> save_at_last();

  /// Why games are not being saved at the moment, if they are not.
  std::optional<std::string> save_failure() const;

  bool is_durable() const { return store_.is_durable(); }
  bool has_saved_tournaments() const { return unsaved_.tournaments.empty(); }
  std::int64_t unix_time() const { return store_.unix_time(); }

  /// On the core's clock, for something that has slept since that Unix time.
  Time end_of_sleep(std::int64_t slept_at) const;

  // The answers to HISTORY, REPLAY, TALLY and NAMES.
  std::vector<Message> history(std::int64_t before, GameFilter filter);
  Answer replay(const command::Replay& replay);
  std::vector<Message> tallies(const RecordedName& name);
  std::vector<Message> names(const RecordedName& prefix);
  message::Tally tally(const PerMark<std::string>& names);

  /// One that is not saved yet is found too. All of its moves are legal.
  std::expected<GameRecord, message::Error> game(std::int64_t id);

  /// As they follow from the games that are stored now.
  const Ratings& ratings();

  /// The median of the last games between people on that board, or else a guess.
  struct TypicalGame {
    Seconds length;
    std::int64_t measured = 0;  // how many games that is the median of
  };
  TypicalGame typical_game(Rules board);

  std::vector<GameRecord> games_after(std::int64_t id, std::optional<TournamentId> tournament);

  TournamentId next_tournament_id();
  std::optional<TournamentId> finished_tournament_named(const TournamentName& name) {
    return store_.finished_tournament_named(name);
  }
  std::optional<Tournament> finished_tournament(TournamentId id) {
    return store_.finished_tournament(id);
  }

 private:
  struct Failure {
    std::string cause;
    Time next_try;
    std::int64_t games_dropped = 0;
  };

  void save();
  void update_ratings();
  void note_success();
  void note_failure(const std::string& cause);

  Store& store_;
  Schedule& schedule_;
  const Log& log_;
  std::int64_t last_game_id_ = 0;
  TournamentId last_tournament_id_{};
  Changes unsaved_;
  std::optional<Failure> failure_;
  Ratings ratings_;

  // What comes and goes between two writes needs no deleting. So however long the store fails, what
  // is unsaved is no larger than what it stands for.
  std::unordered_set<PlayerId> stored_players_;
  std::unordered_set<RoomId> stored_rooms_;
};

}  // namespace tictactoe::server
