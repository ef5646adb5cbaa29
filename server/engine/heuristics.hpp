#pragma once

#include "server/engine/types.hpp"

namespace tictactoe::server {

// These choose a move without a search, within microseconds. They always take a win.

/// Says how well a player sees the board as it stands.
struct Skill {
  double attention;  // It is the probability of noticing a danger.
  double focus;      // The higher it is, the more surely the best-looking move is chosen.
};

/// It extends its own runs and blocks the opponent's, and prefers the longer ones. With full
/// attention it answers every four and every open three. Otherwise it overlooks the opponent's runs
/// in some directions, as a beginner does.
Cell heuristic_in_a_row_move(const Turn& turn, Skill skill, Random& random);

/// It likes to win and to block small boards. When it pays attention, it also minds where it sends
/// the opponent.
Cell heuristic_ultimate_move(const Turn& turn, Skill skill, Random& random);

}  // namespace tictactoe::server
