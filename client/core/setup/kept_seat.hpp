#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/core/setup/host_settings.hpp"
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
  HostSettings host;
  std::string results_file;

  bool operator==(const KeptSeat&) const = default;
};

/// A line each for the venue, the server's WELCOME, the command that asked for the seat, the host's
/// settings and the results file.
std::string to_text(const KeptSeat& seat);
std::optional<KeptSeat> parse_kept_seat(std::string_view text);

}  // namespace tictactoe::client
