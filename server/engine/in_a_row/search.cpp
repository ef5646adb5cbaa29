#include "server/engine/in_a_row/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "server/engine/in_a_row/vcf.hpp"

namespace tictactoe::server::in_a_row {
namespace {

// These parameters were tuned by self-play. Value and policy are in the network's units, and
// depth is in hundredths of a ply.
constexpr int one_ply = 100;
constexpr int max_depth = 200 * one_ply;

/// Each iteration goes this much deeper, with an aspiration window around the last value.
constexpr int depth_step = 145;
constexpr int aspiration_delta = 70;

/// Forcing moves are extended: they use up less than a ply of depth.
constexpr int depth_of_four = 30;
constexpr int depth_of_defence = 75;

/// A late move is reduced by how far its policy is below the best, the more so with much depth
/// left, by how many moves came before it, and by how far the evaluation is below alpha.
constexpr int reduction_by_policy = 66;
constexpr int reduction_by_policy_and_depth = 19;
constexpr int reduction_by_move_count = 33;
constexpr int reduction_by_eval = 18;
constexpr int root_reduction_percent = 66;
constexpr int pv_reduction_percent = 82;

/// A move is pruned if its reduction exceeds the remaining depth by more than this.
constexpr int late_move_pruning_margin = 50;

/// A position without a move in the table matters less than its depth suggests.
constexpr int internal_iterative_reduction = 30;

/// A position is pruned if its evaluation is this far above the window, or this far below it.
constexpr int futility_margin = 30;
constexpr int futility_margin_by_depth = 68;
constexpr int futility_margin_under_threat = 160;
constexpr int razoring_margin = 250;
constexpr int razoring_margin_by_depth = 125;

/// A cell that has caused cutoffs elsewhere has up to this much added to its policy.
constexpr int max_history = 260;
constexpr int history_rate = 40;
constexpr int history_noise = 20;

/// So much is added for the move that last refuted the opponent's last move, and for the one that
/// last did well after the mover's own.
constexpr int counter_move_bonus = 120;
constexpr int follow_up_bonus = 90;

/// An attack mostly goes on in a line with the mover's last move.
constexpr int own_line_bonus = 60;
constexpr int last_line_bonus = -20;

/// The network's values are cut off here, well short of value_hopeless.
constexpr int max_eval = 15 * logit_scale;

using PerCell = std::array<std::int16_t, max_cells>;
using Entry = TranspositionTable::Entry;

/// Only a value between alpha and beta matters. Of any other, a bound is enough.
struct Window {
  int alpha;
  int beta;

  /// Beyond the network's values there are only wins and losses, so it is open on that side.
  static Window around(int expected, int delta) {
    const int middle = std::clamp(expected, -max_eval, max_eval);
    return {middle - delta < -max_eval ? -value_win : middle - delta,
            middle + delta > max_eval ? value_win : middle + delta};
  }

