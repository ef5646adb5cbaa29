#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "common/base/errors.hpp"

// What the two programs share around main().

namespace tictactoe {

/// The command line, without the program's name.
using Arguments = std::span<const std::string>;

/// What a program prints instead of running, for --help or --version.
struct Information {
  std::string text;
};

struct ProgramText {
  std::string_view name;
  std::string_view usage;     // above the options in --help
  std::string_view examples;  // below them
};

/// Such as `1.0.0`.
std::string_view version();

/// Runs `body`, tells the user what went wrong if anything did, and gives the exit status.
int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(Arguments)>& body);

/// How another player starts the client. A launcher such as scripts/play sets this to its own name.
std::string_view client_command();

/// Writes to standard output at once, also into a pipe.
void print_now(std::string_view text);

}  // namespace tictactoe
