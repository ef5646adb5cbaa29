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

MatchRecord match_in(const Rows& row) {
  const Rules board = row.parsed("board", Rules::parse);
  const Range count{.max = 1'000'000'000'000};
  MatchRecord match{
      .terms = {board},
      .names = {row.parsed("o", RecordedName::parse).str(),
                row.parsed("x", RecordedName::parse).str()},
      .score = {{row.number("o_wins", count), row.number("x_wins", count)},
                row.number("draws", count)},
      .offers = {Rules::parse(row.text("o_offers")), Rules::parse(row.text("x_offers"))},
      .game_number = row.number("game_number", count),
      .starter = row.word<Mark>("first"),
      .moves = moves_in(row, board),
      .helped = row.number<bool>("helped")};
  if (row.has("clock")) match.terms.clock = Seconds{row.number("clock", clock_seconds)};
  if (row.has("ending")) match.result = result_in(row);
  const auto game = play_out(board, match.starter, match.moves);
  Rows::require(game.has_value(), "moves");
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
  // The people in a room never change, so a move leaves the indexes alone.
  database.run(R"(
      INSERT INTO rooms (id, name, o_player, x_player, x_computer, tournament, o_entrant,
                         x_entrant, board, clock, o, x, o_wins, x_wins, draws, o_offers, x_offers,
                         game_number, first, moves, helped, winner, ending, game_id, slept_at)
      VALUES (:id, :name, :o_player, :x_player, :x_computer, :tournament, :o_entrant,
              :x_entrant, :board, :clock, :o, :x, :o_wins, :x_wins, :draws, :o_offers, :x_offers,
              :game_number, :first, :moves, :helped, :winner, :ending, :game_id, :slept_at)
      ON CONFLICT DO UPDATE SET
        name = :name, board = :board, x_computer = :x_computer,
        o_wins = :o_wins, x_wins = :x_wins, draws = :draws, o_offers = :o_offers,
        x_offers = :x_offers, game_number = :game_number, first = :first, moves = :moves,
        helped = :helped, winner = :winner, ending = :ending, game_id = :game_id, slept_at = :slept_at)",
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
                {":o", match.names.o},
                {":x", match.names.x},
                {":o_wins", match.score.wins.o},
                {":x_wins", match.score.wins.x},
                {":draws", match.score.draws},
                {":o_offers", match.offers.o},
                {":x_offers", match.offers.x},
                {":game_number", match.game_number},
                {":first", match.starter},
                {":moves", cell_names(match.moves, ' ')},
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
