#include <algorithm>

#include "common/protocol/limits.hpp"
#include "server/store/database.hpp"
#include "server/store/sqlite_store.hpp"

namespace tictactoe::server {
namespace {

Seat seat_of(const Entrant& entrant) {
  Rows::require(entrant.computer || entrant.player, "entrants");
  return entrant.computer ? Seat{*entrant.computer} : Seat{*entrant.player};
}

Opening opening_in(const Rows& row, const char* column, Rules board) {
  const auto opening = parse_word<Opening>(row.text(column)).value_or(Opening::none);
  Rows::require(!objection_to(opening, board), column);
  return opening;
}

MatchRecord match_in(const Rows& row) {
  const Rules board = row.parsed("board", Rules::parse);
  const auto clock = row.optional_duration<Seconds>("clock", clock_seconds);
  const auto offer = [&](const char* board_column, const char* opening_column) {
    const auto offered = Rules::parse(row.text(board_column));
    if (!offered) return std::optional<Terms>{};
    return std::optional{Terms{*offered, clock, opening_in(row, opening_column, *offered)}};
  };
  const Range count{.max = 1'000'000'000'000};
  MatchRecord match{
      .terms = {board, clock, opening_in(row, "opening", board)},
      .names = {row.parsed("o", RecordedName::parse).str(),
                row.parsed("x", RecordedName::parse).str()},
      .score = {{row.number("o_wins", count), row.number("x_wins", count)},
                row.number("draws", count)},
      .offers = {offer("o_offers", "o_offers_opening"), offer("x_offers", "x_offers_opening")},
      .game_number = row.number("game_number", count),
      .starter = row.word<Mark>("first"),
      .moves = moves_in(row, board),
      .helped = row.number<bool>("helped"),
      .repeats_laid = row.number<bool>("repeats_laid"),
      .first = parse_word<Mark>(row.text("always_first"))};
  if (row.has("ending")) match.result = result_in(row);
  const auto game = play_out(board, match.starter, match.moves);
  Rows::require(game.has_value(), "moves");
  match.laid = row.number<std::size_t>("laid", {0, game->moves() - (game->result() ? 1 : 0)});
  Rows::require(
      game->result() ? game->result() == match.result : !match.result || match.result->winner,
      "result");
  return match;
}

}  // namespace

void write_room(Database& database, const RoomRecord& room) {
  const MatchRecord& match = room.match;
  const auto& fixture = room.fixture;
  const PerMark<Seat> seats = fixture ? PerMark<Seat>{} : match.seats;
  const auto& result = match.result;
  const auto& [o_offer, x_offer] = match.offers;
  // The seats that are stored never change, so a move leaves the indexes alone.
  database.run(R"(
      INSERT INTO rooms (id, name, o_player, x_player, x_computer, tournament, o_entrant,
                         x_entrant, board, clock, opening, always_first, o, x, o_wins, x_wins, draws,
                         o_offers, x_offers, o_offers_opening, x_offers_opening, game_number, first,
                         moves, laid, repeats_laid, helped, winner, ending, game_id, slept_at)
      VALUES (:id, :name, :o_player, :x_player, :x_computer, :tournament, :o_entrant,
              :x_entrant, :board, :clock, :opening, :always_first, :o, :x, :o_wins, :x_wins, :draws,
              :o_offers, :x_offers, :o_offers_opening, :x_offers_opening, :game_number, :first,
              :moves, :laid, :repeats_laid, :helped, :winner, :ending, :game_id, :slept_at)
      ON CONFLICT DO UPDATE SET
        name = :name, board = :board, opening = :opening, x_computer = :x_computer,
        o_wins = :o_wins, x_wins = :x_wins, draws = :draws, o_offers = :o_offers, x_offers = :x_offers,
        o_offers_opening = :o_offers_opening, x_offers_opening = :x_offers_opening,
        game_number = :game_number, first = :first, moves = :moves, laid = :laid,
        repeats_laid = :repeats_laid, helped = :helped, winner = :winner, ending = :ending,
        game_id = :game_id, slept_at = :slept_at)",
               {{":id", room.id},
                {":name", room.name},
                {":o_player", std::get_if<PlayerId>(&seats.o)},
                {":x_player", std::get_if<PlayerId>(&seats.x)},
                {":x_computer", std::get_if<Level>(&seats.x)},
                {":tournament", fixture ? &fixture->tournament : nullptr},
                {":o_entrant", fixture ? &fixture->pair.o : nullptr},
                {":x_entrant", fixture ? &fixture->pair.x : nullptr},
                {":board", match.terms.board},
                {":clock", match.terms.clock},
                {":opening", match.terms.opening},
                {":always_first", match.first},
                {":o", match.names.o},
                {":x", match.names.x},
                {":o_wins", match.score.wins.o},
                {":x_wins", match.score.wins.x},
                {":draws", match.score.draws},
                {":o_offers", o_offer ? &o_offer->board : nullptr},
                {":x_offers", x_offer ? &x_offer->board : nullptr},
                {":o_offers_opening", o_offer ? &o_offer->opening : nullptr},
                {":x_offers_opening", x_offer ? &x_offer->opening : nullptr},
                {":game_number", match.game_number},
                {":first", match.starter},
                {":moves", cell_names(match.moves, ' ')},
                {":laid", match.laid},
                {":repeats_laid", match.repeats_laid},
                {":helped", match.helped},
                {":winner", result ? std::optional{spell_winner(result->winner)} : std::nullopt},
                {":ending", result ? &result->by : nullptr},
                {":game_id", room.game_id},
                {":slept_at", room.slept_at}});
}

RoomRecord room_in(const Rows& row, const std::vector<Tournament>& unfinished) {
  RoomRecord room{.id = row.number<RoomId>("id", {1, 1'000'000'000'000}),
                  .name = row.parsed("name", RoomName::parse),
                  .match = match_in(row),
                  .game_id = row.optional_number("game_id"),
                  .slept_at = row.optional_number("slept_at")};
  auto& seats = room.match.seats;
  if (const auto id = row.optional_number<TournamentId>("tournament")) {
    const auto tournament = std::ranges::find(unfinished, *id, &Tournament::id);
    Rows::require(tournament != unfinished.end() && tournament->status == TournamentStatus::running,
                  "tournament");
    const Range entrants{0, std::ssize(tournament->entrants) - 1};
    const Pairing pair{row.number<std::size_t>("o_entrant", entrants),
                       row.number<std::size_t>("x_entrant", entrants)};
    Rows::require(pair.o < pair.x, "entrants");
    room.fixture = {*id, tournament->name, pair};
    seats = {seat_of(tournament->entrants[pair.o]), seat_of(tournament->entrants[pair.x])};
  } else {
    seats = {row.number<PlayerId>("o_player"), row.has("x_player")
                                                   ? Seat{row.number<PlayerId>("x_player")}
                                                   : Seat{row.word<Level>("x_computer")}};
  }
  for (const Mark mark : both_marks) {
    const auto* level = std::get_if<Level>(&seats[mark]);
    Rows::require(!level || exists_on(*level, room.match.terms.board), "level");
  }
  return room;
}

}  // namespace tictactoe::server
