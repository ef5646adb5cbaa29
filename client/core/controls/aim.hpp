#pragma once

#include <string>

#include "client/core/controls/input.hpp"
#include "common/protocol/message.hpp"

namespace tictactoe::client {

/// The aim is where Enter would play: the cursor, or the name of a cell that is being typed.
///
/// Some commands are also columns. Such a letter acts as its command, which only moves the cursor
/// or asks a question, and a digit right after it makes it a column after all.
class Aim {
 public:
  Cell cursor() const { return cursor_; }
  const std::string& typed() const { return typed_; }

  void point_at(Cell cell);
  void step(Key arrow, Rules board);

  /// Without a last move it goes to the middle. What is being typed stays within its game.
  void go_to_last_move(const message::State& state, Rules board);

  /// Gives false if the input is no part of a cell's name. Both inputs are as they were typed.
  bool type(const Input& input, const Input& previous, Rules board);

 private:
  bool belongs_to_name(char key, const Input& previous, Rules board);

  Cell cursor_{.column = 1, .row = 1};
  std::string typed_;
};

}  // namespace tictactoe::client
