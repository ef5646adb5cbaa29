#pragma once

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "client/view/drawing/canvas.hpp"

namespace tictactoe::test {

/// Gives the screen in a frame, with `░` for a blank in reverse video.
inline std::string as_text(const client::Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.size().height; ++y) {
    text += '|';
    for (int x = 0; x < canvas.size().width; ++x) {
      const auto& [glyph, style] = canvas.at({x, y});
      text += style.reverse && glyph == " " ? "░" : glyph;
    }
    text += "|\n";
  }
  return text;
}

/// Compares with a file of the view tests. With UPDATE_SCREENS set, writes it instead: read the
/// diff.
inline void expect_screen(const std::string& name, const client::Canvas& canvas) {
  const auto path = SOURCE_DIR "/tests/client/view/pictures/" + name + ".txt";
  if (std::getenv("UPDATE_SCREENS")) std::ofstream{path} << as_text(canvas);
  std::ostringstream expected;
  expected << std::ifstream{path}.rdbuf();
  EXPECT_EQ(as_text(canvas), expected.str()) << name;
}

}  // namespace tictactoe::test
