#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/mark.hpp"
#include "common/game/rules.hpp"

namespace tictactoe::server::in_a_row {

/// What a free cell sees along one direction: each cell with which it could still share a winning
/// run. Sight ends at the edge, and where both players have stood in the way. That leaves only
/// 3,249 different lines for five in a row, so all that is asked about one can be looked up.
using Line = std::uint16_t;

/// A free cell's line in each of Grid::directions.
using Star = std::array<Line, 4>;

/// What a player would make by taking a cell. The names are those of five in a row, whatever the
/// board needs: a four lacks one mark, and an open three can become a double four.
enum class Threat : std::uint8_t { none, double_three, four, four_and_three, double_four, five };

/// All lines for one length of a winning run, worked out from that length alone.
class Lines {
 public:
  /// The places along a line are its slots. The cell that sees it is in the middle one.
  static constexpr int middle = Rules::max_need - 1;
  static constexpr int slot_count = 2 * middle + 1;

  /// Made when it is first asked for.
  static const Lines& for_need(int need);

  /// The line without marks, of a cell that has so many others before and after it.
  Line empty(int before, int after) const;

  Line with_mark(Line line, int slot, Mark mark) const { return with_mark_[mark][line][slot]; }

  /// A bit for each slot that is in sight and free. Those cells have this one in sight too.
  unsigned free_slots(Line line) const { return free_slots_[line]; }

  PerMark<Threat> threats(const Star& star) const {
    std::uint32_t shapes = 0;
    for (const Line line : star) shapes += shapes_[line];
    return {.o = threats_[shapes & 0xFFFF], .x = threats_[shapes >> 16]};
  }

  /// A view is a line as one player sees it, from either end. It reads like `.OO*.X`, with O for
  /// that player and a star for the cell. View 0 stands for all lines without a mark.
  int view(Line line, Mark mark) const { return view_numbers_[line][mark]; }
  const std::vector<std::string>& views() const { return views_; }

 private:
  explicit Lines(int need);
  Line join(std::size_t before, std::size_t after) const;
  std::string text(std::size_t line) const;
  void link_lines();
  void find_shapes(Mark mark);
  void name_views();

  int need_;
  std::vector<std::string> halves_;  // what can be seen to one side, nearest first
  std::size_t count_;
  PerMark<std::vector<std::array<Line, slot_count>>> with_mark_;
  std::vector<std::uint16_t> free_slots_;
  std::vector<std::uint32_t> shapes_;  // O's in the lower half and X's in the upper, to add at once
  std::vector<PerMark<std::uint16_t>> view_numbers_;
  std::vector<Threat> threats_;  // by the sum of four shapes
  std::vector<std::string> views_;
};

/// The stretches of `need` cells in a view. Each of them holds its star.
std::vector<std::string_view> runs_in(std::string_view view, int need);

/// Counts the runs that O has begun in a view and can still complete. One that the star would make
/// a four or a five counts 1, and each further mark that it lacks divides that by five.
double promise(std::string_view view, int need);

/// The same view, as the other player has it.
std::string with_sides_swapped(std::string view);

}  // namespace tictactoe::server::in_a_row
