#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/core/lookup/review.hpp"
#include "client/core/setup/dialog.hpp"

namespace tictactoe::client {

/// Each of these is a thing that the player can ask for.
namespace request {

struct Meet {
  std::optional<RoomName> room;
  std::optional<Seconds> clock;
  std::optional<Opening> opening;

  bool takes_any_terms() const { return !room && !clock && !opening; }
};

struct Menu {
  Meet terms;  // for whichever way to play is chosen
};

struct Computer {
  Level level;
  std::optional<Seconds> clock;
  StartTerms start;
};

struct Hotseat {
  std::string x_name;
  std::optional<Seconds> clock;
  StartTerms start;
};

struct Watch {
  RoomName room;
};

struct Enter {
  TournamentName tournament;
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
  std::vector<Plan> saved_seats;  // the latest first
};

/// Turns any request but the menu into a plan, by asking for what is missing. It throws BackedOut,
/// Cancelled, Failure or UsageError when there will be no game.
Plan plan_for(const Request& request, const Preferences& preferences, const Defaults& defaults,
              Prompter& prompter, bool with_person);

/// Asks for the level against which to go on from where the review stands. `preferences` must name
/// the server in this process. It throws BackedOut and Cancelled.
Plan plan_to_try_again(const Review& review, const Preferences& preferences,
                       const Defaults& defaults, Prompter& prompter);

/// The menu depends on what the player has done since the program started.
struct MenuState {
  std::optional<Choice> way_back;    // to the session that is still open
  std::optional<RoomName> own_room;  // of that session
  std::optional<Address> server;     // at which they have last met others
  bool hosts = false;
  std::string note;
  std::string error;
};

/// Shows the menu until it has led to a plan, or to nothing for the way back. `preferences` must
/// name the server in this process. It throws BackedOut if the player quits, and Cancelled.
std::optional<Plan> plan_from_menu(const request::Meet& terms, const Preferences& preferences,
                                   const Defaults& defaults, const MenuState& state,
                                   Prompter& prompter);

}  // namespace tictactoe::client
