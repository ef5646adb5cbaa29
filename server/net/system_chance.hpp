#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "server/core/base/chance.hpp"

namespace tictactoe::server {

/// A seed makes the game's draws repeatable. Tokens always come from the system.
class SystemChance final : public Chance {
 public:
  explicit SystemChance(std::optional<std::uint64_t> seed);

  Mark first_turn() override { return both_marks[pick(both_marks.size())]; }
  std::size_t pick(std::size_t count) override;
  std::string token() override;

 private:
  std::mt19937_64 engine_;
};

}  // namespace tictactoe::server
