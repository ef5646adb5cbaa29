#include "benchmarks/strength/plain_uct.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "server/engine/ultimate/search.hpp"

namespace tictactoe::benchmark {
namespace {

using namespace server::ultimate;

struct Node {
  Move move;
  std::uint8_t child_count = 0;
  std::uint32_t first_child = 0;
  float points = 0;  // They belong to the player who makes the move.
  float visits = 0;
};

/// Where the move is free, each legal move is as likely as any other.
Move random_move(const Board& board, FastRandom& random) {
  if (std::has_single_bit(board.due())) {
    const int small = std::countr_zero(board.due());
    return Move::at(small, random.one_of(board.free_places(small)));
  }
  std::array<Move, 81> moves;
  unsigned count = 0;
  board.for_each_move([&](Move move) { moves[count++] = move; });
  return moves[random.below(count)];
}

class Tree {
 public:
  explicit Tree(server::Random& random) : random_{random} {}

  /// `board` is the position after the node's move. It returns the points of its player.
  float visit(std::size_t node, Board board) {
    float points = 0;
    if (board.due() == 0 || (node != 0 && nodes_[node].visits == 0)) {
      points = random_result(board);
    } else {
      if (nodes_[node].child_count == 0) expand(node, board);
      const std::size_t child = select_child(nodes_[node]);
      board.play(nodes_[child].move);
      points = 1 - visit(child, board);
    }
    nodes_[node].points += points;
    ++nodes_[node].visits;
    return points;
  }

  Move most_visited() const {
    return std::ranges::max(std::span{nodes_}.subspan(1, nodes_[0].child_count), {}, &Node::visits)
        .move;
  }

 private:
  float random_result(Board& board) {
    const Mark next = board.mover();
    while (board.due() != 0) board.play(random_move(board, random_));
    if (!board.last_move_won()) return 0.5;
    return board.mover() == next ? 1 : 0;
  }

  void expand(std::size_t node, const Board& board) {
    const std::size_t first = nodes_.size();
    board.for_each_move([&](Move move) { nodes_.push_back({move}); });
    nodes_[node].first_child = static_cast<std::uint32_t>(first);
    nodes_[node].child_count = static_cast<std::uint8_t>(nodes_.size() - first);
  }

  std::size_t select_child(const Node& node) const {
    const float exploration = 2 * std::log(node.visits + 1);
    std::size_t best = 0;
    float best_bound = -1;
    for (std::size_t n = node.first_child; n < node.first_child + node.child_count; ++n) {
      const Node& child = nodes_[n];
      if (child.visits == 0) return n;
      const float bound = child.points / child.visits + std::sqrt(exploration / child.visits);
      if (bound > best_bound) best = n;
      best_bound = std::max(best_bound, bound);
    }
    return best;
  }

  FastRandom random_;
  std::vector<Node> nodes_{Node{}};
};

}  // namespace

Cell plain_uct(const server::Turn& turn, server::Effort& effort, server::Random& random) {
  const Board board{turn};
  Tree tree{random};
  for (; !effort.is_spent(); effort.count_position()) tree.visit(0, board);
  return tree.most_visited().cell();
}

}  // namespace tictactoe::benchmark
