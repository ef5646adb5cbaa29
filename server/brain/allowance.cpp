#include "server/brain/allowance.hpp"

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::server {
namespace {

/// The program and its libraries, without the tables.
constexpr std::int64_t own_bytes = 10'000'000;

Clock::duration milliseconds(std::int64_t count) {
  return Milliseconds{std::min<std::int64_t>(count, INT32_MAX)};
}

}  // namespace

void Allowance::note(std::string_view key_and_value) {
  const std::string key = to_lower(take_word(key_and_value));
  const auto number = key_and_value.starts_with('-') ? 0 : parse_number(key_and_value);
  if (key == "rule") is_freestyle_ = key_and_value == "0";
  if (!number) return;
  if (key == "timeout_turn") turn_ = milliseconds(*number);
  if (key == "time_left") left_ = milliseconds(*number);
  // For these two, zero means no limit.
  if (key == "max_memory") memory_ = *number == 0 ? std::nullopt : number;
  if (key == "timeout_match") {
    match_ = left_ = *number == 0 ? std::nullopt : std::optional{milliseconds(*number)};
  }
}

std::optional<std::string> Allowance::objection() const {
  if (!is_freestyle_) return "Only rule 0 is played: freestyle, where five or more in a row win.";
  if (memory_ && *memory_ < own_bytes) {
    return fmt::format("max_memory must be at least {} bytes.", own_bytes);
  }
  return std::nullopt;
}

/// A little is kept back for the last look at the clock, and for the answer's way.
Clock::duration Allowance::time_for_move() const {
  constexpr int moves_to_come = 20;
  const auto limit = std::min(turn_, left_ ? *left_ / moves_to_come : turn_);
  return limit - limit / 32 - Milliseconds{5};
}

void Allowance::spend(Clock::duration time) {
  if (left_) *left_ -= time;
}

std::size_t Allowance::bytes_for_tables() const {
  if (!memory_) return Engine::default_bytes;
  return std::clamp<std::int64_t>(*memory_ - own_bytes, 0, Engine::default_bytes);
}

}  // namespace tictactoe::server
