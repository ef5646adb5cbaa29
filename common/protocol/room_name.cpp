#include "common/protocol/room_name.hpp"

#include <algorithm>

#include "common/base/ascii.hpp"

namespace tictactoe {

std::optional<RoomName> RoomName::parse(std::string_view typed) {
  const auto allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '-'; };
  if (typed.empty() || typed.size() > max_size || !std::ranges::all_of(typed, allowed)) {
    return std::nullopt;
  }
  return RoomName{to_lower(typed)};
}

}  // namespace tictactoe
