#pragma once

#include <string>
#include <string_view>

#include "client/core/session/known_room.hpp"

// What plain mode and the full screen both say.

namespace tictactoe::client {

inline constexpr std::string_view ultimate_in_short =
    "Your cell picks the small board of the next move.";
inline constexpr std::string_view ultimate_rule =
    "Win three small boards in a line. Your cell picks the small board of the next move. If that "
    "one is won or full, any will do.";

inline std::string hint_text(Cell cell, Rules board) {
  return "Hint: " + (board.is_classic() ? std::to_string(cell.index(3) + 1) : cell_name(cell)) +
         '.';
}

inline std::string offer_text(const message::Offer& offer, const KnownRoom& room) {
  if (!plays(room.role(), offer.mark)) return offer.text;
  return "Waiting for " + room.name_of(other(offer.mark)) + " to agree.";
}

}  // namespace tictactoe::client
