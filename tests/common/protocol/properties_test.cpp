#include <algorithm>
#include <cstdlib>

#include <rapidcheck.h>

#include "common/protocol/command.hpp"
#include "common/protocol/verbs.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

template <class Property>
bool holds(const Property& property) {
  setenv("RC_PARAMS", "seed=7133 max_success=300", 0);  // set it yourself to explore
  return rc::check(property);
}

// Each any_...() draws a value, and works only within a property.

int any_number(int min, int max) { return *rc::gen::resize(100, rc::gen::inRange(min, max + 1)); }
bool any_flag() { return any_number(0, 1) == 1; }
Cell any_cell() { return Cell::at_index(any_number(0, 8), 3); }
Seconds any_seconds() { return Seconds{any_number(1, 300)}; }

template <class Value>
std::optional<Value> maybe(Value value) {
  return any_flag() ? std::optional{value} : std::nullopt;
}

template <class Enum>
Enum any_up_to(Enum last) {
  return static_cast<Enum>(any_number(0, static_cast<int>(last)));
}

std::string any_of(const Lines& pieces, int most) {
  std::string text;
  for (int n = any_number(1, most); n > 0; --n) text += *rc::gen::elementOf(pieces);
  return text;
}

/// Made of what could be mistaken for the syntax around it.
std::string any_text() {
  return any_of({"a", "Z", ":", "x :y", "clock=1", "=", "語", "é", "5"}, 3);
}
RoomName any_room() { return RoomName::parse(any_of({"a", "z", "0", "-"}, 24)).value(); }

Rules any_board() {
  return Rules::parse(any_of({"classic", "gomoku", "ultimate", "7x6x4", "3x20x6"}, 1)).value();
}

TournamentTerms any_terms() {
  return {.board = any_board(),
          .clock = any_seconds(),
          .games = any_number(1, 100),
          .pause = Seconds{any_number(0, 60)},
          .entrants = maybe(any_number(3, 64)),
          .computers = any_flag() ? std::vector{Level::hard, Level::easy} : std::vector<Level>{},
          .minutes = maybe(Minutes{any_number(1, 1440)}),
          .hold = maybe(any_seconds())};
}

Level any_level() { return level_numbered(any_number(1, number_of(Level::perfect))); }
Opening any_opening() { return any_up_to(Opening::even); }

StartTerms any_start() {
  const std::vector<Cell> from{{9, 11}, {0, 0}, {14, 1}};
  const Opening opening = any_opening();
  return {opening, opening == Opening::none && any_flag() ? from : std::vector<Cell>{},
          maybe(any_up_to(Mark::x))};
}

std::vector<Command> any_commands() {
  using namespace command;
  const Name name = Name::parse(any_text()).value();
  const RecordedName recorded = RecordedName::parse(name.str() + " (2)").value();
  const Guards guards{maybe(any_number(0, 1'000'000)), maybe(any_number(0, 9))};
  return {SetName{name},
          Play{maybe(any_room()), std::nullopt, maybe(any_seconds()), any_board()},
          Play{std::nullopt, any_level(), maybe(any_seconds())},
          Hotseat{name, maybe(any_seconds()), any_board()},
          Play{std::nullopt, Level::hard, std::nullopt, Rules::gomoku(), any_start()},
          Hotseat{name, std::nullopt, Rules::gomoku(), any_start()},
          Again{Rules::gomoku(), maybe(any_opening())},
          Replay{.id = 1, .moves = 2, .then = {any_cell(), {19, 19}}},
          Review{any_number(1, 999)},
          Ratings{any_board()},
          Rating{recorded, any_board()},
          Beaten{recorded},
          Estimate{any_board(), Minutes{30}, maybe(any_number(2, 64)), 1, Seconds{5}},
          Organise{any_room(), {.board = Rules::gomoku(), .opening = any_opening()}},
          Remove{any_room(), recorded},
          Watch{any_room(), any_board()},
          Move{any_cell(), guards},
          Undo{guards},
          Hint{},
          Again{maybe(any_board())},
          Names{recorded},
          Addresses{},
          Reserve{},
          Resign{},
          Say{ChatText::parse(any_text()).value()},
          Leave{},
          Resume{any_of({"0", "f"}, 32)},
          List{any_flag()},
          History{maybe(any_number(1, 999)), maybe(any_room()), std::nullopt, maybe(recorded)},
          History{std::nullopt, any_room(), any_number(1, 64), recorded},
          Replay{any_number(1, 999), maybe(any_number(0, 400))},
          Tally{maybe(recorded)},
          Replay{.id = any_number(1, 999), .all_moves = true},
          Organise{any_room(), any_terms()},
          Enter{any_room(), any_board()},
          Start{any_room()},
          Cancel{any_room()},
          Standings{any_room()},
          CrossTable{any_room()},
          ListTournaments{},
          Follow{any_flag(), any_flag(), maybe(any_room())},
          Stats{},
          Ping{maybe(any_seconds())},
          Help{},
          DrawBoards{},
          Quit{}};
}

message::State any_position() {
  Game game{any_board(), any_up_to(Mark::x)};
  for (int n = any_number(0, 70); n > 0 && game.turn(); --n) {
    game = game.play(*game.turn(), *rc::gen::elementOf(game.legal_moves())).value();
  }
  if (game.turn() && any_flag()) game = game.lost_by(any_up_to(Mark::x), Ending::timeout);

  return state_of(game);
}

