#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// UTF-8 text, through utf8proc.

namespace tictactoe {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// In NFC, or nothing if the bytes are not UTF-8.
std::optional<std::string> normalize(std::string_view bytes);

/// Equal for two valid texts that differ only in letter case.
std::string fold_case(std::string_view text);

/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string decode(std::string_view bytes);
std::string encode(char32_t code_point);

bool is_white_space(char32_t code_point);
bool is_visible(char32_t code_point);

/// Whether it only affects its neighbours, as a joiner does.
bool is_ignorable(char32_t code_point);

/// Whether it could steer a terminal, break a line or reorder the text around it.
bool is_control(char32_t code_point);

/// Safe to show whoever sent it: controls and bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view bytes);

/// A no-break space, and any other kind, becomes a plain one. Bytes that are not UTF-8 stay.
std::string with_plain_spaces(std::string_view bytes);

/// The characters as a reader counts them (grapheme clusters). They point into `text`.
std::vector<std::string_view> characters(std::string_view text);

/// How many columns of a terminal it fills: 0, 1 or 2.
int columns(char32_t code_point);

}  // namespace tictactoe