  bool is_null() const { return beta - alpha == 1; }
  Window null() const { return {alpha, alpha + 1}; }
  Window for_opponent() const { return {-beta, -alpha}; }
};

/// The table counts the plies to a win from its own position, and the search from its root.
std::int16_t value_to_table(int value, int ply) {
  if (std::abs(value) >= value_proven) value += value > 0 ? ply : -ply;
  return static_cast<std::int16_t>(value);
}

std::int16_t value_from_table(int value, int ply) { return value_to_table(value, -ply); }

bool is_table_cutoff(const Entry& entry, int depth, Window window) {
  if (entry.value >= value_proven && entry.is_lower_bound) return true;
  if (entry.value <= -value_proven && entry.is_upper_bound) return true;
  const bool is_outside = entry.value >= window.beta ? entry.is_lower_bound : entry.is_upper_bound;
  return window.is_null() && entry.depth >= depth && is_outside;
}

bool is_futility_cutoff(int eval, int depth, Window window, bool is_threatened) {
  if (depth <= 0) return eval >= window.beta;
  const int margin = futility_margin + depth * futility_margin_by_depth / one_ply +
                     (is_threatened ? futility_margin_under_threat : 0);
  return window.is_null() && window.beta > -max_eval && eval - margin >= window.beta;
}

bool is_razored(int eval, int depth, Window window) {
  const int margin = razoring_margin + depth * razoring_margin_by_depth / one_ply;
  return window.is_null() && window.alpha < max_eval && eval + margin <= window.alpha;
}

/// The move's policy is `policy_gap` below that of the best move.
int base_reduction(int depth, int policy_gap, int move_count) {
  const auto root_of = [](int number) { return std::sqrt(static_cast<float>(number)); };
  const float per_logit =
      reduction_by_policy + reduction_by_policy_and_depth * root_of(depth) * (1 / root_of(one_ply));
  return static_cast<int>(per_logit * static_cast<float>(policy_gap) * (1.0F / logit_scale) +
                          reduction_by_move_count * root_of(move_count));
}

int adjusted_reduction(int reduction, Window window, int eval) {
  const int deficit = std::clamp(window.alpha - eval, -2 * logit_scale, 2 * logit_scale);
  const int percent = window.is_null() ? 100 : pv_reduction_percent;
  return std::max(reduction * percent / 100 + deficit * reduction_by_eval / logit_scale, 0);
}

/// The gap to a number that is not below the limit wraps around, and so is never the least.
VECTORISED int largest_below(int limit, std::span<const int> numbers) {
  const auto most = static_cast<unsigned>(limit) - 1;
  unsigned least_gap = UINT_MAX;
  for (const int number : numbers) least_gap = std::min(least_gap, most - number);
  return static_cast<int>(most - least_gap);
}

/// Yields the candidate moves, the highest policy first. Most nodes want only the first few, so it
/// selects them one by one instead of sorting.
class MovePicker {
 public:
  MovePicker(const Weights& weights, const Board& board, const Hidden& hidden,
             const PerCell& bonuses) {
    std::array<ScoredMove, max_cells> moves;
    board.candidate_moves().for_each([&](int cell) { moves[count_++].cell = cell; });
    policy_head(weights, board, hidden, std::span{moves}.first(count_));
    for (int n = 0; n < count_; ++n) {
      keys_[n] = (moves[n].policy + bonuses[moves[n].cell]) << cell_bits | moves[n].cell;
    }
  }

  std::optional<ScoredMove> next() {
    if (picked_++ >= count_) return std::nullopt;
    last_key_ = largest_below(last_key_, std::span{keys_}.first(count_));
    return ScoredMove{.cell = last_key_ & ((1 << cell_bits) - 1), .policy = last_key_ >> cell_bits};
  }

 private:
  static constexpr int cell_bits = std::bit_width(unsigned{max_cells});

  std::array<int, max_cells> keys_;  // Each packs a policy and a cell.
  int count_ = 0;
  int picked_ = 0;
  int last_key_ = INT_MAX;
};

/// Runs a principal variation search that the network orders, reduces and prunes. Once the effort
/// is spent, the values that its nodes return mean nothing.
class Searcher {
 public:
  Searcher(Board& board, const Weights& weights, TranspositionTable& table, Effort& effort,
           Evaluation root, Random& random)
      : board_{board},
        weights_{weights},
        table_{table},
        effort_{effort},
        root_moves_{std::move(root.moves)},
        best_{.value = std::clamp(root.value, -max_eval, max_eval),
              .move = root_moves_.front().cell},
        accumulators_(max_cells + 1) {
    accumulators_[0] = refresh_accumulator(weights_, board_);
    // A little noise in the order of moves makes each game from a position a different one.
    std::uniform_int_distribution<std::int16_t> noise{-history_noise, history_noise};
    for (const Mark mark : both_marks) {
      counter_moves_[mark].fill(no_move);
      follow_ups_[mark].fill(no_move);
      board_.free_cells().for_each([&](int cell) { history_[mark][cell] = noise(random); });
    }
  }

  SearchResult iterative_deepening() {
    // Reductions make the search shallower than its depth, so it goes on well past a full board.
    const int depth_limit = std::min(4 * board_.free_count() * one_ply, max_depth);
    for (int depth = one_ply; depth <= depth_limit; depth += depth_step) {
      aspiration_search(depth);
      if (effort_.is_spent() || std::abs(best_.value) >= value_proven) break;
    }
    // The effort may have run out after the best move was refuted, and before another was found.
    const auto not_lost = std::ranges::find_if(
        root_moves_, [&](ScoredMove move) { return !lost_moves_.contains(move.cell); });
    if (!lost_moves_.contains(best_.move) || not_lost == root_moves_.end()) return best_;
    return {std::min(last_estimate_, 0), not_lost->cell};
  }

