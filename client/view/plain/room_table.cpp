#include "client/view/plain/room_table.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tictactoe::client {
namespace {

/// After the names, as scripts count on the columns before them.
std::string unusual_terms(const message::Listing& room) {
  std::string terms;
  if (!room.board.is_classic()) terms += fmt::format("  ({})", room.board.name());
  if (room.clock) terms += fmt::format("  ({} s a move)", room.clock->count());
  return terms;
}

}  // namespace

std::string room_table(const RoomList& list) {
  if (list.rooms.empty()) return "No rooms are open.\n";

  std::size_t width = std::string_view{"ROOM"}.size();
  for (const auto& room : list.rooms) width = std::max(width, room.room.str().size());
  const auto row = [&](std::string_view room, std::string_view status, std::string_view watchers,
                       std::string_view players) {
    return fmt::format("{:{}}  {:7}  {:>8}  {}\n", room, width, status, watchers, players);
  };

  auto text = row("ROOM", "STATUS", "WATCHERS", "PLAYERS");
  for (const auto& room : list.rooms) {
    text += row(room.room.str(), room.waiting ? "waiting" : "playing",
                std::to_string(room.watchers), room.names + unusual_terms(room));
  }
  if (const auto more = list.total - std::ssize(list.rooms); more > 0) {
    text += fmt::format("and {} more\n", more);
  }
  return text;
}

}  // namespace tictactoe::client
