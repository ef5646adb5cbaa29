#include "common/protocol/start_terms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/protocol/cell_names.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe {
namespace {

/// A letter and its digits. A bare digit stands alone, as the classic cells have only one.
std::string_view take_move(std::string_view& typed) {
  std::size_t size = 1;
  if (!is_digit(typed.front())) {
    while (size < typed.size() && !is_letter(typed[size]) && typed[size] != ',' &&
           typed[size] != ' ') {
      ++size;
    }
  }
  const auto move = typed.substr(0, size);
  typed.remove_prefix(size);
  return move;
}

}  // namespace

std::optional<std::string> objection_to(Opening opening, Rules board) {
  if (opening == Opening::none || board == Rules::gomoku()) return std::nullopt;
  return "An even opening exists only on gomoku.";
}

std::optional<std::string> objection_to(const StartTerms& start, Rules board) {
  if (start.opening != Opening::none && !start.from.empty()) {
    return "A game begins from an even opening or from given moves, not both.";
  }
  Game game{board, Mark::o};
  for (const Cell cell : start.from) {
    const auto next = game.play(*game.turn(), cell);
    if (!next || next->result()) {
      return fmt::format("Move {}, {}, {}.", game.moves() + 1, cell_name(cell),
                         next ? "ends the game" : "cannot be played there");
    }
    game = *next;
  }
  return objection_to(start.opening, board);
}

std::expected<std::vector<Cell>, std::string> parse_moves(std::string_view typed, Rules board) {
  constexpr std::size_t longest_shown = 12;
  std::vector<Cell> moves;
  while (true) {
    typed.remove_prefix(std::min(typed.find_first_not_of(", \t\r\n"), typed.size()));
    if (typed.empty()) return moves;
    const auto move = trim(take_move(typed));
    const auto cell = parse_cell(move, board);
    if (!cell) {
      return std::unexpected{fmt::format("Move {}, {}, is no cell. {}", moves.size() + 1,
                                         printable(move.substr(0, longest_shown)),
                                         cell_rule(board))};
    }
    moves.push_back(*cell);
  }
}

}  // namespace tictactoe
