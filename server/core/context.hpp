#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "common/game/mark.hpp"
#include "server/core/limits.hpp"
#include "server/core/log.hpp"
#include "server/core/schedule.hpp"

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

/// What every part of the core shares.
struct Context {
  Limits limits;
  Chance& chance;
  Log log;
  Schedule schedule;
  std::int64_t games_ended = 0;
  std::int64_t moves_accepted = 0;

  Time now() const { return schedule.now(); }
};

}  // namespace tictactoe::server