 private:
  /// A narrow window is quicker. It is widened for as long as the value falls outside.
  void aspiration_search(int depth) {
    int expected = best_.value;
    for (int delta = depth < 4 * one_ply ? value_win : aspiration_delta; !effort_.is_spent();
         delta *= 2) {
      const Window window = Window::around(expected, delta);
      const SearchResult found = search_root(depth, window);
      if (found.value > window.alpha) best_ = found;
      if (std::abs(best_.value) <= max_eval) last_estimate_ = best_.value;
      if (found.value > window.alpha && found.value < window.beta) return;
      expected = found.value;
    }
  }

  /// A move that raises alpha goes to the front, for the next iteration.
  SearchResult search_root(int depth, Window window) {
    SearchResult best;
    for (int n = 0; n < std::ssize(root_moves_) && window.alpha < window.beta; ++n) {
      const auto move = root_moves_.begin() + n;
      const int reduction =
          base_reduction(depth, top_root_policy_ - move->policy, n) * root_reduction_percent / 100;
      const int value = search_move(move->cell, n == 0, depth, reduction, window);
      if (effort_.is_spent()) return best.value > -value_hopeless ? best : SearchResult{};
      if (value <= -value_hopeless) lost_moves_.add(move->cell);
      if (value > best.value) best = {value, move->cell};
      if (value > window.alpha) std::rotate(root_moves_.begin(), move, move + 1);
      window.alpha = std::max(window.alpha, value);
    }
    if (best.value <= -value_proven) best.value = confirm_loss(best.value, depth, window);
    return best;
  }

  /// All candidate moves lose. That is a proof only if the moves far from every mark lose too.
  int confirm_loss(int value, int depth, Window window) {
    if (is_threatened()) return value;
    if (window.alpha >= -value_hopeless) return -value_hopeless;
    const CellSet near = board_.near_moves();
    bool is_lost = true;
    CellSet{board_.free_cells()}.for_each([&](int cell) {
      if (!is_lost || near.contains(cell)) return;
      const int found = value_after(cell, depth - one_ply, {-value_proven, -value_proven + 1});
      is_lost = found <= -value_proven && !effort_.is_spent();
    });
    return is_lost ? value : -value_hopeless;
  }

  /// The first move is expected to be the best. Any other has to show in a reduced search with a
  /// null window that it deserves a full one.
  int search_move(int cell, bool is_first, int depth, int reduction, Window window) {
    depth -= depth_of(cell);
    if (is_first) return value_after(cell, depth, window);
    int value = value_after(cell, depth - reduction, window.null());
    const auto raises_alpha = [&] { return value > window.alpha && value < value_proven; };
    if (raises_alpha() && reduction > 0 && depth > 0)
      value = value_after(cell, depth, window.null());
    if (raises_alpha() && !window.is_null()) value = value_after(cell, depth, window);
    return value;
  }

  int depth_of(int cell) const {
    if (board_.threat(cell, board_.mover()) >= Threat::four) return depth_of_four;
    return is_threatened() ? depth_of_defence : one_ply;
  }

  bool is_threatened() const { return board_.has_at_least(Threat::double_four, board_.opponent()); }

  int value_after(int cell, int depth, Window window) {
    table_.prefetch(board_.key_after(cell));
    board_.play(cell);
    ++ply_;
    const int value = -search(depth, window.for_opponent());
    --ply_;
    board_.take_back();
    return value;
  }

  int search(int depth, Window window) {
    effort_.count_position();
    if (board_.free_count() == 0) return 0;
    if (const auto win = static_win(board_)) return value_win - ply_ - win->plies;
    const int fives_to_block = board_.count(Threat::five, board_.opponent());
    if (fives_to_block > 1) return -value_win + ply_ + 2;
    // Mate distance pruning applies when no win from here is quick enough.
    if (window.alpha >= value_win - ply_ - 3) return window.alpha;

    auto entry = table_.probe(board_.key());
    if (entry) entry->value = value_from_table(entry->value, ply_);
    if (entry && is_table_cutoff(*entry, depth, window)) return entry->value;

    accumulators_[ply_] = update_accumulator(weights_, board_, accumulators_[ply_ - 1]);
    if (fives_to_block == 0) return search_unforced(depth, window, entry);
    return value_after(board_.find(Threat::five, board_.opponent()), depth, window);
  }

