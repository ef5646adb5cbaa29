#include "common/text/player_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/unicode.hpp"

namespace tictactoe {
namespace {

std::string with_single_spaces(std::string_view text) {
  std::string spaced;
  bool space_due = false;
  for (const char32_t code_point : decode(text)) {
    if (is_white_space(code_point)) {
      space_due = !spaced.empty();
      continue;
    }
    if (std::exchange(space_due, false)) spaced += ' ';
    spaced += encode(code_point);
  }
  return spaced;
}

bool looks_like_the_computers(std::string_view name) {
  auto code_points = decode(fold_case(name));
  std::erase_if(code_points, is_ignorable);
  return code_points.starts_with(U"computer (") && code_points.ends_with(U')');
}

}  // namespace

std::expected<std::string, std::string> clean_text(std::string_view typed, const TextRules& rules) {
  const auto refuse = [&](std::string_view rule) {
    return std::unexpected{fmt::format("A {} {}.", rules.noun, rule)};
  };

  const auto normalized = normalize(typed);
  if (!normalized) return refuse("must be UTF-8; check your terminal's or file's encoding");

  std::string text = with_single_spaces(*normalized);
  const auto code_points = decode(text);
  if (std::ranges::any_of(code_points, is_control)) {
    return refuse("cannot hold control characters or direction overrides");
  }
  if (std::ranges::none_of(code_points, is_visible)) {
    return refuse("needs at least one visible character");
  }
  if (characters(text).size() > rules.max_characters) {
    return refuse(fmt::format("can have at most {} characters", rules.max_characters));
  }
  if (text.size() > rules.max_bytes) {
    return refuse(fmt::format("can take at most {} bytes; try a shorter one", rules.max_bytes));
  }
  if (!rules.may_name_the_computer && looks_like_the_computers(text)) {
    return refuse("like Computer (hard) belongs to the computer; choose another");
  }
  return text;
}

}  // namespace tictactoe
