#include "client/core/controls/question_controls.hpp"

#include "common/text/unicode.hpp"

namespace tictactoe::client {

QuestionControls::QuestionControls(const Question& question)
    : choice_count_{question.choices.size()},
      selected_{question.preselected},
      draft_{printable(question.last_answer)} {}

void QuestionControls::press(const Input& input) {
  if (input == Input{Key::escape}) {
    done_ = true;
  } else if (choice_count_ == 0) {
    press_on_text(input);
  } else {
    press_on_choices(as_command(input));
  }
}

void QuestionControls::press_on_choices(const Input& input) {
  if (input == Input{U'q'}) done_ = true;
  if (input == Input{Key::down}) selected_ = (selected_ + 1) % choice_count_;
  if (input == Input{Key::up}) selected_ = (selected_ + choice_count_ - 1) % choice_count_;
  if (input == Input{Key::home}) selected_ = 0;
  if (input == Input{Key::end}) selected_ = choice_count_ - 1;
  if (input == Input{Key::enter}) pick(selected_);
  if (const int digit = digit_of(input); digit > 0) pick(digit - 1);
  if (const auto* click = std::get_if<RowClick>(&input)) pick(click->index);
}

void QuestionControls::press_on_text(const Input& input) {
  edit_line(draft_, input);
  if (input != Input{Key::enter}) return;
  answer_ = draft_;
  done_ = true;
}

void QuestionControls::pick(std::size_t index) {
  if (index >= choice_count_) return;
  answer_ = std::to_string(index + 1);
  done_ = true;
}

}  // namespace tictactoe::client
