#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "client/core/controls/input.hpp"
#include "client/core/setup/dialog.hpp"

namespace tictactoe::client {

/// Turns keys and clicks into an answer while a question fills the screen.
class QuestionControls {
 public:
  explicit QuestionControls(const Question& question);

  void press(const Input& input);

  std::size_t selected() const { return selected_; }
  const std::string& draft() const { return draft_; }

  /// Once done, there is an answer unless the player backed out.
  bool done() const { return done_; }
  const std::optional<std::string>& answer() const { return answer_; }

 private:
  void press_on_choices(const Input& input);
  void press_on_text(const Input& input);
  void pick(std::size_t index);

  std::size_t choice_count_;
  std::size_t selected_;
  std::string draft_;
  std::optional<std::string> answer_;
  bool done_ = false;
};

}  // namespace tictactoe::client
