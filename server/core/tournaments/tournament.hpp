#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/tournament_terms.hpp"
#include "server/core/base/outcome.hpp"

// A tournament as a value: its entrants, their results, and the table that follows from them.

namespace tictactoe::server {

/// The games that one pair has had so far.
struct Meeting {
  PerMark<std::uint8_t> wins;
  PerMark<std::uint8_t> walkovers;  // of those wins
  std::uint8_t draws = 0;
  std::uint8_t lost_by_both = 0;
  PerMark<std::uint8_t> absences;  // the games that each lost on time while away
  std::uint8_t begun_by_o = 0;
  bool is_void = false;  // the rest of their games, as one had left before the other came

  int games() const { return wins.o + wins.x + draws + lost_by_both; }
  int begun_by(Mark mark) const { return mark == Mark::o ? begun_by_o : games() - begun_by_o; }
  int starts_ahead() const { return begun_by(Mark::o) - begun_by(Mark::x); }
  int games_played_by(Mark mark) const {
    return games() - lost_by_both - walkovers.o - walkovers.x - absences[mark];
  }

  /// A forfeit without a winner is lost by both.
  void add(Mark starter, Result result, Contest contest);
  bool operator==(const Meeting&) const = default;
};

/// A meeting for each pair of entrants.
class Results {
 public:
  Results() = default;
  Results(std::size_t entrants, std::int64_t games_of_a_pair) : games_of_a_pair_{games_of_a_pair} {
    while (entrants_ < entrants) add_entrant();
  }

  void add_entrant() { meetings_.resize(meetings_.size() + entrants_++); }

  const Meeting& operator[](Pairing pair) const { return meetings_[index_of(pair)]; }
  Meeting& operator[](Pairing pair) { return meetings_[index_of(pair)]; }

  std::size_t entrants() const { return entrants_; }
  std::int64_t games() const;
  std::int64_t games_of(std::size_t entrant) const;
  std::int64_t total() const;

  /// How many games those two have left.
  std::int64_t due(std::size_t one, std::size_t another) const {
    return one == another ? 0 : due((*this)[Pairing::of(one, another)]);
  }

  bool has_played_half(std::size_t entrant) const;

 private:
  static std::size_t index_of(Pairing pair) { return (pair.x * pair.x - pair.x) / 2 + pair.o; }
  std::int64_t due(const Meeting& meeting) const {
    return meeting.is_void ? 0 : games_of_a_pair_ - meeting.games();
  }

  std::size_t entrants_ = 0;
  std::int64_t games_of_a_pair_ = 0;
  std::vector<Meeting> meetings_;
};

/// An entrant has finished who has nobody left to play. One who goes after that, or after the time
/// is up, has left, and one who goes before it has withdrawn.
BOOST_DEFINE_ENUM_CLASS(Participation, playing, finished, left, withdrawn)

struct Entrant {
  std::string name;
  std::optional<Level> computer;
  std::optional<PlayerId> player;  // of a person, until they leave or the tournament ends
  Participation participation = Participation::playing;
  std::string address;  // of that player's last connection

  bool has_withdrawn() const { return participation == Participation::withdrawn; }
};

/// All of a tournament that outlasts a restart.
struct Tournament {
  TournamentId id{};
  TournamentName name;
  TournamentTerms terms;
  TournamentStatus status = TournamentStatus::open;
  bool cancelled = false;
  std::optional<PlayerId> organiser;
  std::optional<std::int64_t> slept_at;  // Unix time of the restart since which it sleeps
  std::vector<Entrant> entrants;         // in the order of entry
  Results results;
  std::vector<std::string> removed;  // the names that the organiser has removed
  std::optional<Seconds> time_left;  // of its minutes, a few seconds ago at most
  std::uint64_t seed = 0;            // from which its openings follow
  std::int64_t unscored = 0;         // at most so many of its games have begun and had no result

  /// A table that release 2 finished keeps its ranks: every leaver's games count, and direct
  /// encounter is applied only once.
  bool ranked_by_release_2 = false;

  /// How many games the entrant has still to play, against those who have not withdrawn.
  std::int64_t games_to_play(std::size_t entrant) const;

  // These go by a name in any letter case.
  std::optional<std::size_t> entrant_named(std::string_view wanted) const;
  bool has_removed(std::string_view wanted) const;
};

/// It lacks what only a running server knows: the time left, the forecast and the organiser.
message::Tournament heading_of(const Tournament& tournament);

/// From the top: by points, then by direct encounter, then by Sonneborn-Berger. Those who are still
/// equal share a rank, and stand in the order of entry. The cross rows lack what only a running
/// server knows: who is away, and in which room.
std::vector<message::Standing> standings_of(const Tournament& tournament);

/// The lines of a table after its heading.
std::vector<Message> with_end(const std::vector<message::Standing>& rows);

}  // namespace tictactoe::server
