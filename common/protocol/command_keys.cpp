#include "common/protocol/command_keys.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tictactoe {

std::string usage_text(std::string_view form) { return fmt::format("The form is: {}", form); }

CommandKeys::CommandKeys(std::string_view words, std::initializer_list<std::string_view> keys,
                         std::string_view form)
    : form_{form} {
  for (auto word = take_word(words); !word.empty() && !objection_; word = take_word(words)) {
    const auto typed = take_until(word, '=');
    const auto* key = std::ranges::find_if(
        keys, [&](std::string_view known) { return equal_ignoring_case(known, typed); });
    if (key == keys.end() || has(*key) || word.empty()) {
      refuse(usage_text(form_));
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
        ? refuse(usage_text(form_))
        : refuse(fmt::format("{}= takes a number from {} to {}.", key, range.min, range.max));
  }
  return number;
}

std::vector<Cell> CommandKeys::moves(std::string_view key, Rules board) {
  const auto cells = parse_moves(value(key).value_or(""), board);
  if (!cells) refuse(cells.error());
  return cells.value_or(std::vector<Cell>{});
}

bool CommandKeys::flag(std::string_view key) {
  if (has(key) && !is(key, "yes")) refuse(usage_text(form_));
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
