#include "server/engine/in_a_row/search.hpp"

#include <algorithm>

#include "server/engine/in_a_row/forced_win.hpp"
#include "server/engine/in_a_row/search_settings.hpp"

namespace tictactoe::server::in_a_row {
namespace {

using namespace settings;

constexpr int max_depth = 200 * one_move;

/// Searches the moves of one position again and again, and keeps the best of them in front.
class Deepening {
 public:
  Deepening(std::vector<Candidate> moves, AlphaBeta& search, const Effort& effort)
      : moves_{std::move(moves)}, search_{search}, effort_{effort} {}

  Best run(int depth_limit) {
    for (int depth = one_move; depth <= depth_limit; depth += deepening) {
      search_near_last_worth(depth);
      if (effort_.is_spent() || std::abs(best_.worth) >= proven) break;
    }
    return best_;
  }

 private:
  /// A narrow window is quicker. It is widened for as long as the worth falls outside.
  void search_near_last_worth(int depth) {
    int expected = best_.worth;
    for (int margin = depth < 4 * one_move ? won : first_margin; !effort_.is_spent(); margin *= 2) {
      const Window window{std::max(expected - margin, -won), std::min(expected + margin, won)};
      const Best found = search_all(depth, window);
      if (found.worth > window.alpha) best_ = found;
      if (found.worth > window.alpha && found.worth < window.beta) return;
      expected = found.worth;
    }
  }

  Best search_all(int depth, Window window) {
    Best best;
    for (int n = 0; n < std::ssize(moves_) && window.alpha < window.beta; ++n) {
      const auto [cell, appeal] = moves_[n];
      const int cut = cut_for(depth, top_appeal_ - appeal, n) * percent_of_cut_at_root / 100;
      const int worth = n == 0 ? search_.try_first_move(cell, depth, window)
                               : search_.try_later_move(cell, depth, cut, window);
      if (effort_.is_spent()) break;
      if (worth > best.worth) best = {worth, cell};
      if (worth > window.alpha)
        std::rotate(moves_.begin(), moves_.begin() + n, moves_.begin() + n + 1);
      window.alpha = std::max(window.alpha, worth);
    }
    return best;
  }

  std::vector<Candidate> moves_;
  AlphaBeta& search_;
  const Effort& effort_;
  int top_appeal_ = moves_.front().appeal;
  Best best_{.worth = 0, .move = moves_.front().cell};
};

/// Where the edges are out of reach, one first move in the middle is as good as another.
bool is_free_opening(const Board& board, Rules rules) {
  return board.free_count() == rules.cell_count() &&
         std::min(rules.columns(), rules.rows()) > 2 * rules.need();
}

/// Every move loses, so it at least blocks something.
Best last_stand(const Board& board) {
  const bool faces_five = board.has_at_least(Threat::five, board.waiter());
  return {-won, board.find(faces_five ? Threat::five : Threat::double_four, board.waiter())};
}

int any_as_good_as(int move, const Board& board, Random& random) {
  std::vector<int> moves;
  board.for_each_with(board.threat(move, board.mover()), board.mover(),
                      [&](int cell) { moves.push_back(cell); });
  return any_of(moves, random);
}

Best best_move(const Turn& turn, const Weights& weights, PositionTable& table, Effort& effort,
               Random& random) {
  Board board{turn};
  if (const auto win = evident_win(board)) {
    return {won - win->moves, any_as_good_as(win->first_move, board, random)};
  }
  if (const auto win = win_by_fours(board, effort)) return {won - win->moves, win->first_move};
  const Summary summary = summarise(weights, add_up_totals(weights, board), board.mover());
  auto moves = rated_moves(weights, board, summary);
  if (moves.empty()) return last_stand(board);

  std::ranges::shuffle(moves, random);  // so that equal moves take turns
  if (moves.size() == 1 || is_free_opening(board, turn.rules)) {
    return {worth(weights, summary), moves.front().cell};
  }
  std::ranges::sort(moves, std::greater{}, &Candidate::appeal);
  AlphaBeta search{board, weights, table, effort};
  // Cuts make the search shallower than its depth, so it goes on well past a full board.
  const int depth_limit = std::min(4 * board.free_count() * one_move, max_depth);
  return Deepening{std::move(moves), search, effort}.run(depth_limit);
}

}  // namespace

Choice search(const Turn& turn, const Weights& weights, PositionTable& table, Effort& effort,
              Random& random) {
  const Best best = best_move(turn, weights, table, effort, random);
  return {Cell::at_index(best.move, turn.rules.columns()), best.worth};
}

}  // namespace tictactoe::server::in_a_row
