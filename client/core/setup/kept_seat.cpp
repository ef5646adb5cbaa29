#include "client/core/setup/kept_seat.hpp"

#include <fmt/format.h>

#include "common/protocol/limits.hpp"

namespace tictactoe::client {
namespace {

std::string to_text(const Venue& venue) {
  if (venue.server) return to_string(*venue.server);
  return fmt::format("{} {}", venue.hosts ? "hosting" : "alone", venue.data_file);
}

std::optional<Venue> parse_venue(std::string_view line) {
  const auto word = take_until(line, ' ');
  if (!line.empty()) return Venue{.hosts = word == "hosting", .data_file = std::string{line}};
  const auto server = parse_address(word, default_port);
  return server ? std::optional{Venue{server}} : std::nullopt;
}

}  // namespace

std::string to_text(const KeptSeat& seat) {
  const message::Welcome welcome{.token = seat.token, .grace = seat.grace, .name = seat.name.str()};
  return fmt::format("{}\n{}\n{}\n", to_text(seat.venue), to_line(welcome), to_line(seat.entry));
}

std::optional<KeptSeat> parse_kept_seat(std::string_view text) {
  const auto venue = parse_venue(take_until(text, '\n'));
  const auto message = parse_message(take_until(text, '\n'));
  const auto entry = parse_command(take_until(text, '\n'));
  const auto* welcome = message ? std::get_if<message::Welcome>(&*message) : nullptr;
  if (!venue || !welcome || !entry) return std::nullopt;
  const auto name = Name::parse(welcome->name);
  if (!name) return std::nullopt;
  return KeptSeat{*venue, *name, *entry, welcome->token, welcome->grace};
}

}  // namespace tictactoe::client
