#include "client/view/drawing/ascii_art.hpp"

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
  const bool in_qr_code = style.ink == Ink::white_on_black;  // no scanner reads one made of letters
  if (glyph.size() < 2 || in_qr_code) return glyph;
  for (const auto& [drawn, stand_in] : stand_ins) {
    if (drawn.contains(glyph)) return stand_in;
  }
  return glyph;
}

}  // namespace tictactoe::client
