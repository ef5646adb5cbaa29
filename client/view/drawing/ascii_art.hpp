#pragma once

#include <string>

#include "client/view/drawing/canvas.hpp"

namespace tictactoe::client {

/// Stands in for the lines, blocks and signs that the screens draw with. Other text stays as it is.
std::string in_ascii(const std::string& glyph, Style style);

}  // namespace tictactoe::client
