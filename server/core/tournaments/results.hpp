#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

#include "common/protocol/message.hpp"

namespace tictactoe::server {

/// Two entrants, by their place in the order of entry. The earlier one plays O.
struct Pairing {
  std::size_t o = 0;
  std::size_t x = 0;

  static Pairing of(std::size_t one, std::size_t another) {
    return {std::min(one, another), std::max(one, another)};
  }
  std::size_t operator[](Mark mark) const { return mark == Mark::o ? o : x; }
  auto operator<=>(const Pairing&) const = default;
};

/// The games that one pair has played so far.
struct Meeting {
  PerMark<std::uint8_t> wins;
  std::uint8_t draws = 0;
  std::uint8_t lost_by_both = 0;

  int games() const { return wins.o + wins.x + draws + lost_by_both; }
  Mark next_starter() const { return games() % 2 == 0 ? Mark::o : Mark::x; }
  bool operator==(const Meeting&) const = default;
};

/// All that has been played in a tournament.
class Results {
 public:
  Results(std::size_t entrants, std::int64_t games_of_a_pair)
      : entrants_{entrants},
        games_of_a_pair_{games_of_a_pair},
        meetings_((entrants * entrants - entrants) / 2) {}

  std::size_t entrants() const { return entrants_; }
  std::int64_t played() const { return played_; }
  std::int64_t total() const { return std::ssize(meetings_) * games_of_a_pair_; }

  const Meeting& of(Pairing pair) const { return meetings_[index_of(pair)]; }
  Outcomes outcomes(std::size_t entrant, std::size_t against) const;

  /// Whether those two have games left.
  bool is_due(std::size_t one, std::size_t another) const {
    return one != another && of(Pairing::of(one, another)).games() < games_of_a_pair_;
  }

  /// A forfeit without a winner is lost by both.
  void add(Pairing pair, Result result);
  void set(Pairing pair, Meeting meeting);

 private:
  static std::size_t index_of(Pairing pair) { return (pair.x * pair.x - pair.x) / 2 + pair.o; }

  std::size_t entrants_;
  std::int64_t games_of_a_pair_;
  std::int64_t played_ = 0;
  std::vector<Meeting> meetings_;
};

}  // namespace tictactoe::server
