#include "server/engine/ultimate/tree_search.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "server/engine/ultimate/playout.hpp"

namespace tictactoe::server::ultimate {
namespace {

constexpr std::size_t most_moves = 81;
constexpr float visits_of_impression = 4;
constexpr float visits_to_grow = visits_of_impression + 2;

/// A move, and how it has fared for the player who makes it.
struct Node {
  float mean = 0;  // of the points
  float visits = 0;
  std::uint32_t first_child = 0;
  Move move;
  std::uint8_t child_count = 0;
  bool is_proven = false;  // then the mean is the result

  bool is_lost() const { return is_proven && mean == 0; }
  bool is_won() const { return is_proven && mean == 1; }
};

/// What is known of a move at a glance. It counts as much as a few playouts.
Node first_impression(const Board& board, Move move) {
  Board next = board;
  next.play(move);
  const auto proven = [&](float points) {
    return Node{.mean = points, .visits = 1, .move = move, .is_proven = true};
  };
  if (next.due() == 0) return proven(next.last_move_won() ? 1 : 0.5F);
  if ((next.due() & next.deciding_for_mover()) != 0) return proven(0);

  float mean = 0.55F;
  if ((board.winning_places(move.small) & only(move.place)) != 0) mean += 0.15F;
  if (!std::has_single_bit(next.due())) mean -= 0.2F;
  if ((next.due() & next.ripe_for_mover()) != 0) mean -= 0.1F;
  return {.mean = mean, .visits = visits_of_impression, .move = move};
}

class Tree {
 public:
  Tree(const Board& root, std::size_t max_bytes, Random& random) : root_{root}, dice_{random} {
    nodes_.reserve(std::max(max_bytes / sizeof(Node), most_moves + 1));
    grow(nodes_.emplace_back(), root_);
    std::ranges::shuffle(children(nodes_[0]), random);
  }

  bool is_settled() const { return nodes_[0].is_proven || nodes_[0].child_count == 1; }

  void visit_once() {
    Board board = root_;
    visit(nodes_[0], board);
  }

  /// A mean from few visits is trusted less. Of lost moves, that is best which took longest to
  /// refute.
  Move best_move() {
    const auto sure_points = [](const Node& node) {
      if (node.is_proven) return node.is_lost() ? -1 - 1 / node.visits : node.mean;
      return node.mean - 0.5F / std::sqrt(node.visits);
    };
    return std::ranges::max(children(nodes_[0]), {}, sure_points).move;
  }

 private:
  std::span<Node> children(const Node& node) {
    return std::span{nodes_}.subspan(node.first_child, node.child_count);
  }

  /// `board` is the position after the node's move. Gives the points of the player who made it.
  float visit(Node& node, Board& board) {
    const bool has_room = nodes_.size() + most_moves <= nodes_.capacity();
    if (!node.is_proven && node.child_count == 0 && node.visits >= visits_to_grow && has_room)
      grow(node, board);
    ++node.visits;
    if (node.is_proven) return node.mean;

    float points = 0;
    if (node.child_count == 0) {
      points = 1 - play_out(board, dice_);
    } else {
      Node& child = most_promising_child(node);
      board.play(child.move);
      points = 1 - visit(child, board);
      if (child.is_proven && try_to_prove(node)) return node.mean;
    }
    node.mean += (points - node.mean) / node.visits;
    return points;
  }

  void grow(Node& node, const Board& board) {
    node.first_child = static_cast<std::uint32_t>(nodes_.size());
    board.for_each_move([&](Move move) { nodes_.push_back(first_impression(board, move)); });
    node.child_count = static_cast<std::uint8_t>(nodes_.size() - node.first_child);
    try_to_prove(node);
  }

  bool try_to_prove(Node& node) {
    const auto replies = children(node);
    if (std::ranges::any_of(replies, &Node::is_won)) {
      node.mean = 0;
    } else if (std::ranges::all_of(replies, &Node::is_proven)) {
      node.mean = 1 - std::ranges::max(replies, {}, &Node::mean).mean;
    } else {
      return false;
    }
    return node.is_proven = true;
  }

  /// By the upper confidence bound, UCB1.
  Node& most_promising_child(const Node& node) {
    const float curiosity = 0.45F * std::sqrt(std::log(node.visits + 1));
    Node* best = &nodes_[node.first_child];
    float best_bound = -2;
    for (Node& child : children(node)) {
      const float bound = child.is_lost() ? -1 : child.mean + curiosity / std::sqrt(child.visits);
      if (bound > best_bound) best = &child;
      best_bound = std::max(best_bound, bound);
    }
    return *best;
  }

  Board root_;
  QuickDice dice_;
  std::vector<Node> nodes_;  // never beyond its capacity, so that references to nodes last
};

}  // namespace

Cell search(const Turn& turn, std::size_t max_bytes, Effort& effort, Random& random) {
  Tree tree{Board{turn}, max_bytes, random};
  for (; !tree.is_settled() && !effort.is_spent(); effort.count_position()) tree.visit_once();
  return tree.best_move().cell();
}

}  // namespace tictactoe::server::ultimate
