#include "server/engine/in_a_row/board.hpp"

#include <algorithm>
#include <functional>

namespace tictactoe::server::in_a_row {
namespace {

constexpr int bits_per_direction = 16;

/// Spreads neighbouring numbers over all 64 bits, with the constants of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t number) {
  number = (number + 1) * 0x9E3779B97F4A7C15;
  number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9;
  number = (number ^ number >> 27) * 0x94D049BB133111EB;
  return number ^ number >> 31;
}

constexpr std::uint64_t key_of_x_to_move = scrambled(std::uint64_t{2} * max_cells);

Star empty_star(const Grid& grid, Cell cell, const Lines& lines) {
  const auto room = [&](Cell step, int sign) {
    int cells = 0;
    while (cells < Lines::middle && grid.contains(cell.moved(step, sign * (cells + 1)))) ++cells;
    return cells;
  };
  Star star;
  std::ranges::transform(Grid::directions, star.begin(),
                         [&](Cell step) { return lines.empty(room(step, -1), room(step, 1)); });
  return star;
}

/// Up to two cells away, or three along a line. A good move is rarely further from all marks.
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
      steps_(rules_.cell_count() + 1),
      changes_(steps_.size() * 8 * (rules_.need() - 1)),
      old_threats_(changes_.size() + steps_.size()) {
  const Grid& grid = turn.position.cells();
  const int columns = rules_.columns();
  for (int direction = 0; direction < 4; ++direction) {
    for (int slot = 0; slot < Lines::slot_count; ++slot) {
      distance_[direction * bits_per_direction + slot] =
          (slot - Lines::middle) * Grid::directions[direction].index(columns);
    }
  }

  steps_[0].key = scrambled(std::hash<std::string>{}(rules_.name()));
  for (int cell = 0; cell < rules_.cell_count(); ++cell) {
    free_.add(cell);
    around_.push_back(cells_around(grid, Cell::at_index(cell, columns)));
    stars_[cell] = empty_star(grid, Cell::at_index(cell, columns), lines_);
    for (const Mark mark : both_marks) {
      threats_[mark][cell] = lines_.threats(stars_[cell])[mark];
      steps_[0].tally[mark] += tally_of(threats_[mark][cell]);
    }
  }

  const auto give_turn_to = [&](Mark mark) {
    if (std::exchange(mover_, mark) != mark) steps_[marks_].key ^= key_of_x_to_move;
  };
  for (int cell = 0; cell < rules_.cell_count(); ++cell) {
    if (const auto mark = grid.at(Cell::at_index(cell, columns))) {
      give_turn_to(*mark);
      play(cell);
    }
  }
  give_turn_to(turn.mover);
}

std::uint64_t Board::key_after(int cell) const {
  return key() ^ scrambled(2 * cell + std::to_underlying(mover_)) ^ key_of_x_to_move;
}

/// Gives each free cell that sees `cell`, the direction, and the slot in which it sees it.
void Board::for_each_in_sight(int cell, const auto& visit) const {
  std::uint64_t slots = 0;  // one loop over all directions ends with one mispredicted branch
  for (int direction = 0; direction < 4; ++direction) {
    slots |= std::uint64_t{lines_.free_slots(stars_[cell][direction])}
             << direction * bits_per_direction;
  }
  for (; slots != 0; slots &= slots - 1) {
    const unsigned bit = std::countr_zero(slots);
    visit(cell + distance_[bit], bit / bits_per_direction,
          2 * Lines::middle - bit % bits_per_direction);
  }
}

void Board::play(int cell) {
  Step& step = steps_[marks_ + 1];
  step = now();
  step.cell = cell;
  step.key = key_after(cell);
  step.near |= around_[cell];
  set_threats(cell, {}, step);

  Change* change = &changes_[step.changes_end];
  for_each_in_sight(cell, [&, mover = mover_](int seer, unsigned direction, unsigned slot) {
    Line& line = stars_[seer][direction];
    *change++ = {static_cast<std::int16_t>(seer), static_cast<std::int16_t>(direction), line};
    line = lines_.with_mark(line, slot, mover);
    set_threats(seer, lines_.threats(stars_[seer]), step);
  });
  step.changes_end = static_cast<int>(change - changes_.data());

  free_.remove(cell);
  ++marks_;
  mover_ = waiter();
}

inline void Board::set_threats(int cell, PerMark<Threat> threats, Step& step) {
  const PerMark<Threat> old{threats_.o[cell], threats_.x[cell]};
  if (threats == old) [[likely]] {
    return;
  }
  old_threats_[step.old_threats_end++] = {static_cast<std::int16_t>(cell), old};
  for (const Mark mark : both_marks) {
    step.tally[mark] += tally_of(threats[mark]) - tally_of(old[mark]);
    threats_[mark][cell] = threats[mark];
  }
}

void Board::take_back() {
  for (const Change& change : last_changes()) stars_[change.cell][change.direction] = change.line;
  for (int n = steps_[marks_ - 1].old_threats_end; n < now().old_threats_end; ++n) {
    const auto [cell, threats] = old_threats_[n];
    for (const Mark mark : both_marks) threats_[mark][cell] = threats[mark];
  }
  free_.add(now().cell);
  --marks_;
  mover_ = waiter();
}

CellSet Board::near_moves() const {
  if (marks_ == 0) return middle_cells(rules_);
  CellSet moves = now().near;
  return moves &= free_;
}

CellSet Board::sensible_moves() const {
  CellSet moves;
  const auto add = [&](int cell) { moves.add(cell); };
  if (has_at_least(Threat::five, waiter())) {
    if (count(Threat::five, waiter()) == 1) add(find(Threat::five, waiter()));
  } else if (has_at_least(Threat::double_four, waiter())) {
    moves = free_;
    for_each_with(Threat::double_four, waiter(),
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
    Star star = stars_[cell];
    star[direction] = lines_.with_mark(star[direction], 2 * Lines::middle - slot, mover_);
    if (lines_.threats(star)[waiter()] < Threat::double_four) answers.add(answer);
  });
  return answers;
}

}  // namespace tictactoe::server::in_a_row
