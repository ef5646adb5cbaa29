#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/time.hpp"

namespace tictactoe::server {

/// What a Gomocup manager's INFO lines allow: the time, the memory and the rule.
class Allowance {
 public:
  /// What follows INFO. A key that is of no use here is passed over.
  void note(std::string_view key_and_value);

  /// Why no move can be made under it. The protocol wants that said at the next move.
  std::optional<std::string> objection() const;

  void begin_match() { left_ = match_; }
  Clock::duration time_for_move() const;
  void spend(Clock::duration time);

  std::size_t bytes_for_tables() const;

 private:
  Clock::duration turn_ = Seconds{1};
  std::optional<Clock::duration> match_;
  std::optional<Clock::duration> left_;
  std::optional<std::int64_t> memory_;
  bool is_freestyle_ = true;
};

}  // namespace tictactoe::server
