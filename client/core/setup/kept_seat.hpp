#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/net/address.hpp"
#include "common/protocol/command.hpp"

namespace tictactoe::client {

/// What it takes to get a seat back after the program that held it has gone.
struct KeptSeat {
  Address server;
  Name name;
  Command entry;
  std::string token;
  Seconds grace{};

  bool operator==(const KeptSeat&) const = default;
};

/// Three lines: the address, the server's WELCOME, and the command that asked for the seat.
std::string to_text(const KeptSeat& seat);
std::optional<KeptSeat> parse_kept_seat(std::string_view text);

}  // namespace tictactoe::client
