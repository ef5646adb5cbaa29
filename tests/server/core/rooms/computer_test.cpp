// Rooms in which the computer thinks, and undo and hints.

#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

struct Alone : testing::Test {
  TestServer server;
  Peer ann = server.player("Ann");
  std::map<server::RoomId, server::SearchRequest>& searches = server.searcher.open;
};

TEST_F(Alone, TheComputerAnswersLaterAndOtherLinesAreServedMeanwhile) {
  EXPECT_THAT(ann.ask("PLAY computer=hard board=gomoku clock=5"),
              are({"ROOM", "SEAT :Ann", "SEAT computer=hard :Computer", "STATE turn=O"}));
  EXPECT_THAT(ann.ask("h8"), is("STATE turn=X"));
  EXPECT_EQ(searches.begin()->second.level, Level::hard);
  EXPECT_EQ(searches.begin()->second.clock, Seconds{5});
  EXPECT_THAT(ann.ask("PING"), is("PONG"));
  EXPECT_THAT(ann.ask("a1"), is("ERROR code=not-your-turn"));
  server.finish_search();
  EXPECT_THAT(ann.take(), is("STATE moves=2 turn=O"));
}

TEST_F(Alone, ThinkingEndsWithItsPosition) {
  for (const char* line : {"RESIGN", "LEAVE", "QUIT", "UNDO"}) {
    const Peer bob = server.player("Bob");
    bob.ask("PLAY computer=hard board=ultimate\ne5");
    EXPECT_EQ(searches.size(), 1);
    bob.ask(line);
    EXPECT_TRUE(searches.empty()) << line;
  }
  ann.ask("PLAY computer=hard board=ultimate\ne5");
  server.core->shut_down();
  EXPECT_TRUE(searches.empty());
}

TEST_F(Alone, TheComputerMovesWhileItsOpponentIsAway) {
  ann.ask("PLAY computer=easy board=gomoku\nh8");
  ann.drop();
  server.finish_search();
  EXPECT_TRUE(fits(server.resume(ann).take().back(), "STATE moves=2 turn=O"));
}

TEST_F(Alone, UndoTakesBackTheMoveAndItsReply) {
  ann.ask("PLAY computer=perfect");
  const Lines before = ann.ask("5");
  ann.ask(before.back().contains("cells=X") ? "3" : "1");
  EXPECT_THAT(ann.ask("UNDO game=1 moves=2"), is("ERROR code=stale verb=UNDO"));
  EXPECT_EQ(ann.ask("undo game=1 moves=4"), Lines{before.back()});
  const Lines empty = ann.ask("UNDO");
  EXPECT_THAT(empty, is("STATE moves=0 cells=.../.../... turn=O"));
  EXPECT_FALSE(empty.at(0).contains("last="));
  EXPECT_THAT(ann.ask("UNDO"), is("ERROR code=not-allowed :You have no move to take back."));
}

TEST_F(Alone, UndoLeavesTheComputersFirstMove) {
  server.chance.starter = Mark::x;
  ann.ask("PLAY computer=easy board=gomoku");
  EXPECT_THAT(ann.ask("UNDO"), is("ERROR code=not-allowed"));
  server.finish_search();
  EXPECT_THAT(ann.ask("UNDO"), is("ERROR code=not-allowed"));
}

TEST_F(Alone, UndoOnAHotSeatReopensASmallBoardForTheWholeRoom) {
  const std::string entered = ann.ask("HOTSEAT board=ultimate :Bob").front();
  const Peer watcher = server.watcher(std::get<message::Room>(*parse_message(entered)).room.str() +
                                      " board=ultimate");
  const std::string before = ann.ask("d5\nb5\nf5\nh5").back();
  EXPECT_THAT(ann.ask("e5"), is("STATE smalls=.../.O./..."));
  watcher.take();
  EXPECT_EQ(ann.ask("UNDO"), Lines{before});
  EXPECT_EQ(watcher.take(), Lines{before});
  EXPECT_THAT(watcher.ask("UNDO"), is("ERROR code=not-playing"));
}

TEST_F(Alone, AHintIsHardsMoveAndChangesNothing) {
  ann.ask("HOTSEAT :Bob\n1\n4\n2");
  EXPECT_THAT(ann.ask("HINT"), is("HINT cell=c1 game=1 moves=3"));
  ann.ask("LEAVE\nPLAY computer=easy board=gomoku");
  EXPECT_THAT(ann.ask("HINT\nHINT"), nothing());
  EXPECT_EQ(searches.begin()->second.level, Level::hard);
  server.finish_search();
  EXPECT_THAT(ann.take(), is("HINT game=1 moves=0"));
}

TEST_F(Alone, AMoveOvertakesAHint) {
  ann.ask("PLAY computer=easy board=gomoku\nHINT\nh8");
  EXPECT_THAT(ann.ask("HINT"), is("ERROR code=not-your-turn"));
  server.finish_search();
  EXPECT_THAT(ann.take(), is("STATE moves=2"));
}

TEST_F(Alone, NeitherIsForAClockAnOpponentOrAGameThatIsOver) {
  const Pair pair{server};
  pair.play("5 1");
  const Peer timed = server.player("Cy");
  timed.ask("PLAY computer=easy clock=9\n5");
  ann.ask("HOTSEAT :Bob\n5\nRESIGN");
  for (const char* verb : {"UNDO", "HINT"}) {
    for (const Peer* peer : {&pair.ann, &pair.bob, &timed}) {
      EXPECT_THAT(peer->ask(verb), is("ERROR code=not-allowed"));
    }
    EXPECT_THAT(ann.ask(verb), is("ERROR code=game-over"));
    EXPECT_THAT(server.player("Di").ask(verb), is("ERROR code=not-playing"));
  }
}

TEST(ComputerOnAClock, PlaysAQuickMoveIfTheSearchHasNotEndedInTime) {
  TestServer server;
  const Peer ann = server.player("Ann");
  ann.ask("PLAY computer=hard board=gomoku clock=1\nh8");
  server.pass(Seconds{1});
  EXPECT_THAT(ann.take(), is("STATE moves=2 turn=O"));
  EXPECT_TRUE(server.searcher.open.empty());
}

}  // namespace
}  // namespace tictactoe::test
