#include "client/core/lookup/replay.hpp"

#include <fmt/format.h>

namespace tictactoe::client {
namespace {

std::string_view way_to_win(std::optional<Ending> by) {
  if (by == Ending::resign) return " by resignation";
  if (by == Ending::forfeit) return " by forfeit";
  return by == Ending::timeout ? " on time" : "";
}

std::string_view mistake_behind(std::optional<ErrorCode> code) {
  if (code == ErrorCode::taken) return "tried a cell that was taken";
  if (code == ErrorCode::wrong_small) return "tried a cell in the wrong small board";
  if (code == ErrorCode::bad_cell) return "named a cell that does not exist";
  if (code == ErrorCode::stale) return "sent a move for another position";
  if (code == ErrorCode::not_your_turn) return "moved out of turn";
  if (code == ErrorCode::unknown_command) return "sent a command that does not exist";
  if (code == ErrorCode::bad_argument) return "sent a command of the wrong form";
  return "sent a line that was refused";
}

/// An error's code is given too, because that is what a bot's author finds in its log.
std::string lateness(const std::string& cause) {
  if (cause == spell(Lateness::away)) return "had lost the connection";
  if (cause == spell(Lateness::silent)) return "sent no move";
  if (cause == spell(Lateness::late)) return "answered late, with a move for an earlier game";
  if (cause == spell(Lateness::too_long)) return "was cut off for a line that was too long";
  return fmt::format("{} (error {})", mistake_behind(parse_word<ErrorCode>(cause)), cause);
}

}  // namespace

bool Replay::apply(const Message& message) {
  const auto* game = std::get_if<message::PastGame>(&message);
  if (game) is_arriving_ = game->id == game_.id;
  const auto* past = std::get_if<message::PastPosition>(&message);
  if (!past || !is_arriving_ || !is_on(past->state, game_.board)) return false;
  const std::int64_t moves = past->state.moves;
  const int cells = game_.board.columns() * game_.board.rows();
  if (moves != std::ssize(positions_) || moves > cells) return false;
  positions_.push_back(past->state);
  return moves == at_;
}

void Replay::step(Step step) {
  switch (step) {
    case Step::first: return go_to(0);
    case Step::back: return go_to(at_ - 1);
    case Step::next: return go_to(at_ + 1);
    case Step::last: return go_to(game_.moves);
  }
}

std::string result_of(const message::PastGame& game, bool for_person) {
  const auto& names = game.names;
  if (!game.winner)
    return game.by == Ending::forfeit ? "Both had withdrawn, so both lost." : "A draw.";
  const std::string& loser = names[other(*game.winner)];
  const bool has_gone = for_person && game.by == Ending::forfeit;
  const bool was_away = for_person && game.cause == spell(Lateness::away);
  // Within a time limit such a game counts for nobody, and the record does not say if there was
  // one.
  const bool is_unplayed = game.tournament && game.moves == game.laid && (has_gone || was_away);
  auto text = is_unplayed ? "The game was not played."
                          : fmt::format("{} won{}.", names[*game.winner],
                                        has_gone ? "" : way_to_win(game.by));
  if (has_gone) {
    return fmt::format("{} {} {}.", text, loser,
                       game.tournament ? "was out of the tournament" : "left the game");
  }
  if (game.cause.empty()) return text;
  return fmt::format("{} {} {}.", text, loser, lateness(game.cause));
}

std::optional<Mark> mover_of(const message::State& position) {
  return position.last ? position.cells.at(*position.last) : std::nullopt;
}

std::string caption_of(const Replay& replay) {
  const message::State& position = *replay.position();
  const auto mover = mover_of(position);
  if (!mover) return replay.game().moves > 0 ? "Before the first move." : "No move was made.";
  return fmt::format("Move {} of {}: {} at {}{}.", replay.at(), replay.game().moves, spell(*mover),
                     cell_name(*position.last), replay.at() <= replay.game().laid ? ", laid" : "");
}

}  // namespace tictactoe::client
