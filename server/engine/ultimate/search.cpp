#include "server/engine/ultimate/search.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace tictactoe::server::ultimate {
namespace {

/// Returns the preferred members of the set, or the whole set if it has none.
Bitboard prefer(Bitboard set, int preferred) {
  return (set & preferred) != 0 ? static_cast<Bitboard>(set & preferred) : set;
}

/// A playout never gives the game away if it need not. Mostly it also wins a small board where it
/// can, and gives the opponent neither a free move nor a small board.
Move playout_move(const Board& board, FastRandom& random) {
  const int small = random.one_of(prefer(board.due(), board.winnable_by_mover()));
  const Bitboard decisive = board.decisive_for_opponent();
  const unsigned percent = random.below(100);
  Bitboard places = board.free_places(small);
  places = prefer(places, decisive != 0 ? ~(decisive | board.closed()) : full_bitboard);
  places = prefer(places, percent < 70 ? board.winning_places(small) : full_bitboard);
  places = prefer(places, percent < 80 ? ~board.closed() : full_bitboard);
  places = prefer(places, percent < 50 ? ~board.winnable_by_opponent() : full_bitboard);
  return Move::at(small, random.one_of(places));
}

/// Plays a game out with mostly random moves, and returns the mover's points: 1, a half or 0.
float play_out(Board board, FastRandom& random) {
  const Mark first = board.mover();
  while (board.due() != 0) {
    if (board.can_win_game()) return board.mover() == first ? 1 : 0;
    board.play(playout_move(board, random));
  }
  return 0.5;
}

constexpr std::size_t max_moves = 81;
constexpr float prior_visits = 4;
constexpr float visits_to_expand = prior_visits + 2;

/// Records how a move has fared for the player who makes it.
struct Node {
  float mean = 0;  // It is the mean of the points.
  float visits = 0;
  std::uint32_t first_child = 0;
  Move move;
  std::uint8_t child_count = 0;
  bool is_proven = false;  // The mean of a proven node is its result.

  bool is_lost() const { return is_proven && mean == 0; }
  bool is_won() const { return is_proven && mean == 1; }
};

/// A new node starts with a heuristic prior, which counts as much as a few playouts.
Node new_node(const Board& board, Move move) {
  const Board next = board.after(move);
  const auto proven = [&](float points) {
    return Node{.mean = points, .visits = 1, .move = move, .is_proven = true};
  };
  if (next.due() == 0) return proven(next.last_move_won() ? 1 : 0.5F);
  if (next.can_win_game()) return proven(0);

  float mean = 0.55F;
  if (board.wins_small(move)) mean += 0.15F;
  if (next.is_free_move()) mean -= 0.2F;
  if (next.can_win_small()) mean -= 0.1F;
  return {.mean = mean, .visits = prior_visits, .move = move};
}

class Tree {
 public:
  Tree(const Board& root, std::span<const Cell> excluded, std::size_t max_bytes, Random& random)
      : root_{root}, random_{random} {
    nodes_.reserve(std::max(max_bytes / sizeof(Node), max_moves + 1));
    expand(nodes_.emplace_back(), root_, excluded);
    std::ranges::shuffle(children(nodes_[0]), random);
  }

  bool is_proven() const { return nodes_[0].is_proven; }

  void simulate() {
    Board board = root_;
    visit(nodes_[0], board);
  }

  /// A mean from few visits is trusted less. Among lost moves, the best is the one that took
  /// longest to refute.
  Node best_move() {
    const auto lower_confidence_bound = [](const Node& node) {
      if (node.is_proven) return node.is_lost() ? -1 - 1 / node.visits : node.mean;
      return node.mean - 0.5F / std::sqrt(node.visits);
    };
    return std::ranges::max(children(nodes_[0]), {}, lower_confidence_bound);
  }

 private:
  std::span<Node> children(const Node& node) {
    return std::span{nodes_}.subspan(node.first_child, node.child_count);
  }

  /// `board` is the position after the node's move. The result is the points of the player who made
  /// it.
  float visit(Node& node, Board& board) {
    const bool has_room = nodes_.size() + max_moves <= nodes_.capacity();
    if (!node.is_proven && node.child_count == 0 && node.visits >= visits_to_expand && has_room)
      expand(node, board);
    ++node.visits;
    if (node.is_proven) return node.mean;

    float points = 0;
    if (node.child_count == 0) {
      points = 1 - play_out(board, random_);
    } else {
      Node& child = select_child(node);
      board.play(child.move);
      points = 1 - visit(child, board);
      if (child.is_proven && try_to_prove(node)) return node.mean;
    }
    node.mean += (points - node.mean) / node.visits;
    return points;
  }

  void expand(Node& node, const Board& board, std::span<const Cell> excluded = {}) {
    node.first_child = static_cast<std::uint32_t>(nodes_.size());
    board.for_each_move([&](Move move) {
      if (std::ranges::count(excluded, move.cell()) == 0) nodes_.push_back(new_node(board, move));
    });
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

  /// Selects the child with the highest upper confidence bound (UCB1).
  Node& select_child(const Node& node) {
    const float exploration = 0.45F * std::sqrt(std::log(node.visits + 1));
    Node* best = &nodes_[node.first_child];
    float best_bound = -2;
    for (Node& child : children(node)) {
      const float bound = child.is_lost() ? -1 : child.mean + exploration / std::sqrt(child.visits);
      if (bound > best_bound) best = &child;
      best_bound = std::max(best_bound, bound);
    }
    return *best;
  }

  Board root_;
  FastRandom random_;
  std::vector<Node> nodes_;  // It never outgrows its capacity, so references stay valid.
};

}  // namespace

constinit const std::array<FastRandom::Members, full_bitboard + 1> FastRandom::members = [] {
  std::array<Members, full_bitboard + 1> all{};
  for (unsigned set = 0; set < all.size(); ++set) {
    for (std::uint8_t index = 0; index < 9; ++index) {
      if ((set & bit(index)) != 0) all[set].indices[all[set].count++] = index;
    }
  }
  return all;
}();

Cell search(const Turn& turn, std::size_t max_bytes, Effort& effort, Random& random) {
  const auto moves = turn.position.allowed_cells();
  return moves.size() == 1 ? moves.front() : analyse(turn, {}, max_bytes, effort, random).move;
}

Analysis analyse(const Turn& turn, std::span<const Cell> excluded, std::size_t max_bytes,
                 Effort& effort, Random& random) {
  Tree tree{Board{turn}, excluded, max_bytes, random};
  for (; !tree.is_proven() && !effort.is_spent(); effort.count_position()) tree.simulate();
  const Node best = tree.best_move();
  return {best.move.cell(), best.is_won()    ? chance_won
                            : best.is_lost() ? chance_lost
                                             : estimated_chance(best.mean)};
}

}  // namespace tictactoe::server::ultimate
