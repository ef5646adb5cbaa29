#include "client/core/setup/kept_seat.hpp"

#include <fmt/format.h>

#include "common/protocol/limits.hpp"

namespace tictactoe::client {

std::string to_text(const KeptSeat& seat) {
  const message::Welcome welcome{.token = seat.token, .grace = seat.grace, .name = seat.name.str()};
  return fmt::format("{}\n{}\n{}\n", to_string(seat.server), to_line(welcome), to_line(seat.entry));
}

std::optional<KeptSeat> parse_kept_seat(std::string_view text) {
  const auto server = parse_address(take_until(text, '\n'), default_port);
  const auto message = parse_message(take_until(text, '\n'));
  const auto entry = parse_command(take_until(text, '\n'));
  const auto* welcome = message ? std::get_if<message::Welcome>(&*message) : nullptr;
  if (!server || !welcome || !entry) return std::nullopt;
  const auto name = Name::parse(welcome->name);
  if (!name) return std::nullopt;
  return KeptSeat{*server, *name, *entry, welcome->token, welcome->grace};
}

}  // namespace tictactoe::client
