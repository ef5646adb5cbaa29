#include "server/engine/in_a_row/casual.hpp"

#include <cmath>

#include "server/engine/in_a_row/board.hpp"

namespace tictactoe::server::in_a_row {
namespace {

struct Habits {
  double notices;    // the chance, in each direction, to see the opponent's runs
  double sharpness;  // how much likelier a more promising move is
};

constexpr Habits easy{.notices = 0.65, .sharpness = 2};
constexpr Habits medium{.notices = 1, .sharpness = 3};

std::vector<int> cells_in(const CellSet& set) {
  std::vector<int> cells;
  set.for_each([&](int cell) { cells.push_back(cell); });
  return cells;
}

/// What the mover notices of a position.
class Glance {
 public:
  Glance(const Board& board, int need, Habits habits, Random& random)
      : board_{board}, need_{need}, habits_{habits} {
    for (bool& noticed : is_noticed_) noticed = happens(habits.notices, random);
  }

  double odds_of(int cell) const {
    double sum = 1e-4;  // so that some move is left where no run is
    for (int direction = 0; direction < 4; ++direction) {
      const Line line = board_.star(cell)[direction];
      sum += urgency(line, board_.mover());
      if (is_noticed_[direction]) sum += urgency(line, board_.waiter());
    }
    return std::pow(sum, habits_.sharpness);
  }

 private:
  double urgency(Line line, Mark mark) const {
    const Lines& lines = board_.lines();
    const bool makes_five = lines.threats({line})[mark] == Threat::five;
    return makes_five ? 100 : promise(lines.views()[lines.view(line, mark)], need_);
  }

  const Board& board_;
  int need_;
  Habits habits_;
  std::array<bool, 4> is_noticed_{};
};

std::vector<int> moves_in_question(const Board& board, bool is_careful) {
  std::vector<int> moves;
  const auto add = [&](int cell) { moves.push_back(cell); };
  board.for_each_with(Threat::five, board.mover(), add);
  if (moves.empty() && is_careful) moves = cells_in(board.sensible_moves());
  return moves.empty() ? cells_in(board.near_moves()) : moves;
}

}  // namespace

Cell casual_move(const Turn& turn, Level level, Random& random) {
  const Board board{turn};
  const bool is_medium = level == Level::medium;
  const Glance glance{board, turn.rules.need(), is_medium ? medium : easy, random};
  const auto odds_of = [&](int cell) { return glance.odds_of(cell); };
  return Cell::at_index(drawn_from(moves_in_question(board, is_medium), odds_of, random),
                        turn.rules.columns());
}

}  // namespace tictactoe::server::in_a_row
