#include "client/view/invitation.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <qrcodegen.hpp>

#include "client/view/drawing/canvas.hpp"
#include "client/view/drawing/text_layout.hpp"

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
  if (play.start.opening == Opening::even) options += " --opening even";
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
  if (play.start.opening == Opening::even) add("opening", "even");
  return query;
}

constexpr int quiet_zone = 2;  // light modules around the code, which a scanner needs
constexpr int gap = 2;

std::vector<StyledLine> text_of(const Invitation& invitation, Size room) {
  std::vector<StyledLine> lines;
  const auto add_section = [&](std::string_view heading, std::string_view item, Style style) {
    std::vector<StyledLine> section(lines.empty() ? 0 : 1);
    add_wrapped(section, heading, {}, room.width);
    add_wrapped(section, item, style, room.width);
    if (std::ssize(lines) + std::ssize(section) > room.height) return;
    lines.insert(lines.end(), section.begin(), section.end());
  };
  const auto& [commands, pages, notes, who_joins] = invitation;
  if (!commands.empty()) add_section(who_joins, commands.front(), accented);
  if (!pages.empty()) add_section("or in a browser, at", pages.front(), accented);
  for (const auto& note : notes) add_section("", note, {});
  for (std::size_t n = 1; n < commands.size(); ++n) add_section("or with", commands[n], faint);
  return lines;
}

void draw_code(Canvas& canvas, Rect area, const qrcodegen::QrCode& code) {
  // The light modules are the ones drawn, which is also right without colour on a dark screen.
  draw_pixels(canvas, area, {.ink = Ink::white_on_black},
              [&](int x, int y) { return !code.getModule(x - quiet_zone, y - quiet_zone); });
}

Rect draw_text(Canvas& canvas, Rect room, const Invitation& invitation) {
  const auto lines = text_of(invitation, {room.width, room.height});
  const Rect area = room.centre({room.width, static_cast<int>(lines.size())});
  canvas.write_centred(area, lines);
  return area;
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

Rect draw_invitation(Canvas& canvas, Rect room, const Invitation& invitation) {
  if (invitation.pages.empty()) return draw_text(canvas, room, invitation);

  const auto& page = invitation.pages.front();
  const auto code = qrcodegen::QrCode::encodeText(page.c_str(), qrcodegen::QrCode::Ecc::LOW);
  const int side = code.getSize() + 2 * quiet_zone;
  const int rows = (side + 1) / 2;
  constexpr int text_rows = 6;
  const bool fits_below = text_rows + rows <= room.height && side <= room.width;
  // What is to be pasted should stay on one line, but a long link wraps before the code gives way.
  const int link_width =
      fits_below ? width_of(page) : std::min(width_of(page), room.width - gap - side);
  const int text_width = std::max({width_of(invitation.commands.front()), link_width, 36});

  if (rows <= room.height && text_width + gap + side <= room.width) {
    const Rect both = room.centre({text_width + gap + side, rows});
    draw_text(canvas, {both.x, both.y, text_width, rows}, invitation);
    draw_code(canvas, {both.right() - side, both.y, side, rows}, code);
    return both;
  }
  if (fits_below) {
    const Rect both = room.centre({room.width, text_rows + rows});
    draw_text(canvas, {both.x, both.y, both.width, text_rows}, invitation);
    draw_code(canvas, Rect{both.x, both.y + text_rows, both.width, rows}.centre({side, rows}),
              code);
    return both;
  }
  return draw_text(canvas, room, invitation);
}

}  // namespace tictactoe::client
