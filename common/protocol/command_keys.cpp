#include "common/protocol/command_keys.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tictactoe {

std::string reminder_of(std::string_view form) { return fmt::format("The form is: {}", form); }

CommandKeys::CommandKeys(std::string_view words, std::initializer_list<std::string_view> keys,
                         std::string_view form)
    : form_{form} {
  for (auto word = take_word(words); !word.empty() && !objection_; word = take_word(words)) {
    const auto typed = take_until(word, '=');
    const auto* key = std::ranges::find_if(
        keys, [&](std::string_view known) { return equal_ignoring_case(known, typed); });
    if (key == keys.end() || has(*key) || word.empty()) {
      refuse(reminder_of(form_));
    } else {
      pairs_.emplace_back(*key, word);
    }
  }
}

std::optional<std::int64_t> CommandKeys::number(std::string_view key, Range range) {
  const auto typed = value(key);
  const auto number = parse_number(typed.value_or(""), range);
  if (typed && !number) {
    range.max == Range{}.max
        ? refuse(reminder_of(form_))
        : refuse(fmt::format("{}= takes a number from {} to {}.", key, range.min, range.max));
  }
  return number;
}

std::optional<Seconds> CommandKeys::seconds(std::string_view key, Range range) {
  const auto count = number(key, range);
  return count ? std::optional{Seconds{*count}} : std::nullopt;
}

bool CommandKeys::flag(std::string_view key) {
  if (has(key) && !is(key, "yes")) refuse(reminder_of(form_));
  return has(key);
}

void CommandKeys::refuse(std::string_view why) {
  if (!objection_) objection_ = why;
}

std::optional<std::string_view> CommandKeys::value(std::string_view key) const {
  for (const auto& [known, value] : pairs_) {
    if (known == key) return value;
  }
  return std::nullopt;
}

}  // namespace tictactoe
