#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "server/core/rooms/match_types.hpp"
#include "server/core/tournaments/results.hpp"

namespace tictactoe::server {

struct Entrant {
  std::string name;
  std::optional<Level> computer;
  std::optional<PlayerId> player;  // of a person, until they withdraw or it is over
  bool withdrawn = false;
  std::optional<RoomId> room;
  Time rests_until;
};

struct Tournament {
  TournamentId id;
  TournamentName name;
  TournamentTerms terms;
  TournamentStatus status = TournamentStatus::open;
  bool cancelled = false;
  std::optional<PlayerId> organiser;
  std::vector<Entrant> entrants;  // in the order of entry
  Results results{0, 0};
  std::int64_t games_begun = 0;

  /// To be called when entrants have come or gone, before the start.
  void clear_results() { results = {entrants.size(), terms.games}; }

  /// Who plays in one of its rooms.
  Pairing pair_in(RoomId room) const {
    const auto o = std::ranges::find(entrants, room, &Entrant::room);
    const auto x = std::ranges::find(o + 1, entrants.end(), room, &Entrant::room);
    return Pairing::of(o - entrants.begin(), x - entrants.begin());
  }
};

}  // namespace tictactoe::server
