#include "server/core/tournaments/standings.hpp"

#include <algorithm>
#include <compare>
#include <utility>

namespace tictactoe::server {
namespace {

struct Merit {
  std::int64_t half_points = 0;
  std::int64_t among_the_tied = 0;
  std::int64_t sonneborn_berger = 0;
  auto operator<=>(const Merit&) const = default;
};

Outcomes total_of(const Results& results, std::size_t entrant) {
  Outcomes total;
  for (std::size_t against = 0; against < results.entrants(); ++against) {
    const auto [won, drawn, lost] = results.outcomes(entrant, against);
    total = {total.won + won, total.drawn + drawn, total.lost + lost};
  }
  return total;
}

Merit merit_of(const Results& results, const Place& place, const std::vector<Place>& all) {
  Merit merit{.half_points = place.outcomes.half_points()};
  for (const Place& opponent : all) {
    const auto scored = results.outcomes(place.entrant, opponent.entrant).half_points();
    if (opponent.outcomes.half_points() == merit.half_points) merit.among_the_tied += scored;
    merit.sonneborn_berger += scored * opponent.outcomes.half_points();
  }
  return merit;
}

}  // namespace

std::vector<Place> standings(const Results& results) {
  std::vector<Place> places;
  for (std::size_t n = 0; n < results.entrants(); ++n) {
    places.push_back({.entrant = n, .outcomes = total_of(results, n)});
  }
  std::vector<Merit> merits;
  for (const Place& place : places) merits.push_back(merit_of(results, place, places));
  for (Place& place : places) {
    place.rank = 1 + std::ranges::count_if(
                         merits, [&](const Merit& merit) { return merit > merits[place.entrant]; });
  }
  std::ranges::sort(places, {}, [](const Place& p) { return std::pair{p.rank, p.entrant}; });
  return places;
}

}  // namespace tictactoe::server
