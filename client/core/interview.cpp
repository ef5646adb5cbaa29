#include "client/core/interview.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "common/base/errors.hpp"

namespace tictactoe::client {
namespace {

/// The player has backed out of a question. From a menu, that leads back to it.
struct BackedOut : Cancelled {};

struct MenuEntry {
  const char* label;
  const char* detail;
  Mode mode;
  bool find = false;
};

constexpr std::array menu{
    MenuEntry{"Host a game", "others join this machine", Mode::host},
    MenuEntry{"Find a game on this network", "no address needed", Mode::join, true},
    MenuEntry{"Join an address", "the host tells you which", Mode::join},
    MenuEntry{"Play the computer", "easy, medium or perfect", Mode::computer},
    MenuEntry{"Two players at this keyboard", "take turns", Mode::hotseat},
    MenuEntry{"Watch a game", "from a server's rooms", Mode::watch},
};

std::vector<Choice> choices_of(const std::vector<message::Listing>& rooms) {
  std::vector<Choice> choices;
  choices.reserve(rooms.size());
  for (const auto& room : rooms) {
    choices.push_back({room.names, fmt::format("{} in {}", room.waiting ? "waiting" : "playing",
                                               room.room.str())});
  }
  return choices;
}

}  // namespace

Interview::Interview(Informant& informant, bool with_person, std::string login_name)
    : informant_{informant}, with_person_{with_person}, login_name_{std::move(login_name)} {}

Plan Interview::plan(const Request& request) {
  return request.mode ? complete(request) : plan_from_menu(request);
}

Address Interview::choose_server(const Request& request) {
  if (request.address) return *request.address;
  const bool find =
      request.find ||
      (request.mode == Mode::watch &&
       choose({.title = "Watch on which server?",
               .choices = {{"Find one on this network"}, {"Type its address"}}}) == 0);
  return find ? find_server() : ask_address(request.port);
}

Plan Interview::plan_from_menu(const Request& request) {
  Question question{.title = "How do you want to play?"};
  for (const auto& entry : menu) question.choices.push_back({entry.label, entry.detail});
  while (true) {
    question.preselected = choose(question);
    Request chosen = request;
    chosen.mode = menu[question.preselected].mode;
    chosen.find = menu[question.preselected].find;
    try {
      return complete(chosen);
    } catch (const BackedOut&) {
      question.complaint.clear();
    } catch (const Failure& failure) {
      question.complaint = failure.what();
    }
  }
}

Plan Interview::complete(Request request) {
  Plan plan{.server = request.address,
            .host = request.mode == Mode::host,
            .name = ask_name(request.name, {.title = "Your name", .suggestion = login_name_}),
            .entry = command::Play{}};
  switch (*request.mode) {
    case Mode::join:
      plan.server = choose_server(request);
      if (request.find && !request.room && !request.clock) {
        request.room = choose_waiting_room(*plan.server);
      }
      [[fallthrough]];
    case Mode::host:
      plan.entry = command::Play{.room = request.room, .clock = request.clock};
      break;
    case Mode::computer:
      plan.entry = command::Play{.computer = request.level ? *request.level : ask_level(),
                                 .clock = request.clock};
      break;
    case Mode::hotseat:
      plan.entry = command::Hotseat{
          .x_name =
              ask_name(request.x_name, {.title = "The other player's name", .suggestion = "Guest"}),
          .clock = request.clock};
      break;
    case Mode::watch:
      plan.server = choose_server(request);
      plan.entry =
          command::Watch{request.room ? *request.room : choose_room_to_watch(*plan.server)};
      break;
  }
  return plan;
}

Name Interview::ask_name(std::optional<std::string> typed, Question question) {
  while (true) {
    if (!typed) {
      typed = informant_.ask(question);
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

Level Interview::ask_level() {
  constexpr std::array levels{Level::easy, Level::medium, Level::perfect};
  return levels[choose({.title = "How well should the computer play?",
                        .choices = {{"Easy", "plays anywhere"},
                                    {"Medium", "takes wins and blocks yours"},
                                    {"Perfect", "never loses"}},
                        .preselected = 1})];
}

Address Interview::ask_address(std::uint16_t port) {
  Question question{.title = "The server's address"};
  while (const auto typed = informant_.ask(question)) {
    if (const auto address = parse_address(*typed, port)) return *address;
    question.complaint = address_rule;
    question.last_answer = *typed;
  }
  throw BackedOut{};
}

Address Interview::find_server() {
  const auto servers = informant_.find_servers();
  if (servers.empty()) {
    throw Failure{
        "No server answered on this network. Ask the other player to host first; if they do, a "
        "firewall may be in the way, so join with the address that they see."};
  }
  if (servers.size() == 1) return servers.front().address;

  Question question{.title = "Which server?"};
  for (const auto& [address, answer] : servers) {
    question.choices.push_back({fmt::format("{} at {}", answer.host_name, to_string(address)),
                                fmt::format("{} waiting", answer.waiting)});
  }
  return servers[choose(question)].address;
}

RoomName Interview::choose_room_to_watch(const Address& server) {
  const auto rooms = informant_.list_rooms(server).rooms;
  if (rooms.empty()) throw Failure{fmt::format("Nobody is playing at {}.", to_string(server))};
  return rooms[choose({.title = "Watch which game?", .choices = choices_of(rooms)})].room;
}

std::optional<RoomName> Interview::choose_waiting_room(const Address& server) {
  auto rooms = informant_.list_rooms(server).rooms;
  std::erase_if(rooms, [](const auto& room) { return !room.waiting; });
  if (rooms.empty()) return std::nullopt;
  if (rooms.size() == 1) return rooms.front().room;
  return rooms[choose({.title = "Play whom?", .choices = choices_of(rooms)})].room;
}

std::size_t Interview::choose(Question question) {
  const auto count = std::ssize(question.choices);
  while (true) {
    const auto typed = informant_.ask(question);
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
