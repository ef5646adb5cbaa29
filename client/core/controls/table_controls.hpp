#pragma once

#include <cstddef>
#include <string>

#include "client/core/controls/input.hpp"
#include "client/core/tournament/tournament_session.hpp"

namespace tictactoe::client {

/// Turns keys and clicks into actions at a tournament's table.
class TableControls {
 public:
  enum class Asking { nothing, whether_to_cancel, whether_to_quit };

  /// The session must have a table.
  void press(const Input& input, TournamentSession& session);

  /// This must be given all of the session's news.
  void hear(const News& news);

  Asking asking() const { return asking_; }
  const std::string& refusal() const { return refusal_; }

  /// The selection stays with its entrant as ranks change. It starts at the player, or the top.
  std::size_t selected_row(const Table& table) const;

 private:
  void select(const Table& table, std::size_t row);
  void lead(const Input& input, TournamentSession& session);

  Asking asking_ = Asking::nothing;
  std::string selected_name_;
  std::string refusal_;
};

}  // namespace tictactoe::client
