#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/past/replay.hpp"
#include "client/core/setup/found_server.hpp"
#include "client/core/setup/kept_seat.hpp"
#include "client/core/setup/question.hpp"

namespace tictactoe::client {

/// Whom the setup can ask. Each call returns when it has its answer.
class Prompter {
 public:
  virtual ~Prompter() = default;

  /// Nothing if the player backs out, or the input has ended.
  virtual std::optional<std::string> ask(const Question& question) = 0;
  virtual std::vector<FoundServer> find_servers() = 0;

  /// The lines of the answers. Throws Failure.
  virtual std::vector<Message> look_up(const Venue& venue, std::vector<Command> questions) = 0;

  /// Lets the player step through it.
  virtual void show(Replay replay) = 0;
};

/// The player has backed out of a question. From a menu, that leads back to it.
struct BackedOut : Cancelled {};

}  // namespace tictactoe::client
