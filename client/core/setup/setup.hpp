#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/core/setup/dialog.hpp"
#include "client/core/setup/menus.hpp"
#include "common/protocol/limits.hpp"

// From what the command line says to a complete plan, by asking for what is missing.

namespace tictactoe::client {

/// What the player has said so far.
struct Request {
  std::optional<Mode> mode;
  std::optional<Address> address;
  bool find = false;
  std::uint16_t port = default_port;  // for a typed address that has none
  std::optional<std::string> name;
  std::optional<std::string> x_name;
  std::optional<RoomName> room;
  std::optional<Seconds> clock;
  std::optional<Level> level;
  std::optional<Rules> board;
  std::optional<std::string> engine;  // the program that makes the moves
  std::optional<std::string> data_file;
  std::optional<TournamentName> to_enter;
  std::optional<command::Organise> to_organise;
  HostSettings host;
  std::string results_file;  // for the final standings; may be empty

  Rules board_or_usual() const { return board.value_or(engine ? Rules::gomoku() : Rules{}); }
};

/// What is known from the player's account and from earlier runs.
struct Habits {
  std::string name;
  std::string server;          // as it would be typed; may be empty
  std::string host_file;       // where a host keeps games unless told otherwise; may be empty
  std::vector<KeptSeat> kept;  // the latest first
};

struct Plan {
  Venue venue;
  Name name;
  Command entry;
  bool takes_any_board = false;
  HostSettings host;
  std::string results_file;
  std::optional<KeptSeat> kept;  // to take back
};

/// Throws Cancelled, Failure or UsageError when there will be no game.
class Setup {
 public:
  Setup(Prompter& prompter, bool with_person, Habits habits);

  Plan plan(const Request& request);

  /// Where to look for rooms or past games: the server that the request names or finds, or a file.
  Venue venue_to_read(const Request& request);

 private:
  Plan plan_from_menu(Request request);
  std::optional<Plan> follow_menu_row(std::size_t row, Request& request);
  void browse_past_games(Request request);
  Plan plan_tournament(Request request);
  Venue venue_for(const Request& request) const;
  std::optional<KeptSeat> seat_kept_for(const Request& request);
  Plan complete(const Request& request);
  Command entry_at(const Venue& venue, const Request& request);
  Address choose_server(const Request& request);
  std::vector<message::Listing> rooms_at(const Venue& venue);
  command::Watch choose_room_to_watch(const Venue& venue);
  command::Play choose_opponent(const Venue& venue, const Request& request);
  command::Enter choose_tournament(const Venue& venue);

  Prompter& prompter_;
  bool with_person_;
  Dialog dialog_{prompter_, with_person_};
  Habits habits_;
};

}  // namespace tictactoe::client
