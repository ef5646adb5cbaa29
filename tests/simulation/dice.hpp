#pragma once

#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "server/core/base/shell.hpp"

namespace tictactoe::simulation {

/// All chance in one schedule, the server's included, so that a seed repeats it exactly.
class Dice final : public server::Chance {
 public:
  explicit Dice(std::uint64_t seed) : engine_{seed} {}

  std::size_t pick(std::size_t count) override { return engine_() % count; }
  Mark first_turn() override { return both_marks[pick(2)]; }
  std::string token() override { return fmt::format("{:032x}", engine_()); }
  bool one_in(std::size_t count) { return pick(count) == 0; }

 private:
  std::mt19937_64 engine_;
};

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error{promise};
}

}  // namespace tictactoe::simulation
