#include "common/cli/program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

#include "common/text/unicode.hpp"

namespace tictactoe {

std::string_view version() { return TICTACTOE_VERSION; }

int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(Arguments)>& body) {
  // Else a socket could become a standard stream that the program was started without.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  try {
    body(std::vector<std::string>(argv + std::min(argc, 1), argv + argc));
    return 0;
  } catch (const UsageError& error) {
    std::cerr << name << ": " << printable(error.what()) << " See " << name << " --help.\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << name << ": " << printable(error.what()) << '\n';
    return 1;
  }
}

std::string_view client_command() {
  const char* launcher = std::getenv("TICTACTOE_COMMAND");
  return launcher ? launcher : "tictactoe";
}

void print_now(std::string_view text) { std::cout << text << std::flush; }

}  // namespace tictactoe
