#include "server/web/downloads.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <qrcodegen.hpp>

#include "common/protocol/csv.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

constexpr std::string_view csv_type = "text/csv; charset=utf-8";

std::string value_in(const Query& query, const std::string& key) {
  return query.contains(key) ? query.at(key) : "";
}

WebReply not_found(std::string_view why) {
  return {.status = 404, .body = fmt::format("{}\n", why)};
}

std::string csv_row(const GameRecord& game) {
  return fmt::format("{},{:%Y-%m-%dT%H:%M:%SZ},{},{},{},{},{},{},{},{},{}\r\n", game.id,
                     fmt::gmtime(game.ended_at), game.board.name(), csv::text(game.names.o),
                     csv::text(game.names.x), spell(game.starter), spell_winner(game.result.winner),
                     spell(game.result.by), game.cause,
                     game.tournament ? csv::text(game.tournament->name.str()) : "",
                     cell_names(game.moves, ' '));
}

/// Each call gives the rows of the next page of games.
struct GamePages {
  Core* core;
  Log log;
  std::optional<TournamentId> tournament;
  std::int64_t last_id = 0;

  BodyPiece next() {
    const auto games = core->games_after(last_id, tournament);
    BodyPiece piece{.is_last = games.size() < games_in_a_page};
    for (const GameRecord& game : games) {
      piece.bytes += csv_row(game);
      last_id = game.id;
    }
    return piece;
  }

  std::optional<BodyPiece> operator()() {
    try {
      return next();
    } catch (const StoreError& error) {
      log(LogLevel::warn,
          fmt::format("Cannot read the store for the rest of games.csv: {}", error.what()));
      return std::nullopt;
    }
  }
};

constexpr auto name_a_tournament = "There is no such tournament. Name one as in ?tournament=cup.";

const Table* table_in(Core& core, const Query& query) {
  const auto name = TournamentName::parse(value_in(query, "tournament"));
  return name ? core.table_of(*name) : nullptr;
}

WebReply games_csv(Core& core, const Query& query, const Log& log) {
  const Table* table = table_in(core, query);
  if (!table && query.contains("tournament")) return not_found(name_a_tournament);
  GamePages pages{&core, log, table ? std::optional{table->tournament} : std::nullopt};
  const BodyPiece first = pages.next();
  return {.status = 200,
          .body = fmt::format("{}id,time,board,o,x,first,winner,by,cause,tournament,moves\r\n{}",
                              byte_order_mark, first.bytes),
          .content_type = csv_type,
          .rest = first.is_last ? NextPiece{} : pages,
          .file_name = table ? csv::file_name(table->heading, "games") : "games.csv"};
}

WebReply standings_csv(Core& core, const Query& query, const Log&) {
  const Table* table = table_in(core, query);
  if (!table) return not_found(name_a_tournament);
  return {.status = 200,
          .body = csv::standings(table->rows),
          .content_type = csv_type,
          .file_name = csv::file_name(table->heading, "standings")};
}

WebReply ratings_csv(Core& core, const Query& query, const Log&) {
  const auto board = query.contains("board") ? Rules::parse(query.at("board")) : Rules{};
  if (!board) return not_found(Rules::rule);
  return {.status = 200,
          .body = csv::ratings(core.ratings().on(*board).top(SIZE_MAX)),
          .content_type = csv_type,
          .rest = [] { return BodyPiece{.is_last = true}; },  // so that a slow reader has time
          .file_name = fmt::format("{}-ratings.csv", board->name())};
}

std::string sgf_text(std::string_view from_player) {
  std::string text;
  for (const char next : from_player) {
    if (next == ']' || next == '\\') text += '\\';
    text += next;
  }
  return text;
}

/// Whoever begins is Black.
std::string sgf_result(const GameRecord& game) {
  const auto [winner, by] = game.result;
  if (!winner) return by == Ending::forfeit ? "Void" : "0";
  const std::string_view how = by == Ending::resign    ? "R"
                               : by == Ending::timeout ? "T"
                               : by == Ending::forfeit ? "F"
                                                       : "";
  return fmt::format("{}+{}", winner == game.starter ? 'B' : 'W', how);
}

std::string sgf_of(const GameRecord& game) {
  const int columns = game.board.columns();
  const int rows = game.board.rows();
  std::string sgf =
      fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}]PB[{}]PW[{}]DT[{:%Y-%m-%d}]RE[{}]",
                  columns == rows ? std::to_string(rows) : fmt::format("{}:{}", columns, rows),
                  sgf_text(game.names[game.starter]), sgf_text(game.names[other(game.starter)]),
                  fmt::gmtime(game.ended_at), sgf_result(game));
  if (game.tournament) sgf += fmt::format("EV[{}]", game.tournament->name.str());
  for (std::size_t n = 0; n < game.moves.size(); ++n) {
    sgf += fmt::format("\n;{}[{:c}{:c}]", n % 2 == 0 ? 'B' : 'W', 'a' + game.moves[n].column,
                       'a' + game.moves[n].row);
  }
  return sgf + ")\n";
}

WebReply game_sgf(Core& core, const Query& query, const Log&) {
  const auto game = core.game(parse_number(value_in(query, "id")).value_or(0));
  if (!game) return not_found("There is no such game. Name one as in ?id=7.");
  if (game->board.need() != 5) return not_found("SGF is for games of five in a row.");
  return {.status = 200,
          .body = sgf_of(*game),
          .content_type = "application/x-go-sgf",
          .file_name = fmt::format("game-{}.sgf", game->id)};
}

WebReply qr_svg(Core&, const Query& query, const Log&) {
  constexpr std::size_t most_bytes = 300;
  constexpr int quiet_zone = 4;
  const std::string text = value_in(query, "text");
  if (text.empty() || text.size() > most_bytes) {
    return {.status = 400, .body = fmt::format("Give ?text= with up to {} bytes.\n", most_bytes)};
  }
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string dark;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y))
        dark += fmt::format("M{} {}h1v1h-1z", x + quiet_zone, y + quiet_zone);
    }
  }
  return {.status = 200,
          .body = fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" )"
                              R"(shape-rendering="crispEdges"><rect width="{0}" height="{0}" )"
                              R"(fill="#fff"/><path d="{1}"/></svg>)",
                              code.getSize() + 2 * quiet_zone, dark),
          .content_type = "image/svg+xml"};
}

}  // namespace

Route route_for(std::string_view path) {
  if (path == "/games.csv") return games_csv;
  if (path == "/standings.csv") return standings_csv;
  if (path == "/ratings.csv") return ratings_csv;
  if (path == "/game.sgf") return game_sgf;
  if (path == "/qr.svg") return qr_svg;
  return nullptr;
}

}  // namespace tictactoe::server
