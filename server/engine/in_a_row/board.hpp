#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "server/engine/in_a_row/cell_set.hpp"
#include "server/engine/in_a_row/lines.hpp"
#include "server/engine/turn.hpp"

namespace tictactoe::server::in_a_row {

/// A position as the search needs it. It knows the star and the threats of every free cell, and
/// a move touches only the cells that have it in sight.
class Board {
 public:
  /// A line that a move has changed, and how it was before.
  struct Change {
    std::int16_t cell;
    std::int16_t direction;
    Line line;
  };

  explicit Board(const Turn& turn);

  const Lines& lines() const { return lines_; }
  Mark mover() const { return mover_; }
  Mark waiter() const { return other(mover_); }
  const CellSet& free_cells() const { return free_; }
  int free_count() const { return rules_.cell_count() - marks_; }

  /// Tells positions apart, also those of different boards.
  std::uint64_t key() const { return now().key; }
  std::uint64_t key_after(int cell) const;

  /// A cell that is taken keeps the star that it last had.
  const Star& star(int cell) const { return stars_[cell]; }
  Threat threat(int cell, Mark mark) const { return threats_[mark][cell]; }

  int count(Threat threat, Mark mark) const {
    return static_cast<int>(now().tally[mark] / tally_of(threat) % tally_of(Threat{1}));
  }
  bool has_at_least(Threat threat, Mark mark) const {
    return now().tally[mark] >= tally_of(threat);
  }

  /// The first cell from `start` on that has this threat. There must be one.
  int find(Threat threat, Mark mark, int start = 0) const {
    const Threat* first = threats_[mark].data();
    const void* found = std::memchr(first + start, std::to_underlying(threat), max_cells - start);
    return static_cast<int>(static_cast<const Threat*>(found) - first);
  }

  void for_each_with(Threat threat, Mark mark, const auto& visit) const {
    for (int left = count(threat, mark), cell = -1; left > 0; --left) {
      cell = find(threat, mark, cell + 1);
      visit(cell);
    }
  }

  /// The free cells near the marks, or those in the middle of an empty board.
  CellSet near_moves() const;

  /// The same, less those that lose to a five or a double four. None if all lose so.
  CellSet sensible_moves() const;

  void play(int cell);
  void take_back();

  int last_move() const { return now().cell; }
  std::span<const Change> last_changes() const {
    return {changes_.data() + steps_[marks_ - 1].changes_end, changes_.data() + now().changes_end};
  }

 private:
  /// How things stand after one move. Taking it back returns to the step before.
  struct Step {
    int cell = 0;
    int changes_end = 0;
    int old_threats_end = 0;
    std::uint64_t key = 0;
    PerMark<std::uint64_t> tally;  // ten bits count the cells of each threat
    CellSet near;
  };

  struct OldThreats {
    std::int16_t cell;
    PerMark<Threat> threats;
  };

  static constexpr std::uint64_t tally_of(Threat threat) {
    return std::uint64_t{1} << 10 * std::to_underlying(threat);
  }

  const Step& now() const { return steps_[marks_]; }
  void set_threats(int cell, PerMark<Threat> threats, Step& step);
  void for_each_in_sight(int cell, const auto& visit) const;
  CellSet answers_to_double_four(int cell) const;

  Rules rules_;
  const Lines& lines_;
  Mark mover_ = Mark::o;
  int marks_ = 0;
  CellSet free_;
  std::array<int, 64> distance_{};  // in the order of cells, to each slot of each direction
  std::array<Star, max_cells> stars_{};
  PerMark<std::array<Threat, max_cells>> threats_;
  std::vector<CellSet> around_;
  std::vector<Step> steps_;
  std::vector<Change> changes_;
  std::vector<OldThreats> old_threats_;
};

}  // namespace tictactoe::server::in_a_row
