#include "common/protocol/command.hpp"
#include "common/protocol/discovery.hpp"
#include "common/protocol/line_splitter.hpp"
#include "tests/support/lines.hpp"

namespace tictactoe::test {
namespace {

using namespace std::string_view_literals;

/// The command as a client would write it, or else the answer to it.
std::string read(std::string_view line, Rules board = {}) {
  const auto command = parse_command(line, board);
  return command ? to_line(*command) : to_line(command.error());
}

Lines split(std::string_view bytes, std::size_t limit = 100) {
  LineSplitter splitter{limit};
  Lines lines;
  for (const char byte : bytes) {
    if (auto line = splitter.push(byte)) lines.push_back(*line);
  }
  return lines;
}

TEST(Command, IsReadInAnyCaseAndSpacing) {
  EXPECT_EQ(read(" play\tCLOCK=30   Room=Den "), "PLAY room=den clock=30");
  EXPECT_EQ(read("Play computer=PERFECT"), "PLAY computer=perfect");
  EXPECT_EQ(read("move B2 MOVES=0 game=1"), "MOVE b2 game=1 moves=0");
  EXPECT_EQ(read("resume ABC"), "RESUME abc");
}

TEST(Command, ACellAloneIsAMove) {
  EXPECT_EQ(read("1"), "MOVE a1");
  EXPECT_EQ(read("6"), "MOVE c2");
  EXPECT_EQ(read("A3"), "MOVE a3");
}

TEST(Command, ACellIsJudgedByTheBoard) {
  const Rules board = Rules::parse("7x12x4").value();
  EXPECT_EQ(read("G12", board), "MOVE g12");
  for (const char* line : {"5", "h1", "a13", "a0", "MOVE aa1"}) {
    EXPECT_EQ(read(line, board), "ERROR code=bad-cell verb=MOVE :A cell is a1 (top left) to g12.");
  }
}

TEST(Command, NamesEveryBoardButTheClassicOne) {
  EXPECT_EQ(read("play BOARD=15X15X5"), "PLAY board=gomoku");
  EXPECT_EQ(read("watch den board=3x3x3"), "WATCH den");
  EXPECT_EQ(read("list Board=ANY"), "LIST board=any");
}

TEST(Command, HotseatTakesKeysOnlyBeforeAColon) {
  EXPECT_EQ(read("HOTSEAT Mary Jo"), "HOTSEAT :Mary Jo");
  EXPECT_EQ(read("HOTSEAT clock=5\t:a :b"), "HOTSEAT clock=5 :a :b");
  EXPECT_EQ(read("HOTSEAT clock=5 Bob"), "HOTSEAT :clock=5 Bob");
}

TEST(Command, EachWrongFormHasItsCode) {
  const auto expect = [](std::string_view error, std::initializer_list<const char*> lines) {
    for (const char* line : lines)
      EXPECT_TRUE(fits(read(line), error)) << line << ": " << read(line);
  };
  expect("ERROR code=unknown-command", {"DANCE", "5 5", "-1", "bb2", "x"});
  expect("ERROR code=bad-cell verb=MOVE",
         {"MOVE", "0", "10", "d1", "a4", "a0", "MOVE -1", "MOVE 2b", "99999999999999999999"});
  expect("ERROR code=bad-name", {"NAME", "HOTSEAT", "HOTSEAT clock=5 :"});
  expect("ERROR code=bad-text verb=SAY", {"SAY", "SAY \x1b[2J"});
  expect("ERROR code=bad-argument", {"PLAY den",
                                     "PLAY room",
                                     "PLAY room=",
                                     "PLAY room=a/b",
                                     "PLAY room=a room=a",
                                     "PLAY room=aaaaaaaaaaaaaaaaaaaaaaaaa",
                                     "PLAY room=a computer=easy",
                                     "PLAY computer=harder",
                                     "UNDO 1",
                                     "UNDO moves=x",
                                     "HINT b2",
                                     "PLAY board=",
                                     "PLAY board=chess",
                                     "PLAY computer=perfect board=3x6x3",
                                     "HOTSEAT board=4x4 :Bob",
                                     "WATCH den board=any",
                                     "LIST board=chess",
                                     "PLAY clock=0",
                                     "PLAY clock=601",
                                     "PLAY clock=+5",
                                     "HOTSEAT clock=0 :Bob",
                                     "HOTSEAT x=1 :Bob",
                                     "WATCH",
                                     "WATCH a b",
                                     "MOVE 5 6",
                                     "MOVE 5 game=x",
                                     "RESUME",
                                     "RESUME a b",
                                     "PING within=301",
                                     "PING now",
                                     "QUIT now"});
}

TEST(Message, UnknownVerbsAndBrokenLinesArePassedOver) {
  for (const char* line : {"", "DANCE x=1", "HELLO", "ROOM room=den", "SEAT :Ann", "OFFER",
                           "LISTING", "LISTING room=den board=chess",
                           "STATE game=1 moves=0 cells=../...", "STATE game=1 moves=0 cells="}) {
    EXPECT_FALSE(parse_message(line)) << line;
  }
}

TEST(Message, UnknownKeysAndWordsLeaveTheVerbItsMeaning) {
  const auto state = std::get<message::State>(
      parse_message("STATE new=1 winner=X by=coin cells=O.../..../..../...X moves=2 game=7 last=d4")
          .value());
  EXPECT_TRUE(state.over());
  EXPECT_EQ(state.winner, Mark::x);
  EXPECT_EQ(state.cells.columns(), 4);
  EXPECT_EQ(state.cells.at(state.last.value()), Mark::x);
  EXPECT_EQ(std::get<message::Bye>(parse_message("BYE reason=lunch :Later").value()).text, "Later");
}

TEST(Message, AServerThatNamesNoReleaseIsOfTheFirst) {
  EXPECT_EQ(std::get<message::Hello>(parse_message("HELLO protocol=1").value()).release, 1);
}

TEST(Message, TextCannotSteerATerminal) {
  EXPECT_EQ(to_line(parse_message("INFO :\x1b]0;x\a :y").value()), "INFO :\uFFFD]0;x\uFFFD :y");
}

TEST(LineSplitter, TakesAnyEndingAndDropsWhatIsNotText) {
  EXPECT_EQ(split("\xEF\xBB\xBF a \r\nb\rc\n\nd\r\0e\0f\n"sv),
            (Lines{"a", "b", "c", "", "d", "ef"}));
}

TEST(LineSplitter, LosesOnlyTheLineThatPassesTheLimit) {
  EXPECT_EQ(split("abc\r\0abcd\n\0\0\0a\nxyz\n"sv, 3), (Lines{"abc", "xyz"}));
}

TEST(Discovery, OnlyAFullSizeQuestionIsOne) {
  EXPECT_EQ(discovery_question().size(), 256);
  EXPECT_TRUE(is_discovery_question(discovery_question()));
  EXPECT_FALSE(is_discovery_question(discovery_question().substr(0, 255)));
  EXPECT_FALSE(is_discovery_question("DISCOVER protocol=2" + repeated(" ", 237)));
  EXPECT_FALSE(is_discovery_question(repeated(" ", 256)));
}

TEST(Discovery, AnAnswerIsNeverLargerThanTheQuestion) {
  const DiscoveryAnswer answer{
      .id = "ab", .port = 9000, .waiting = 2, .host_name = "my host", .others = 3};
  EXPECT_EQ(to_datagram(answer), "SERVER protocol=1 id=ab port=9000 waiting=2 others=3 :my host");
  EXPECT_EQ(parse_discovery_answer(to_datagram(answer) + "\r\n"), answer);
  EXPECT_EQ(to_datagram({.host_name = repeated("x", 300)}).size(), 256);
  EXPECT_FALSE(parse_discovery_answer("SERVER protocol=1 id=ab port=65536"));
  EXPECT_FALSE(parse_discovery_answer(discovery_question()));
}

}  // namespace
}  // namespace tictactoe::test
