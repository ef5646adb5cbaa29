#pragma once

namespace tictactoe {

/// What a server does with its data file.
enum class FileUse {
  write,
  read_only,  // only finished games, beside any server that has the file
};

}  // namespace tictactoe
