#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

struct Room : testing::Test {
  TestServer server;
  Pair pair{server};
  const Peer& ann = pair.ann;
  const Peer& bob = pair.bob;
};

TEST_F(Room, AWinNamesTheLineAndCounts) {
  EXPECT_EQ(pair.play("b2 b1 a1 c1 c3"),
            Lines{"STATE game=1 moves=5 cells=OXX/.O./..O last=c3 winner=O by=line line=a1,b2,c3 "
                  "id=1 score=1-0-0 :Ann won the game!"});
  EXPECT_THAT(ann.ask("STATS"), is("STATS connections=2 rooms=1 games=1 moves=5"));
  EXPECT_THAT(server.log, HasSubstr(R"(room den: "Ann" won against "Bob" by line)"));
}

TEST_F(Room, AFullBoardIsADraw) {
  EXPECT_THAT(pair.play("1 2 3 5 4 6 8 7 9"),
              is("STATE winner=none by=full score=0-0-1 :Match Drawn!"));
}

TEST_F(Room, AMoveIsOneWriteToEachPlayer) {
  ann.transport->writes = bob.transport->writes = 0;
  pair.play("5");
  EXPECT_EQ(ann.transport->writes, 1);
  EXPECT_EQ(bob.transport->writes, 1);
}

TEST_F(Room, ARefusalGoesToTheSenderAloneAndChangesNothing) {
  pair.play("5");
  EXPECT_THAT(bob.ask("5"),
              is("ERROR code=taken verb=MOVE :This position is taken. Please try other position."));
  EXPECT_THAT(bob.ask("AGAIN"), is("ERROR code=game-running"));
  EXPECT_THAT(bob.ask("MOVE 1 moves=0"), is("ERROR code=stale"));
  for (const char* line : {"NAME Bo", "PLAY", "HOTSEAT Bo", "WATCH den", "RESUME abc"}) {
    EXPECT_THAT(bob.ask(line), is("ERROR code=in-room")) << line;
  }
  EXPECT_THAT(ann.take(), nothing());
  EXPECT_THAT(ann.ask("5"), is("ERROR code=not-your-turn"));
  EXPECT_THAT(bob.ask("MOVE 1 game=1 moves=1"), is("STATE moves=2 cells=X../.O./..."));
}

TEST_F(Room, AMoveFromTheLastGameIsStale) {
  EXPECT_THAT(bob.ask("RESIGN"), is("STATE winner=O by=resign"));
  EXPECT_THAT(ann.ask("MOVE 5 game=9"), is("ERROR code=game-over"));
  EXPECT_THAT(ann.ask("RESIGN"), is("ERROR code=game-over"));
  ann.ask("AGAIN");
  bob.ask("AGAIN");
  EXPECT_THAT(ann.ask("MOVE 5 game=1 moves=0"), is("ERROR code=stale"));
}

TEST_F(Room, AskingTwiceRepeatsTheOfferToTheSenderAlone) {
  pair.play("1 4 2 5 3");
  EXPECT_THAT(ann.ask("AGAIN"), is("OFFER mark=O"));
  EXPECT_THAT(ann.ask("AGAIN"), is("OFFER mark=O"));
  EXPECT_THAT(bob.take(), is("OFFER mark=O :Ann wants to play again."));
}

TEST_F(Room, BothAskingAtOnceStartOneGameWithANewDraw) {
  pair.play("1 4 2 5 3");
  server.chance.starter = Mark::x;
  ann.send_bytes("AGAIN\n");
  bob.send_bytes("AGAIN\nAGAIN\n");
  EXPECT_THAT(ann.take(), are({"OFFER", "STATE game=2 moves=0 turn=X score=1-0-0"}));
}

TEST_F(Room, AnOfferDoesNotOutliveItsGameOrItsRoom) {
  ann.ask("RESIGN");
  ann.ask("AGAIN");
  bob.ask("AGAIN");
  ann.ask("RESIGN");
  EXPECT_THAT(bob.ask("AGAIN"), is("OFFER mark=X"));

  ann.ask("LEAVE");
  ann.ask("PLAY room=den");
  bob.ask("PLAY room=den");
  ann.ask("RESIGN");
  EXPECT_THAT(ann.ask("AGAIN"), is("OFFER mark=O"));
}

TEST_F(Room, LeavingForfeitsAndEmptiesTheRoom) {
  const Peer cy = server.watcher("den");
  EXPECT_THAT(ann.ask("LEAVE"), is("CLOSED reason=left"));
  EXPECT_THAT(bob.take(), are({"STATE winner=X by=forfeit", "CLOSED reason=opponent-left"}));
  EXPECT_THAT(cy.take(), are({"STATE winner=X by=forfeit", "CLOSED reason=player-left"}));
  EXPECT_THAT(bob.ask("LIST"), is("END rooms=0"));
}

TEST_F(Room, QuittingAfterTheEndForfeitsNothing) {
  pair.play("1 4 2 5 3");
  EXPECT_THAT(ann.ask("QUIT\nPING"), is("BYE reason=quit"));
  EXPECT_TRUE(ann.closed());
  EXPECT_THAT(bob.take(), is("CLOSED reason=opponent-left"));
}

