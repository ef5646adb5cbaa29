#include "client/view/commentary.hpp"

#include <fmt/format.h>

namespace tictactoe::client {

std::string caption_of(const Review& review) {
  if (!review.is_in_line()) return caption_of(review.replay());
  const message::State& position = review.shown();
  if (review.line_at() == 0) return "Before the forced win.";
  return fmt::format("Forced win, {} of {}: {} at {}.", review.line_at(),
                     review.judgement()->line.size(), spell(*mover_of(position)),
                     cell_name(*position.last));
}

std::string comment_on(const Review& review) {
  const Judgement* judgement = review.judgement();
  if (!judgement || review.replay().at() <= review.replay().game().laid) return {};
  const Mark mover = *mover_of(*review.replay().position());
  const auto cell = cell_name(judgement->cell);
  const auto best = cell_name(judgement->best);
  if (!judgement->verdict)
    return best == cell ? "No move was better." : fmt::format("The computer would play {}.", best);
  switch (*judgement->verdict) {
    case Verdict::loses:
      return fmt::format("After {}, {} wins by force. {} held.", cell, spell(other(mover)), best);
    case Verdict::missed:
      return fmt::format("With {}, {} gave up a forced win. {} won.", cell, spell(mover), best);
    case Verdict::mistake: return fmt::format("{} was a mistake. {} was better.", cell, best);
  }
  return {};
}

std::string chances_in(const Review& review) {
  const Judgement* judgement = review.judgement();
  if (!judgement || review.is_in_line()) return {};
  return fmt::format("Chances: O {}%, X {}%.", judgement->chance, 100 - judgement->chance);
}

std::string summary_of(const Review& review) {
  const message::PastGame& game = review.replay().game();
  if (!review.is_complete())
    return fmt::format("Judged so far: {} of {}.", review.judgements().size(), game.moves);
  if (review.turning())
    return fmt::format("{} The game turned at move {}.", result_of(game), *review.turning());
  return result_of(game) + (game.winner ? " No single move was found that lost it." : "");
}

std::optional<Cell> better_move_in(const Review& review) {
  const Judgement* judgement = review.judgement();
  const bool is_marked = judgement && judgement->verdict && !review.is_in_line();
  return is_marked && judgement->best != judgement->cell ? std::optional{judgement->best}
                                                         : std::nullopt;
}

}  // namespace tictactoe::client
