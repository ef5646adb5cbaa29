#pragma once

#include "server/core/base/shell.hpp"

namespace tictactoe::test {

/// Its tokens are short, so that a fuzzer finds them.
struct CountingChance final : server::Chance {
  Mark first_turn() override { return both_marks[pick(2)]; }
  std::size_t pick(std::size_t count) override { return ++picks % count; }
  std::string token() override { return std::to_string(++tokens); }

  std::size_t picks = 0;
  int tokens = 0;
};

}  // namespace tictactoe::test
