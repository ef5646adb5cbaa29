#include "server/engine/openings.hpp"

#include <array>
#include <cstdint>
#include <random>
#include <utility>

#include "common/game/rules.hpp"

namespace tictactoe::server {
namespace {

constexpr int side = Rules::gomoku().columns();

struct PackedMoves {
  int length;
  std::array<std::uint8_t, 6> cells;  // Each is an index in reading order.
};

constexpr auto openings = std::to_array<PackedMoves>({
#include "server/engine/openings.inc"
});

}  // namespace

std::vector<Cell> transformed(std::vector<Cell> moves, int symmetry) {
  for (auto& [column, row] : moves) {
    if ((symmetry & 1) != 0) column = side - 1 - column;
    if ((symmetry & 2) != 0) row = side - 1 - row;
    if ((symmetry & 4) != 0) std::swap(column, row);
  }
  return moves;
}

std::size_t opening_count() { return openings.size() * symmetry_count; }

std::vector<Cell> opening(std::size_t number) {
  const auto& [length, cells] = openings.at(number / symmetry_count);
  std::vector<Cell> moves(length);
  for (int n = 0; n < length; ++n) moves[n] = Cell::at_index(cells[n], side);
  return transformed(std::move(moves), static_cast<int>(number % symmetry_count));
}

std::vector<Cell> opening_for_starter(std::uint64_t seed) {
  for (std::mt19937_64 random{seed};;) {
    auto moves = opening(random() % opening_count());
    if (moves.size() % 2 == 0) return moves;
  }
}

}  // namespace tictactoe::server
