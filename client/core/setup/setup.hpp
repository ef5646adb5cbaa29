#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/core/setup/findings.hpp"
#include "client/core/setup/kept_seat.hpp"
#include "client/core/setup/menus.hpp"
#include "common/net/address.hpp"
#include "common/protocol/command.hpp"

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

  Rules board_or_usual() const { return board.value_or(engine ? Rules::gomoku() : Rules{}); }
};

struct Plan {
  std::optional<Address> server;  // none: in this process
  bool host = false;
  Name name;
  Command entry;
  bool takes_any_board = false;
  std::optional<KeptSeat> kept;  // to take back
};

/// Whom the setup can ask. Each call returns when it has its answer.
class Prompter {
 public:
  virtual ~Prompter() = default;

  /// Nothing if the player backs out, or the input has ended.
  virtual std::optional<std::string> ask(const Question& question) = 0;
  virtual std::vector<FoundServer> find_servers() = 0;
  virtual RoomList list_rooms(const Address& server) = 0;
};

/// Throws Cancelled, Failure or UsageError when there will be no game.
class Setup {
 public:
  /// A person is asked again after a wrong answer. A script is not.
  Setup(Prompter& prompter, bool with_person, std::string login_name, std::vector<KeptSeat> kept);

  Plan plan(const Request& request);

  /// The server that the request names or finds, or else one that the player types.
  Address choose_server(const Request& request);

 private:
  Plan plan_from_menu(Request request);
  std::optional<KeptSeat> seat_kept_for(const Request& request);
  Plan complete(const Request& request);
  Name ask_name(std::optional<std::string> typed, Question question);
  Rules ask_board(Rules current);
  Rules ask_size();
  Level ask_level(Rules board);
  Address ask_address(std::uint16_t port);
  Address find_server();
  command::Watch choose_room_to_watch(const Address& server);
  command::Play choose_opponent(const Address& server, const Request& request);
  std::size_t choose(Question question);

  Prompter& prompter_;
  bool with_person_;
  std::string login_name_;
  std::vector<KeptSeat> kept_;  // the latest first
};

}  // namespace tictactoe::client
