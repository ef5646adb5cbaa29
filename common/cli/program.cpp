#include "common/cli/program.hpp"

#include <algorithm>
#include <iostream>
#include <vector>

#include "common/text/unicode.hpp"

namespace tictactoe {

int run_program(std::string_view name, int argc, char** argv,
                const std::function<void(Arguments)>& body) {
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

void print_now(std::string_view text) { std::cout << text << std::flush; }

}  // namespace tictactoe
