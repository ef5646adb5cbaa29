#pragma once

#include <stdexcept>

namespace tictactoe {

/// Ends a program with status 1. The text gives the cause, and what to try.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Ends a program with status 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace tictactoe
