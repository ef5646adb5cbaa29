#include <fmt/format.h>

#include "common/protocol/limits.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;

struct Boards : testing::Test {
  TestServer server;
  Peer ann = server.player("Ann");
  Peer bob = server.player("Bob");
  Peer cy = server.player("Cy");
};

TEST_F(Boards, ARoomIsEnteredOnlyByNamingItsBoard) {
  EXPECT_EQ(ann.ask("PLAY room=den board=15x15x5 clock=9").at(0),
            "ROOM room=den you=O board=gomoku need=5 clock=9");
  EXPECT_THAT(
      bob.ask("PLAY room=den"),
      ElementsAre("ERROR code=other-board verb=PLAY board=gomoku :The board there is gomoku. "
                  "To enter, send: PLAY room=den board=gomoku"));
  EXPECT_THAT(cy.ask("WATCH den board=ultimate"), is("ERROR code=other-board board=gomoku"));
  EXPECT_THAT(bob.ask("PLAY room=den board=gomoku"), are({"ROOM you=X", "SEAT", "SEAT", "STATE"}));
  EXPECT_THAT(cy.ask("PLAY room=den"), is("ERROR code=room-full"));
  EXPECT_THAT(cy.ask("WATCH den board=gomoku"),
              are({"ROOM board=gomoku", "SEAT", "SEAT", "STATE"}));
}

TEST_F(Boards, StrangersArePairedOnlyOnTheSameBoard) {
  ann.ask("PLAY board=ultimate");
  EXPECT_THAT(bob.ask("PLAY board=9x9x3"), are({"ROOM you=O", "SEAT", "WAITING"}));
  EXPECT_THAT(cy.ask("PLAY board=ultimate"), are({"ROOM need=3", "SEAT :Ann", "SEAT", "STATE"}));
}

TEST_F(Boards, AreListedOnlyWhenAskedForAndThenInTheUsualOrder) {
  const Pair playing{server, "PLAY room=zero board=ultimate"};
  ann.ask("PLAY room=one board=gomoku");
  bob.ask("PLAY room=two");
  EXPECT_THAT(cy.ask("LIST"), are({"LISTING room=two", "END rooms=1"}));
  EXPECT_THAT(cy.ask("LIST board=any"), are({"LISTING room=one board=gomoku", "LISTING room=two",
                                             "LISTING room=zero", "END rooms=3"}));
  EXPECT_EQ(server.core->lobby().waiting_on_others(), 1);
}

TEST_F(Boards, TheStartsAlternate) {
  server.chance.starter = Mark::x;
  EXPECT_TRUE(fits(ann.ask("HOTSEAT board=4x4x4 :Bob").back(), "STATE turn=X"));
  EXPECT_THAT(ann.ask("RESIGN\nAGAIN"), are({"STATE", "STATE game=2 turn=O"}));
  EXPECT_THAT(ann.ask("a1\nRESIGN\nAGAIN"), are({"STATE", "STATE", "STATE game=3 turn=X"}));
}

TEST_F(Boards, ACellIsJudgedByTheBoardOfTheSendersRoom) {
  EXPECT_THAT(ann.ask("h8"), is("ERROR code=bad-cell"));
  ann.ask("PLAY board=gomoku");
  EXPECT_THAT(ann.ask("h8"), is("ERROR code=not-playing"));
  EXPECT_THAT(ann.ask("5"), is("ERROR code=bad-cell"));
}

