#pragma once

#include <string_view>

#include "common/base/ascii.hpp"
#include "common/game/game.hpp"
#include "common/protocol/cell_names.hpp"

namespace tictactoe {

inline Game after(const Game& game, Cell cell) { return game.play(*game.turn(), cell).value(); }

/// O begins.
inline Game played(std::string_view board, std::string_view moves) {
  Game game{Rules::parse(board).value(), Mark::o};
  while (!moves.empty()) game = after(game, parse_cell(take_word(moves), game.rules()).value());
  return game;
}

}  // namespace tictactoe
