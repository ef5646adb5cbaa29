#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol/vocabulary.hpp"

namespace tictactoe {

/// Where each game of a room begins, and with whom.
struct StartTerms {
  Opening opening = Opening::none;
  std::vector<Cell> from;     // the moves that are laid; never together with an opening
  std::optional<Mark> first;  // whose the first move is, laid or not

  bool operator==(const StartTerms&) const = default;
};

inline constexpr std::string_view opening_rule = "An opening is even or none.";

/// Why a game on that board cannot begin so, if it cannot.
std::optional<std::string> objection_to(Opening opening, Rules board);
std::optional<std::string> objection_to(const StartTerms& start, Rules board);

/// Moves as people type them, such as `h8,i9`, `h8 i9` or `H8i9`. An error names the move.
std::expected<std::vector<Cell>, std::string> parse_moves(std::string_view typed, Rules board);

}  // namespace tictactoe
