#include "server/engine/in_a_row/vcf.hpp"

#include <span>

namespace tictactoe::server::in_a_row {
namespace {

/// Follows only fours that also make a three, each in line with the one before it.
class VcfSearch {
 public:
  VcfSearch(Board& board, Effort& effort) : board_{board}, effort_{effort} {}

  std::optional<ForcedWin> start() {
    if (const auto win = static_win(board_)) return win;
    if (board_.has_at_least(Threat::five, board_.opponent())) return block_with_four();
    std::optional<ForcedWin> win;
    board_.for_each_with(Threat::four_and_three, attacker_, [&](int cell) {
      if (!win) win = play_four(cell);
    });
    return win;
  }

 private:
  std::optional<ForcedWin> continue_along(std::span<const Board::Change> in_line) {
    if (const auto win = static_win(board_)) return win;
    if (board_.has_at_least(Threat::five, board_.opponent())) return block_with_four();
    if (!board_.has_at_least(Threat::four_and_three, attacker_)) return std::nullopt;
    for (const Board::Change& change : in_line) {
      if (board_.threat(change.cell, attacker_) != Threat::four_and_three) continue;
      if (const auto win = play_four(change.cell)) return win;
    }
    return std::nullopt;
  }

  std::optional<ForcedWin> block_with_four() {
    if (board_.count(Threat::five, board_.opponent()) > 1) return std::nullopt;
    const int cell = board_.find(Threat::five, board_.opponent());
    const Threat made = board_.threat(cell, attacker_);
    if (made == Threat::double_four) return ForcedWin{.first_move = cell, .plies = 3};
    return made >= Threat::four ? play_four(cell) : std::nullopt;
  }

  std::optional<ForcedWin> play_four(int cell) {
    if (--fours_left_ < 0) return std::nullopt;
    effort_.count_position();
    board_.play(cell);
    const auto in_line = board_.last_changes();
    board_.play(board_.find(Threat::five, attacker_));
    const auto rest = continue_along(in_line);
    board_.take_back();
    board_.take_back();
    if (!rest) return std::nullopt;
    return ForcedWin{.first_move = cell, .plies = rest->plies + 2};
  }

  Board& board_;
  Effort& effort_;
  Mark attacker_ = board_.mover();
  int fours_left_ = 40;
};

}  // namespace

std::optional<ForcedWin> find_vcf(Board& board, Effort& effort) {
  return VcfSearch{board, effort}.start();
}

}  // namespace tictactoe::server::in_a_row
