#pragma once

#include <cstdint>

#include "client/core/setup/prompter.hpp"

namespace tictactoe::client {

/// Asks until an answer will do. A person is asked again after a wrong one; a script is not.
/// Each call throws BackedOut, Failure or UsageError where it gets none.
class Dialog {
 public:
  Dialog(Prompter& prompter, bool with_person) : prompter_{prompter}, with_person_{with_person} {}

  std::size_t choose(Question question);

  /// Asks only if nothing that will do has been `typed` already.
  Name ask_name(std::optional<std::string> typed, Question question);

  Rules ask_board(Rules current);
  Level ask_level(Rules board);
  TournamentName ask_tournament_name();

  /// One at which a server answers.
  Address ask_address(std::uint16_t port, std::string suggestion);
  Address find_server();

 private:
  /// `read` gives the value, or throws Failure with the complaint.
  auto ask_text(Question question, const auto& read);

  Prompter& prompter_;
  bool with_person_;
};

}  // namespace tictactoe::client
