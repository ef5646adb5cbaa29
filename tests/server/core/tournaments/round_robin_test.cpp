// Pairings and standings, as functions of the results alone.

#include "server/core/tournaments/round_robin.hpp"

#include <map>
#include <numeric>
#include <random>

#include <gmock/gmock.h>

namespace tictactoe::server {
namespace {

using testing::Each;
using testing::ElementsAre;

/// A tournament in which games end in any order, and entrants drop, return and withdraw.
struct RoundRobin {
  RoundRobin(std::size_t size, int games) : results{size, games}, entrants(size), chance{size} {}

  void run(bool with_trouble) {
    for (auto steps = 100 * results.total(); has_games_to_play(); --steps) {
      ASSERT_GT(steps, 0) << "it does not end";
      for (const NextGame& game : next_games(results, entrants)) begin(game);
      for (auto count = 1 + chance() % entrants.size(); count > 0 && !running.empty(); --count)
        play_one();
      if (with_trouble) change_one();
    }
  }

  bool has_games_to_play() const {
    for (std::size_t n = 0; n < entrants.size() * entrants.size(); ++n) {
      const auto [one, another] = std::pair{n / entrants.size(), n % entrants.size()};
      if (!has_withdrawn(one) && !has_withdrawn(another) && results.due(one, another) > 0)
        return true;
    }
    return false;
  }

  void begin(const NextGame& game) {
    for (const Mark mark : both_marks) {
      Availability& entrant = entrants[game.pair[mark]];
      EXPECT_FALSE(std::exchange(entrant.busy, true) || has_withdrawn(game.pair[mark]));
      EXPECT_EQ(entrant.opponent.value_or(game.pair[other(mark)]), game.pair[other(mark)]);
      entrant.opponent = game.pair[other(mark)];
    }
    ++starts[game.pair][game.starter];
    running.push_back(game.pair);
  }

  void play_one() {
    const Pairing pair = running[chance() % running.size()];
    const auto result =
        chance() % 3 == 0 ? Result{.by = Ending::full} : Result{both_marks[chance() % 2]};
    results[pair].add(next_starter(results, pair), result, Contest::played);
    std::erase(running, pair);
    entrants[pair.o].busy = entrants[pair.x].busy = false;
    if (results.due(pair.o, pair.x) == 0) close_room_of(pair.o);
  }

