#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/core/setup/setup.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::client {

inline constexpr std::string_view program_name = "tictactoe";

struct Options {
  Request request;
  Preferences preferences;
  std::optional<Command> query;       // such as a LIST or a REVIEW, in place of the request
  std::optional<std::string> engine;  // the program that makes the moves
  bool name_is_engines = false;       // as no other was given
  bool names_data_file = false;
  bool with_person = false;
  bool plain = false;
};

/// Throws UsageError. Without a person to show the menu to, a way to play must be given.
std::variant<Options, Information> parse_options(Arguments arguments, bool at_terminal);

}  // namespace tictactoe::client
