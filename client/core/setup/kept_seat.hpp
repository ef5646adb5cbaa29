#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/net/address.hpp"
#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// Which server a player is on.
struct Venue {
  std::optional<Address> server;  // none: the one in this process
  bool hosts = false;             // whether that lets others in
  std::string data_file;          // and where it keeps its games, if anywhere

  bool outlives_the_client() const { return server || !data_file.empty(); }
  bool operator==(const Venue&) const = default;
};

/// What it takes to get a seat back after the program that held it has gone.
struct KeptSeat {
  Venue venue;
  Name name;
  Command entry;
  std::string token;
  Seconds grace{};

  bool operator==(const KeptSeat&) const = default;
};

/// Three lines: the venue, the server's WELCOME, and the command that asked for the seat.
std::string to_text(const KeptSeat& seat);
std::optional<KeptSeat> parse_kept_seat(std::string_view text);

}  // namespace tictactoe::client
