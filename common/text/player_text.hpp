#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace tictactoe {

struct TextRules {
  std::string_view noun;
  std::size_t max_characters;
  std::size_t max_bytes;
  bool may_name_the_computer = true;
};

/// The text in NFC, trimmed and with single spaces; or a sentence on the rule that it breaks.
std::expected<std::string, std::string> clean_text(std::string_view typed, const TextRules& rules);

/// Text from a player. It can only be made by checking it, so whoever holds one may show it.
template <const TextRules& rules>
class PlayerText {
 public:
  static std::expected<PlayerText, std::string> parse(std::string_view typed) {
    auto cleaned = clean_text(typed, rules);
    if (!cleaned) return std::unexpected{std::move(cleaned.error())};
    return PlayerText{std::move(*cleaned)};
  }

  const std::string& str() const { return text_; }
  bool operator==(const PlayerText&) const = default;

 private:
  explicit PlayerText(std::string text) : text_{std::move(text)} {}

  std::string text_;
};

inline constexpr TextRules name_rules{
    .noun = "name", .max_characters = 24, .max_bytes = 128, .may_name_the_computer = false};
inline constexpr TextRules recorded_name_rules{
    .noun = "name", .max_characters = 28, .max_bytes = 132};
inline constexpr TextRules chat_rules{.noun = "message", .max_characters = 200, .max_bytes = 800};

using Name = PlayerText<name_rules>;

/// A name as the history has it, which may be the computer's, or have ` (2)` after it.
using RecordedName = PlayerText<recorded_name_rules>;
using ChatText = PlayerText<chat_rules>;

}  // namespace tictactoe