TEST_F(Room, AWatcherSeesAllAtOnceAndComesAndGoesUnseen) {
  pair.play("1 4 2 5 3");
  bob.ask("AGAIN");
  const Peer cy = server.player("Cy");
  EXPECT_THAT(cy.ask("WATCH DEN"), are({"ROOM room=den you=watcher", "SEAT mark=O :Ann",
                                        "SEAT mark=X :Bob", "STATE moves=5", "OFFER mark=X"}));
  for (const char* line : {"9", "AGAIN", "RESIGN"}) {
    EXPECT_THAT(cy.ask(line), is("ERROR code=not-playing")) << line;
  }
  EXPECT_THAT(cy.ask("LEAVE"), is("CLOSED reason=left"));
  EXPECT_THAT(bob.take(), nothing());
}

TEST_F(Room, ChatGoesToAllButNeverToTheLog) {
  const Peer cy = server.watcher("den");
  EXPECT_THAT(bob.ask("SAY  my   secret "), is("CHAT from=X :Bob: my secret"));
  EXPECT_THAT(cy.take(), is("CHAT from=X :Bob: my secret"));
  EXPECT_THAT(cy.ask("SAY hi"), is("CHAT from=watcher :Cy: hi"));
  EXPECT_THAT(server.log, Not(HasSubstr("secret")));
}

TEST_F(Room, FiveMessagesFitIntoAnyFiveSeconds) {
  ann.ask("SAY first");
  server.pass(Seconds{4});
  ann.send_bytes(repeated("SAY more\n", 4));
  EXPECT_THAT(ann.ask("SAY sixth"), is("ERROR code=too-fast"));
  EXPECT_THAT(bob.ask("SAY mine"), is("CHAT"));
  server.pass(Seconds{1});
  EXPECT_THAT(ann.ask("SAY one\nSAY two"), are({"CHAT", "ERROR code=too-fast"}));
}

TEST_F(Room, WatchersShareOneAllowance) {
  server.watcher("den").send_bytes(repeated("SAY hi\n", 5));
  EXPECT_THAT(server.watcher("den").ask("SAY hi"), is("ERROR code=too-fast"));
}

TEST_F(Room, BoardDrawsTheGridForWhoeverAsked) {
  EXPECT_THAT(ann.ask("BOARD"), Contains("INFO :2    4 | 5 | 6"));
  EXPECT_THAT(ann.ask("5"), are({"INFO :     a   b   c", "INFO :1    1 | 2 | 3",
                                 "INFO :2    4 | O | 6", "INFO :3    7 | 8 | 9", "STATE"}));
  EXPECT_THAT(bob.take(), is("STATE"));
}

TEST(MoveClock, StartsAnewWithEachMoveAndEndsTheGame) {
  TestServer server;
  const Pair pair{server, "PLAY room=den clock=10"};
  server.pass(Seconds{9});
  EXPECT_THAT(pair.play("5"), is("STATE left=10000"));
  server.pass(Milliseconds{9'999});
  EXPECT_THAT(server.player("Cy").ask("WATCH den"),
              are({"ROOM clock=10", "SEAT", "SEAT", "STATE left=1"}));
  server.pass(Milliseconds{1});
  EXPECT_THAT(pair.ann.take(), is("STATE winner=O by=timeout score=1-0-0"));
  EXPECT_EQ(server.core->next_deadline(), never);
}

TEST(Log, SaysWhoEnteredWhichRoomInQuotesThatNoNameCanClose) {
  TestServer server;
  server.player(R"(A" left \)").ask("PLAY room=den");
  EXPECT_THAT(server.log, HasSubstr(R"(room den: "A\" left \\" entered as O)"));
}

TEST(Hotseat, OneConnectionActsForTheMarkToMove) {
  TestServer server;
  const Peer ann = server.player("Ann");
  EXPECT_THAT(ann.ask("HOTSEAT ANN"),
              are({"ROOM you=both", "SEAT mark=O :Ann", "SEAT mark=X :ANN (2)", "STATE turn=O"}));
  EXPECT_THAT(ann.ask("5"), is("STATE turn=X :ANN (2)'s turn now!"));
  EXPECT_THAT(ann.ask("SAY hi"), is("CHAT from=O :Ann: hi"));
  EXPECT_THAT(ann.ask("RESIGN"), is("STATE winner=O by=resign"));
  EXPECT_THAT(ann.ask("AGAIN"), is("STATE game=2"));
}

TEST(ComputerSeat, MovesAtOnceInAStateOfItsOwn) {
  TestServer server;
  server.chance.starter = Mark::x;
  const Peer ann = server.player("Ann");
  EXPECT_THAT(ann.ask("PLAY computer=perfect"),
              are({"ROOM you=O", "SEAT :Ann", "SEAT :Computer", "STATE moves=0 turn=X",
                   "STATE moves=1 turn=O"}));
  ann.ask("RESIGN");
  EXPECT_THAT(ann.ask("AGAIN"), are({"STATE game=2 moves=0", "STATE game=2 moves=1"}));
}

}  // namespace
}  // namespace tictactoe::test
