#pragma once

// The numbers that shape the search. They were found by playing it against itself with others.
// Worth and appeal are in the network's units, and depth in hundredths of a move.
namespace tictactoe::server::in_a_row::settings {

inline constexpr int one_move = 100;

/// Each round of the search goes this much deeper, and first expects the last round's worth.
inline constexpr int deepening = 145;
inline constexpr int first_margin = 80;

/// Moves that leave few answers use up less depth.
inline constexpr int cost_of_four = 50;
inline constexpr int cost_of_defence = 75;

/// A move is first searched less deeply: by how much less it appeals than the best, the more so
/// with much depth left; by how many came before it; and by how far the mover is behind.
inline constexpr int cut_by_appeal = 66;
inline constexpr int cut_by_appeal_and_depth = 19;
inline constexpr int cut_by_order = 38;
inline constexpr int cut_by_lag = 18;
inline constexpr int percent_of_cut_at_root = 60;
inline constexpr int percent_of_cut_in_main_line = 82;

/// A move that is cut by this much more than all the depth is not tried.
inline constexpr int most_overdraft = 15;

/// A position that no search has seen matters less than its depth suggests.
inline constexpr int cut_of_unknown = 40;

/// A position is not searched if the network puts it this far above the window, or below it.
inline constexpr int safe_lead = 40;
inline constexpr int safe_lead_by_depth = 75;
inline constexpr int safe_lead_under_threat = 160;
inline constexpr int hopeless_lag = 230;
inline constexpr int hopeless_lag_by_depth = 110;

/// A cell that has refuted moves elsewhere gains up to this much appeal.
inline constexpr int most_bonus = 260;
inline constexpr int bonus_speed = 40;

}  // namespace tictactoe::server::in_a_row::settings
