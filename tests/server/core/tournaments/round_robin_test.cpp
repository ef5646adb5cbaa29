// Pairings and standings, as functions of the results alone.

#include <map>
#include <numeric>
#include <random>

#include <gmock/gmock.h>

#include "server/core/tournaments/pairings.hpp"
#include "server/core/tournaments/standings.hpp"

namespace tictactoe::server {
namespace {

using testing::Each;
using testing::ElementsAre;

/// A tournament in which games end in any order, and entrants drop, return and withdraw.
struct RoundRobin {
  RoundRobin(std::size_t size, int games) : results{size, games}, entrants(size), chance{size} {}

  void run(bool with_trouble) {
    for (auto steps = 100 * results.total(); results.played() < results.total(); --steps) {
      ASSERT_GT(steps, 0) << "it does not end";
      for (const Pairing pair : pairs_to_forfeit(results, entrants)) write_off(pair);
      for (const Pairing pair : pairs_to_seat(results, entrants)) seat(pair);
      for (auto count = 1 + chance() % entrants.size(); count > 0 && !rooms.empty(); --count)
        play_one();
      if (with_trouble) change_one();
    }
  }

  void record(Pairing pair, Result result) {
    ++starts[pair][results.of(pair).next_starter()];
    results.add(pair, result);
  }

  void write_off(Pairing pair) {
    EXPECT_TRUE(has_withdrawn(pair.o) || has_withdrawn(pair.x));
    while (results.is_due(pair.o, pair.x)) record(pair, {.by = Ending::forfeit});
  }

  void seat(Pairing pair) {
    for (const std::size_t entrant : {pair.o, pair.x}) {
      EXPECT_FALSE(std::exchange(entrants[entrant].busy, true) || has_withdrawn(entrant));
    }
    rooms.push_back(pair);
  }

  void play_one() {
    const Pairing pair = rooms[chance() % rooms.size()];
    record(pair, chance() % 3 == 0 ? Result{.by = Ending::full} : Result{both_marks[chance() % 2]});
    if (!results.is_due(pair.o, pair.x)) close_room_of(pair.o);
  }

  void close_room_of(std::size_t entrant) {
    std::erase_if(rooms, [&](Pairing pair) {
      if (pair.o != entrant && pair.x != entrant) return false;
      entrants[pair.o].busy = entrants[pair.x].busy = false;
      return true;
    });
  }

  void change_one() {
    const std::size_t entrant = chance() % entrants.size();
    if (has_withdrawn(entrant)) return;
    entrants[entrant].status = chance() % 4 == 0 ? EntrantStatus::away : EntrantStatus::here;
    if (chance() % 10 > 0) return;
    entrants[entrant].status = EntrantStatus::withdrawn;
    close_room_of(entrant);
  }

  bool has_withdrawn(std::size_t entrant) const {
    return entrants[entrant].status == EntrantStatus::withdrawn;
  }

  Results results;
  std::vector<Availability> entrants;
  std::minstd_rand chance;
  std::vector<Pairing> rooms;
  std::map<Pairing, PerMark<int>> starts;
};

/// In the order of entry.
std::vector<std::int64_t> ranks_of(const Results& results) {
  std::vector<std::int64_t> ranks(results.entrants());
  for (const Place& place : standings(results)) ranks[place.entrant] = place.rank;
  return ranks;
}

/// The same games, had entrant N entered as number `order[N]`.
Results reordered(const RoundRobin& played, const std::vector<std::size_t>& order) {
  Results results = played.results;
  for (const auto& [pair, starts] : played.starts) {
    Meeting meeting = played.results.of(pair);
    if (order[pair.o] > order[pair.x]) std::swap(meeting.wins.o, meeting.wins.x);
    results.set(Pairing::of(order[pair.o], order[pair.x]), meeting);
  }
  return results;
}

void expect_order_of_entry_not_to_matter(RoundRobin& played) {
  std::vector<std::size_t> order(played.entrants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::shuffle(order, played.chance);
  const auto ranks = ranks_of(played.results);
  const auto other_ranks = ranks_of(reordered(played, order));
  for (std::size_t n = 0; n < order.size(); ++n) EXPECT_EQ(ranks[n], other_ranks[order[n]]);
}

TEST(RoundRobin, AtAnySizeEachPairPlaysItsGamesAndEachBeginsHalf) {
  for (std::size_t size = 2; size <= 64; ++size) {
    for (const bool with_trouble : {false, true}) {
      SCOPED_TRACE(size);
      const int half = size % 5 == 0 ? 2 : 1;
      RoundRobin played{size, 2 * half};
      played.run(with_trouble);
      EXPECT_EQ(played.starts.size(), size * (size - 1) / 2);
      EXPECT_THAT(played.starts, Each(testing::Pair(testing::_, PerMark<int>{half, half})));
      expect_order_of_entry_not_to_matter(played);
    }
  }
}

TEST(Pairings, NobodyWaitsForASlowPairAndWhoIsAwayComesLast) {
  const Results results{5, 2};
  std::vector<Availability> entrants{{.busy = true}, {.busy = true}, {EntrantStatus::away}, {}, {}};
  EXPECT_THAT(pairs_to_seat(results, entrants), ElementsAre(Pairing{3, 4}));
  entrants[4].busy = true;
  EXPECT_THAT(pairs_to_seat(results, entrants), testing::IsEmpty());
}

/// Each of `wins` is a winner and a loser, of a single game. All other pairs draw theirs.
std::vector<std::int64_t> ranks_after(
    std::size_t size, std::initializer_list<std::pair<std::size_t, std::size_t>> wins) {
  Results results{size, 1};
  for (const auto& [winner, loser] : wins) {
    results.add(Pairing::of(winner, loser), {winner < loser ? Mark::o : Mark::x});
  }
  for (std::size_t n = 0; n < size * size; ++n) {
    if (results.is_due(n / size, n % size))
      results.add(Pairing::of(n / size, n % size), {.by = Ending::full});
  }
  return ranks_of(results);
}

TEST(Standings, ThreeWhoBeatEachOtherInACircleShareARank) {
  EXPECT_THAT(ranks_after(4, {{0, 1}, {1, 2}, {2, 0}, {0, 3}, {1, 3}, {2, 3}}),
              ElementsAre(1, 1, 1, 4));
}

TEST(Standings, ATieGoesByTheGamesAmongTheTied) {
  EXPECT_THAT(ranks_after(4, {{1, 0}, {0, 2}, {0, 3}, {2, 1}, {1, 3}, {3, 2}}),
              ElementsAre(2, 1, 4, 3));
}

TEST(Standings, ThenByHavingScoredAgainstTheStronger) {
  // 0 and 1 have two points and drew. 0 has beaten the leader, and 1 has beaten a weak one.
  EXPECT_THAT(ranks_after(5, {{0, 2}, {4, 0}, {1, 4}, {2, 1}, {2, 3}, {2, 4}}),
              ElementsAre(2, 3, 1, 4, 4));
}

}  // namespace
}  // namespace tictactoe::server
