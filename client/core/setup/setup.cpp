#include "client/core/setup/setup.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/overloaded.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::client {
namespace {

/// Says whether the request, but for its server, is the one that led to that seat.
bool could_lead_to(const Plan& seat, const Request& request, const Preferences& preferences) {
  if (preferences.name && Name::parse(*preferences.name) != seat.name) return false;
  // What --find leaves open, it takes from whoever waits.
  const auto agrees = [&](const auto& asked, const auto& had) {
    return asked == had || (preferences.find && !asked);
  };
  const Rules board = board_of(seat.entry);
  const bool same_board = preferences.board.value_or(preferences.find ? board : Rules{}) == board;
  return std::visit(
      Overloaded{[&](const request::Meet& asked, const command::Play& had) {
                   return same_board && !had.computer && agrees(asked.room, had.room) &&
                          agrees(asked.clock, had.clock) &&
                          (asked.opening.value_or(Opening::none) == had.start.opening ||
                           (preferences.find && !asked.opening));
                 },
                 [&](const request::Computer& asked, const command::Play& had) {
                   return same_board && asked.level == had.computer && asked.clock == had.clock &&
                          asked.start == had.start;
                 },
                 [&](const request::Hotseat& asked, const command::Hotseat& had) {
                   return same_board && asked.clock == had.clock && asked.start == had.start &&
                          Name::parse(asked.x_name) == had.x_name;
                 },
                 [](const request::Enter& asked, const command::Enter& had) {
                   return asked.tournament == had.tournament;
                 },
                 [](const request::Organise& asked, const command::Organise& had) {
                   return asked.command.tournament == had.tournament;
                 },
                 [](const auto&, const auto&) { return false; }},
      request, seat.entry);
}

std::optional<Plan> saved_seat_for(const Request& request, const Preferences& preferences,
                                   std::vector<Plan> seats, Prompter& prompter) {
  std::erase_if(seats,
                [&](const Plan& seat) { return !could_lead_to(seat, request, preferences); });
  const auto found =
      preferences.find && !seats.empty() ? prompter.find_servers() : std::vector<FoundServer>{};
  for (const Plan& seat : seats) {
    const auto holds_it = [&](const FoundServer& one) {
      return one.address == seat.server.address;
    };
    if (std::ranges::any_of(found, holds_it) || preferences.server == seat.server) return seat;
  }
  return std::nullopt;
}

command::Play meet_whoever_waits(const Preferences& preferences, const ServerLocation& server,
                                 Prompter& prompter, bool with_person) {
  auto rooms = rooms_at(prompter, server);
  std::erase_if(rooms, [&](const auto& room) {
    return !room.waiting || (preferences.for_engine && !gomocup::is_played_on(room.board));
  });
  auto board = preferences.board;
  // A script that names no board has most likely been written for the classic one.
  if (!board && !with_person && std::ranges::count(rooms, Rules{}, &message::Listing::board) > 0)
    board = Rules{};
  std::erase_if(rooms, [&](const auto& room) { return board && room.board != board; });
  if (rooms.empty()) return {.board = preferences.board_or_usual()};
  return Dialog{prompter, with_person}.choose_opponent(rooms);
}

}  // namespace

Plan plan_for(const Request& request, const Preferences& preferences, const Defaults& defaults,
              Prompter& prompter, bool with_person) {
  const auto* organise = std::get_if<request::Organise>(&request);
  if (auto seat = saved_seat_for(request, preferences, defaults.saved_seats, prompter)) {
    seat->host = preferences.host;
    if (organise) seat->entry = organise->command;  // The tournament may have to be opened anew.
    if (organise && !organise->results_file.empty()) seat->results_file = organise->results_file;
    return *seat;
  }

  Dialog dialog{prompter, with_person};
  // An organiser's name is seen only after a restart, which is not worth a question.
  const auto typed = organise ? preferences.name.value_or(defaults.name) : preferences.name;
  const Name name = dialog.ask_own_name(typed, defaults.name);
  const auto server = preferences.find ? ServerLocation{dialog.find_server()} : preferences.server;
  const Rules board = preferences.board_or_usual();
  const Overloaded entry_of{
      [](const request::Menu&) -> Command { std::unreachable(); },
      [&](const request::Meet& meet) -> Command {
        if (preferences.find && meet.takes_any_terms())
          return meet_whoever_waits(preferences, server, prompter, with_person);
        return command::Play{.room = meet.room,
                             .clock = meet.clock,
                             .board = board,
                             .start = {meet.opening.value_or(Opening::none)}};
      },
      [&](const request::Computer& computer) -> Command {
        return command::Play{.computer = computer.level,
                             .clock = computer.clock,
                             .board = board,
                             .start = computer.start};
      },
      [&](const request::Hotseat& hotseat) -> Command {
        return command::Hotseat{dialog.ask_second_name(hotseat.x_name), hotseat.clock, board,
                                hotseat.start};
      },
      [&](const request::Watch& watch) -> Command { return command::Watch{watch.room, board}; },
      [&](const request::Enter& enter) -> Command {
        return command::Enter{enter.tournament, board};
      },
      [](const request::Organise& asked) -> Command { return asked.command; }};
  return {.server = server,
          .name = name,
          .entry = std::visit(entry_of, request),
          .takes_any_board = !preferences.board,
          .host = preferences.host,
          .results_file = organise ? organise->results_file : ""};
}

Plan plan_to_try_again(const Review& review, const Preferences& preferences,
                       const Defaults& defaults, Prompter& prompter) {
  Dialog dialog{prompter, true};
  const Name name = dialog.ask_own_name(preferences.name, defaults.name);
  command::Play play{.board = review.replay().game().board, .start = review.start_from_here()};
  const auto laid = std::ssize(play.start.from);
  const message::State& start = *review.replay().position_after(laid);
  const bool was_x = start.turn == Mark::x || mover_of(start) == Mark::o;
  play.computer = dialog.ask_level(preferences.server, name, play.board,
                                   fmt::format("You make move {}{}.", laid + 1,
                                               was_x ? " for X, whose marks become O" : " for O"));
  return {.server = preferences.server, .name = name, .entry = play, .host = preferences.host};
}

}  // namespace tictactoe::client
