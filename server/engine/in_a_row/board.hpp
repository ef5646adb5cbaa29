#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "server/engine/in_a_row/lines.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server::in_a_row {

/// The search knows a cell by its index in reading order.
inline constexpr int max_cells = Rules::max_side * Rules::max_side;

/// Unlike a std::bitset, this set can list its members quickly.
class CellSet {
 public:
  bool contains(int cell) const { return (words_[cell / 64] >> cell % 64 & 1) != 0; }
  void add(int cell) { words_[cell / 64] |= std::uint64_t{1} << cell % 64; }
  void remove(int cell) { words_[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }

  CellSet& operator|=(const CellSet& other) {
    for (int n = 0; n < word_count; ++n) words_[n] |= other.words_[n];
    return *this;
  }

  CellSet& operator&=(const CellSet& other) {
    for (int n = 0; n < word_count; ++n) words_[n] &= other.words_[n];
    return *this;
  }

  void for_each(const auto& visit) const {
    for (int n = 0; n < word_count; ++n) {
      for (auto rest = words_[n]; rest != 0; rest &= rest - 1) {
        visit(n * 64 + std::countr_zero(rest));
      }
    }
  }

  std::vector<int> to_vector() const {
    std::vector<int> cells;
    for_each([&](int cell) { cells.push_back(cell); });
    return cells;
  }

  bool operator==(const CellSet&) const = default;

 private:
  static constexpr int word_count = (max_cells + 63) / 64;

  std::array<std::uint64_t, word_count> words_{};
};

/// Holds the search's position, with the lines and the threats of every free cell. A move updates
/// only the cells that have it in one of their lines.
class Board {
 public:
  /// Records a line as it was before a move changed it.
  struct Change {
    std::int16_t cell;
    std::int16_t direction;
    Line line;
  };

  explicit Board(const Turn& turn);

  const Lines& lines() const { return lines_; }
  Mark mover() const { return mover_; }
  Mark opponent() const { return other(mover_); }
  const CellSet& free_cells() const { return free_; }
  int free_count() const { return rules_.cell_count() - marks_; }

  /// The Zobrist key tells positions apart, even those of different boards.
  std::uint64_t key() const { return state().key; }
  std::uint64_t key_after(int cell) const;

  /// A cell that is taken keeps the lines that it last had.
  const CellLines& cell_lines(int cell) const { return cell_lines_[cell]; }
  Threat threat(int cell, Mark mark) const { return threats_[mark][cell]; }

  int count(Threat threat, Mark mark) const {
    return static_cast<int>(state().threat_counts[mark] / count_unit(threat) %
                            count_unit(Threat{1}));
  }
  bool has_at_least(Threat threat, Mark mark) const {
    return state().threat_counts[mark] >= count_unit(threat);
  }

  /// Returns the first cell from `start` on that has this threat. There must be one.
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

  std::vector<int> cells_with(Threat threat, Mark mark) const {
    std::vector<int> cells;
    for_each_with(threat, mark, [&](int cell) { cells.push_back(cell); });
    return cells;
  }

  /// Returns the free cells near the marks, or those in the middle of an empty board.
  CellSet near_moves() const;

  /// Returns the near moves, or under a threat those that do not lose to a five or a double four.
  /// There may be none.
  CellSet candidate_moves() const;

  void play(int cell);
  void take_back();

  /// These tell of the last move, or of one that came so many moves before it.
  int last_move(int back = 0) const { return states_[marks_ - back].cell; }
  std::span<const Change> last_changes(int back = 0) const {
    return {changes_.data() + states_[std::max(marks_ - back - 1, 0)].changes_end,
            changes_.data() + states_[marks_ - back].changes_end};
  }

 private:
  /// Holds the state after one move. Taking the move back returns to the state before it.
  struct State {
    CellSet near;
    int cell = 0;
    int changes_end = 0;  // This and the next are the tops of the two undo stacks.
    int old_threats_end = 0;
    std::uint64_t key = 0;
    PerMark<std::uint64_t> threat_counts;  // Each threat has ten bits.
  };

  struct OldThreats {
    std::int16_t cell;
    PerMark<Threat> threats;
  };

  static constexpr std::uint64_t count_unit(Threat threat) {
    return std::uint64_t{1} << 10 * std::to_underlying(threat);
  }

  const State& state() const { return states_[marks_]; }
  void set_threats(int cell, PerMark<Threat> threats, State& next);
  void for_each_in_sight(int cell, const auto& visit) const;
  CellSet answers_to_double_four(int cell) const;

  Rules rules_;
  const Lines& lines_;
  Mark mover_ = Mark::o;
  int marks_ = 0;
  CellSet free_;
  std::array<int, 64> distance_{};  // It is the index offset of each slot in each direction.
  std::array<CellLines, max_cells> cell_lines_{};
  PerMark<std::array<Threat, max_cells>> threats_;
  std::vector<CellSet> around_;
  std::vector<State> states_;
  std::vector<Change> changes_;
  std::vector<OldThreats> old_threats_;
};

}  // namespace tictactoe::server::in_a_row
