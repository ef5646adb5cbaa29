#include "server/core/tournaments/pairings.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::server {
namespace {

std::ptrdiff_t opponents_left(const Results& results, std::span<const Availability> entrants,
                              std::size_t of, EntrantStatus status) {
  std::ptrdiff_t count = 0;
  for (std::size_t n = 0; n < entrants.size(); ++n) {
    if (entrants[n].status == status && results.is_due(of, n)) ++count;
  }
  return count;
}

}  // namespace

std::vector<Pairing> pairs_to_seat(const Results& results, std::span<const Availability> entrants) {
  struct Candidate {
    std::size_t entrant;
    bool is_here;
    std::ptrdiff_t opponents_here;
    bool seated = false;
  };
  std::vector<Candidate> free;
  for (std::size_t n = 0; n < entrants.size(); ++n) {
    if (entrants[n].busy || entrants[n].status == EntrantStatus::withdrawn) continue;
    free.push_back({n, entrants[n].status == EntrantStatus::here,
                    opponents_left(results, entrants, n, EntrantStatus::here)});
  }
  // Those who are furthest behind go first, or the end would wait for them.
  std::ranges::sort(free, {}, [](Candidate c) { return std::pair{-c.opponents_here, c.entrant}; });

  std::vector<Pairing> pairs;
  for (Candidate& one : free) {
    if (one.seated || !one.is_here) continue;
    const auto opponent = std::ranges::find_if(free, [&](const Candidate& another) {
      return !another.seated && (another.is_here || one.opponents_here == 0) &&
             results.is_due(one.entrant, another.entrant);
    });
    if (opponent == free.end()) continue;
    one.seated = opponent->seated = true;
    pairs.push_back(Pairing::of(one.entrant, opponent->entrant));
  }
  return pairs;
}

std::vector<Pairing> pairs_to_forfeit(const Results& results,
                                      std::span<const Availability> entrants) {
  const auto has_withdrawn = [&](std::size_t n) {
    return entrants[n].status == EntrantStatus::withdrawn;
  };
  const auto is_done = [&](std::size_t n) {
    return entrants[n].status == EntrantStatus::here &&
           opponents_left(results, entrants, n, EntrantStatus::here) == 0 &&
           opponents_left(results, entrants, n, EntrantStatus::away) == 0;
  };
  std::vector<Pairing> pairs;
  for (std::size_t gone = 0; gone < entrants.size(); ++gone) {
    for (std::size_t n = 0; has_withdrawn(gone) && n < entrants.size(); ++n) {
      if (results.is_due(gone, n) && (has_withdrawn(n) ? gone < n : is_done(n))) {
        pairs.push_back(Pairing::of(gone, n));
      }
    }
  }
  return pairs;
}

}  // namespace tictactoe::server
