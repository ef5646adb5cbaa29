#pragma once

#include <string>
#include <string_view>
#include <vector>

// These fit text into the columns of a terminal.

namespace tictactoe::client {

/// A glyph fills one cell of a terminal, or two.
struct Glyph {
  std::string text;
  int width = 1;
};

/// Terminals disagree on the width of an emoji made of several, so it shows as its first part.
std::vector<Glyph> glyphs_of(std::string_view text);

int width_of(std::string_view text);

/// These cut to `width`, with an ellipsis at the end, or for fit_end() at the start.
std::string fit(std::string_view text, int width);
std::string fit_end(std::string_view text, int width);

/// Adds spaces up to `width`.
std::string pad(std::string_view text, int width);

/// Breaks at spaces where there are any.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace tictactoe::client
