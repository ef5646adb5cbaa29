#include "client/view/drawing/text_layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/ascii.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

/// Removes as many whole characters from the start of `text` as fit, and at least one.
std::string_view take_columns(std::string_view& text, int width) {
  std::size_t size = 0;
  for (const auto character : characters(text)) {
    width -= width_of(character);
    if (width < 0 && size > 0) break;
    size += character.size();
  }
  const auto taken = text.substr(0, size);
  text.remove_prefix(size);
  return taken;
}

}  // namespace

std::vector<Glyph> glyphs_of(std::string_view text) {
  std::vector<Glyph> glyphs;
  for (const auto character : characters(text)) {
    bool after_wide = false;
    for (const char32_t code_point : decode(character)) {
      const int width = columns(code_point);
      if (is_ignorable(code_point) || (after_wide && width > 0)) continue;
      if (width > 0) glyphs.push_back({.text = {}, .width = width});
      if (!glyphs.empty()) glyphs.back().text += encode(code_point);
      after_wide = after_wide || width > 1;
    }
  }
  return glyphs;
}

int width_of(std::string_view text) {
  int width = 0;
  for (const Glyph& glyph : glyphs_of(text)) width += glyph.width;
  return width;
}

std::string fit(std::string_view text, int width) {
  if (width_of(text) <= width) return std::string{text};
  return fmt::format("{}…", take_columns(text, width - 1));
}

std::string fit_end(std::string_view text, int width) {
  const int excess = width_of(text) - width;
  if (excess <= 0) return std::string{text};
  take_columns(text, excess + 2);  // The ellipsis takes one, and half a wide character one.
  return fmt::format("…{}", text);
}

std::string pad(std::string_view text, int width) {
  return std::string{text} + std::string(std::max(0, width - width_of(text)), ' ');
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    auto rest = text;
    auto line = take_columns(rest, width);
    const auto space = line.rfind(' ');
    const bool splits_a_word = !rest.empty() && rest.front() != ' ';
    if (splits_a_word && space != std::string_view::npos) line = line.substr(0, space + 1);
    lines.emplace_back(trim(line));
    text = trim(text.substr(line.size()));
  }
  return lines;
}

}  // namespace tictactoe::client