  int search_unforced(int depth, Window window, const std::optional<Entry>& entry) {
    const Hidden hidden = hidden_layer(weights_, accumulators_[ply_], board_.mover());
    int eval = std::clamp(value_head(weights_, hidden), -max_eval, max_eval);
    // Even a shallow search knows better than the network.
    if (entry && (entry->value > eval ? entry->is_lower_bound : entry->is_upper_bound)) {
      eval = entry->value;
    }
    // A leaf is stored too, as the next iteration comes back to it. Its value is only a lower bound
    // until the search for continuous fours has failed.
    const bool is_new = !entry || (entry->depth == 0 && !entry->is_upper_bound);
    const auto as_leaf = [&](bool is_exact) {
      if (is_new) {
        table_.store(board_.key(), {.value = static_cast<std::int16_t>(eval),
                                    .is_lower_bound = true,
                                    .is_upper_bound = is_exact});
      }
      return eval;
    };
    if (is_futility_cutoff(eval, depth, window, is_threatened())) return as_leaf(false);
    if (is_new && board_.has_at_least(Threat::four_and_three, board_.mover())) {
      if (const auto win = find_vcf(board_, effort_)) {
        const auto value = static_cast<std::int16_t>(value_win - win->plies);
        table_.store(board_.key(), {.value = value, .is_lower_bound = true});
        return value - ply_;
      }
    }
    if (depth <= 0 || is_razored(eval, depth, window)) return as_leaf(true);

    const int table_move = entry ? entry->move : no_move;
    if (table_move == no_move && depth > 3 * one_ply) depth -= internal_iterative_reduction;
    const auto [value, move] = search_moves(depth, window, hidden, eval, table_move);
    if (effort_.is_spent()) return 0;
    table_.store(board_.key(),
                 {.value = value_to_table(value, ply_),
                  .depth = static_cast<std::int16_t>(depth),
                  .move = static_cast<std::int16_t>(value > window.alpha ? move : table_move),
                  .is_lower_bound = value > window.alpha,
                  .is_upper_bound = value < window.beta});
    return value;
  }

  SearchResult search_moves(int depth, Window window, const Hidden& hidden, int eval,
                            int table_move) {
    SearchResult best{.value = -value_win + ply_ + 4};  // Any move but a candidate loses so soon.
    int move_count = 0;
    auto& counter_move = counter_moves_[board_.mover()][board_.last_move()];
    auto& follow_up = follow_ups_[board_.mover()][board_.last_move(1)];
    const auto ends_search = [&](int cell, int reduction) {
      const int value = search_move(cell, move_count++ == 0, depth, reduction, window);
      if (value > best.value) best = {value, cell};
      window.alpha = std::max(window.alpha, value);
      const bool is_cutoff = value >= window.beta;
      update_history(cell, depth, move_count, is_cutoff);
      if (is_cutoff) counter_move = follow_up = static_cast<std::int16_t>(cell);
      return is_cutoff || effort_.is_spent();
    };

    // Another position with the same key may have left a move that is taken here.
    const bool is_legal = table_move != no_move && board_.free_cells().contains(table_move);
    if (is_legal && ends_search(table_move, 0)) return best;

    MovePicker picker{weights_, board_, hidden, policy_bonuses(counter_move, follow_up)};
    int top_policy = INT_MIN;
    while (const auto move = picker.next()) {
      top_policy = std::max(top_policy, move->policy);
      if (move->cell == table_move) continue;
      const int base = base_reduction(depth, top_policy - move->policy, move_count);
      const int reduction = adjusted_reduction(base, window, eval);
      // A loss is only proven once every candidate move has been tried.
      if (best.value > -value_proven && reduction > depth + late_move_pruning_margin) break;
      if (ends_search(move->cell, reduction)) return best;
    }
    if (best.value <= -value_proven) best.value = confirm_loss(best.value, depth, window);
    return best;
  }

  /// The network sees only the position. This adds what the search has learned on its way there.
  PerCell policy_bonuses(int counter_move, int follow_up) const {
    PerCell bonuses = history_[board_.mover()];
    const auto add = [&](int cell, int bonus) {
      if (cell != no_move) bonuses[cell] = static_cast<std::int16_t>(bonuses[cell] + bonus);
    };
    add(counter_move, counter_move_bonus);
    add(follow_up, follow_up_bonus);
    for (const Board::Change& change : board_.last_changes(1)) add(change.cell, own_line_bonus);
    for (const Board::Change& change : board_.last_changes()) add(change.cell, last_line_bonus);
    return bonuses;
  }

