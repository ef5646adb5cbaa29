#pragma once

namespace tictactoe {

/// What a server does with its data file.
enum class FileUse {
  take_up,       // the rooms and tournaments that the last server left
  start_afresh,  // with only the finished games and the tables
  read,          // finished games, beside any server that has the file
};

}  // namespace tictactoe
