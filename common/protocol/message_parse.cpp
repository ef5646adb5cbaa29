#include "common/protocol/fields.hpp"
#include "common/protocol/message.hpp"
#include "common/protocol/verbs.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe {
namespace message {
namespace {

using Parsed = std::optional<Message>;

template <class Unit>
std::optional<Unit> read_duration(const Fields& fields, std::string_view key) {
  constexpr Range fits_any_deadline{.max = 1'000'000'000};
  const auto count = fields.number(key, fits_any_deadline);
  return count ? std::optional{Unit{*count}} : std::nullopt;
}

/// A server may be anyone's, and sums of these must not overflow.
std::int64_t read_count(std::string_view digits) {
  return parse_number(digits, {.max = 1'000'000'000'000}).value_or(0);
}

std::int64_t read_signed(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  return is_negative ? -read_count(text) : read_count(text);
}

Opening read_opening(const Fields& fields) {
  return fields.word<Opening>("opening").value_or(Opening::none);
}

/// For a line that does not say which board it is about.
std::optional<Cell> read_any_cell(std::string_view name) {
  return parse_cell_name(name, Rules::max_side, Rules::max_side);
}

std::optional<std::uint16_t> read_port(const Fields& fields, std::string_view key) {
  const auto port = fields.number(key, {1, UINT16_MAX});
  return port ? std::optional{static_cast<std::uint16_t>(*port)} : std::nullopt;
}

Score read_score(std::string_view counts) {
  const auto next = [&] { return read_count(take_until(counts, '-')); };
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

Outcomes read_outcomes(const Fields& fields) {
  return {.won = read_count(fields.value("won")),
          .drawn = read_count(fields.value("drawn")),
          .lost = read_count(fields.value("lost"))};
}

std::optional<TournamentName> read_tournament(const Fields& fields) {
  return TournamentName::parse(fields.value("tournament"));
}

std::optional<State> read_position(const Fields& fields) {
  const auto moves = fields.number("moves");
  const auto cells = Grid::parse(fields.value("cells"));
  if (!moves || !cells) return std::nullopt;
  const auto smalls = read_smalls(fields, *cells);
  const Grid& lined = smalls ? smalls->grid : *cells;
  return State{.moves = *moves,
               .cells = *cells,
               .last = read_cell(fields.value("last"), *cells),
               .smalls = smalls,
               .turn = fields.word<Mark>("turn"),
               .winner = fields.word<Mark>("winner"),
               .by = fields.word<Ending>("by"),
               .line = parse_cell_names(fields.value("line"), ',', lined.columns(), lined.rows())
                           .value_or(std::vector<Cell>{})};
}

std::optional<CrossRow> read_cross_row(const Fields& fields) {
  const auto entrant = fields.number("entrant");
  if (!entrant) return std::nullopt;
  CrossRow row{.entrant = *entrant,
               .status = fields.word<EntrantStatus>("status").value_or(EntrantStatus::here),
               .room = RoomName::parse(fields.value("room")),
               .due = read_count(fields.value("due")),
               .awaits = fields.number("awaits"),
               .pace = read_duration<Milliseconds>(fields, "pace")};
  for (auto results = fields.value("results"); !results.empty();) {
    auto games = take_until(results, ',');
    auto half = take_until(games, '/');
    const auto points = read_count(take_until(half, '.'));
    row.results.push_back({2 * points + (half.empty() ? 0 : 1), read_count(games)});
  }
  return row;
}

Parsed read(As<Hello>, const Fields& fields) {
  const auto protocol = fields.number("protocol");
  if (!protocol) return std::nullopt;
  return Hello{.protocol = *protocol,
               .text = fields.text(),
               .release = fields.number("release").value_or(1),
               .web_port = read_port(fields, "web"),
               .port = read_port(fields, "port")};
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
              .board = *board,
              .tournament = read_tournament(fields),
              .opening = read_opening(fields)};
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
  auto state = read_position(fields);
  if (!game || !state) return std::nullopt;
  state->game = *game;
  state->score = read_score(fields.value("score"));
  state->left = read_duration<Milliseconds>(fields, "left");
  state->id = fields.number("id");
  state->text = fields.text();
  state->laid = fields.number("laid", {.max = state->moves}).value_or(0);
  return std::move(*state);
}

Parsed read(As<Hint>, const Fields& fields) {
  const auto cell = read_any_cell(fields.value("cell"));
  const auto game = fields.number("game");
  const auto moves = fields.number("moves");
  if (!cell || !game || !moves) return std::nullopt;
  return Hint{.cell = *cell, .game = *game, .moves = *moves};
}

Parsed read(As<Offer>, const Fields& fields) {
  const auto mark = fields.word<Mark>("mark");
  if (!mark) return std::nullopt;
  return Offer{.mark = *mark,
               .text = fields.text(),
               .board = Rules::parse(fields.value("board")),
               .opening = read_opening(fields)};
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
                 .names = {fields.name("o"), fields.name("x")},
                 .clock = read_duration<Seconds>(fields, "clock"),
                 .open_to_anyone = fields.value("open") == "anyone",
                 .board = *board,
                 .opening = read_opening(fields)};
}

Parsed read(As<PastGame>, const Fields& fields) {
  const auto id = fields.number("id");
  const auto board = read_board(fields);
  if (!id || !board) return std::nullopt;
  return PastGame{
      .id = *id,
      .at = read_count(fields.value("at")),
      .board = *board,
      .moves = fields.number("moves", {.max = board->cell_count()}).value_or(0),
      .winner = fields.word<Mark>("winner"),
      .by = fields.word<Ending>("by"),
      .cause = printable(fields.value("cause")),
      .tournament = read_tournament(fields),
      .names = {fields.name("o"), fields.name("x")},
      .refused = parse_cell_name(fields.value("refused"), board->columns(), board->rows()),
      .laid = fields.number("laid", {.max = board->cell_count()}).value_or(0),
      .helped = fields.flag("helped")};
}

Parsed read(As<PastPlayer>, const Fields& fields) {
  const auto mark = fields.word<Mark>("mark");
  return mark ? Parsed{PastPlayer{*mark, fields.text()}} : std::nullopt;
}

Parsed read(As<PastPosition>, const Fields& fields) {
  const auto state = read_position(fields);
  return state ? Parsed{PastPosition{*state}} : std::nullopt;
}

Parsed read(As<Judged>, const Fields& fields) {
  const auto id = fields.number("id");
  const auto moves = fields.number("moves", {1, Rules::largest().cell_count()});
  const auto cell = read_any_cell(fields.value("cell"));
  const auto chance = fields.number("chance", {0, 100});
  const auto best = read_any_cell(fields.value("best"));
  if (!id || !moves || !cell || !chance || !best) return std::nullopt;
  const auto line = parse_cell_names(fields.value("line"), ',', Rules::max_side, Rules::max_side);
  return Judged{*id,
                {.moves = static_cast<int>(*moves),
                 .cell = *cell,
                 .chance = static_cast<int>(*chance),
                 .best = *best,
                 .verdict = fields.word<Verdict>("verdict"),
                 .line = line.value_or(std::vector<Cell>{})}};
}

Parsed read(As<Reviewed>, const Fields& fields) {
  const auto id = fields.number("id");
  return id ? Parsed{Reviewed{*id, fields.number("turning")}} : std::nullopt;
}

Parsed read(As<Rating>, const Fields& fields) {
  return Rating{.rank = read_count(fields.value("rank")),
                .rating = read_signed(fields.value("rating")),
                .games = read_count(fields.value("games")),
                .change = read_signed(fields.value("change")),
                .id = fields.number("id").value_or(0),
                .name = fields.text()};
}

Parsed read(As<Progress>, const Fields& fields) {
  Progress progress;
  for (auto ratings = fields.value("ratings"); !ratings.empty();) {
    auto rating = take_until(ratings, ',');
    const auto at = read_count(take_until(rating, ':'));
    progress.ratings.push_back({at, read_signed(rating)});
  }
  return progress;
}

Parsed read(As<Beaten>, const Fields& fields) {
  const auto board = read_board(fields);
  const auto level = fields.word<Level>("level");
  return board && level ? Parsed{Beaten{*board, *level}} : std::nullopt;
}

Parsed read(As<Estimate>, const Fields& fields) {
  return Estimate{.game = read_duration<Seconds>(fields, "seconds").value_or(Seconds{}),
                  .measured = read_count(fields.value("measured")),
                  .each = read_count(fields.value("each")),
                  .minutes = read_duration<Minutes>(fields, "minutes").value_or(Minutes{})};
}

std::optional<Forecast> read_forecast(const Fields& fields) {
  const auto estimate = read_duration<Minutes>(fields, "estimate");
  if (!estimate) return std::nullopt;
  return Forecast{read_count(fields.value("due")), read_count(fields.value("each")), *estimate};
}

Parsed read(As<Tally>, const Fields& fields) { return Tally{read_outcomes(fields), fields.text()}; }

Parsed read(As<Tournament>, const Fields& fields) {
  const auto name = read_tournament(fields);
  const auto status = fields.word<TournamentStatus>("status");
  const auto board = read_board(fields);
  if (!name || !status || !board) return std::nullopt;
  return Tournament{.name = *name,
                    .status = *status,
                    .cancelled = fields.value("reason") == "cancelled",
                    .board = *board,
                    .clock = read_duration<Seconds>(fields, "clock").value_or(Seconds{}),
                    .games = read_count(fields.value("games")),
                    .entrants = read_count(fields.value("entrants")),
                    .played = read_count(fields.value("played")),
                    .total = read_count(fields.value("total")),
                    .paused = fields.flag("paused"),
                    .opening = read_opening(fields),
                    .minutes = read_duration<Minutes>(fields, "minutes"),
                    .left = read_duration<Seconds>(fields, "left"),
                    .forecast = read_forecast(fields),
                    .organiser = fields.name("organiser")};
}

Parsed read(As<Standing>, const Fields& fields) {
  return Standing{.rank = read_count(fields.value("rank")),
                  .outcomes = read_outcomes(fields),
                  .cross = read_cross_row(fields),
                  .name = fields.text(),
                  .unplayed = read_count(fields.value("unplayed")),
                  .withdrawn = fields.flag("withdrawn"),
                  .annulled = fields.flag("annulled"),
                  .removed = fields.flag("removed")};
}

Parsed read(As<Entered>, const Fields& fields) {
  const auto name = read_tournament(fields);
  return name ? Parsed{Entered{*name}} : std::nullopt;
}

Parsed read(As<Finished>, const Fields& fields) {
  const auto name = read_tournament(fields);
  const auto reason = fields.value("reason");
  return name ? Parsed{Finished{*name, reason == "cancelled", reason == "removed"}} : std::nullopt;
}

Parsed read(As<End>, const Fields& fields) {
  for (const auto what :
       {Listed::games, Listed::opponents, Listed::entrants, Listed::tournaments, Listed::positions,
        Listed::addresses, Listed::names, Listed::players, Listed::boards}) {
    if (const auto count = fields.number(spell(what))) return End{what, *count};
  }
  return End{Listed::rooms, fields.number("rooms").value_or(0)};
}

Parsed read(As<Played>, const Fields& fields) { return Played{fields.text()}; }

Parsed read(As<Address>, const Fields& fields) {
  // A host goes into a command that people paste into a shell.
  const auto host = fields.value("host");
  const auto port = read_port(fields, "port");
  if (!port || host.empty() || host.find_first_not_of("0123456789abcdef.:") != host.npos)
    return std::nullopt;
  return Address{std::string{host}, *port, read_port(fields, "web")};
}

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
             .by_earlier = fields.value("by") == "earlier",
             .resume = read_duration<Seconds>(fields, "resume")};
}

}  // namespace
}  // namespace message

std::optional<Message> parse_message(std::string_view line) {
  const Fields fields{line};
  return with_verb<Message, Message>(fields.verb(),
                                     [&](auto as) { return message::read(as, fields); });
}

}  // namespace tictactoe
