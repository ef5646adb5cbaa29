#include "server/store/room_rows.hpp"

#include "common/protocol/limits.hpp"
#include "server/store/columns.hpp"

namespace tictactoe::server {
namespace {

SeatRecord take_seat(Rows& row) {
  if (row.take_null()) return required(take_player(row));
  const Computer computer{take_word<Level>(row)};
  require(!take_player(row));
  return computer;
}

MatchRecord take_match(Rows& row) {
  MatchRecord match{.terms = {.board = take_parsed<Rules>(row)}};
  if (!row.take_null()) match.terms.clock = Seconds{take_number(row, clock_seconds)};
  match.names = {row.take_text(), row.take_text()};
  match.score = {.wins = {row.take_number(), row.take_number()}, .draws = row.take_number()};
  match.offers = {row.take_number() != 0, row.take_number() != 0};
  match.game_number = row.take_number();
  match.starter = take_word<Mark>(row);
  match.moves = take_moves(row, match.terms.board);
  if (!row.take_null()) match.result = take_result(row);
  const Game game = required(play_out(match.terms.board, match.starter, match.moves));
  require(game.result() ? game.result() == match.result : !match.result || match.result->winner);
  return match;
}

}  // namespace

void write_room(Sql& sql, const RoomRecord& room) {
  const MatchRecord& match = room.match;
  const auto o = columns_of(room.seats.o);
  const auto x = columns_of(room.seats.x);
  sql.run(R"(
      REPLACE INTO rooms VALUES (?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?,
                                 ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), nullif(?, '')))",
          static_cast<std::int64_t>(room.id), room.name.str(),
          std::to_underlying(room.tournament.value_or(TournamentId{})), room.game_id, o.computer,
          o.player, o.token, x.computer, x.player, x.token, match.terms.board.name(),
          match.terms.clock.value_or(Seconds{}).count(), match.names.o, match.names.x,
          match.score.wins.o, match.score.wins.x, match.score.draws, match.offers.o, match.offers.x,
          match.game_number, spell(match.starter), cell_names(match.moves, ' '),
          match.result ? spell_winner(match.result->winner) : "",
          match.result ? spell(match.result->by) : "");
}

std::vector<RoomRecord> select_rooms(Sql& sql) {
  std::vector<RoomRecord> rooms;
  for (Rows row = sql.query("SELECT * FROM rooms ORDER BY id"); row.next();) {
    RoomRecord room{static_cast<RoomId>(take_number(row, {})), take_parsed<RoomName>(row)};
    if (!row.take_null()) room.tournament = static_cast<TournamentId>(row.take_number());
    if (!row.take_null()) room.game_id = row.take_number();
    room.seats = {take_seat(row), take_seat(row)};
    room.match = take_match(row);
    for (const Mark mark : both_marks) {
      const auto* computer = std::get_if<Computer>(&room.seats[mark]);
      require(!computer || exists_on(computer->level, room.match.terms.board));
    }
    rooms.push_back(std::move(room));
  }
  return rooms;
}

}  // namespace tictactoe::server
