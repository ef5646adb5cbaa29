#include "client/core/setup/kept_seat.hpp"

#include <fmt/format.h>

#include "common/protocol/fields.hpp"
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

std::string to_text(const HostSettings& host) {
  return LineWriter{"HOST"}
      .key("bind", host.bind)
      .key("port", host.port)
      .key("grace", host.grace)
      .key("web", host.web ? "on" : "off")
      .key("discovery", host.discovery ? "on" : "off")
      .finish();
}

HostSettings parse_host(const Fields& line) {
  HostSettings host{.port = static_cast<std::uint16_t>(line.number("port").value_or(default_port)),
                    .web = line.value("web") == "on",
                    .discovery = line.value("discovery") == "on"};
  if (!line.value("bind").empty()) host.bind = line.value("bind");
  if (const auto grace = line.number("grace", grace_seconds)) host.grace = Seconds{*grace};
  return host;
}

}  // namespace

std::string to_text(const KeptSeat& seat) {
  const message::Welcome welcome{.token = seat.token, .grace = seat.grace, .name = seat.name.str()};
  return fmt::format("{}\n{}\n{}\n{}\n{}", to_text(seat.venue), to_line(welcome),
                     to_line(seat.entry), to_text(seat.host), seat.results_file);
}

std::optional<KeptSeat> parse_kept_seat(std::string_view text) {
  const auto venue = parse_venue(take_until(text, '\n'));
  const auto message = parse_message(take_until(text, '\n'));
  const auto entry = parse_command(take_until(text, '\n'));
  const HostSettings host = parse_host(Fields{take_until(text, '\n')});
  const auto* welcome = message ? std::get_if<message::Welcome>(&*message) : nullptr;
  if (!venue || !welcome || !entry) return std::nullopt;
  const auto name = Name::parse(welcome->name);
  if (!name) return std::nullopt;
  return KeptSeat{*venue, *name, *entry, welcome->token, welcome->grace, host, std::string{text}};
}

}  // namespace tictactoe::client
