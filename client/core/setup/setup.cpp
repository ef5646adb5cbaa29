#include "client/core/setup/setup.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/lookup/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/dialog.hpp"
#include "common/base/errors.hpp"
#include "common/base/overloaded.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::client {
namespace {

enum class MenuRow { host, find, join, computer, hotseat, watch, board, past_games, tournaments };

std::vector<Choice> menu_rows(Rules board) {
  return {{"Host a game", "others join this machine"},
          {"Find a game on this network", "no address needed"},
          {"Join an address", "the host tells you which"},
          {"Play the computer", "at a level that you choose"},
          {"Two players at this keyboard", "take turns"},
          {"Watch a game", "from a server's rooms"},
          {"Board: " + title_of(board),
           board.is_classic() ? "or Ultimate, Five in a row, any size" : "or another"},
          {"Past games", "see who won, and how"},
          {"Tournaments", "enter one, or hold your own"}};
}

Choice row_for(const Plan& seat) {
  const auto& address = seat.server.address;
  return {tournament_of(seat.entry) ? "Back to your tournament" : "Back to your game",
          fmt::format("{} {}", seat.name.str(),
                      address ? "at " + to_string(*address) : "on this machine")};
}

std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms) {
  std::vector<Choice> choices;
  choices.reserve(rooms.size());
  for (const auto& room : rooms) choices.push_back({versus(room.names), terms_of(room)});
  return choices;
}