  /// Only surprises count: a later move that causes a cutoff, and an early one that does not.
  void update_history(int cell, int depth, int move_count, bool is_cutoff) {
    if (is_cutoff ? move_count == 1 : move_count > 3) return;
    const int target = is_cutoff ? max_history : -max_history / 2;
    auto& history = history_[board_.mover()][cell];
    const int rate = std::min(depth, 8 * one_ply) * history_rate / one_ply;
    history = static_cast<std::int16_t>(history + (target - history) * rate / 1000);
  }

  Board& board_;
  const Weights& weights_;
  TranspositionTable& table_;
  Effort& effort_;
  std::vector<ScoredMove> root_moves_;
  int top_root_policy_ = root_moves_.front().policy;
  SearchResult best_;
  int last_estimate_ = best_.value;
  CellSet lost_moves_;
  int ply_ = 0;
  std::vector<Accumulator> accumulators_;  // There is one for each ply.
  PerMark<PerCell> history_;
  PerMark<PerCell> counter_moves_;
  PerMark<PerCell> follow_ups_;
};

/// Where the edges are out of reach, one first move in the middle is as good as another.
bool is_free_opening(const Board& board, Rules rules) {
  return board.free_count() == rules.cell_count() &&
         std::min(rules.columns(), rules.rows()) > 2 * rules.need();
}

/// Returns the win that the board shows, or one by continuous fours.
std::optional<SearchResult> quick_win(Board& board, Effort& effort, Random& random) {
  if (const auto win = static_win(board)) {
    const Threat threat = board.threat(win->first_move, board.mover());
    return SearchResult{value_win - win->plies,
                        random_choice(board.cells_with(threat, board.mover()), random)};
  }
  const auto win = find_vcf(board, effort);
  if (!win) return std::nullopt;
  return SearchResult{value_win - win->plies, win->first_move};
}

/// Every move loses, so it at least blocks something.
SearchResult last_block(const Board& board) {
  const bool faces_five = board.has_at_least(Threat::five, board.opponent());
  return {-value_win,
          board.find(faces_five ? Threat::five : Threat::double_four, board.opponent())};
}

SearchResult deepen(Board& board, Evaluation root, const Weights& weights,
                    TranspositionTable& table, Effort& effort, Random& random) {
  std::ranges::shuffle(root.moves, random);  // This varies the choice among equal moves.
  std::ranges::sort(root.moves, std::greater{}, &ScoredMove::policy);
  return Searcher{board, weights, table, effort, std::move(root), random}.iterative_deepening();
}

int chance_of(int value) {
  if (value < 0) return chance_won - chance_of(-value);
  if (value >= value_proven) return chance_won;
  if (value >= value_hopeless) return chance_won - chance_hopeless;
  return estimated_chance(expected_points(value));
}

}  // namespace

double expected_points(int value) {
  return 1 /
         (1 + std::exp(-1.0 * std::clamp(value, -value_hopeless, value_hopeless) / logit_scale));
}

SearchResult search(const Turn& turn, const Weights& weights, TranspositionTable& table,
                    Effort& effort, Random& random) {
  Board board{turn};
  if (const auto win = quick_win(board, effort, random)) return *win;
  Evaluation root = evaluate(weights, board);
  if (root.moves.empty()) return last_block(board);
  if (root.moves.size() == 1 || is_free_opening(board, turn.rules)) {
    return {root.value, random_choice(root.moves, random).cell};
  }
  return deepen(board, std::move(root), weights, table, effort, random);
}

Analysis analyse(const Turn& turn, std::span<const Cell> excluded, const Weights& weights,
                 TranspositionTable& table, Effort& effort, Random& random) {
  const auto cell_at = [&](int index) { return Cell::at_index(index, turn.rules.columns()); };
  const auto is_excluded = [&](int index) {
    return std::ranges::count(excluded, cell_at(index)) > 0;
  };
  Board board{turn};
  const auto win = quick_win(board, effort, random);
  if (win && !is_excluded(win->move)) return {cell_at(win->move), chance_won};

  Evaluation root = evaluate(weights, board);
  std::erase_if(root.moves, [&](ScoredMove move) { return is_excluded(move.cell); });
  if (root.moves.empty() && board.has_at_least(Threat::double_four, board.opponent())) {
    return {cell_at(last_block(board).move), chance_lost};
  }
  if (root.moves.empty()) {
    board.free_cells().for_each([&](int cell) {
      if (!is_excluded(cell)) root.moves.push_back({.cell = cell});
    });
  }
  const auto [value, move] = deepen(board, std::move(root), weights, table, effort, random);
  return {cell_at(move), chance_of(value)};
}

}  // namespace tictactoe::server::in_a_row
