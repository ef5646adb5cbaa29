#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "client/core/session/known_room.hpp"
#include "client/view/drawing/text_layout.hpp"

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

inline std::string all_time_text(const Score& score, const KnownRoom& room) {
  constexpr int widest_name = 12;
  return fmt::format("All time: {} {}, {} {}, {}.", fit(room.name_of(Mark::o), widest_name),
                     score.wins.o, fit(room.name_of(Mark::x), widest_name), score.wins.x,
                     counted(score.draws, "draw"));
}

inline std::string offer_text(const message::Offer& offer, const KnownRoom& room) {
  if (!plays(room.role(), offer.mark)) return offer.text;
  return "Waiting for " + room.name_of(other(offer.mark)) + " to agree.";
}

}  // namespace tictactoe::client
