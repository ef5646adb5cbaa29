#pragma once

#include <variant>

#include "client/core/setup/setup.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::client {

inline constexpr std::string_view program_name = "tictactoe";

struct Options {
  Request request;
  std::optional<Command> question;  // a LIST, a HISTORY or a REPLAY, in place of playing
  bool with_person = false;
  bool plain = false;
};

/// Throws UsageError. Without a person to show the menu to, a way to play must be given.
std::variant<Options, Information> parse_options(Arguments arguments, bool at_terminal);

}  // namespace tictactoe::client
