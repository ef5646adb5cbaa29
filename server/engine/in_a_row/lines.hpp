#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/mark.hpp"
#include "common/game/rules.hpp"

namespace tictactoe::server::in_a_row {

/// A line is the pattern that a free cell sees along one direction: every cell with which it could
/// still share a winning run. It ends at the edge, and where both players have stood in the way.
/// That leaves only 3,249 lines for five in a row, so everything about one can be looked up.
using Line = std::uint16_t;

/// Holds a free cell's line in each of Grid::directions.
using CellLines = std::array<Line, 4>;

/// A threat is what a player would make by taking a cell. The names are those of five in a row on
/// every board: a four lacks one mark, and an open three can become a double four.
enum class Threat : std::uint8_t { none, double_three, four, four_and_three, double_four, five };

/// Holds the lookup tables of all lines for one length of a winning run.
class Lines {
 public:
  /// The places along a line are its slots. The cell that sees it is in the middle one.
  static constexpr int middle = Rules::max_need - 1;
  static constexpr int slot_count = 2 * middle + 1;

  /// The tables are built when they are first asked for.
  static const Lines& for_need(int need);

  /// Returns the empty line of a cell that has so many cells before and after it.
  Line empty(int before, int after) const;

  /// Holds what a line becomes by a mark, and whether that can change the threats of its cell.
  struct Successor {
    Line line : 15;
    Line has_new_shape : 1;
  };

  Successor with_mark(Line line, int slot, Mark mark) const { return with_mark_[mark][line][slot]; }

  /// Returns a bit for each free slot of the line. Those cells have this one in their lines too.
  unsigned free_slots(Line line) const { return free_slots_[line]; }

  PerMark<Threat> threats(const CellLines& cell_lines) const {
    std::uint32_t shapes = 0;
    for (const Line line : cell_lines) shapes += shapes_[line];
    return {.o = threats_[shapes & 0xFFFF], .x = threats_[shapes >> 16]};
  }

  /// A feature is an input of the network: a line from one player's perspective, read from either
  /// end. It is written like `.OO*.X`, with O for that player and a star for the cell. Feature 0
  /// stands for all lines without a mark.
  int feature(Line line, Mark mark) const { return feature_indices_[line][mark]; }
  const std::vector<std::string>& features() const { return features_; }

 private:
  explicit Lines(int need);
  Line join(std::size_t before, std::size_t after) const;
  std::string text(std::size_t line) const;
  void link_lines();
  void find_shapes(Mark mark);
  void flag_new_shapes(Mark mark);
  void index_features();

  int need_;
  std::vector<std::string> halves_;  // Each is one side of a line, nearest cell first.
  std::size_t count_;
  PerMark<std::vector<std::array<Successor, slot_count>>> with_mark_;
  std::vector<std::uint16_t> free_slots_;
  std::vector<std::uint32_t> shapes_;  // X's are in the upper half, so one sum serves both.
  std::vector<PerMark<std::uint16_t>> feature_indices_;
  std::vector<Threat> threats_;  // The sum of four shapes is the index.
  std::vector<std::string> features_;
};

/// Returns the stretches of `need` cells in a feature. Each of them contains the star.
std::vector<std::string_view> runs_in(std::string_view feature, int need);

/// Scores the runs that O has begun in a feature and can still complete. A run that the star would
/// make a four or a five counts 1, and each further mark that it lacks divides that by five.
double run_score(std::string_view feature, int need);

/// Returns the same feature from the other player's perspective.
std::string with_sides_swapped(std::string feature);

}  // namespace tictactoe::server::in_a_row
