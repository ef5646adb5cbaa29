#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/controls/game_controls.hpp"
#include "client/core/session/session.hpp"
#include "client/view/drawing/canvas.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::client {

/// A scene holds all that the screen of a room is drawn from.
struct Scene {
  const Session& session;
  const GameControls& controls;
  const Invitation& invitation;
  Time now;
  Point& scroll;  // how far a board that does not fit has moved, kept from one drawing to the next
  std::string_view warning;  // that games are not being saved
  const KnownRoom& room = session.room();

  std::int64_t seconds_to(Time deadline) const { return time_left<Seconds>(deadline, now).count(); }
};

/// Gives words such as "watching · 30 s a move".
std::string facts_of(const KnownRoom& room);

/// Draws the game's name on the left, and those facts on the right.
void draw_header(Canvas& canvas, Rect row, const KnownRoom& room);

/// Gives what the player must answer with y or n, if anything.
std::string pending_question(const Scene& scene);

/// Gives an empty text while the connection works.
std::string connection_status(const Scene& scene);

/// Draws the server's status, what else the player should know, and the line that is being typed.
/// Returns the rows that are left between them.
Rect draw_status(Canvas& canvas, Rect area, const Scene& scene);

/// Gives as much of a cell's name as has been typed.
std::string typed_cell(const Scene& scene);

std::vector<KeyHint> key_hints(const Scene& scene);

/// Draws the rules of the board, or all of the keys, which a narrow window has no row for.
void draw_help(Canvas& canvas, const Scene& scene);

/// Draws a block for each player, for a tall and narrow area.
void draw_players_panel(Canvas& canvas, Rect area, const Scene& scene);

/// Draws a row for each player.
void draw_player_rows(Canvas& canvas, Rect area, const Scene& scene);

/// Draws the latest lines that fit. With nobody to talk to, it draws the latest moves.
void draw_chat(Canvas& canvas, Rect area, const Scene& scene);

/// Draws the same in a box.
void draw_chat_panel(Canvas& canvas, Rect area, const Scene& scene);

}  // namespace tictactoe::client
