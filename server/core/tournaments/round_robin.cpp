#include "server/core/tournaments/round_robin.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::server {
namespace {

struct Candidate {
  std::size_t entrant;
  bool is_here;
  std::ptrdiff_t opponents_here = 0;
  bool is_paired = false;
};

/// Those who are furthest behind come first, or the end would wait for them.
std::vector<Candidate> free_entrants(const Results& results,
                                     std::span<const Availability> entrants) {
  std::vector<Candidate> free;
  for (std::size_t n = 0; n < entrants.size(); ++n) {
    const auto& [status, busy, opponent] = entrants[n];
    if (busy || opponent || status == EntrantStatus::withdrawn) continue;
    Candidate& candidate = free.emplace_back(Candidate{n, status == EntrantStatus::here});
    for (std::size_t against = 0; against < entrants.size(); ++against) {
      if (entrants[against].status == EntrantStatus::here && results.due(n, against) > 0)
        ++candidate.opponents_here;
    }
  }
  std::ranges::sort(free, {}, [](Candidate c) { return std::pair{-c.opponents_here, c.entrant}; });
  return free;
}

}  // namespace

std::vector<NextGame> next_games(const Results& results, std::span<const Availability> entrants) {
  std::vector<NextGame> games;
  const auto add = [&](Pairing pair) { games.push_back({pair, next_starter(results[pair])}); };

  for (std::size_t n = 0; n < entrants.size(); ++n) {
    const auto& opponent = entrants[n].opponent;
    if (opponent > n && !entrants[n].busy && results.due(n, *opponent) > 0) add({n, *opponent});
  }

  auto free = free_entrants(results, entrants);
  for (Candidate& one : free) {
    if (one.is_paired || !one.is_here) continue;
    const auto opponent = std::ranges::find_if(free, [&](const Candidate& another) {
      return !another.is_paired && (another.is_here || one.opponents_here == 0) &&
             results.due(one.entrant, another.entrant) > 0;
    });
    if (opponent == free.end()) continue;
    one.is_paired = opponent->is_paired = true;
    add(Pairing::of(one.entrant, opponent->entrant));
  }
  return games;
}

}  // namespace tictactoe::server
