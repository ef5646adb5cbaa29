#include "client/view/plain/room_table.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tictactoe::client {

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
    const auto terms = room.clock ? fmt::format("  ({} s a move)", room.clock->count()) : "";
    text += row(room.room.str(), room.waiting ? "waiting" : "playing",
                std::to_string(room.watchers), room.names + terms);
  }
  if (const auto more = list.total - std::ssize(list.rooms); more > 0) {
    text += fmt::format("and {} more\n", more);
  }
  return text;
}

}  // namespace tictactoe::client
