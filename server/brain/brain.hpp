#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/base/time.hpp"
#include "server/engine/engine.hpp"

namespace tictactoe::server {

inline constexpr std::string_view brain_name = "pbrain-tictactoe";

/// Holds the limits that a Gomocup manager's INFO lines set: the time, the memory and the rule.
class GomocupLimits {
 public:
  /// Takes the text after INFO, and ignores keys that are of no use here.
  void parse_info(std::string_view key_and_value);

  /// Says why no move can be made within the limits. The protocol wants that said at the next move.
  std::optional<std::string> error_for_move() const;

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

/// Plays `hard` through the Gomocup protocol. Each line of the manager gets at most one line in
/// reply, and a command that gets ERROR changes nothing.
class Brain {
 public:
  Brain(std::function<Time()> now, std::uint64_t seed) : now_{std::move(now)}, random_{seed} {}

  std::optional<std::string> answer(std::string_view line);
  bool has_ended() const { return has_ended_; }

 private:
  /// Collects the stones between BOARD and DONE.
  struct Setup {
    Grid stones;
    std::optional<std::string> error;
  };

  std::optional<std::string> execute(const std::string& verb, std::string_view rest);
  std::optional<std::string> continue_setup(std::string_view line);
  std::string start(std::string_view columns, std::string_view rows);
  std::string take_back(std::string_view text);
  std::string move_on(Grid stones);
  Engine& engine();

  std::function<Time()> now_;
  Random random_;
  GomocupLimits limits_;
  std::optional<Rules> rules_;
  Grid stones_;  // The engine's own stones are O.
  std::optional<Setup> setup_;
  std::optional<Engine> engine_;
  bool follows_unknown_command_ = false;
  bool has_ended_ = false;
};

}  // namespace tictactoe::server
