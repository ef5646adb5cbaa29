#include "server/web/spreadsheets.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "common/protocol/csv.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

constexpr std::string_view csv_type = "text/csv; charset=utf-8";

std::string row_of(const GameRecord& game) {
  std::tm time{};
  const std::time_t ended_at = game.ended_at;
  gmtime_r(&ended_at, &time);
  return fmt::format("{},{:%Y-%m-%dT%H:%M:%SZ},{},{},{},{},{},{},{},{},{}\r\n", game.id, time,
                     game.board.name(), csv::text(game.names.o), csv::text(game.names.x),
                     spell(game.starter), spell_winner(game.result.winner), spell(game.result.by),
                     game.cause, game.tournament ? csv::text(game.tournament->name.str()) : "",
                     cell_names(game.moves, ' '));
}

/// Each call gives the rows of the next page of games.
struct GamePages {
  Core* core;
  std::optional<TournamentId> tournament;
  std::int64_t last_id = 0;

  std::optional<BodyPiece> operator()() {
    const auto games = core->games_after(last_id, tournament);
    if (!games) return std::nullopt;
    BodyPiece piece{.is_last = std::ssize(*games) < games_in_a_page};
    for (const GameRecord& game : *games) {
      piece.bytes += row_of(game);
      last_id = game.id;
    }
    return piece;
  }
};

}  // namespace

WebReply games_csv(Core& core, const std::optional<TournamentName>& tournament) {
  GamePages pages{&core, tournament ? core.tournament_named(*tournament) : std::nullopt};
  if (tournament && !pages.tournament) return no_such_tournament();
  const auto first = pages();
  if (!first) return {.status = 500, .body = "The games cannot be read.\n"};
  WebReply reply{
      .status = 200,
      .body = fmt::format("{}id,time,board,o,x,first,winner,by,cause,tournament,moves\r\n{}",
                          byte_order_mark, first->bytes),
      .content_type = csv_type};
  if (!first->is_last) reply.rest = pages;
  return reply;
}

WebReply standings_csv(Core& core, const TournamentName& tournament) {
  const auto id = core.tournament_named(tournament);
  if (!id) return no_such_tournament();
  return {.status = 200, .body = csv::standings(core.standings(*id)), .content_type = csv_type};
}

WebReply no_such_tournament() {
  return {.status = 404, .body = "There is no such tournament. Name one as in ?tournament=cup.\n"};
}

}  // namespace tictactoe::server