  void close_room_of(std::size_t entrant) {
    if (!entrants[entrant].opponent) return;
    const Pairing pair = Pairing::of(entrant, *entrants[entrant].opponent);
    std::erase(running, pair);
    for (const std::size_t n : {pair.o, pair.x}) entrants[n] = {entrants[n].status};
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
  std::vector<Pairing> running;
  std::map<Pairing, PerMark<int>> starts;
};

/// In the order of entry.
std::vector<std::int64_t> ranks_of(const Results& results) {
  Tournament tournament{.name = TournamentName::parse("cup").value(), .results = results};
  tournament.entrants.resize(results.entrants());
  std::vector<std::int64_t> ranks(results.entrants());
  for (const auto& row : standings_of(tournament)) ranks[row.cross->entrant - 1] = row.rank;
  return ranks;
}

/// The same games, had entrant N entered as number `order[N]`.
Results reordered(const RoundRobin& played, const std::vector<std::size_t>& order) {
  Results results{order.size(), 4};
  for (const auto& [pair, starts] : played.starts) {
    Meeting meeting = played.results[pair];
    if (order[pair.o] > order[pair.x]) std::swap(meeting.wins.o, meeting.wins.x);
    results[Pairing::of(order[pair.o], order[pair.x])] = meeting;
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
      expect_order_of_entry_not_to_matter(played);
      if (!with_trouble) {
        EXPECT_EQ(played.starts.size(), size * (size - 1) / 2);
      }
      std::erase_if(played.starts, [&](const auto& of) {
        return played.has_withdrawn(of.first.o) || played.has_withdrawn(of.first.x);
      });
      EXPECT_THAT(played.starts, Each(testing::Pair(testing::_, PerMark<int>{half, half})));
    }
  }
}

/// How many more games than their opponents each has begun.
std::vector<int> starts_ahead_in(const RoundRobin& played) {
  std::vector<int> ahead(played.entrants.size());
  for (const auto& [pair, starts] : played.starts) {
    ahead[pair.o] += starts.o - starts.x;
    ahead[pair.x] += starts.x - starts.o;
  }
  return ahead;
}

TEST(RoundRobin, WithAnOddNumberOfGamesEachBeginsHalfGiveOrTakeOne) {
  for (std::size_t size = 2; size <= 21; ++size) {
    RoundRobin played{size, size % 3 == 0 ? 3 : 1};
    played.run(false);
    EXPECT_THAT(starts_ahead_in(played), Each(testing::AnyOf(-1, 0, 1))) << size;
  }
}

TEST(RoundRobin, WheneverItIsCutShortAllHavePlayedAndBegunAboutEqually) {
  for (std::size_t size = 2; size <= 21; ++size) {
    RoundRobin played{size, 100};
    for (int round = 0; round < 30; ++round) {
      for (const NextGame& game : next_games_in_time(played.results, played.entrants)) {
        played.results[game.pair].add(game.starter, {Mark::o}, Contest::played);
        ++played.starts[game.pair][game.starter];
      }
      std::vector<std::int64_t> games;
      for (std::size_t n = 0; n < size; ++n) games.push_back(played.results.games_of(n));
      ASSERT_LE(std::ranges::max(games) - std::ranges::min(games), 2) << size;
      ASSERT_THAT(starts_ahead_in(played), Each(testing::AnyOf(-2, -1, 0, 1, 2)))
          << size << ' ' << round;
    }
  }
}

TEST(Pairings, NobodyWaitsForASlowPairAndWhoIsAwayComesLast) {
  const Results results{5, 2};
  std::vector<Availability> entrants{{.busy = true}, {.busy = true}, {EntrantStatus::away}, {}, {}};
  EXPECT_THAT(next_games(results, entrants), ElementsAre(NextGame{{3, 4}, Mark::o}));
  entrants[4].busy = true;
  EXPECT_THAT(next_games(results, entrants), testing::IsEmpty());
}

/// Each of `wins` is a winner and a loser, of a single game. All other pairs draw theirs.
std::vector<std::int64_t> ranks_after(
    std::size_t size, std::initializer_list<std::pair<std::size_t, std::size_t>> wins) {
  Results results{size, 1};
  for (const auto& [winner, loser] : wins) {
    results[Pairing::of(winner, loser)].add(Mark::o, {winner < loser ? Mark::o : Mark::x},
                                            Contest::played);
  }
  for (std::size_t n = 0; n < size * size; ++n) {
    if (results.due(n / size, n % size) > 0)
      results[Pairing::of(n / size, n % size)].add(Mark::o, {.by = Ending::full}, Contest::played);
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

TEST(Standings, DirectEncounterIsAppliedAgainAmongThoseWhomItLeavesTied) {
  // 1, 3, 4 and 5 have equal points. The games among them leave 5 and 4 tied, of whom 5 has beaten
  // the other, but has less by Sonneborn-Berger.
  EXPECT_THAT(ranks_after(6, {{0, 3}, {0, 5}, {1, 2}, {4, 1}, {5, 2}, {3, 5}, {5, 4}}),
              ElementsAre(1, 5, 6, 2, 4, 3));
}

TEST(Standings, ThenByHavingScoredAgainstTheStronger) {
  // 0 and 1 have two points and drew. 0 has beaten the leader, and 1 has beaten a weak one.
  EXPECT_THAT(ranks_after(5, {{0, 2}, {4, 0}, {1, 4}, {2, 1}, {2, 3}, {2, 4}}),
              ElementsAre(2, 3, 1, 4, 4));
}

}  // namespace
}  // namespace tictactoe::server
