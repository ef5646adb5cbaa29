#include "client/core/setup/setup.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/link/lookup.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/setup/past_games.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::client {
namespace {

bool could_lead_to_room(const Request& request, const Command& entry) {
  // What --find leaves open, it takes from whoever waits.
  const auto agrees = [&](const auto& asked, const auto& had) {
    return asked == had || (request.find && !asked);
  };
  const Rules board = board_of(entry);
  if (request.board.value_or(request.find ? board : Rules{}) != board) return false;
  if (const auto* hotseat = std::get_if<command::Hotseat>(&entry)) {
    return request.clock == hotseat->clock &&
           Name::parse(request.x_name.value_or("")) == hotseat->x_name;
  }
  const auto* play = std::get_if<command::Play>(&entry);
  const bool meets_people = request.mode == Mode::join || request.mode == Mode::host;
  return play && (play->computer ? request.mode == Mode::computer : meets_people) &&
         agrees(request.room, play->room) && agrees(request.clock, play->clock) &&
         request.level == play->computer;
}

/// Whether the request, but for its venue, is the one that led to that seat.
bool could_lead_to(const Request& request, const KeptSeat& seat) {
  if (request.name && Name::parse(*request.name) != seat.name) return false;
  if (request.to_organise) {
    const auto* organise = std::get_if<command::Organise>(&seat.entry);
    return organise && organise->tournament == request.to_organise->tournament;
  }
  if (!request.to_enter) return could_lead_to_room(request, seat.entry);
  const auto* enter = std::get_if<command::Enter>(&seat.entry);
  return enter && enter->tournament == request.to_enter;
}

Plan plan_to_take_back(const KeptSeat& seat) {
  return {.venue = seat.venue,
          .name = seat.name,
          .entry = seat.entry,
          .takes_any_board = board_of(seat.entry).is_classic(),
          .host = seat.host,
          .results_file = seat.results_file,
          .kept = seat};
}

}  // namespace

Setup::Setup(Prompter& prompter, bool with_person, Habits habits)
    : prompter_{prompter}, with_person_{with_person}, habits_{std::move(habits)} {}

Plan Setup::plan(const Request& request) {
  if (!request.mode) return plan_from_menu(request);
  const auto seat = seat_kept_for(request);
  if (!seat) return complete(request);
  Plan plan = plan_to_take_back(*seat);
  plan.host = request.host;
  if (!request.results_file.empty()) plan.results_file = request.results_file;
  if (request.to_organise) plan.entry = *request.to_organise;  // in case it is to be opened anew
  return plan;
}

Venue Setup::venue_to_read(const Request& request) {
  if (request.address || request.find) return {choose_server(request)};
  return {.data_file = request.data_file.value_or(habits_.host_file)};
}

Plan Setup::plan_from_menu(Request request) {
  const KeptSeat* kept = habits_.kept.empty() ? nullptr : &habits_.kept.front();
  const std::size_t first_way = kept ? 1 : 0;
  Question question{.title = "How do you want to play?"};
  while (true) {
    question.choices = main_menu(kept, request.board_or_usual());
    question.preselected = dialog_.choose(question);
    if (question.preselected < first_way) return plan_to_take_back(*kept);
    try {
      if (auto plan = follow_menu_row(question.preselected - first_way, request)) return *plan;
      question = {.title = question.title, .preselected = first_way};
    } catch (const BackedOut&) {
      question.complaint.clear();
    } catch (const Failure& failure) {
      question.complaint = failure.what();
    }
  }
}

std::optional<Plan> Setup::follow_menu_row(std::size_t row, Request& request) {
  if (row < ways_to_play.size()) {
    Request chosen = request;
    chosen.mode = ways_to_play[row].mode;
    chosen.find = ways_to_play[row].find;
    return complete(chosen);
  }
  switch (static_cast<MoreRow>(row - ways_to_play.size())) {
    case MoreRow::board: request.board = dialog_.ask_board(request.board_or_usual()); break;
    case MoreRow::past_games: browse_past_games(request); break;
    case MoreRow::tournaments: return plan_tournament(request);
  }
  return std::nullopt;
}

void Setup::browse_past_games(Request request) {
  const auto where = dialog_.choose({.title = "Which past games?",
                                     .choices = {{"Those that you hosted"},
                                                 {"A server's on this network"},
                                                 {"A server's at an address"}}});
  request.find = where == 1;
  browse_games(prompter_, where == 0 ? venue_to_read(request) : Venue{choose_server(request)}, {});
}

Plan Setup::plan_tournament(Request request) {
  const auto way = dialog_.choose({.title = "Tournaments",
                                   .choices = {{"Enter one on this network"},
                                               {"Enter one at an address"},
                                               {"Hold one here", "everyone plays everyone"}}});
  request.mode = way == 2 ? Mode::host : Mode::enter;
  request.find = way == 0;
  if (request.mode == Mode::host) {
    request.to_organise = {dialog_.ask_tournament_name(), {.board = request.board_or_usual()}};
    if (request.clock) request.to_organise->terms.clock = *request.clock;
  }
  return complete(request);
}

