#include <cstdlib>
#include <optional>

#include "client/app/app.hpp"
#include "client/app/options.hpp"

int main(int argc, char** argv) {
  using namespace tictactoe;
  std::optional<client::EventLoop> loop;
  const int status = run_program(client::program_name, argc, argv, [&](Arguments arguments) {
    client::run(loop.emplace(), arguments);
  });
  // Unlike a return, this does not destroy the loop, which would wait for a name lookup that hangs.
  std::exit(status);
}
