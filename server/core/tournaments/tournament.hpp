#pragma once

#include <cstdint>
#include <optional>
#include <string>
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

  int games() const { return wins.o + wins.x + draws + lost_by_both; }
  int games_played_by(Mark mark) const {
    return games() - lost_by_both - walkovers.o - walkovers.x - absences[mark];
  }

  /// A forfeit without a winner is lost by both.
  void add(Result result, Contest contest);
  bool operator==(const Meeting&) const = default;
};

/// A meeting for each pair of entrants.
class Results {
 public:
  Results() = default;
  Results(std::size_t entrants, std::int64_t games_of_a_pair)
      : entrants_{entrants},
        games_of_a_pair_{games_of_a_pair},
        meetings_((entrants * entrants - entrants) / 2) {}

  const Meeting& operator[](Pairing pair) const { return meetings_[index_of(pair)]; }
  Meeting& operator[](Pairing pair) { return meetings_[index_of(pair)]; }

  std::size_t entrants() const { return entrants_; }
  std::int64_t games() const;
  std::int64_t total() const { return std::ssize(meetings_) * games_of_a_pair_; }

  /// How many games those two have left.
  std::int64_t due(std::size_t one, std::size_t another) const {
    return one == another ? 0 : games_of_a_pair_ - (*this)[Pairing::of(one, another)].games();
  }

  bool has_played_half(std::size_t entrant) const;

 private:
  static std::size_t index_of(Pairing pair) { return (pair.x * pair.x - pair.x) / 2 + pair.o; }

  std::size_t entrants_ = 0;
  std::int64_t games_of_a_pair_ = 0;
  std::vector<Meeting> meetings_;
};

/// An entrant has finished who has nobody left to play. One who goes after that has left, and one
/// who goes before it has withdrawn.
BOOST_DEFINE_ENUM_CLASS(Participation, playing, finished, left, withdrawn)

struct Entrant {
  std::string name;
  std::optional<Level> computer;
  std::optional<PlayerId> player;  // of a person, until they leave or the tournament ends
  Participation participation = Participation::playing;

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

  /// A table that release 2 finished keeps its ranks: every leaver's games count, and direct
  /// encounter is applied only once.
  bool ranked_by_release_2 = false;

  /// How many games the entrant has still to play, against those who have not withdrawn.
  std::int64_t games_to_play(std::size_t entrant) const;
};

message::Tournament heading_of(const Tournament& tournament);

/// From the top: by points, then by direct encounter, then by Sonneborn-Berger. Those who are still
/// equal share a rank, and stand in the order of entry. The cross rows lack what only a running
/// server knows: who is away, and in which room.
std::vector<message::Standing> standings_of(const Tournament& tournament);

/// The heading, the rows and END.
std::vector<Message> table_messages(const Tournament& tournament,
                                    const std::vector<message::Standing>& rows);

}  // namespace tictactoe::server
