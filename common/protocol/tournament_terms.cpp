#include "common/protocol/tournament_terms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/protocol/vocabulary.hpp"

namespace tictactoe {

std::optional<std::string> objection_to(const TournamentTerms& terms) {
  if (terms.games % 2 != 0) return "A pair plays an even number of games, so each starts half.";
  for (const Level level : terms.computers) {
    if (std::ranges::count(terms.computers, level) > 1) return "Each level can take part once.";
    if (auto objection = objection_to(level, terms.board)) return objection;
  }
  if (terms.entrants && *terms.entrants < std::ssize(terms.computers)) {
    return "The number of entrants includes the computers.";
  }
  return std::nullopt;
}

std::optional<std::string> objection_to(Level level, Rules board) {
  if (exists_on(level, board)) return std::nullopt;
  return fmt::format("The computer is perfect on up to {} cells, as on 4x4x4. Try hard.",
                     max_perfect_cells);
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
