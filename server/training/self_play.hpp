#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <ostream>
#include <vector>

#include "server/engine/in_a_row/network.hpp"
#include "server/engine/types.hpp"

namespace tictactoe::server::training {

/// Returns random moves in a patch of the board that lies at least `margin` from every edge.
std::vector<Cell> random_opening(int length, int margin, Random& random);

/// Lets the search play gomoku against itself, from random openings that it finds about even.
/// O begins. Each game becomes one line of numbers: the opening's length and cells, and then for
/// each move the cell that was played, the search's best cell and its value.
void play_games(const in_a_row::Weights& weights, std::int64_t games,
                std::int64_t positions_per_move, Random& random, std::ostream& out);

/// Holds a position and the targets that the network should learn for it.
struct Example {
  Mark mover{};
  /// The candidate moves come first, and then the other cells that see a mark.
  std::vector<in_a_row::CellLines> cells;
  std::size_t move_count = 0;
  std::optional<std::size_t> best_move;  // There is none where all moves lose.
  float value_target = 0;                // It is the mover's expected score.
};

/// Reads such games, and returns the positions in which a search would ask the network.
std::vector<Example> read_examples(std::istream& games);

}  // namespace tictactoe::server::training
