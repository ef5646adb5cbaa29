// Games that begin from an even opening or from given moves.

#include <set>

#include "common/protocol/fields.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

struct Starts : testing::Test {
  static std::string taken_cells(const Lines& lines) {
    std::string cells{Fields{lines.back()}.value("cells")};
    std::ranges::replace(cells, 'X', 'O');
    return cells;
  }

  TestServer server{{}, Storage::as_in_a_file};
  Peer ann = server.player("Ann");
};

TEST_F(Starts, AnEvenOpeningIsPlayedTwiceWithTheMarksExchangedAlsoOverARestart) {
  const Lines first = ann.ask("HOTSEAT board=gomoku opening=even :Bob");
  EXPECT_THAT(first.front(), HasSubstr("opening=even"));
  EXPECT_EQ(Fields{first.back()}.value("laid"), Fields{first.back()}.value("moves"));
  EXPECT_THAT(ann.ask("UNDO"), is("ERROR code=not-allowed"));
  server.crash_and_start_again();
  ann = server.resume(ann);

  const Lines second = ann.ask("RESIGN\nAGAIN");
  EXPECT_EQ(taken_cells(second), taken_cells(first));
  EXPECT_NE(Fields{second.back()}.value("turn"), Fields{first.back()}.value("turn"));
  std::set<std::string> later;
  for (int game = 0; game < 8; ++game) later.insert(taken_cells(ann.ask("RESIGN\nAGAIN")));
  EXPECT_GT(later.size(), 1);
  EXPECT_THAT(ann.ask("HISTORY").front(),
              testing::AllOf(HasSubstr("laid="), Not(HasSubstr("helped"))));
}

TEST_F(Starts, WhoeverAsksToBeFirstMovesFirstAfterEachOpening) {
  EXPECT_THAT(ann.ask("PLAY computer=3 board=gomoku opening=even first=O").back(),
              HasSubstr("turn=O"));
  for (int game = 0; game < 8; ++game)
    EXPECT_THAT(ann.ask("RESIGN\nAGAIN").back(), HasSubstr("turn=O"));
}

TEST_F(Starts, StrangersMeetOnlyOnTheSameOpeningAndANamedRoomKeepsItsOwn) {
  ann.ask("PLAY board=gomoku opening=even");
  EXPECT_THAT(server.player("Bob").ask("PLAY board=gomoku").back(), HasSubstr("WAITING"));
  server.player("Cy").ask("PLAY room=den board=gomoku opening=even");
  EXPECT_THAT(server.player("Di").ask("PLAY room=den board=gomoku").back(), HasSubstr("laid="));
  EXPECT_THAT(ann.ask("LIST board=any").front(), HasSubstr("opening=even"));
}

TEST_F(Starts, EachGameBeginsAfterTheGivenMovesAndCountsInNoTally) {
  EXPECT_THAT(ann.ask("HOTSEAT first=x from=B2,1c1 :Bob").back(),
              HasSubstr("moves=3 cells=O.X/.X./... last=c1 turn=O laid=3"));
  EXPECT_THAT(ann.ask("7\nUNDO\nUNDO"),
              are({"STATE moves=4", "STATE moves=3", "ERROR code=not-allowed"}));
  ann.ask("RESIGN");
  server.crash_and_start_again();
  ann = server.resume(ann);
  EXPECT_THAT(ann.ask("AGAIN"), is("STATE game=2 cells=O.X/.X./... laid=3"));
  EXPECT_THAT(ann.ask("RESIGN\nHISTORY\nTALLY :Ann"),
              are({"STATE", "GAME laid=3 helped=yes", "GAME", "END", "END opponents=0"}));
  EXPECT_THAT(ann.ask("AGAIN board=4x4x4").back(), HasSubstr("moves=0"));
  EXPECT_THAT(ann.ask("RESIGN\nTALLY :Ann"), are({"STATE", "TALLY won=1", "END"}));
}

TEST_F(Starts, ARefusalNamesTheMove) {
  for (const auto& [keys, why] : {std::pair{"from=a1,a1", "Move 2, a1, cannot"},
                                  {"from=a1z9", "Move 2, z9, is no cell"},
                                  {"from=14253", "Move 5, c1, ends the game"},
                                  {"board=ultimate from=a1,e5", "Move 2, e5, cannot"},
                                  {"opening=even", "only on gomoku"},
                                  {"board=gomoku opening=even from=h8", "not both"}}) {
    const Lines answer = ann.ask(std::string{"PLAY computer=1 "} + keys);
    EXPECT_THAT(answer, is("ERROR code=bad-argument"));
    EXPECT_THAT(answer, Contains(HasSubstr(why)));
  }
  EXPECT_THAT(ann.ask("PLAY from=b2\nPLAY first=O"),
              are({"ERROR code=bad-argument", "ERROR code=bad-argument"}));
}

TEST_F(Starts, AnOfferOfAnotherBoardMayCarryAnOpening) {
  const Pair pair{server};
  pair.ann.ask("RESIGN");
  EXPECT_THAT(pair.ann.ask("AGAIN board=gomoku opening=even"),
              is("OFFER board=gomoku opening=even"));
  server.crash_and_start_again();
  const Peer o = server.resume(pair.ann);
  const Peer x = server.resume(pair.bob);
  EXPECT_THAT(x.ask("AGAIN board=gomoku"),
              are({"ROOM opening=even", "SEAT", "SEAT", "STATE game=2"}));
  o.ask("RESIGN\nAGAIN board=ultimate");
  EXPECT_THAT(x.ask("AGAIN board=ultimate"), testing::Each(Not(HasSubstr("opening"))));
}

TEST_F(Starts, ALevelHasItsNumberInTheHistoryUnlessItHasAName) {
  for (const char* level : {"1", "6", "10"})
    ann.ask(std::string{"PLAY computer="} + level + "\nRESIGN\nLEAVE");
  EXPECT_THAT(ann.ask("HISTORY :Computer"),
              are({"GAME :Ann vs Computer (hard)", "GAME :Ann vs Computer (level 6)",
                   "GAME :Ann vs Computer (easy)", "END"}));
  EXPECT_THAT(ann.ask("PLAY computer=0\nPLAY computer=11"), are({"ERROR", "ERROR"}));
}

}  // namespace
}  // namespace tictactoe::test