TEST_F(Boards, UltimateSaysWhereTheMoveIsDue) {
  ann.ask("HOTSEAT board=ultimate :Bob");
  EXPECT_THAT(ann.ask("d4"), is("STATE smalls=.../.../... next=a1"));
  EXPECT_THAT(
      ann.ask("i9"),
      is("ERROR code=wrong-small :The move is due in the small board from a1 to c3. Try a1."));
  EXPECT_TRUE(fits(ann.ask("b2\nf6\nh8\ne5").back(), "STATE smalls=.../.O./... next=any"));
  EXPECT_THAT(ann.ask("e4"), is("ERROR code=wrong-small"));
  EXPECT_THAT(
      ann.ask("BOARD"),
      ElementsAre(testing::_, "INFO :    a  b  c   d  e  f   g  h  i    Small boards",
                  "INFO : 1  .  .  . | .  .  . | .  .  .    .  .  .",
                  "INFO : 2  .  X  . | .  .  . | .  .  .    .  O  .",
                  "INFO : 3  .  .  . | .  .  . | .  .  .    .  .  .",
                  "INFO :   ---------+---------+---------", "INFO : 4  .  .  . | O  .  . | .  .  .",
                  "INFO : 5  .  .  . | . (O) . | .  .  .", "INFO : 6  .  .  . | .  .  O | .  .  .",
                  "INFO :   ---------+---------+---------", "INFO : 7  .  .  . | .  .  . | .  .  .",
                  "INFO : 8  .  .  . | .  .  . | .  X  .", "INFO : 9  .  .  . | .  .  . | .  .  .",
                  "INFO :The move is due in any small board that is not won or full."));
}

TEST_F(Boards, TheDrawingShowsTheWinningRun) {
  ann.ask("BOARD\nHOTSEAT board=4x3x3 :Bob\nb1\na1\nc2\na2");
  EXPECT_THAT(ann.ask("d3"),
              ElementsAre("INFO :    a  b  c  d", "INFO : 1  X [O] .  .", "INFO : 2  X  . [O] .",
                          "INFO : 3  .  .  . [O]", testing::HasSubstr("line=b1,c2,d3")));
}

TEST_F(Boards, TheLongestLineFits) {
  const std::string name = repeated("\U0001F469\U0001F3FD", 16);  // 128 bytes
  const Peer both = server.player(name);
  both.ask("HOTSEAT board=20x20x6 clock=600 :" + name);
  // Four runs of eleven meet in o15. The other player's marks are too far apart to make one.
  int replies = 0;
  for (const Cell step : Grid::directions) {
    for (const int n : {-5, -4, -3, -2, -1, 1, 2, 3, 4, 5}) {
      both.ask(fmt::format("{}\n{}", cell_name(Cell{14, 14}.moved(step, n)),
                           cell_name({2 * (replies % 10), 2 * (replies / 10)})));
      ++replies;
    }
  }
  const std::string state = both.ask("o15").at(0);
  EXPECT_EQ(std::get<message::State>(parse_message(state).value()).line.size(), 41);
  EXPECT_LE(state.size() + 2, max_line_bytes);
}

TEST(AnotherBoard, OnlyTheSameBoardAcceptsAnOfferAndTheScoreGoesOn) {
  TestServer server;
  const Pair pair{server};
  const Peer cy = server.watcher("den");
  pair.play("1 4 2 5 3");
  EXPECT_THAT(pair.ann.ask("AGAIN board=chess"), is("ERROR code=bad-argument"));
  EXPECT_THAT(pair.ann.ask("again BOARD=15x15x5"), is("OFFER mark=O board=gomoku"));
  EXPECT_EQ(pair.bob.ask("AGAIN"), Lines{"OFFER mark=X :Bob wants to play again."});
  EXPECT_THAT(pair.bob.ask("AGAIN board=ultimate"), is("OFFER mark=X board=ultimate"));
  cy.take();
  EXPECT_THAT(pair.bob.ask("AGAIN board=gomoku"),
              are({"ROOM room=den you=X board=gomoku", "SEAT :Ann", "SEAT :Bob",
                   "STATE game=2 score=1-0-0"}));
  EXPECT_THAT(cy.take(), are({"ROOM you=watcher board=gomoku", "SEAT", "SEAT", "STATE"}));
  EXPECT_THAT(cy.ask("LIST\nLIST board=any"),
              are({"END rooms=0", "LISTING board=gomoku", "END rooms=1"}));
}

TEST(AnotherBoard, TheComputerAgreesAndIsHardWhereItCannotBePerfect) {
  TestServer server;
  const Peer ann = server.player("Ann");
  ann.ask("PLAY computer=perfect\nRESIGN");
  EXPECT_THAT(ann.ask("AGAIN board=ultimate"),
              are({"ROOM board=ultimate", "SEAT", "SEAT computer=hard", "STATE game=2"}));
}

}  // namespace
}  // namespace tictactoe::test