/// Says whether the request, but for its server, is the one that led to that seat.
bool could_lead_to(const Plan& seat, const Request& request, const Preferences& preferences) {
  if (preferences.name && Name::parse(*preferences.name) != seat.name) return false;
  // What --find leaves open, it takes from whoever waits.
  const auto agrees = [&](const auto& asked, const auto& had) {
    return asked == had || (preferences.find && !asked);
  };
  const Rules board = board_of(seat.entry);
  const bool same_board = preferences.board.value_or(preferences.find ? board : Rules{}) == board;
  return std::visit(Overloaded{[&](const request::Meet& asked, const command::Play& had) {
                                 return same_board && !had.computer &&
                                        agrees(asked.room, had.room) &&
                                        agrees(asked.clock, had.clock);
                               },
                               [&](const request::Computer& asked, const command::Play& had) {
                                 return same_board && had.computer && asked.level == had.computer &&
                                        asked.clock == had.clock;
                               },
                               [&](const request::Hotseat& asked, const command::Hotseat& had) {
                                 return same_board && asked.clock == had.clock &&
                                        Name::parse(asked.x_name.value_or("")) == had.x_name;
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

}  // namespace

Setup::Setup(Prompter& prompter, bool with_person, Defaults defaults)
    : prompter_{prompter}, with_person_{with_person}, defaults_{std::move(defaults)} {}

Plan Setup::plan(const Request& request, const Preferences& preferences) {
  if (const auto* menu = std::get_if<request::Menu>(&request))
    return plan_from_menu(menu->terms, preferences);
  auto seat = saved_seat_for(request, preferences);
  if (!seat) return complete(request, preferences);
  seat->host = preferences.host;
  if (const auto* organise = std::get_if<request::Organise>(&request)) {
    seat->entry = organise->command;  // The tournament may have to be opened anew.
    if (!organise->results_file.empty()) seat->results_file = organise->results_file;
  }
  return *seat;
}

Plan Setup::plan_from_menu(const request::Meet& terms, Preferences preferences) {
  const auto& seats = defaults_.saved_seats;
  const std::size_t first_row = seats.empty() ? 0 : 1;
  Question question{.title = "How do you want to play?"};
  while (true) {
    question.choices = menu_rows(preferences.board_or_usual());
    if (!seats.empty()) question.choices.insert(question.choices.begin(), row_for(seats.front()));
    question.selected = dialog_.choose(question);
    if (question.selected < first_row) return seats.front();
    try {
      if (auto plan = follow_menu_row(question.selected - first_row, terms, preferences))
        return *plan;
      question = {.title = question.title, .selected = first_row};
    } catch (const BackedOut&) {
      question.complaint.clear();
    } catch (const Failure& failure) {
      question.complaint = failure.what();
    }
  }
}

std::optional<Plan> Setup::follow_menu_row(std::size_t row, const request::Meet& terms,
                                           Preferences& preferences) {
  const auto chosen = static_cast<MenuRow>(row);
  Preferences once = preferences;
  once.server.hosts = chosen == MenuRow::host;
  once.find = chosen == MenuRow::find;
  switch (chosen) {
    case MenuRow::host:
    case MenuRow::find:
    case MenuRow::join: return complete(terms, once);
    case MenuRow::computer: return complete(request::Computer{.clock = terms.clock}, once);
    case MenuRow::hotseat: return complete(request::Hotseat{.clock = terms.clock}, once);
    case MenuRow::watch: return complete(request::Watch{terms.room}, once);
    case MenuRow::tournaments: return plan_tournament(terms, once);
    case MenuRow::board: preferences.board = dialog_.ask_board(once.board_or_usual()); break;
    case MenuRow::past_games: browse_past_games(once); break;
  }
  return std::nullopt;
}

void Setup::browse_past_games(Preferences preferences) {
  const auto where = dialog_.choose({.title = "Which past games?",
                                     .choices = {{"Those of this machine"},
                                                 {"A server's on this network"},
                                                 {"A server's at an address"}}});
  preferences.find = where == 1;
  browse_games(prompter_, where == 0 ? preferences.server : choose_server(preferences), {});
}

Plan Setup::plan_tournament(const request::Meet& terms, Preferences preferences) {
  const auto way = dialog_.choose({.title = "Tournaments",
                                   .choices = {{"Enter one on this network"},
                                               {"Enter one at an address"},
                                               {"Hold one here", "everyone plays everyone"}}});
  preferences.find = way == 0;
  preferences.server.hosts = way == 2;
  if (!preferences.server.hosts) return complete(request::Enter{}, preferences);
  command::Organise organise{dialog_.ask_tournament_name(),
                             {.board = preferences.board_or_usual()}};
  organise.terms.clock = terms.clock.value_or(organise.terms.clock);
  return complete(request::Organise{organise}, preferences);
}

std::optional<Plan> Setup::saved_seat_for(const Request& request, const Preferences& preferences) {
  auto seats = defaults_.saved_seats;
  std::erase_if(seats,
                [&](const Plan& seat) { return !could_lead_to(seat, request, preferences); });
  const auto found =
      preferences.find && !seats.empty() ? prompter_.find_servers() : std::vector<FoundServer>{};
  for (const Plan& seat : seats) {
    const auto holds_it = [&](const FoundServer& one) {
      return one.address == seat.server.address;
    };
    if (std::ranges::any_of(found, holds_it) || preferences.server == seat.server) return seat;
  }
  return std::nullopt;
}

Plan Setup::complete(const Request& request, Preferences preferences) {
  const auto* organise = std::get_if<request::Organise>(&request);
  // An organiser's name is shown nowhere.
  const auto typed = organise ? preferences.name.value_or(defaults_.name) : preferences.name;
  const Name name = dialog_.ask_name(typed, {.title = "Your name", .suggestion = defaults_.name});

  const bool needs_no_address = preferences.server.hosts ||
                                std::holds_alternative<request::Computer>(request) ||
                                std::holds_alternative<request::Hotseat>(request);
  if (!needs_no_address && !preferences.server.address) {
    if (!preferences.find && std::holds_alternative<request::Watch>(request)) {
      preferences.find =
          dialog_.choose({.title = "Watch on which server?",
                          .choices = {{"Find one on this network"}, {"Type its address"}}}) == 0;
    }
    preferences.server = choose_server(preferences);
  }
  return {.server = preferences.server,
          .name = name,
          .entry = complete_entry(request, preferences),
          .takes_any_board = !preferences.board,
          .host = preferences.host,
          .results_file = organise ? organise->results_file : ""};
}

Command Setup::complete_entry(const Request& request, const Preferences& preferences) {
  const Rules board = preferences.board_or_usual();
  return std::visit(
      Overloaded{[](const request::Menu&) -> Command { std::unreachable(); },
                 [&](const request::Meet& meet) -> Command {
                   if (preferences.find && !meet.room && !meet.clock)
                     return choose_opponent(preferences);
                   return command::Play{.room = meet.room, .clock = meet.clock, .board = board};
                 },
                 [&](const request::Computer& computer) -> Command {
                   const Level level = computer.level ? *computer.level : dialog_.ask_level(board);
                   return command::Play{.computer = level, .clock = computer.clock, .board = board};
                 },
                 [&](const request::Hotseat& hotseat) -> Command {
                   const Question question{.title = "The other player's name",
                                           .suggestion = "Guest"};
                   return command::Hotseat{dialog_.ask_name(hotseat.x_name, question),
                                           hotseat.clock, board};
                 },
                 [&](const request::Watch& watch) -> Command {
                   if (!watch.room) return choose_room_to_watch(preferences.server);
                   return command::Watch{*watch.room, board};
                 },
                 [&](const request::Enter& enter) -> Command {
                   if (!enter.tournament) return choose_tournament(preferences.server);
                   return command::Enter{*enter.tournament, board};
                 },
                 [](const request::Organise& organise) -> Command { return organise.command; }},
      request);
}

ServerLocation Setup::choose_server(const Preferences& preferences) {
  return {preferences.find ? dialog_.find_server()
                           : dialog_.ask_address(preferences.host.port, defaults_.address)};
}

std::vector<message::Listing> Setup::rooms_at(const ServerLocation& server) {
  return only<message::Listing>(prompter_.look_up(server, command::List{.any_board = true}));
}

command::Watch Setup::choose_room_to_watch(const ServerLocation& server) {
  const auto rooms = rooms_at(server);
  if (rooms.empty())
    throw Failure{fmt::format("Nobody is playing at {}.", to_string(*server.address))};
  const auto& chosen =
      rooms[dialog_.choose({.title = "Watch which game?", .choices = choices_of(rooms)})];
  return {chosen.room, chosen.board};
}

command::Play Setup::choose_opponent(const Preferences& preferences) {
  auto rooms = rooms_at(preferences.server);
  std::erase_if(rooms, [&](const auto& room) {
    return !room.waiting || (preferences.for_engine && !gomocup::is_played_on(room.board));
  });
  auto board = preferences.board;
  // A script that names no board has most likely been written for the classic one.
  if (!board && !with_person_ && std::ranges::count(rooms, Rules{}, &message::Listing::board) > 0)
    board = Rules{};
  std::erase_if(rooms, [&](const auto& room) { return board && room.board != board; });
  if (rooms.empty()) return {.board = preferences.board_or_usual()};
  if (rooms.size() == 1) return entry_for(rooms.front());
  return entry_for(rooms[dialog_.choose({.title = "Play whom?", .choices = choices_of(rooms)})]);
}

command::Enter Setup::choose_tournament(const ServerLocation& server) {
  auto open = only<message::Tournament>(prompter_.look_up(server, command::ListTournaments{}));
  std::erase_if(open, [](const auto& listed) { return listed.status != TournamentStatus::open; });
  if (open.empty())
    throw Failure{fmt::format("No tournament is open at {}.", to_string(*server.address))};
  Question question{.title = "Enter which tournament?"};
  for (const auto& listed : open) {
    question.choices.push_back(
        {listed.name.str() + (listed.paused ? " (paused)" : ""), terms_of(listed)});
  }
  const auto& chosen = open[dialog_.choose(question)];
  return {chosen.name, chosen.board};
}

}  // namespace tictactoe::client
