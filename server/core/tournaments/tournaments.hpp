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
  message::Tournament heading;  // but for the time that is left
  std::vector<message::Standing> rows;
  std::string standings;  // the lines of the two answers, after the heading
  std::string cross_table;
  std::size_t hash = 0;  // of the heading and the cross table

  bool is_final() const { return heading.status == TournamentStatus::finished; }
};

/// Runs the tournaments. Their games are played in ordinary rooms. A finished one lives in the
/// archive, and is read from there when it is asked for, which may throw StoreError.
class Tournaments {
 public:
  Tournaments(Chance& chance, Schedule& schedule, Presence& presence, Archive& archive,
              Rooms& rooms, const Log& log)
      : chance_{chance},
        schedule_{schedule},
        presence_{presence},
        archive_{archive},
        rooms_{rooms},
        log_{log} {}

  // tournaments.cpp has who comes and goes.

  /// They sleep until enough of their people are back. The rooms must have been restored.
  void restore(const Snapshot& snapshot);

  Outcome open(PlayerId organiser, const command::Organise& organise);
  Outcome enter(PlayerId player, const command::Enter& enter);
  Outcome start(std::optional<PlayerId> sender, const TournamentName& name);
  Outcome cancel(std::optional<PlayerId> sender, const TournamentName& name);
  Outcome remove(std::optional<PlayerId> sender, const command::Remove& remove);

  /// For an entrant who is in no room.
  void withdraw_entrant(PlayerId player);
  void withdraw_organiser(PlayerId player);

  void on_drop(PlayerId player);
  void on_return(PlayerId player);

  const Tournament* entered_by(PlayerId player) const;
  const Tournament* organised_by(PlayerId player) const;
  const Tournament* find(const TournamentName& name) { return find_entry(name); }

  std::size_t unfinished_count() const { return unfinished_.size(); }

  /// Lets go of finished tournaments that the archive has saved. Not for the middle of a command.
  void trim_cache();

  // tables.cpp has the questions.

  /// None if there is no such tournament.
  const Table* table(TournamentId id);
  message::Tournament heading_now(const Table& table) const;

  /// The answer to TOURNAMENTS: open ones, then running ones, then the others, each newest first.
  std::vector<Message> list() const;
  message::Estimate estimate(const command::Estimate& asked);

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
    Seconds typical_game{};  // on its board, before it began
    std::vector<Time> rests_until = std::vector<Time>(entrant_counts.max);  // of each entrant
    std::vector<TimeSpent> spent = std::vector<TimeSpent>(entrant_counts.max);
    Milliseconds time_played{};    // in the games without a computer,
    std::int64_t games_timed = 0;  // of which there were so many
    Time ends_at = never;          // while its minutes run
    std::int64_t games_begun = 0;
    bool somebody_is_back = false;  // during its sleep
    std::optional<Table> table;
  };

  Entry& add(const Tournament& tournament, Seconds typical_game);
  Entry* find_entry(const TournamentName& name);
  Entry* find_entry(TournamentId id);
  void rename(Entry& tournament);
  void admit(Entry& tournament, const Entrant& entrant);
  bool may_take_place_of(const Entrant& entrant, PlayerId player);
  void hand_over(Entry& tournament, std::size_t entrant, PlayerId player);
  void update_games_due(Entry& tournament, std::size_t entrant);
  void depart(Entry& tournament, std::size_t entrant, Participation how, std::string_view news);
  void begin(Entry& tournament);
  void begin_if_full(Entry& tournament);
  void note_change(Entry& tournament);
  void save(Entry& tournament, std::string_view news);
  std::vector<Availability> availability(const Entry& tournament) const;
  bool is_here(const Entrant& entrant) const;

  message::Tournament heading(const Entry& tournament) const;
  std::optional<Seconds> time_left_of(const Entry& tournament) const;
  bool is_time_up(const Entry& tournament) const { return time_left_of(tournament) == Seconds{}; }

  void direct(Entry& tournament);
  void direct_in_time(Entry& tournament);
  void start_minutes(Entry& tournament);
  bool has_quorum(const Entry& tournament) const;
  void wake(Entry& tournament);
  void note_who_has_finished(Entry& tournament);
  void note_who_has_gone(Entry& tournament);
  void begin_games(Entry& tournament, const std::vector<NextGame>& games, Time latest_call);
  bool write_off(Entry& tournament);
  void score(Entry& tournament, Pairing pair, Mark starter, Result result, Contest contest);
  void finish(Entry& tournament, bool cancelled);

  Chance& chance_;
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
