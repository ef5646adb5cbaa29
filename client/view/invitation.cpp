#include "client/view/invitation.hpp"

#include <fmt/format.h>

namespace tictactoe::client {

namespace {

/// The options that lead to the same game, each after a space.
std::string options_for(const command::Play& play) {
  std::string options;
  if (play.room) {
    // Apart from its option, a name that starts with a dash would be read as another option.
    const std::string& room = play.room->str();
    options += fmt::format(" --room{}{}", room.starts_with('-') ? '=' : ' ', room);
  }
  if (!play.board.is_classic()) options += " --board " + play.board.name();
  if (play.clock) options += fmt::format(" --clock {}", play.clock->count());
  return options;
}

}  // namespace

Invitation Invitation::of_guest(const command::Play& play) {
  if (play.room) return {.notes = {fmt::format("A friend joins with{}.", options_for(play))}};
  if (play == command::Play{}) return {};
  return {.notes = {fmt::format("Only a player who also asks for{} is paired with you.",
                                options_for(play))}};
}

void Invitation::add_command(std::string_view program, const Address& server,
                             const command::Play& play) {
  commands.push_back(fmt::format("{} {}{}", program, to_argument(server), options_for(play)));
}

void Invitation::add_page(const Address& web_server, const command::Play& play) {
  auto& page = pages.emplace_back(page_url(web_server));
  const auto add = [&](std::string_view key, const auto& value) {
    page += fmt::format("{}{}={}", page.contains('?') ? '&' : '?', key, value);
  };
  if (play.room) add("room", play.room->str());
  if (!play.board.is_classic()) add("board", play.board.name());
  if (play.clock) add("clock", play.clock->count());
}

}  // namespace tictactoe::client
