#include "common/protocol/tournament_terms.hpp"

#include <algorithm>

namespace tictactoe {

std::optional<std::string> objection_to(const TournamentTerms& terms) {
  for (const Level level : terms.computers) {
    if (std::ranges::count(terms.computers, level) > 1) return "Each level can take part once.";
    if (auto objection = objection_to(level, terms.board)) return objection;
  }
  if (terms.entrants && *terms.entrants < std::ssize(terms.computers)) {
    return "The number of entrants includes the computers.";
  }
  return objection_to(terms.opening, terms.board);
}

}  // namespace tictactoe