/// As far as it is known without asking.
Venue Setup::venue_for(const Request& request) const {
  if (request.address) return {request.address};
  const bool hosts = request.mode == Mode::host;
  return {.hosts = hosts,
          .data_file = request.data_file.value_or(hosts && with_person_ ? habits_.host_file : "")};
}

std::optional<KeptSeat> Setup::seat_kept_for(const Request& request) {
  auto seats = habits_.kept;
  std::erase_if(seats, [&](const KeptSeat& seat) { return !could_lead_to(request, seat); });
  const auto servers =
      request.find && !seats.empty() ? prompter_.find_servers() : std::vector<FoundServer>{};
  for (const KeptSeat& seat : seats) {
    const auto holds_it = [&](const FoundServer& found) {
      return found.address == seat.venue.server;
    };
    if (std::ranges::any_of(servers, holds_it) || venue_for(request) == seat.venue) return seat;
  }
  return std::nullopt;
}

Plan Setup::complete(const Request& request) {
  // An organiser's name is shown nowhere.
  const auto typed = request.to_organise ? request.name.value_or(habits_.name) : request.name;
  const Name name = dialog_.ask_name(typed, {.title = "Your name", .suggestion = habits_.name});
  const bool is_guest =
      request.mode == Mode::join || request.mode == Mode::watch || request.mode == Mode::enter;
  const Venue venue = is_guest ? Venue{choose_server(request)} : venue_for(request);
  return {.venue = venue,
          .name = name,
          .entry = entry_at(venue, request),
          .takes_any_board = !request.board,
          .host = request.host,
          .results_file = request.results_file};
}

Command Setup::entry_at(const Venue& venue, const Request& request) {
  if (request.to_organise) return *request.to_organise;
  const Rules board = request.board_or_usual();
  switch (*request.mode) {
    case Mode::host:
    case Mode::join:
      if (request.find && !request.room && !request.clock) return choose_opponent(venue, request);
      return command::Play{.room = request.room, .clock = request.clock, .board = board};
    case Mode::computer:
      return command::Play{.computer = request.level ? *request.level : dialog_.ask_level(board),
                           .clock = request.clock,
                           .board = board};
    case Mode::hotseat:
      return command::Hotseat{
          .x_name = dialog_.ask_name(request.x_name,
                                     {.title = "The other player's name", .suggestion = "Guest"}),
          .clock = request.clock,
          .board = board};
    case Mode::watch:
      return request.room ? command::Watch{*request.room, board} : choose_room_to_watch(venue);
    case Mode::enter:
      return request.to_enter ? command::Enter{*request.to_enter, board} : choose_tournament(venue);
  }
  std::unreachable();
}

Address Setup::choose_server(const Request& request) {
  if (request.address) return *request.address;
  const bool find =
      request.find ||
      (request.mode == Mode::watch &&
       dialog_.choose({.title = "Watch on which server?",
                       .choices = {{"Find one on this network"}, {"Type its address"}}}) == 0);
  return find ? dialog_.find_server() : dialog_.ask_address(request.port, habits_.server);
}

std::vector<message::Listing> Setup::rooms_at(const Venue& venue) {
  return only<message::Listing>(prompter_.look_up(venue, {command::List{.any_board = true}}));
}

command::Watch Setup::choose_room_to_watch(const Venue& venue) {
  const auto rooms = rooms_at(venue);
  if (rooms.empty())
    throw Failure{fmt::format("Nobody is playing at {}.", to_string(*venue.server))};
  const auto& chosen =
      rooms[dialog_.choose({.title = "Watch which game?", .choices = choices_of(rooms)})];
  return {chosen.room, chosen.board};
}

command::Play Setup::choose_opponent(const Venue& venue, const Request& request) {
  auto rooms = rooms_at(venue);
  std::erase_if(rooms, [&](const auto& room) {
    return !room.waiting || (request.engine && !gomocup::is_played_on(room.board));
  });
  auto board = request.board;
  // A script that names no board has most likely been written for the classic one.
  if (!board && !with_person_ && std::ranges::count(rooms, Rules{}, &message::Listing::board) > 0)
    board = Rules{};
  std::erase_if(rooms, [&](const auto& room) { return board && room.board != board; });
  if (rooms.empty()) return {.board = request.board_or_usual()};
  if (rooms.size() == 1) return entry_for(rooms.front());
  return entry_for(rooms[dialog_.choose({.title = "Play whom?", .choices = choices_of(rooms)})]);
}

command::Enter Setup::choose_tournament(const Venue& venue) {
  auto open = only<message::Tournament>(prompter_.look_up(venue, {command::ListTournaments{}}));
  std::erase_if(open, [](const auto& listed) { return listed.status != TournamentStatus::open; });
  if (open.empty())
    throw Failure{fmt::format("No tournament is open at {}.", to_string(*venue.server))};
  Question question{.title = "Enter which tournament?"};
  for (const auto& tournament : open)
    question.choices.push_back({tournament.name.str(), terms_of(tournament)});
  const auto& chosen = open[dialog_.choose(question)];
  return {chosen.name, chosen.board};
}

}  // namespace tictactoe::client
