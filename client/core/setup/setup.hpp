#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/setup/dialog.hpp"

namespace tictactoe::client {

/// Each of these is a thing that the player can ask for. What it leaves open is asked later.
namespace request {

struct Meet {
  std::optional<RoomName> room;
  std::optional<Seconds> clock;
};

struct Menu {
  Meet terms;  // for whichever way to play is chosen
};

struct Computer {
  std::optional<Level> level;
  std::optional<Seconds> clock;
};

struct Hotseat {
  std::optional<std::string> x_name;
  std::optional<Seconds> clock;
};

struct Watch {
  std::optional<RoomName> room;
};

struct Enter {
  std::optional<TournamentName> tournament;
};

struct Organise {
  command::Organise command;
  std::string results_file;
};

}  // namespace request

using Request = std::variant<request::Menu, request::Meet, request::Computer, request::Hotseat,
                             request::Watch, request::Enter, request::Organise>;

/// These hold whatever the request is.
struct Preferences {
  ServerLocation server;
  bool find = false;  // on the network, in place of `server`
  HostSettings host;  // its port is also that of a typed address that has none
  std::optional<std::string> name;
  std::optional<Rules> board;
  bool for_engine = false;

  Rules board_or_usual() const { return board.value_or(for_engine ? Rules::gomoku() : Rules{}); }
};

/// These come from the player's account and from earlier runs.
struct Defaults {
  std::string name;
  std::string address;            // as it would be typed; may be empty
  std::vector<Plan> saved_seats;  // the latest first
};

/// Turns a request into a plan, by asking for what is missing. It throws Cancelled, Failure or
/// UsageError when there will be no game.
class Setup {
 public:
  Setup(Prompter& prompter, bool with_person, Defaults defaults);

  Plan plan(const Request& request, const Preferences& preferences);

 private:
  Plan plan_from_menu(const request::Meet& terms, Preferences preferences);
  std::optional<Plan> follow_menu_row(std::size_t row, const request::Meet& terms,
                                      Preferences& preferences);
  void browse_past_games(Preferences preferences);
  Plan plan_tournament(const request::Meet& terms, Preferences preferences);
  std::optional<Plan> saved_seat_for(const Request& request, const Preferences& preferences);
  Plan complete(const Request& request, Preferences preferences);
  Command complete_entry(const Request& request, const Preferences& preferences);
  ServerLocation choose_server(const Preferences& preferences);
  std::vector<message::Listing> rooms_at(const ServerLocation& server);
  command::Watch choose_room_to_watch(const ServerLocation& server);
  command::Play choose_opponent(const Preferences& preferences);
  command::Enter choose_tournament(const ServerLocation& server);

  Prompter& prompter_;
  bool with_person_;
  Dialog dialog_{prompter_, with_person_};
  Defaults defaults_;
};

}  // namespace tictactoe::client
