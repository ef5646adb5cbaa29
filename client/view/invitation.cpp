#include "client/view/invitation.hpp"

#include <fmt/format.h>

namespace tictactoe::client {

Invitation Invitation::of_guest(const command::Play& play) {
  if (play.room)
    return {.notes = {fmt::format("A friend joins with --room {}.", play.room->str())}};
  if (!play.clock) return {};
  return {.notes = {fmt::format("Only a player who also asks for --clock {} is paired with you.",
                                play.clock->count())}};
}

void Invitation::add_command(std::string_view program, const Address& server,
                             const command::Play& play) {
  auto& command = commands.emplace_back(fmt::format("{} {}", program, to_argument(server)));
  if (play.room) {
    // Apart from its option, a name that starts with a dash would be read as another option.
    const std::string& room = play.room->str();
    command += fmt::format(" --room{}{}", room.starts_with('-') ? '=' : ' ', room);
  }
  if (play.clock) command += fmt::format(" --clock {}", play.clock->count());
}

void Invitation::add_page(const Address& web_server, const command::Play& play) {
  auto& page = pages.emplace_back(page_url(web_server));
  if (play.room) page += fmt::format("?room={}", play.room->str());
  if (play.clock) page += fmt::format("{}clock={}", play.room ? '&' : '?', play.clock->count());
}

}  // namespace tictactoe::client
