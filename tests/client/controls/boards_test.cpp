// Naming a cell, on the boards whose columns are also command keys.

#include "client/core/controls/instruction.hpp"
#include "tests/support/keyboard_client.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;

Lines sent_for(std::string_view board, std::string_view moves, std::string_view keys) {
  KeyboardClient ann;
  ann.is_seated_at(board, moves);
  ann.type(keys);
  return ann.sent();
}

TEST(BoardKeys, EveryCellOfTheLargestBoardCanBeTypedInAnyCaseAndNothingElseIsSent) {
  for (int index = 0; index < 400; ++index) {
    const auto name = cell_name(Cell::at_index(index, 20));
    auto keys = name + '\n';
    if (index % 3 == 0) keys[0] = static_cast<char>(keys[0] - 'a' + 'A');
    EXPECT_THAT(sent_for("20x20x5", "", keys), is("MOVE " + name));
  }
}

TEST(BoardKeys, TheCursorStartsAtTheLastMoveOrInTheMiddle) {
  EXPECT_THAT(sent_for("gomoku", "", "\n"), is("MOVE h8"));
  EXPECT_THAT(sent_for("gomoku", "h8 c3", "hhhkjjl\n"), is("MOVE b4"));
  EXPECT_THAT(sent_for("3x9x5", "a1 c9", "ljk\n"), is("MOVE c8"));
}

TEST(BoardKeys, ATypedCellCanBeCorrected) {
  EXPECT_THAT(sent_for("gomoku", "", "e8f9\n"), is("MOVE f9"));
  EXPECT_THAT(sent_for("gomoku", "", "h 3 \n"), is("MOVE h3"));
  EXPECT_THAT(sent_for("20x20x5", "", "t1\x1bt2\n"), is("MOVE t2"));
  EXPECT_THAT(sent_for("gomoku", "", "e8l\n"), is("MOVE f8"));
  EXPECT_THAT(sent_for("gomoku", "",
                       "z\x1b"
                       "e19\b2\n"),
              is("MOVE e12"));
}

TEST(BoardKeys, WhatIsNoCellIsRefusedWithOneThatIs) {
  for (const char* keys :
       {"h16\n", "p1\n", "r5\n", "e\n", "e\n\n", "5\n", "h0\n", "sorry\n", "cool\n"}) {
    KeyboardClient ann;
    ann.is_seated_at("gomoku", "");
    ann.type(keys);
    EXPECT_THAT(ann.sent(), nothing()) << keys;
    EXPECT_THAT(ann.controls.refusal(), HasSubstr("a1 (top left) to o15")) << keys;
  }
}

TEST(BoardKeys, CommandsStillWorkWhereTheyAreColumns) {
  EXPECT_THAT(sent_for("20x20x5", "", "t2 more\nt 5\nrnqnry"),
              are({"SAY 2 more", "SAY 5", "RESIGN"}));
  EXPECT_THAT(sent_for("gomoku", "", "t5\n"), is("SAY 5"));
}

TEST(BoardKeys, ACellThatIsTypedAsTheGameEndsDoesNotQuit) {
  const char* won = "a1 a2 b1 b2 c1";
  EXPECT_THAT(sent_for("20x3x3", won, "q2\n"), nothing());
  EXPECT_THAT(sent_for("20x3x3", won, "qy"), is("QUIT"));
  EXPECT_THAT(sent_for("4x3x3", won, "aq"), are({"AGAIN", "QUIT"}));
}

TEST(BoardKeys, ACellThatIsBegunBeforeTheOpponentsMoveIsFinishedAfterIt) {
  KeyboardClient ann;
  ann.is_seated_at("ultimate", "e5");
  ann.type("b");
  ann.receives({state_after("ultimate", "e5 d4")});
  ann.type("1\n");
  EXPECT_THAT(ann.sent(), is("MOVE b1"));
}

TEST(UltimateKeys, ADigitPlaysInTheSmallBoardThatIsDue) {
  EXPECT_THAT(sent_for("ultimate", "e5 f4", "7"), is("MOVE g3"));
  EXPECT_THAT(sent_for("ultimate", "e5 f4", "h2\n"), is("MOVE h2"));
  TestClient ann;
  ann.is_seated_at("ultimate", "e5 f4");
  client::execute("9", ann.session);
  EXPECT_THAT(ann.sent(), is("MOVE i3"));
}

TEST(UltimateKeys, AHeldDigitPlaysOnceAgainstTheComputer) {
  KeyboardClient ann{"PLAY computer=easy board=ultimate"};
  ann.is_seated_at("ultimate", "e5 f4");
  ann.type("7");
  ann.receives({state_after("ultimate", "e5 f4 g3 b7")});
  ann.type("777");
  EXPECT_THAT(ann.sent(), is("MOVE g3"));
}

TEST(UltimateKeys, WhereAnyBoardWillDoADigitIsRefusedWithAFreeCell) {
  KeyboardClient ann;
  ann.is_seated_at("ultimate", "");
  ann.type("5");
  EXPECT_THAT(ann.sent(), nothing());
  EXPECT_THAT(ann.controls.refusal(), HasSubstr("such as a1"));
}

}  // namespace
}  // namespace tictactoe::test
