#pragma once

#include "client/core/controls/table_controls.hpp"
#include "client/view/scene.hpp"

namespace tictactoe::client {

/// A tournament, for its organiser and for an entrant between games. The session must have a table.
Canvas table_screen(const Scene& scene, const TableControls& controls, Size size);

}  // namespace tictactoe::client
