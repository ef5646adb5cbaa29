#include "client/core/past/results.hpp"

#include <array>
#include <ctime>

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
  if (code == ErrorCode::unknown_command) return "sent a command that does not exist";
  if (code == ErrorCode::bad_argument) return "sent a command of the wrong form";
  return "sent a line that was refused";
}

/// With the error's code, which is what a bot's author finds in its log.
std::string lateness(const std::string& cause) {
  if (cause == spell(Lateness::away)) return "had lost the connection";
  if (cause == spell(Lateness::silent)) return "sent no move";
  return fmt::format("{} (error {})", mistake_behind(parse_word<ErrorCode>(cause)), cause);
}

}  // namespace

std::string when_of(const message::PastGame& game) {
  const std::time_t seconds = game.at;
  std::tm local{};
  std::array<char, 32> text{};
  if (!localtime_r(&seconds, &local)) return {};
  return {text.data(), std::strftime(text.data(), text.size(), "%F %R", &local)};
}

std::string result_of(const message::PastGame& game) {
  const auto& names = game.names;
  if (!game.winner) return game.by == Ending::forfeit ? "Both had withdrawn." : "A draw.";
  auto text = fmt::format("{} won{}.", names[*game.winner], way_to_win(game.by));
  if (game.cause.empty()) return text;
  return fmt::format("{} {} {}.", text, names[other(*game.winner)], lateness(game.cause));
}

std::string caption_of(const Replay& replay) {
  const message::State& position = *replay.position();
  const auto mover = position.last ? position.cells.at(*position.last) : std::nullopt;
  if (!mover) return replay.moves() > 0 ? "Before the first move." : "No move was made.";
  return fmt::format("Move {} of {}: {} at {}.", replay.at(), replay.moves(), spell(*mover),
                     cell_name(*position.last));
}

}  // namespace tictactoe::client
