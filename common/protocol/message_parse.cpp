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

std::vector<Cell> read_cells(std::string_view names, int board_size) {
  std::vector<Cell> cells;
  while (!names.empty()) {
    if (const auto cell = parse_cell(take_until(names, ','), board_size)) cells.push_back(*cell);
  }
  return cells;
}

Parsed read(As<Hello>, const Fields& fields) {
  const auto protocol = fields.number("protocol");
  if (!protocol) return std::nullopt;
  return Hello{.protocol = *protocol, .text = fields.text()};
}

Parsed read(As<Welcome>, const Fields& fields) {
  return Welcome{.token = printable(fields.value("token")),
                 .grace = read_duration<Seconds>(fields, "grace").value_or(Seconds{}),
                 .name = fields.text()};
}

Parsed read(As<Room>, const Fields& fields) {
  const auto room = RoomName::parse(fields.value("room"));
  const auto you = fields.word<Role>("you");
  if (!room || !you) return std::nullopt;
  return Room{.room = *room, .you = *you, .clock = read_duration<Seconds>(fields, "clock")};
}

Parsed read(As<Seat>, const Fields& fields) {
  const auto mark = fields.word<Mark>("mark");
  if (!mark) return std::nullopt;
  Seat seat{.mark = *mark, .name = fields.text()};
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
  return State{.game = *game,
               .moves = *moves,
               .cells = *cells,
               .last = parse_cell(fields.value("last"), cells->size()),
               .score = read_score(fields.value("score")),
               .turn = fields.word<Mark>("turn"),
               .left = read_duration<Milliseconds>(fields, "left"),
               .winner = fields.word<Mark>("winner"),
               .by = fields.word<Ending>("by"),
               .line = read_cells(fields.value("line"), cells->size()),
               .text = fields.text()};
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
  if (!room) return std::nullopt;
  return Listing{.room = *room,
                 .waiting = fields.value("status") == "waiting",
                 .watchers = fields.number("watchers").value_or(0),
                 .names = fields.text(),
                 .clock = read_duration<Seconds>(fields, "clock"),
                 .open_to_anyone = fields.value("open") == "anyone"};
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
               .text = fields.text()};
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
