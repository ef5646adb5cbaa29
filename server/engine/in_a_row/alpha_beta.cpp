#include "server/engine/in_a_row/alpha_beta.hpp"

#include <algorithm>
#include <cmath>

#include "server/engine/in_a_row/forced_win.hpp"
#include "server/engine/in_a_row/search_settings.hpp"

namespace tictactoe::server::in_a_row {
namespace {

using namespace settings;

/// The table counts the moves to a win from its own position, and a search from its root.
int nearer_by(int moves, int worth) {
  if (std::abs(worth) < proven) return worth;
  return worth > 0 ? worth + moves : worth - moves;
}

bool settles(const Finding& known, int depth, Window window) {
  if (known.worth >= proven && !known.may_be_less) return true;
  if (known.worth <= -proven && !known.may_be_more) return true;
  const bool is_outside = known.worth >= window.beta ? !known.may_be_less : !known.may_be_more;
  return window.is_narrow() && known.depth >= depth && is_outside;
}

/// Even a shallow search knows better than the network.
int improved(int guess, const std::optional<Finding>& known) {
  const bool knows_better =
      known && (known->worth > guess ? !known->may_be_less : !known->may_be_more);
  return knows_better ? known->worth : guess;
}

bool is_safely_ahead(int guess, int depth, Window window, bool is_threatened) {
  if (depth <= 0) return guess >= window.beta;
  const int lead = safe_lead + depth * safe_lead_by_depth / one_move +
                   (is_threatened ? safe_lead_under_threat : 0);
  return window.is_narrow() && window.beta > -proven && guess - lead >= window.beta;
}

bool is_hopeless(int guess, int depth, Window window) {
  const int lag = hopeless_lag + depth * hopeless_lag_by_depth / one_move;
  return window.is_narrow() && window.alpha < proven && guess + lag <= window.alpha;
}

int cut_within(Window window, int cut, int guess) {
  const int lag = std::clamp(window.alpha - guess, -2 * per_logit, 2 * per_logit);
  const int percent = window.is_narrow() ? 100 : percent_of_cut_in_main_line;
  return std::max(cut * percent / 100 + lag * cut_by_lag / per_logit, 0);
}

}  // namespace

int cut_for(int depth, int shortfall, int moves_before) {
  const double per_logit_short =
      cut_by_appeal + cut_by_appeal_and_depth * std::sqrt(1.0 * depth / one_move);
  return static_cast<int>(per_logit_short * shortfall / per_logit +
                          cut_by_order * std::sqrt(moves_before));
}

AlphaBeta::AlphaBeta(Board& board, const Weights& weights, PositionTable& table, Effort& effort)
    : board_{board}, weights_{weights}, table_{table}, effort_{effort}, totals_(max_cells + 1) {
  totals_[0] = add_up_totals(weights_, board_);
}

int AlphaBeta::try_first_move(int cell, int depth, Window window) {
  return worth_after(cell, depth - cost_of(cell), window);
}

int AlphaBeta::try_later_move(int cell, int depth, int cut, Window window) {
  depth -= cost_of(cell);
  int worth = worth_after(cell, depth - cut, window.narrowed());
  const auto is_promising = [&] { return worth > window.alpha && worth < proven; };
  if (is_promising() && cut > 0 && depth > 0) worth = worth_after(cell, depth, window.narrowed());
  if (is_promising() && !window.is_narrow()) worth = worth_after(cell, depth, window);
  return worth;
}

int AlphaBeta::cost_of(int cell) const {
  if (board_.threat(cell, board_.mover()) >= Threat::four) return cost_of_four;
  return board_.has_at_least(Threat::double_four, board_.waiter()) ? cost_of_defence : one_move;
}

int AlphaBeta::worth_after(int cell, int depth, Window window) {
  table_.prefetch(board_.key_after(cell));
  board_.play(cell);
  ++ply_;
  const int worth = -search(depth, window.for_opponent());
  --ply_;
  board_.take_back();
  return worth;
}

int AlphaBeta::search(int depth, Window window) {
  effort_.count_position();
  if (board_.free_count() == 0) return 0;
  if (const auto win = evident_win(board_)) return won - ply_ - win->moves;
  const int fives_to_block = board_.count(Threat::five, board_.waiter());
  if (fives_to_block > 1) return -won + ply_ + 2;
  if (window.alpha >= won - ply_ - 3) return window.alpha;  // no win from here is quick enough

  auto known = table_.find(board_.key());
  if (known) known->worth = nearer_by(-ply_, known->worth);
  if (known && settles(*known, depth, window)) return known->worth;

  totals_[ply_] = totals_after_move(weights_, board_, totals_[ply_ - 1]);
  if (fives_to_block == 0) return search_or_guess(depth, window, known);
  return worth_after(board_.find(Threat::five, board_.waiter()), depth, window);
}

int AlphaBeta::search_or_guess(int depth, Window window, const std::optional<Finding>& known) {
  const Summary summary = summarise(weights_, totals_[ply_], board_.mover());
  const int guess = improved(std::clamp(worth(weights_, summary), -proven / 2, proven / 2), known);
  const bool is_threatened = board_.has_at_least(Threat::double_four, board_.waiter());
  if (is_safely_ahead(guess, depth, window, is_threatened)) return guess;
  if (!known && board_.has_at_least(Threat::four_and_three, board_.mover())) {
    if (const auto win = win_by_fours(board_, effort_)) return won - ply_ - win->moves;
  }
  if (depth <= 0 || is_hopeless(guess, depth, window)) return guess;

  const int known_move = known ? known->move : no_move;
  if (known_move == no_move && depth > 3 * one_move) depth -= cut_of_unknown;
  const Best best = search_moves(depth, window, {summary, guess, known_move});
  if (effort_.is_spent()) return 0;
  table_.keep(board_.key(), {.worth = nearer_by(ply_, best.worth),
                             .depth = depth,
                             .move = best.worth > window.alpha ? best.move : known_move,
                             .may_be_more = best.worth >= window.beta,
                             .may_be_less = best.worth <= window.alpha});
  return best.worth;
}

Best AlphaBeta::search_moves(int depth, Window window, const Outlook& outlook) {
  Best best{.worth = -won + ply_ + 4};  // what a move that is not sensible leads to
  int tried = 0;
  const auto ends_search = [&](int cell, int cut) {
    const int worth = tried++ == 0 ? try_first_move(cell, depth, window)
                                   : try_later_move(cell, depth, cut, window);
    if (worth > best.worth) best = {worth, cell};
    window.alpha = std::max(window.alpha, worth);
    const bool refutes = worth >= window.beta;
    adjust_bonus(cell, depth, tried, refutes);
    return refutes || effort_.is_spent();
  };

  // Another position with the same key may have left a move that is taken here.
  const int first = outlook.best_move;
  if (first != no_move && board_.free_cells().contains(first) && ends_search(first, 0)) return best;

  MoveQueue moves{weights_, board_, outlook.summary, bonuses_[board_.mover()]};
  int top_appeal = INT_MIN;
  while (const auto move = moves.next()) {
    top_appeal = std::max(top_appeal, move->appeal);
    if (move->cell == first) continue;
    const int cut =
        cut_within(window, cut_for(depth, top_appeal - move->appeal, tried), outlook.guess);
    // A loss is only proven once every sensible move has been tried.
    if (best.worth > -proven && cut > depth + most_overdraft) break;
    if (ends_search(move->cell, cut)) break;
  }
  return best;
}

/// Only surprises count: a later move that refutes, and an early one that does not.
void AlphaBeta::adjust_bonus(int cell, int depth, int place, bool refutes) {
  if (refutes ? place == 1 : place > 3) return;
  const int goal = refutes ? most_bonus : -most_bonus / 2;
  int& bonus = bonuses_[board_.mover()][cell];
  bonus += (goal - bonus) * std::min(depth, 8 * one_move) / one_move * bonus_speed / 1000;
}

}  // namespace tictactoe::server::in_a_row
