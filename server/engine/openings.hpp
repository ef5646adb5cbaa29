#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/game/cell.hpp"

namespace tictactoe::server {

/// A square board can be turned and mirrored in so many ways.
inline constexpr int symmetry_count = 8;

/// Returns the moves on a gomoku board that is turned and mirrored. Symmetry 0 changes nothing.
std::vector<Cell> transformed(std::vector<Cell> moves, int symmetry);

/// Counts the even openings of gomoku, each in all its symmetries.
std::size_t opening_count();

/// Returns the moves of an opening in order, which the sides make in turn.
std::vector<Cell> opening(std::size_t number);

/// Draws an opening after which the side that made its first move is to move.
std::vector<Cell> opening_for_starter(std::uint64_t seed);

}  // namespace tictactoe::server
