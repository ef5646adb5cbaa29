#include "server/core/tournaments/round_robin.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <tuple>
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

/// How many more games the entrant has begun than its opponents have.
int starts_ahead(const Results& results, std::size_t entrant) {
  int ahead = 0;
  for (std::size_t against = 0; against < results.entrants(); ++against) {
    if (against == entrant) continue;
    const Pairing pair = Pairing::of(entrant, against);
    const int lead = results[pair].starts_ahead();
    ahead += pair.o == entrant ? lead : -lead;
  }
  return ahead;
}

/// How often the entrant has met whom it has met least, of those here whom it has still to play.
int fewest_meetings(const Results& results, std::span<const Availability> entrants,
                    std::size_t entrant) {
  int fewest = INT_MAX;
  for (std::size_t against = 0; against < entrants.size(); ++against) {
    if (entrants[against].status != EntrantStatus::here || results.due(entrant, against) == 0)
      continue;
    fewest = std::min(fewest, results[Pairing::of(entrant, against)].games());
  }
  return fewest;
}

/// Shares out the starts where a tournament may end after any game.
struct Starts {
  const Results& results;
  std::vector<int> ahead;  // of each entrant

  /// Whether both will still have begun half of their games, give or take one.
  bool is_fair(Pairing pair, Mark starter) const {
    return ahead[pair[starter]] < 2 && ahead[pair[other(starter)]] > -2;
  }

  Mark starter_of(Pairing pair) const {
    const Mark in_turn = next_starter(results, pair);
    const bool is_return_game = results[pair].starts_ahead() != 0 && is_fair(pair, in_turn);
    if (is_return_game || ahead[pair.o] == ahead[pair.x]) return in_turn;
    return ahead[pair.o] < ahead[pair.x] ? Mark::o : Mark::x;
  }
};

}  // namespace

Mark next_starter(const Results& results, Pairing pair) {
  const int lead = results[pair].starts_ahead();
  if (lead != 0) return lead < 0 ? Mark::o : Mark::x;
  const bool is_odd_game = results.due(pair.o, pair.x) == 1;
  return is_odd_game && (pair.o + pair.x) % 2 == 0 ? Mark::x : Mark::o;
}

std::vector<NextGame> next_games(const Results& results, std::span<const Availability> entrants) {
  std::vector<NextGame> games;
  const auto add = [&](Pairing pair) { games.push_back({pair, next_starter(results, pair)}); };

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

std::vector<NextGame> next_games_in_time(const Results& results,
                                         std::span<const Availability> entrants) {
  Starts starts{results, std::vector<int>(entrants.size())};
  std::vector<int> fewest(entrants.size());
  std::vector<std::size_t> waiting;
  for (const Candidate& free : free_entrants(results, entrants)) {
    if (free.is_here) waiting.push_back(free.entrant);
    starts.ahead[free.entrant] = starts_ahead(results, free.entrant);
    fewest[free.entrant] = fewest_meetings(results, entrants, free.entrant);
  }
  bool others_play = std::ranges::any_of(entrants, &Availability::busy);
  const auto is_unfair = [&](Pairing pair) {
    return !starts.is_fair(pair, starts.starter_of(pair));
  };
  // Two who have just finished are often the only free pair, and would meet nobody else.
  const auto must_wait = [&](Pairing pair) {
    return results.due(pair.o, pair.x) == 0 ||
           results[pair].games() - std::min(fewest[pair.o], fewest[pair.x]) >= 2;
  };
  std::ranges::sort(waiting, {}, [&](std::size_t n) {
    return std::tuple{results.games_of(n), -std::abs(starts.ahead[n]), n};
  });

  std::vector<NextGame> games;
  while (waiting.size() > 1) {
    const std::size_t one = waiting.front();
    std::erase(waiting, one);
    // Of an odd number, the one with the most games sits out, if the others can do without it.
    const auto reluctance = [&](std::size_t another) {
      const Pairing pair = Pairing::of(one, another);
      const bool sits_out = waiting.size() % 2 == 0 && another == waiting.back();
      return std::tuple{must_wait(pair), is_unfair(pair), sits_out, results[pair].games()};
    };
    const std::size_t opponent = std::ranges::min(waiting, {}, reluctance);
    const Pairing pair = Pairing::of(one, opponent);
    if (must_wait(pair) || (is_unfair(pair) && others_play)) continue;
    others_play = true;
    std::erase(waiting, opponent);
    games.push_back({pair, starts.starter_of(pair)});
  }
  return games;
}

}  // namespace tictactoe::server
