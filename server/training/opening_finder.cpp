#include "server/training/opening_finder.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "server/engine/in_a_row/search.hpp"
#include "server/engine/openings.hpp"
#include "server/training/self_play.hpp"

namespace tictactoe::server::training {
namespace {

using namespace in_a_row;

constexpr int columns = Rules::gomoku().columns();

/// The marks keep this far from the edges, so that there is room to play around them.
constexpr int edge_margin = 2;

class EvenTest {
 public:
  EvenTest(const Weights& weights, std::int64_t positions, Random& random)
      : weights_{weights}, positions_{positions}, random_{random} {}

  /// The cheap tests come first, as few random openings are even.
  bool passes(const Game& start) {
    const auto looks_even = [&](std::int64_t positions, int margin) {
      return std::abs(search_in(start, positions).value) <= margin;
    };
    table_ = TranspositionTable{table_bytes};
    return looks_even(1, 80) && looks_even(positions_, 50) && looks_even(10 * positions_, 30) &&
           stays_even(start);
  }

 private:
  static constexpr std::size_t table_bytes = 1 << 19;

  SearchResult search_in(const Game& game, std::int64_t positions) {
    Effort effort = Effort::of_positions(positions);
    return search(Turn::of(game), weights_, table_, effort, random_);
  }

  /// Neither side may ever lead the replays by more than a twentieth of all their points.
  bool stays_even(const Game& start) {
    constexpr int replays = 24;
    double lead = 0;
    for (int n = 0; n < replays; ++n) {
      lead += replay(start) - 0.5;
      if (std::abs(lead) > replays / 20.0) return false;
    }
    return true;
  }

  /// Returns the points that the side to move expects some moves later. That says as much about an
  /// opening as several results do, which later mistakes decide.
  double replay(Game game) {
    constexpr int moves_each = 8;
    table_ = TranspositionTable{table_bytes};
    const Mark first = *game.turn();
    for (int n = 0;; ++n) {
      const auto [value, move] = search_in(game, positions_);
      if (n == 2 * moves_each || std::abs(value) >= value_hopeless) {
        return expected_points(game.turn() == first ? value : -value);
      }
      game = *game.play(*game.turn(), Cell::at_index(move, columns));
    }
  }

  const Weights& weights_;
  std::int64_t positions_;
  Random& random_;
  TranspositionTable table_{table_bytes};
};

}  // namespace

OpeningShape shape_of(const std::vector<Cell>& moves) {
  std::vector<OpeningShape> images(symmetry_count);
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    const auto cells = transformed(moves, symmetry);
    const Cell corner{.column = std::ranges::min(cells, {}, &Cell::column).column,
                      .row = std::ranges::min(cells, {}, &Cell::row).row};
    for (int n = 0; n < std::ssize(cells); ++n) {
      images[symmetry].emplace_back(n % 2, cells[n].moved(corner, -1).index(columns));
    }
    std::ranges::sort(images[symmetry]);
  }
  return std::ranges::min(images);
}

void find_openings(const Weights& weights, std::int64_t count, std::int64_t positions_per_move,
                   Random& random, std::ostream& out) {
  out << "// `train openings` wrote this. Each line has the number of moves, and their cells.\n";
  EvenTest test{weights, positions_per_move, random};
  std::set<OpeningShape> found;
  while (std::ssize(found) < count) {
    const auto moves =
        random_opening(std::uniform_int_distribution{3, 6}(random), edge_margin, random);
    if (found.contains(shape_of(moves))) continue;
    if (!test.passes(*play_out(Rules::gomoku(), Mark::o, moves))) continue;
    found.insert(shape_of(moves));
    out << '{' << moves.size() << ", {" << moves.front().index(columns);
    for (const Cell cell : std::span{moves}.subspan(1)) out << ", " << cell.index(columns);
    out << "}},\n" << std::flush;
  }
}

}  // namespace tictactoe::server::training
