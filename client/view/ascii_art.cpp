#include "client/view/ascii_art.hpp"

#include <array>
#include <string_view>
#include <utility>

namespace tictactoe::client {

std::string in_ascii(const std::string& glyph, Style style) {
  constexpr std::array<std::pair<std::string_view, const char*>, 10> stand_ins{{
      {"─", "-"},
      {"━", "="},
      {"│┃", "|"},
      {"╭╮╰╯├┤┬┴┼┏┓┗┛", "+"},
      {"█", "#"},
      {"▀", "\""},
      {"▄", "."},
      {"▸", ">"},
      {"◂", "<"},
      {"·…", "."},
  }};
  if (glyph.size() < 2) return glyph;
  if (style.ink == Ink::white_on_black) return " ";  // no scanner reads a QR code made of letters
  for (const auto& [drawn, stand_in] : stand_ins) {
    if (drawn.contains(glyph)) return stand_in;
  }
  return glyph;
}

}  // namespace tictactoe::client
