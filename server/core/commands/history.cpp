#include "server/core/commands/history.hpp"

#include "server/core/base/wording.hpp"
#include "server/core/context/saving.hpp"
#include "server/core/game_listeners/recorder.hpp"

namespace tictactoe::server {
namespace {

message::PastGame summary_of(const GameRecord& game) {
  return {.id = game.id,
          .at = game.ended_at,
          .board = game.board,
          .moves = std::ssize(game.moves),
          .winner = game.result.winner,
          .by = game.result.by,
          .cause = game.cause,
          .tournament = game.tournament ? std::optional{game.tournament->name} : std::nullopt,
          .names = game.names};
}

std::optional<message::State> position_in(const GameRecord& game, std::size_t moves) {
  const auto played = play_out(game.board, game.starter, std::span{game.moves}.first(moves));
  if (!played) return std::nullopt;
  if (moves < game.moves.size() || played->result()) return state_of(*played);
  auto end = state_of(played->lost_by(game.starter, game.result.by));
  end.winner = game.result.winner;  // which may be nobody, where both have withdrawn
  return end;
}

std::vector<GameRecord> games_for(Context& context, const command::History& history) {
  GameFilter filter{.tournament = history.tournament};
  if (history.name) filter.name = history.name->str();
  if (history.against) {
    const Tournament* tournament = context.tournaments.find(*history.tournament);
    if (!tournament || *history.against > std::ssize(tournament->entrants)) return {};
    filter.opponent = tournament->entrants[*history.against - 1].name;
  }
  return store_after_saving(context).games_before(history.before.value_or(INT64_MAX), filter);
}

}  // namespace

void list_games(Context& context, Connection& sender, const command::History& history) {
  const auto games = games_for(context, history);
  for (const GameRecord& game : games) context.connections.send(sender, summary_of(game));
  context.connections.send(sender, message::End{Listed::games, std::ssize(games)});
}

Outcome replay(Context& context, Connection& sender, const command::Replay& replay) {
  const auto game = store_after_saving(context).game(replay.id);
  if (!game) return refuse(ErrorCode::no_game);
  const auto moves = replay.moves.value_or(std::ssize(game->moves));
  if (moves > std::ssize(game->moves)) {
    return std::unexpected{wording::past_the_end(game->moves.size())};
  }
  const auto position = position_in(*game, moves);
  if (!position) return refuse(ErrorCode::no_game);  // someone has edited the file

  context.connections.send(sender, summary_of(*game));
  for (const Mark mark : both_marks) {
    context.connections.send(sender, message::PastPlayer{mark, game->names[mark]});
  }
  for (std::int64_t n = 0; replay.all_moves && n < moves; ++n) {
    context.connections.send(sender, message::PastPosition{*position_in(*game, n)});
  }
  context.connections.send(sender, message::PastPosition{*position});
  if (replay.all_moves)
    context.connections.send(sender, message::End{Listed::positions, moves + 1});
  return {};
}

void list_tallies(Context& context, Connection& sender, const RecordedName& name) {
  const auto tallies = store_after_saving(context).tallies(name.str());
  for (const auto& tally : tallies) context.connections.send(sender, tally);
  context.connections.send(sender, message::End{Listed::opponents, std::ssize(tallies)});
}

void tell_tally(Context& context, Connection& sender, const Match& match) {
  const auto [o, x] = recorded_names(match);
  context.connections.send(sender, message::Tally{store_after_saving(context).tally(o, x), x});
}

}  // namespace tictactoe::server
