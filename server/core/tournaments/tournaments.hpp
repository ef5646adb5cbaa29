#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/rooms/rooms.hpp"
#include "server/core/tournaments/round_robin.hpp"

namespace tictactoe::server {

/// A tournament's table, made once for all who ask until it changes.
struct Table {
  TournamentId tournament{};
  bool is_final = false;
  std::vector<message::Standing> rows;
  std::string standings;  // the lines of the two answers
  std::string cross_table;
};

/// Runs the tournaments. Their games are played in ordinary rooms. A finished one lives in the
/// archive, and is read from there when it is asked for, which may throw StoreError.
class Tournaments {
 public:
  Tournaments(Schedule& schedule, Presence& presence, Archive& archive, Rooms& rooms,
              const Log& log)
      : schedule_{schedule}, presence_{presence}, archive_{archive}, rooms_{rooms}, log_{log} {}

  // tournaments.cpp has who comes and goes, and the questions.

  /// They sleep until enough of their people are back. The rooms must have been restored.
  void restore(const Snapshot& snapshot);

  Outcome open(PlayerId organiser, const command::Organise& organise);
  Outcome enter(PlayerId player, const command::Enter& enter);
  Outcome start(std::optional<PlayerId> sender, const TournamentName& name);
  Outcome cancel(std::optional<PlayerId> sender, const TournamentName& name);

  /// For an entrant who is in no room.
  void withdraw_entrant(PlayerId player);
  void withdraw_organiser(PlayerId player);

  void on_drop(PlayerId player);
  void on_return(PlayerId player);

  const Tournament* entered_by(PlayerId player) const;
  const Tournament* organised_by(PlayerId player) const;
  const Tournament* find(const TournamentName& name) { return find_entry(name); }

  /// None if there is no such tournament.
  const Table* table(TournamentId id);

  /// The answer to TOURNAMENTS: open ones, then running ones, then the others, each newest first.
  std::vector<Message> list() const;
  std::size_t unfinished_count() const { return unfinished_.size(); }

  /// Lets go of finished tournaments that the archive has saved. Not for the middle of a command.
  void trim_cache();

  // directing.cpp has what happens unasked.

  void on_game_ended(const event::TournamentGameEnded& ended);
  void on_deadline(TournamentId id);

  /// Begins and ends what is due in one tournament. False if nothing was due in any. It closes
  /// rooms, and so is only for when no command or event is under way.
  bool direct_next();

  /// For a server that stops for good. What sleeps belongs to another day, and stays.
  void cancel_all_awake();

 private:
  /// A tournament in memory.
  struct Entry : Tournament {
    std::vector<Time> rests_until;  // of each entrant
    std::int64_t games_begun = 0;
    bool somebody_is_back = false;  // during its sleep
    std::optional<Table> table;
  };

  Entry& add(const Tournament& tournament);
  Entry* find_entry(const TournamentName& name);
  Entry* find_entry(TournamentId id);
  void rename(Entry& tournament);
  void admit(Entry& tournament, const Entrant& entrant);
  void begin(Entry& tournament);
  void note_change(Entry& tournament);
  void save(Entry& tournament, std::string_view news);
  std::vector<Availability> availability(const Entry& tournament) const;
  bool is_here(const Entrant& entrant) const;

  void direct(Entry& tournament);
  bool has_quorum(const Entry& tournament) const;
  void wake(Entry& tournament);
  void note_who_has_finished(Entry& tournament);
  void begin_games(Entry& tournament);
  bool write_off(Entry& tournament);
  void score(Entry& tournament, Pairing pair, Result result, Contest contest);
  void finish(Entry& tournament, bool cancelled);

  Schedule& schedule_;
  Presence& presence_;
  Archive& archive_;
  Rooms& rooms_;
  const Log& log_;
  std::map<TournamentId, Entry> unfinished_;
  std::deque<Entry> finished_;  // those that are unsaved or were last asked for, oldest first
  std::deque<std::pair<TournamentId, message::Tournament>> last_finished_;  // newest first
  std::unordered_map<PlayerId, Entry*> by_entrant_;
  std::set<TournamentId> to_direct_;
};

inline constexpr auto no_such_tournament = "There is no tournament of that name.";

}  // namespace tictactoe::server
