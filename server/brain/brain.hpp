#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/time.hpp"
#include "server/brain/allowance.hpp"
#include "server/engine/engine.hpp"
#include "server/engine/random.hpp"

namespace tictactoe::server {

inline constexpr std::string_view brain_name = "pbrain-tictactoe";

/// `hard` behind the Gomocup protocol: a manager's line in, and at most one line out.
/// A command that gets ERROR changes nothing.
class Brain {
 public:
  Brain(std::function<Time()> now, std::uint64_t seed) : now_{std::move(now)}, random_{seed} {}

  std::optional<std::string> answer(std::string_view line);
  bool has_ended() const { return has_ended_; }

 private:
  /// The stones that follow BOARD, up to DONE.
  struct Setup {
    Grid stones;
    std::optional<std::string> error;
  };

  std::optional<std::string> obey(const std::string& verb, std::string_view rest);
  std::optional<std::string> continue_setup(std::string_view line);
  std::string start(std::string_view columns, std::string_view rows);
  std::string take_back(std::string_view text);
  std::string move_on(Grid stones);
  Engine& engine();

  std::function<Time()> now_;
  Random random_;
  Allowance allowance_;
  std::optional<Rules> rules_;
  Grid stones_;  // its own are O
  std::optional<Setup> setup_;
  std::optional<Engine> engine_;
  bool follows_unknown_command_ = false;
  bool has_ended_ = false;
};

}  // namespace tictactoe::server
