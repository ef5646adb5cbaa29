#include "client/view/plain/lists.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/core/link/lookup.hpp"
#include "client/view/drawing/text_layout.hpp"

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

std::string room_list(const std::vector<Message>& answer) {
  const auto rooms = only<message::Listing>(answer);
  if (rooms.empty()) return "No rooms are open.\n";

  std::size_t width = std::string_view{"ROOM"}.size();
  for (const auto& room : rooms) width = std::max(width, room.room.str().size());
  const auto row = [&](std::string_view room, std::string_view status, std::string_view watchers,
                       std::string_view players) {
    return fmt::format("{:{}}  {:7}  {:>8}  {}\n", room, width, status, watchers, players);
  };

  auto text = row("ROOM", "STATUS", "WATCHERS", "PLAYERS");
  for (const auto& room : rooms) {
    text += row(room.room.str(), room.waiting ? "waiting" : "playing",
                std::to_string(room.watchers), versus(room.names) + unusual_terms(room));
  }
  for (const auto& end : only<message::End>(answer)) {
    if (end.count > std::ssize(rooms))
      text += fmt::format("and {} more\n", end.count - std::ssize(rooms));
  }
  return text;
}

std::string game_list(const GameList& list) {
  const auto& games = list.games;
  if (games.empty()) return "There are no past games.\n";

  int width = width_of("PLAYERS");
  for (const auto& game : games) width = std::max(width, width_of(versus(game.names)));
  const auto row = [&](const auto& id, std::string_view when, std::string_view board,
                       std::string_view players, std::string_view result) {
    return fmt::format("{:>7}  {:16}  {:8}  {}  {}\n", id, when, board, pad(players, width),
                       result);
  };
  auto text = row("GAME", "ENDED", "BOARD", "PLAYERS", "RESULT");
  for (const auto& game : games) {
    const auto tournament = game.tournament ? fmt::format("  ({})", game.tournament->str()) : "";
    text += row(game.id, when_of(game), game.board.name(), versus(game.names),
                result_of(game) + tournament);
  }
  if (list.may_have_more) text += "Any older games are in games.csv, on the server's page.\n";
  return text;
}

}  // namespace tictactoe::client
