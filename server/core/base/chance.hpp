#pragma once

#include <cstddef>
#include <string>

#include "common/game/mark.hpp"

namespace tictactoe::server {

/// All that the core leaves to chance.
class Chance {
 public:
  virtual ~Chance() = default;

  virtual Mark first_turn() = 0;

  /// A number from 0 to `count` - 1.
  virtual std::size_t pick(std::size_t count) = 0;

  /// 32 hex digits that nobody can guess.
  virtual std::string token() = 0;
};

}  // namespace tictactoe::server
