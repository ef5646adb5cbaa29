#include <iostream>
#include <random>

#include "common/cli/command_line.hpp"
#include "common/protocol/gomocup.hpp"
#include "common/protocol/line_splitter.hpp"
#include "server/brain/brain.hpp"

namespace tictactoe::server {
namespace {

constexpr ProgramText program{.name = brain_name,
                              .usage = R"(Usage: pbrain-tictactoe

Plays freestyle five in a row for a Gomocup manager, on standard input and output.
It is the computer of tictactoe, at the level hard.
)",
                              .examples = R"(Examples:
  printf 'START 15\nTURN 7,7\n' | pbrain-tictactoe    answer one move
  tictactoe HOST --engine pbrain-tictactoe            play on a server

Exit status: 0 after END or the end of the input, 2 for a wrong command line.
)"};

void run_protocol() {
  Brain brain{Clock::now, std::random_device{}()};
  LineSplitter splitter{gomocup::max_line_bytes};
  for (bool has_input = true; has_input && !brain.has_ended();) {
    char byte = '\n';  // At the end of the input this stays, and ends the last line.
    has_input = static_cast<bool>(std::cin.get(byte));
    const bool was_too_long = splitter.too_long();
    if (const auto line = splitter.push(byte)) {
      if (const auto answer = brain.answer(*line)) print_now(*answer + '\n');
    } else if (splitter.too_long() && !was_too_long) {
      print_now("ERROR That line is too long.\n");
    }
  }
}

void run(Arguments arguments) {
  CommandLine line{0};
  line.parse(arguments);
  if (const auto information = line.information(program)) {
    print_now(information->text);
  } else {
    run_protocol();
  }
}

}  // namespace
}  // namespace tictactoe::server

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(server::brain_name, argc, argv, server::run);
}