message::State any_state() {
  auto state = any_position();
  if (state.over()) state.id = maybe(any_number(1, 999));
  state.game = any_number(1, 1'000'000);
  state.score = {{any_number(0, 99), any_number(0, 99)}, any_number(0, 99)};
  if (state.turn) state.left = maybe(Milliseconds{any_number(0, 600'000)});
  state.text = any_text();
  state.laid = any_number(0, static_cast<int>(state.moves));
  return state;
}

PerMark<std::string> any_names() { return {any_text() + " vs 100% x=", any_text()}; }

Outcomes any_outcomes() { return {any_number(0, 99), any_number(0, 99), any_number(0, 99)}; }

CrossRow any_cross_row() {
  return {any_number(1, 64),
          any_up_to(EntrantStatus::withdrawn),
          maybe(any_room()),
          {{0, 0}, {any_number(0, 200), 100}},
          any_number(0, 99),
          maybe(any_number(1, 64)),
          maybe(Milliseconds{any_number(0, 9999)})};
}

std::vector<Message> any_messages() {
  using namespace message;
  return {Hello{any_number(1, 9), any_text(), any_number(1, 9), maybe(any_number(1, 65535)),
                maybe(any_number(1, 65535))},
          Played{any_text()},
          message::Address{"fd07::1", 7133, maybe(any_number(1, 65535))},
          Welcome{any_of({"0", "f"}, 32), any_seconds(), any_text()},
          Room{any_room(), any_up_to(Role::watcher), maybe(any_seconds()), any_board(),
               maybe(any_room()), any_opening()},
          Seat{any_up_to(Mark::x), maybe(any_seconds()), any_text(), maybe(any_level())},
          Waiting{any_text()},
          any_state(),
          Hint{any_cell(), any_number(1, 99), any_number(0, 399)},
          Offer{any_up_to(Mark::x), any_text(), maybe(any_board())},
          Offer{Mark::o, any_text(), Rules::gomoku(), any_opening()},
          message::Judged{7,
                          {any_number(1, 400), any_cell(), any_number(0, 100), any_cell(),
                           maybe(any_up_to(Verdict::mistake)),
                           std::vector<Cell>(any_number(0, 2), any_cell())}},
          Reviewed{7, maybe(any_number(1, 400))},
          Rating{1, any_number(-9, 3000), 9, any_number(-32, 32), 7, any_text()},
          Progress{{{1'800'000'000, any_number(-9, 3000)}, {1'800'000'001, 1500}}},
          Beaten{any_board(), any_level()},
          Estimate{any_seconds(), any_number(0, 50), any_number(0, 99), Minutes{any_number(0, 99)}},
          Chat{any_up_to(Role::watcher), any_text()},
          Closed{any_up_to(ClosedReason::match_over), any_text()},
          Listing{any_room(), any_flag(), any_number(0, 99), any_names(), maybe(any_seconds()),
                  any_flag(), any_board(), any_opening()},
          PastGame{any_number(1, 999), any_number(1, 999), any_board(), any_number(0, 9),
                   maybe(any_up_to(Mark::x)), any_up_to(Ending::timeout), any_flag() ? "taken" : "",
                   maybe(any_room()), any_names(), maybe(any_cell()), any_number(0, 9), any_flag()},
          PastPlayer{any_up_to(Mark::x), any_text()},
          PastPosition{any_position()},
          Tally{any_outcomes(), any_text()},
          Tournament{any_room(), any_up_to(TournamentStatus::finished), any_flag(), any_board(),
                     any_seconds(), 2, any_number(0, 64), any_number(0, 99), any_number(0, 99),
                     any_flag(), any_opening(), maybe(Minutes{30}), maybe(any_seconds()),
                     maybe(Forecast{any_number(0, 99), 8, Minutes{20}}), any_text()},
          Standing{any_number(1, 64), any_outcomes(), maybe(any_cross_row()), any_text(),
                   any_number(0, 99), any_flag(), any_flag(), any_flag()},
          Entered{any_room()},
          Finished{any_room(), any_flag()},
          Finished{any_room(), false, true},
          End{any_up_to(Listed::boards), any_number(0, 99)},
          Stats{any_number(0, 99), any_number(0, 99), any_number(0, 99), any_number(0, 99)},
          Pong{},
          Info{any_text()},
          Error{any_up_to(ErrorCode::no_entrant), any_flag() ? "MOVE" : "", any_text(),
                maybe(any_board())},
          Bye{any_up_to(ByeReason::server_error), any_text(), any_flag(), maybe(any_seconds())}};
}

TEST(Property, ParsingUndoesFormattingForEveryCommand) {
  EXPECT_TRUE(holds([] {
    for (const Command& command : any_commands()) {
      RC_LOG(to_line(command));
      RC_ASSERT(bool{parse_command(to_line(command)) == command});
    }
  }));
}

TEST(Property, ParsingUndoesFormattingForEveryMessage) {
  EXPECT_TRUE(holds([] {
    for (const Message& message : any_messages()) {
      RC_LOG(to_line(message));
      RC_ASSERT(bool{parse_message(to_line(message)) == message});
    }
  }));
}

TEST(Property, AnySplitOfTheBytesGivesTheSameAnswers) {
  EXPECT_TRUE(holds([] {
    const auto bytes = any_of({"PING",
                               "NAME Zoë",
                               "STATS",
                               " ",
                               "\r",
                               "\n",
                               "\r\n",
                               {'\0'},
                               "\xEF\xBB\xBF",
                               "\xFF\xFD\x03",
                               "\xFF\xFA\n\xFF\xF0",
                               "\xFF"},
                              40);
    TestServer whole;
    const Peer at_once = whole.connect();
    at_once.send_bytes(bytes);

    TestServer split;
    const Peer in_pieces = split.connect();
    for (std::string_view rest = bytes; !rest.empty();) {
      rest.remove_prefix(in_pieces.send_bytes(rest.substr(0, any_number(1, 7))));
    }
    RC_ASSERT(in_pieces.take() == at_once.take());
  }));
}

}  // namespace
}  // namespace tictactoe::test
