#include "client/core/setup/setup.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/session/terms.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/gomocup.hpp"

namespace tictactoe::client {
namespace {

/// The player has backed out of a question. From a menu, that leads back to it.
struct BackedOut : Cancelled {};

/// Whether the request, but for its server, is the one that led to that seat.
bool could_lead_to(const Request& request, const KeptSeat& seat) {
  // What --find leaves open, it takes from whoever waits.
  const auto agrees = [&](const auto& asked, const auto& had) {
    return asked == had || (request.find && !asked);
  };
  const Rules board = board_of(seat.entry);
  if (request.name && Name::parse(*request.name) != seat.name) return false;
  if (request.board.value_or(request.find ? board : Rules{}) != board) return false;
  if (const auto* hotseat = std::get_if<command::Hotseat>(&seat.entry)) {
    return request.clock == hotseat->clock &&
           Name::parse(request.x_name.value_or("")) == hotseat->x_name;
  }
  const auto* play = std::get_if<command::Play>(&seat.entry);
  return play && request.mode == (play->computer ? Mode::computer : Mode::join) &&
         agrees(request.room, play->room) && agrees(request.clock, play->clock) &&
         request.level == play->computer;
}

Plan plan_to_take_back(const KeptSeat& seat) {
  return {.server = seat.server,
          .name = seat.name,
          .entry = seat.entry,
          .takes_any_board = board_of(seat.entry).is_classic(),
          .kept = seat};
}

}  // namespace

Setup::Setup(Prompter& prompter, bool with_person, std::string login_name,
             std::vector<KeptSeat> kept)
    : prompter_{prompter},
      with_person_{with_person},
      login_name_{std::move(login_name)},
      kept_{std::move(kept)} {}

Plan Setup::plan(const Request& request) {
  if (!request.mode) return plan_from_menu(request);
  const auto seat = seat_kept_for(request);
  return seat ? plan_to_take_back(*seat) : complete(request);
}

Address Setup::choose_server(const Request& request) {
  if (request.address) return *request.address;
  const bool find =
      request.find ||
      (request.mode == Mode::watch &&
       choose({.title = "Watch on which server?",
               .choices = {{"Find one on this network"}, {"Type its address"}}}) == 0);
  return find ? find_server() : ask_address(request.port);
}

Plan Setup::plan_from_menu(Request request) {
  const KeptSeat* kept = kept_.empty() ? nullptr : &kept_.front();
  Question question{.title = "How do you want to play?"};
  while (true) {
    question.choices = main_menu(kept, request.board_or_usual());
    question.preselected = choose(question);
    if (kept && question.preselected == 0) return plan_to_take_back(*kept);
    const std::size_t way = question.preselected - (kept ? 1 : 0);
    try {
      if (way < ways_to_play.size()) {
        request.mode = ways_to_play[way].mode;
        request.find = ways_to_play[way].find;
        return complete(request);
      }
      request.board = ask_board(request.board_or_usual());
      question = {.title = question.title, .preselected = kept ? 1U : 0U};
    } catch (const BackedOut&) {
      question.complaint.clear();
    } catch (const Failure& failure) {
      question.complaint = failure.what();
    }
  }
}

std::optional<KeptSeat> Setup::seat_kept_for(const Request& request) {
  auto seats = kept_;
  std::erase_if(seats, [&](const KeptSeat& seat) { return !could_lead_to(request, seat); });
  const auto servers =
      request.find && !seats.empty() ? prompter_.find_servers() : std::vector<FoundServer>{};
  for (const KeptSeat& seat : seats) {
    const bool found = std::ranges::count(servers, seat.server, &FoundServer::address) > 0;
    if (found || request.address == seat.server) return seat;
  }
  return std::nullopt;
}

Plan Setup::complete(const Request& request) {
  const Rules board = request.board_or_usual();
  Plan plan{.server = request.address,
            .host = request.mode == Mode::host,
            .name = ask_name(request.name, {.title = "Your name", .suggestion = login_name_}),
            .entry = command::Play{.room = request.room, .clock = request.clock, .board = board},
            .takes_any_board = !request.board};
  switch (*request.mode) {
    case Mode::host: break;
    case Mode::join:
      plan.server = choose_server(request);
      if (request.find && !request.room && !request.clock) {
        plan.entry = choose_opponent(*plan.server, request);
      }
      break;
    case Mode::computer:
      plan.entry = command::Play{.computer = request.level ? *request.level : ask_level(board),
                                 .clock = request.clock,
                                 .board = board};
      break;
    case Mode::hotseat:
      plan.entry = command::Hotseat{
          .x_name =
              ask_name(request.x_name, {.title = "The other player's name", .suggestion = "Guest"}),
          .clock = request.clock,
          .board = board};
      break;
    case Mode::watch:
      plan.server = choose_server(request);
      plan.entry =
          request.room ? command::Watch{*request.room, board} : choose_room_to_watch(*plan.server);
      break;
  }
  return plan;
}

Name Setup::ask_name(std::optional<std::string> typed, Question question) {
  while (true) {
    if (!typed) {
      typed = prompter_.ask(question);
      if (!typed && with_person_) throw BackedOut{};
      if (!typed || trim(*typed).empty()) typed = question.suggestion;
    }
    const auto name = Name::parse(*typed);
    if (name) return *name;
    if (!with_person_) throw UsageError{name.error()};
    question.complaint = name.error();
    question.last_answer = *std::exchange(typed, std::nullopt);
  }
}

Rules Setup::ask_board(Rules current) {
  const std::size_t chosen = choose(board_menu(current));
  return chosen < named_boards.size() ? named_boards[chosen] : ask_size();
}

Rules Setup::ask_size() {
  Question question{.title = "Columns x rows x how many in a row", .suggestion = "7x6x4"};
  while (const auto typed = prompter_.ask(question)) {
    if (const auto board = Rules::parse(trim(*typed).empty() ? question.suggestion : *typed))
      return *board;
    question.complaint = Rules::rule;
    question.last_answer = *typed;
  }
  throw BackedOut{};
}

Level Setup::ask_level(Rules board) {
  return std::array{Level::easy, Level::medium, strongest_on(board)}[choose(level_menu(board))];
}

Address Setup::ask_address(std::uint16_t port) {
  Question question{.title = "The server's address"};
  while (const auto typed = prompter_.ask(question)) {
    question.last_answer = *typed;
    question.complaint = address_rule;
    const auto address = parse_address(*typed, port);
    if (!address) continue;
    try {
      prompter_.list_rooms(*address);  // to find out now whether a server is there
      return *address;
    } catch (const Failure& failure) {
      question.complaint = failure.what();
    }
  }
  throw BackedOut{};
}

Address Setup::find_server() {
  const auto servers = prompter_.find_servers();
  if (servers.empty()) {
    throw Failure{
        "No server answered on this network. Ask the other player to host first; if they do, a "
        "firewall may be in the way, so join with the address that they see."};
  }
  return servers[servers.size() == 1 ? 0 : choose(server_menu(servers))].address;
}

command::Watch Setup::choose_room_to_watch(const Address& server) {
  const auto rooms = prompter_.list_rooms(server).rooms;
  if (rooms.empty()) throw Failure{fmt::format("Nobody is playing at {}.", to_string(server))};
  const auto& chosen = rooms[choose({.title = "Watch which game?", .choices = choices_of(rooms)})];
  return {chosen.room, chosen.board};
}

command::Play Setup::choose_opponent(const Address& server, const Request& request) {
  auto rooms = prompter_.list_rooms(server).rooms;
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
  return entry_for(rooms[choose({.title = "Play whom?", .choices = choices_of(rooms)})]);
}

std::size_t Setup::choose(Question question) {
  const auto count = std::ssize(question.choices);
  while (true) {
    const auto typed = prompter_.ask(question);
    if (typed && trim(*typed).empty()) return question.preselected;
    if (const auto number = parse_number(trim(typed.value_or("")), {1, count})) return *number - 1;
    if (!with_person_) {
      throw Failure{fmt::format(
          "There are {} to choose from, and the script's next line is not one of their numbers. "
          "Give an ADDRESS and a --room instead.",
          count)};
    }
    if (!typed || equal_ignoring_case(*typed, "q") || equal_ignoring_case(*typed, "quit")) {
      throw BackedOut{};
    }
    question.complaint = fmt::format("Type a number from 1 to {}, or quit.", count);
  }
}

}  // namespace tictactoe::client
