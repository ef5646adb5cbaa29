#include "server/engine/in_a_row/board.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>

namespace tictactoe::server::in_a_row {
namespace {

constexpr int bits_per_direction = 16;

/// Spreads consecutive numbers over all 64 bits, which spares a table of Zobrist keys.
constexpr std::uint64_t splitmix64(std::uint64_t number) {
  number = (number + 1) * 0x9E3779B97F4A7C15;
  number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9;
  number = (number ^ number >> 27) * 0x94D049BB133111EB;
  return number ^ number >> 31;
}

constexpr std::uint64_t side_to_move_key = splitmix64(std::uint64_t{2} * max_cells);

CellLines empty_lines(const Grid& grid, Cell cell, const Lines& lines) {
  const auto room = [&](Cell step, int sign) {
    int cells = 0;
    while (cells < Lines::middle && grid.contains(cell.moved(step, sign * (cells + 1)))) ++cells;
    return cells;
  };
  CellLines cell_lines;
  std::ranges::transform(Grid::directions, cell_lines.begin(),
                         [&](Cell step) { return lines.empty(room(step, -1), room(step, 1)); });
  return cell_lines;
}

/// Returns the cells up to two away, or three along a line. A good move is rarely further from all
/// marks.
CellSet cells_around(const Grid& grid, Cell centre) {
  CellSet around;
  for (int down = -3; down <= 3; ++down) {
    for (int right = -3; right <= 3; ++right) {
      const Cell cell = centre.moved({.column = right, .row = down}, 1);
      const bool is_close = std::abs(right) < 3 && std::abs(down) < 3;
      const bool is_in_line = right % 3 == 0 && down % 3 == 0;
      if (grid.contains(cell) && (is_close || is_in_line)) around.add(cell.index(grid.columns()));
    }
  }
  return around;
}

CellSet middle_cells(Rules rules) {
  CellSet middle;
  const Cell corner{.column = rules.columns() / 2 - 1, .row = rules.rows() / 2 - 1};
  for (int n = 0; n < 9; ++n)
    middle.add(corner.moved(Cell::at_index(n, 3), 1).index(rules.columns()));
  return middle;
}

}  // namespace

Board::Board(const Turn& turn)
    : rules_{turn.rules},
      lines_{Lines::for_need(rules_.need())},
      states_(rules_.cell_count() + 1),
      changes_(states_.size() * 8 * (rules_.need() - 1)),
      old_threats_(changes_.size() + states_.size()) {
  const Grid& grid = turn.position.cells();
  const int columns = rules_.columns();
  for (int direction = 0; direction < 4; ++direction) {
    for (int slot = 0; slot < Lines::slot_count; ++slot) {
      distance_[direction * bits_per_direction + slot] =
          (slot - Lines::middle) * Grid::directions[direction].index(columns);
    }
  }

  states_[0].key = splitmix64(std::hash<std::string>{}(rules_.name()));
  for (int cell = 0; cell < rules_.cell_count(); ++cell) {
    free_.add(cell);
    around_.push_back(cells_around(grid, Cell::at_index(cell, columns)));
    cell_lines_[cell] = empty_lines(grid, Cell::at_index(cell, columns), lines_);
    for (const Mark mark : both_marks) {
      threats_[mark][cell] = lines_.threats(cell_lines_[cell])[mark];
      states_[0].threat_counts[mark] += count_unit(threats_[mark][cell]);
    }
  }

  const auto set_mover = [&](Mark mark) {
    if (std::exchange(mover_, mark) != mark) states_[marks_].key ^= side_to_move_key;
  };
  for (int cell = 0; cell < rules_.cell_count(); ++cell) {
    if (const auto mark = grid.at(Cell::at_index(cell, columns))) {
      set_mover(*mark);
      play(cell);
    }
  }
  set_mover(turn.mover);
}

std::uint64_t Board::key_after(int cell) const {
  return key() ^ splitmix64(2 * cell + std::to_underlying(mover_)) ^ side_to_move_key;
}

/// Visits each free cell in the lines of `cell`, with the direction and the slot that `cell` has in
/// that neighbour's line.
void Board::for_each_in_sight(int cell, const auto& visit) const {
  // A single loop over all directions ends with only one mispredicted branch.
  std::uint64_t slots = 0;
  for (int direction = 0; direction < 4; ++direction) {
    slots |= std::uint64_t{lines_.free_slots(cell_lines_[cell][direction])}
             << direction * bits_per_direction;
  }
  for (; slots != 0; slots &= slots - 1) {
    const unsigned bit = std::countr_zero(slots);
    visit(cell + distance_[bit], bit / bits_per_direction,
          2 * Lines::middle - bit % bits_per_direction);
  }
}

void Board::play(int cell) {
  State& next = states_[marks_ + 1];
  next = state();
  next.cell = cell;
  next.key = key_after(cell);
  next.near |= around_[cell];
  set_threats(cell, {}, next);

  // Few lines change their shape. Listing them without a branch spares a misprediction for each.
  std::array<int, std::size_t{4} * Lines::slot_count> with_new_shape;
  std::size_t count = 0;
  Change* change = &changes_[next.changes_end];
  for_each_in_sight(cell, [&, mover = mover_](int neighbour, unsigned direction, unsigned slot) {
    Line& line = cell_lines_[neighbour][direction];
    *change++ = {static_cast<std::int16_t>(neighbour), static_cast<std::int16_t>(direction), line};
    const Lines::Successor successor = lines_.with_mark(line, slot, mover);
    line = successor.line;
    with_new_shape[count] = neighbour;
    count += successor.has_new_shape;
  });
  for (const int neighbour : std::span{with_new_shape}.first(count)) {
    set_threats(neighbour, lines_.threats(cell_lines_[neighbour]), next);
  }
  next.changes_end = static_cast<int>(change - changes_.data());

  free_.remove(cell);
  ++marks_;
  mover_ = opponent();
}

inline void Board::set_threats(int cell, PerMark<Threat> threats, State& next) {
  const PerMark<Threat> old{threats_.o[cell], threats_.x[cell]};
  old_threats_[next.old_threats_end++] = {static_cast<std::int16_t>(cell), old};
  next.threat_counts.o += count_unit(threats.o) - count_unit(old.o);
  next.threat_counts.x += count_unit(threats.x) - count_unit(old.x);
  threats_.o[cell] = threats.o;
  threats_.x[cell] = threats.x;
}

void Board::take_back() {
  for (const Change& change : last_changes())
    cell_lines_[change.cell][change.direction] = change.line;
  for (int n = states_[marks_ - 1].old_threats_end; n < state().old_threats_end; ++n) {
    const auto [cell, threats] = old_threats_[n];
    threats_.o[cell] = threats.o;
    threats_.x[cell] = threats.x;
  }
  free_.add(state().cell);
  --marks_;
  mover_ = opponent();
}

CellSet Board::near_moves() const {
  if (marks_ == 0) return middle_cells(rules_);
  CellSet moves = state().near;
  return moves &= free_;
}

CellSet Board::candidate_moves() const {
  CellSet moves;
  const auto add = [&](int cell) { moves.add(cell); };
  if (has_at_least(Threat::five, opponent())) {
    if (count(Threat::five, opponent()) == 1) add(find(Threat::five, opponent()));
  } else if (has_at_least(Threat::double_four, opponent())) {
    moves = free_;
    for_each_with(Threat::double_four, opponent(),
                  [&](int cell) { moves &= answers_to_double_four(cell); });
    for (const Threat four : {Threat::four, Threat::four_and_three, Threat::double_four}) {
      for_each_with(four, mover_, add);
    }
  } else {
    moves = near_moves();
  }
  for_each_with(Threat::five, mover_, add);
  return moves;
}

CellSet Board::answers_to_double_four(int cell) const {
  CellSet answers;
  answers.add(cell);
  for_each_in_sight(cell, [&](int answer, unsigned direction, unsigned slot) {
    CellLines cell_lines = cell_lines_[cell];
    cell_lines[direction] =
        lines_.with_mark(cell_lines[direction], 2 * Lines::middle - slot, mover_).line;
    if (lines_.threats(cell_lines)[opponent()] < Threat::double_four) answers.add(answer);
  });
  return answers;
}

}  // namespace tictactoe::server::in_a_row
