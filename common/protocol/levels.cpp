#include "common/protocol/levels.hpp"

#include <fmt/format.h>

#include "common/protocol/vocabulary.hpp"

namespace tictactoe {

std::optional<std::string> objection_to(Level level, Rules board) {
  if (exists_on(level, board)) return std::nullopt;
  return fmt::format("The computer is perfect on up to {} cells, as on 4x4x4. Try hard.",
                     max_perfect_cells);
}

std::string computer_name(Level level) {
  const auto word = spell(level);
  return fmt::format("Computer ({}{})", is_digit(word.front()) ? "level " : "", word);
}

std::optional<std::vector<Level>> parse_levels(std::string_view typed) {
  std::vector<Level> levels;
  do {
    const auto level = parse_word<Level>(trim(take_until(typed, ',')));
    if (!level) return std::nullopt;
    levels.push_back(*level);
  } while (!typed.empty());
  return levels;
}

}  // namespace tictactoe
