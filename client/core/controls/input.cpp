#include "client/core/controls/input.hpp"

#include <utility>

#include "common/base/ascii.hpp"
#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

constexpr Milliseconds longest_gap{700};  // X waits 660 before it repeats a held key

constexpr Milliseconds longest_gap_while_held{100};

/// This is shorter, as a digit is most often a move, and its clock may be running.
constexpr Milliseconds longest_gap_before_a_digit{300};

}  // namespace

Input as_command(const Input& input) {
  const auto* typed = std::get_if<char32_t>(&input);
  if (!typed || *typed > U'~') return input;
  switch (const char letter = to_lower(static_cast<char>(*typed))) {
    case 'h': return Key::left;
    case 'j': return Key::down;
    case 'k': return Key::up;
    case 'l': return Key::right;
    case ' ': return Key::enter;
    default: return static_cast<char32_t>(letter);
  }
}

int digit_of(const Input& input) {
  const auto* typed = std::get_if<char32_t>(&input);
  return typed && *typed >= U'1' && *typed <= U'9' ? static_cast<int>(*typed - U'0') : 0;
}

std::optional<Step> step_of(const Input& input) {
  if (input == Input{Key::home}) return Step::first;
  if (input == Input{Key::left}) return Step::back;
  if (input == Input{Key::right}) return Step::next;
  if (input == Input{Key::end}) return Step::last;
  return std::nullopt;
}

void edit_line(std::string& line, const Input& input) {
  const auto add = [&](char32_t character) {
    if (line.size() < max_line_bytes) line += with_plain_spaces(encode(character));
  };
  if (const auto* typed = std::get_if<char32_t>(&input)) {
    add(*typed);
  } else if (const auto* paste = std::get_if<Paste>(&input)) {
    for (const char32_t character : decode(paste->text)) add(character);
  } else if (input == Input{Key::clear_line}) {
    line.clear();
  } else if (input == Input{Key::backspace} && !line.empty()) {
    line.resize(line.size() - characters(line).back().size());
  }
}

std::optional<std::string> press_on(Question& question, const Input& input) {
  const std::size_t count = question.choices.size();
  if (count == 0) {
    edit_line(question.draft, input);
    return input == Input{Key::enter} ? std::optional{question.draft} : std::nullopt;
  }
  const Input key = as_command(input);
  std::size_t& selected = question.selected;
  if (key == Input{Key::down}) selected = (selected + 1) % count;
  if (key == Input{Key::up}) selected = (selected + count - 1) % count;
  if (key == Input{Key::home}) selected = 0;
  if (key == Input{Key::end}) selected = count - 1;
  if (key == Input{U'q'}) return "quit";
  if (question.is_yes_or_no && key == Input{U'y'}) return "yes";
  if (question.is_yes_or_no && key == Input{U'n'}) return "no";
  if (question.lists_games && key == Input{U'v'}) return "review " + std::to_string(selected + 1);
  if (count == 10 && key == Input{U'0'}) return "10";

  std::size_t number = key == Input{Key::enter} ? selected + 1 : digit_of(key);
  if (const auto* click = std::get_if<RowClick>(&key)) number = click->index + 1;
  return number >= 1 && number <= count ? std::optional{std::to_string(number)} : std::nullopt;
}

std::optional<ReviewExit> press_on(Review& review, const Input& input) {
  const Input key = as_command(input);
  const bool goes_back = key == Input{Key::escape} || key == Input{U'q'};
  if (review.is_in_line() && (goes_back || key == Input{U'f'})) {
    review.leave_line();
    return std::nullopt;
  }
  if (goes_back) return ReviewExit::back;
  if (key == Input{U't'}) return ReviewExit::try_again;
  if (key == Input{U'f'}) review.follow_line();
  if (key == Input{Key::up}) review.go_to_verdict(-1);
  if (key == Input{Key::down}) review.go_to_verdict(1);
  if (const auto step = step_of(key)) review.step(*step);
  return std::nullopt;
}

bool StrayKeys::is_stray(const Input& input, Time now) {
  const auto gap = now - std::exchange(last_arrival_, now);
  if (input != repeating_ || gap > (only_if_held_ ? longest_gap_while_held : longest_gap))
    repeating_.reset();

  const bool is_text = std::holds_alternative<char32_t>(input) || input == Input{Key::enter} ||
                       input == Input{Key::backspace};
  const bool goes_on = digit_of(input) > 0 ? in_words() && gap < longest_gap_before_a_digit
                                           : is_text && gap <= longest_gap;
  word_length_ = word_length_ > 0 && goes_on ? word_length_ + 1 : 0;
  return repeating_ || word_length_ > 0;
}

}  // namespace tictactoe::client
