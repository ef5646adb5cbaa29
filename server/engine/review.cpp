#include "server/engine/review.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tictactoe::server {
namespace {

using Variation = Review::Variation;

/// A move that costs so many points is a mistake.
constexpr int mistake_points = 25;

/// Two searches of equal moves differ by about so many points.
constexpr int noise_points = 3;

/// So many better moves may turn out to be no better, before the played one is let off.
constexpr int max_alternatives = 4;

/// A search that is close to a proof goes on for this many times as long.
constexpr int proof_factor = 6;

/// A win that is expected but not proven gives no verdict, and neither does a loss that is.
std::optional<Verdict> verdict_on(int played, int best) {
  if (played == chance_lost && best > chance_hopeless) return Verdict::loses;
  if (best == chance_won && played < chance_won - chance_hopeless) return Verdict::missed;
  if (best - played >= mistake_points) return Verdict::mistake;
  return std::nullopt;
}

/// Turns the variation after a move into that of the player who makes it.
Variation backed_up(Cell move, Variation after) {
  after.moves.insert(after.moves.begin(), move);
  return {chance_won - after.chance, std::move(after.moves)};
}

Game after_move(const Game& game, Cell cell) { return game.play(*game.turn(), cell).value(); }

/// Runs the searches for one judgement.
class Analyst {
 public:
  Analyst(Engine& engine, Effort& effort, int positions)
      : engine_{engine}, effort_{effort}, positions_{positions} {}

  Variation best_variation(const Game& game, std::span<const Cell> excluded = {}) {
    if (const auto result = game.result()) return {result->winner ? chance_lost : chance_won / 2};
    if (excluded.size() == game.legal_moves().size()) return {chance_lost};
    Analysis found = analyse(game, excluded, positions_);
    if (found.chance == chance_hopeless || found.chance == chance_won - chance_hopeless) {
      found = analyse(game, excluded, proof_factor * positions_);
    }
    return {found.chance, {found.move}};
  }

  /// Returns the variation of the best move but the played one. A move that would bring a verdict
  /// on that one has first to stand up to a search of its own, as the played one did.
  Variation best_alternative(const Game& game, Cell played, int played_chance) {
    Variation best{chance_lost};
    std::vector<Cell> excluded{played};
    while (std::ssize(excluded) <= max_alternatives) {
      Variation next = best_variation(game, excluded);
      const bool is_checked = next.chance != chance_won && verdict_on(played_chance, next.chance);
      if (is_checked) {
        const Cell move = excluded.emplace_back(next.moves.front());
        next = backed_up(move, best_variation(after_move(game, move)));
      }
      if (next.chance > best.chance) best = std::move(next);
      if (!is_checked || verdict_on(played_chance, best.chance)) return best;
    }
    // The moves that are left have not been refuted, so this is no proof of a loss.
    best.chance = std::max(best.chance, chance_hopeless);
    return best;
  }

  /// Plays out the mover's proven win, which rests on the `known` moves. It follows those only
  /// until a search sees the win by itself, as the players may have taken a long way round.
  std::vector<Cell> winning_line(Game game, std::span<const Cell> known) {
    const Mark winner = *game.turn();
    std::vector<Cell> line;
    while (game.turn() && !effort_.is_stopped()) {
      const bool attacks = game.turn() == winner;
      const int attack_positions = known.size() > 1 ? positions_ : proof_factor * positions_;
      const Analysis found = analyse(game, {}, attacks ? attack_positions : positions_ / 10);
      if (attacks && found.chance == chance_won) known = {};
      line.push_back(known.empty() ? found.move : known.front());
      if (!known.empty()) known = known.subspan(1);
      game = after_move(game, line.back());
    }
    return game.result() && game.result()->winner == winner ? line : std::vector<Cell>{};
  }

 private:
  Analysis analyse(const Game& game, std::span<const Cell> excluded, int positions) {
    effort_.allow(positions);
    return engine_.analyse(Turn::of(game), excluded, effort_);
  }

  Engine& engine_;
  Effort& effort_;
  int positions_;
};

}  // namespace

Review::Review(Rules board, Mark first, std::vector<Cell> moves, int laid, int positions)
    : board_{board}, first_{first}, moves_{std::move(moves)}, laid_{laid}, positions_{positions} {}

Judgement Review::judge_next(Engine& engine, Effort& effort) {
  const int number = static_cast<int>(moves_.size());
  const Cell cell = moves_.back();
  moves_.pop_back();
  const Game before = play_out(board_, first_, moves_).value();
  const Game after = after_move(before, cell);

  Analyst analyst{engine, effort, positions_};
  const Variation reply = variation_ ? *variation_ : analyst.best_variation(after);
  const Variation played = backed_up(cell, reply);
  const Variation alternative =
      played.chance == chance_won ? played : analyst.best_alternative(before, cell, played.chance);
  variation_ = alternative.chance > played.chance ? alternative : played;

  const auto verdict = verdict_on(played.chance, alternative.chance);
  Judgement judgement{.moves = number,
                      .cell = cell,
                      .chance = before.turn() == Mark::o ? played.chance : reply.chance,
                      .best = verdict || alternative.chance > played.chance + noise_points
                                  ? alternative.moves.front()
                                  : cell,
                      .verdict = number > laid_ ? verdict : std::nullopt};
  if (judgement.verdict == Verdict::loses)
    judgement.line = analyst.winning_line(after, reply.moves);
  if (judgement.verdict == Verdict::missed) {
    judgement.line = analyst.winning_line(before, alternative.moves);
  }
  return judgement;
}

}  // namespace tictactoe::server
