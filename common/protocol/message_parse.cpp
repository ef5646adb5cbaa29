#include "common/protocol/fields.hpp"
#include "common/protocol/message.hpp"
#include "common/protocol/verbs.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe {
namespace {

using namespace message;
using Parsed = std::optional<Message>;

template <class Unit>
std::optional<Unit> read_duration(const Fields& fields, std::string_view key) {
  constexpr Range fits_any_deadline{.max = 1'000'000'000};
  const auto count = fields.number(key, fits_any_deadline);
  return count ? std::optional{Unit{*count}} : std::nullopt;
}

Score read_score(std::string_view counts) {
  const auto next = [&] { return parse_number(take_until(counts, '-')).value_or(0); };
  return {.wins = {.o = next(), .x = next()}, .draws = next()};
}

std::optional<Rules> read_board(const Fields& fields) {
  return fields.value("board").empty() ? Rules{} : Rules::parse(fields.value("board"));
}

std::optional<Cell> read_cell(std::string_view name, const Grid& grid) {
  return parse_cell_name(name, grid.columns(), grid.rows());
}

std::optional<SmallBoards> read_smalls(const Fields& fields, const Grid& cells) {
  constexpr int side = SmallBoards::side;
  const auto is_square = [](const Grid& grid, int size) {
    return grid.columns() == size && grid.rows() == size;
  };
  const auto grid = Grid::parse(fields.value("smalls"));
  if (!grid || !is_square(*grid, side) || !is_square(cells, side * side)) return std::nullopt;
  return SmallBoards{.grid = *grid, .next = read_cell(fields.value("next"), *grid)};
}

std::vector<Cell> read_cells(std::string_view names, const Grid& grid) {
  std::vector<Cell> cells;
  while (!names.empty()) {
    if (const auto cell = read_cell(take_until(names, ','), grid)) cells.push_back(*cell);
  }
  return cells;
}

Parsed read(As<Hello>, const Fields& fields) {
  const auto protocol = fields.number("protocol");
  if (!protocol) return std::nullopt;
  return Hello{.protocol = *protocol,
               .text = fields.text(),
               .release = fields.number("release").value_or(1)};
}

Parsed read(As<Welcome>, const Fields& fields) {
  return Welcome{.token = printable(fields.value("token")),
                 .grace = read_duration<Seconds>(fields, "grace").value_or(Seconds{}),
                 .name = fields.text()};
}

Parsed read(As<Room>, const Fields& fields) {
  const auto room = RoomName::parse(fields.value("room"));
  const auto you = fields.word<Role>("you");
  const auto board = read_board(fields);
  if (!room || !you || !board) return std::nullopt;
  return Room{.room = *room,
              .you = *you,
              .clock = read_duration<Seconds>(fields, "clock"),
              .board = *board};
}

Parsed read(As<Seat>, const Fields& fields) {
  const auto mark = fields.word<Mark>("mark");
  if (!mark) return std::nullopt;
  Seat seat{.mark = *mark, .name = fields.text(), .computer = fields.word<Level>("computer")};
  if (fields.value("status") == "away") {
    seat.grace = read_duration<Seconds>(fields, "grace").value_or(Seconds{});
  }
  return seat;
}

Parsed read(As<Waiting>, const Fields& fields) { return Waiting{fields.text()}; }

Parsed read(As<State>, const Fields& fields) {
  const auto game = fields.number("game");
  const auto moves = fields.number("moves");
  const auto cells = Grid::parse(fields.value("cells"));
  if (!game || !moves || !cells) return std::nullopt;
  const auto smalls = read_smalls(fields, *cells);
  return State{.game = *game,
               .moves = *moves,
               .cells = *cells,
               .last = read_cell(fields.value("last"), *cells),
               .smalls = smalls,
               .score = read_score(fields.value("score")),
               .turn = fields.word<Mark>("turn"),
               .left = read_duration<Milliseconds>(fields, "left"),
               .winner = fields.word<Mark>("winner"),
               .by = fields.word<Ending>("by"),
               .line = read_cells(fields.value("line"), smalls ? smalls->grid : *cells),
               .text = fields.text()};
}

Parsed read(As<Hint>, const Fields& fields) {
  const auto cell = parse_cell_name(fields.value("cell"), Rules::max_side, Rules::max_side);
  const auto game = fields.number("game");
  const auto moves = fields.number("moves");
  if (!cell || !game || !moves) return std::nullopt;
  return Hint{.cell = *cell, .game = *game, .moves = *moves};
}

Parsed read(As<Offer>, const Fields& fields) {
  const auto mark = fields.word<Mark>("mark");
  if (!mark) return std::nullopt;
  return Offer{.mark = *mark, .text = fields.text()};
}

Parsed read(As<Chat>, const Fields& fields) {
  return Chat{.from = fields.word<Role>("from").value_or(Role::watcher), .text = fields.text()};
}

Parsed read(As<Closed>, const Fields& fields) {
  return Closed{.reason = fields.word<ClosedReason>("reason"), .text = fields.text()};
}

Parsed read(As<Listing>, const Fields& fields) {
  const auto room = RoomName::parse(fields.value("room"));
  const auto board = read_board(fields);
  if (!room || !board) return std::nullopt;
  return Listing{.room = *room,
                 .waiting = fields.value("status") == "waiting",
                 .watchers = fields.number("watchers").value_or(0),
                 .names = fields.text(),
                 .clock = read_duration<Seconds>(fields, "clock"),
                 .open_to_anyone = fields.value("open") == "anyone",
                 .board = *board};
}

Parsed read(As<End>, const Fields& fields) { return End{fields.number("rooms").value_or(0)}; }

Parsed read(As<Stats>, const Fields& fields) {
  return Stats{.connections = fields.number("connections").value_or(0),
               .rooms = fields.number("rooms").value_or(0),
               .games = fields.number("games").value_or(0),
               .moves = fields.number("moves").value_or(0)};
}

Parsed read(As<Pong>, const Fields&) { return Pong{}; }

Parsed read(As<Info>, const Fields& fields) { return Info{fields.text()}; }

Parsed read(As<Error>, const Fields& fields) {
  return Error{.code = fields.word<ErrorCode>("code"),
               .refused_verb = printable(fields.value("verb")),
               .text = fields.text(),
               .board = Rules::parse(fields.value("board"))};
}

Parsed read(As<Bye>, const Fields& fields) {
  return Bye{.reason = fields.word<ByeReason>("reason"),
             .text = fields.text(),
             .by_earlier = fields.value("by") == "earlier"};
}

}  // namespace

std::optional<Message> parse_message(std::string_view line) {
  const Fields fields{line};
  return with_verb<Message, Message>(fields.verb(), [&](auto as) { return read(as, fields); });
}

}  // namespace tictactoe
