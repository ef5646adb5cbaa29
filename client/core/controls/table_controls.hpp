#pragma once

#include <cstddef>
#include <string>

#include "client/core/controls/input.hpp"
#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// What keys and clicks do at a tournament's table.
class TableControls {
 public:
  enum class Asking { nothing, whether_to_cancel, whether_to_quit };

  /// The session must have a table.
  void press(const Input& input, Session& session);

  /// To be given all of the session's news.
  void hear(const News& news);

  Asking asking() const { return asking_; }
  const std::string& refusal() const { return refusal_; }

  /// It stays with its entrant as the ranks change. At first it is the player's own, or the top.
  std::size_t selected_row(const Table& table) const;

 private:
  void select(const Table& table, std::size_t row);
  void lead(const Input& input, Session& session);

  Asking asking_ = Asking::nothing;
  std::string selected_name_;
  std::string refusal_;
};

}  // namespace tictactoe::client
