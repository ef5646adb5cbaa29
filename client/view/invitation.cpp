#include "client/view/invitation.hpp"

#include <fmt/format.h>

namespace tictactoe::client {

namespace {

/// Apart from its option, a name that starts with a dash would be read as another option.
std::string option_with(std::string_view option, const RoomName& name) {
  return fmt::format(" --{}{}{}", option, name.str().starts_with('-') ? '=' : ' ', name.str());
}

/// Gives the options that lead to the same game, each after a space.
std::string options_for(const command::Play& play) {
  std::string options = play.room ? option_with("room", *play.room) : "";
  if (!play.board.is_classic()) options += " --board " + play.board.name();
  if (play.clock) options += fmt::format(" --clock {}", play.clock->count());
  return options;
}

std::string query_for(const command::Play& play) {
  std::string query;
  const auto add = [&](std::string_view key, const auto& value) {
    query += fmt::format("{}{}={}", query.empty() ? '?' : '&', key, value);
  };
  if (play.room) add("room", play.room->str());
  if (!play.board.is_classic()) add("board", play.board.name());
  if (play.clock) add("clock", play.clock->count());
  return query;
}

}  // namespace

Invitation Invitation::of_guest(const command::Play& play) {
  if (play.room) return {.notes = {fmt::format("A friend joins with{}.", options_for(play))}};
  if (play == command::Play{}) return {};
  return {.notes = {fmt::format("Only a player who also asks for{} is paired with you.",
                                options_for(play))}};
}

void Invitation::add_way(std::string_view program, const Address& server,
                         std::optional<std::uint16_t> web_port, const Command& entry) {
  const auto add = [&](const std::string& options, const std::string& query) {
    commands.push_back(fmt::format("{} {}{}", program, to_argument(server), options));
    if (web_port) pages.push_back(page_url({server.host, *web_port}) + query);
  };
  if (const auto* play = std::get_if<command::Play>(&entry))
    return add(options_for(*play), query_for(*play));
  const TournamentName& tournament = std::get<command::Organise>(entry).tournament;
  heading = "Players enter with";
  add(option_with("enter", tournament), "?tournament=" + tournament.str());
}

}  // namespace tictactoe::client
