#pragma once

namespace tictactoe {

/// How well the computer plays.
enum class Level { easy, medium, perfect };

}  // namespace tictactoe
