#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

struct Dropping : testing::Test {
  TestServer server;
  Pair pair{server};
  const Peer& ann = pair.ann;
  const Peer& bob = pair.bob;
};

TEST_F(Dropping, TheSeatIsHeldAndTheDueMoveCanBeMade) {
  bob.drop();
  EXPECT_THAT(ann.take(), is("SEAT mark=X status=away grace=60 :Bob"));
  ann.ask("5");
  const Peer back = server.resume(bob);
  EXPECT_THAT(back.take(), are({"WELCOME token=" + bob.token, "ROOM you=X", "SEAT mark=O",
                                "SEAT mark=X status=here", "STATE moves=1 turn=X"}));
  EXPECT_THAT(ann.take(), is("SEAT mark=X status=here"));
  EXPECT_EQ(server.core->next_deadline(), never);
  EXPECT_THAT(server.log, testing::Not(testing::HasSubstr(bob.token)));
}

TEST_F(Dropping, TheGraceCountsAnewAndEndsInAForfeit) {
  bob.drop();
  server.pass(Seconds{59});
  server.resume(bob).drop();
  server.pass(Milliseconds{59'500});
  EXPECT_THAT(server.player("Cy").ask("WATCH den"), are({"ROOM", "SEAT", "SEAT grace=1", "STATE"}));
  ann.take();
  server.pass(Milliseconds{500});
  EXPECT_THAT(ann.take(), are({"STATE winner=O by=forfeit", "CLOSED reason=opponent-left"}));
  EXPECT_THAT(server.resume(bob).take(), is("ERROR code=bad-token"));
}

TEST_F(Dropping, ResumingReplacesAConnectionThatIsStillOpen) {
  const Peer back = server.resume(ann);
  EXPECT_THAT(ann.take(), is("BYE reason=replaced"));
  EXPECT_THAT(ann.ask("1"), nothing());
  ann.drop();
  EXPECT_THAT(bob.take(), nothing());
  EXPECT_THAT(back.ask("5"), is("STATE moves=1"));
}

TEST_F(Dropping, TheReplacedConnectionLearnsIfTheOtherWasOpenedFirst) {
  const Peer early = server.connect();
  const Peer late = server.resume(ann);
  EXPECT_THAT(ann.take().at(0), testing::StartsWith("BYE reason=replaced :"));
  late.take();
  early.ask("RESUME " + ann.token);
  EXPECT_THAT(late.take(), is("BYE reason=replaced by=earlier"));
}

TEST_F(Dropping, WhoeverWasAwayLearnsTheResultOnceAndIsInTheLobby) {
  bob.drop();
  ann.ask("QUIT");
  const Peer back = server.resume(bob);
  EXPECT_THAT(back.take(),
              are({"WELCOME", "STATE winner=X by=forfeit", "CLOSED reason=opponent-left"}));
  EXPECT_THAT(server.resume(bob).take(), is("ERROR code=bad-token"));
  EXPECT_THAT(back.ask("PLAY"), are({"ROOM", "SEAT", "WAITING"}));
}

TEST_F(Dropping, WhoeverPingsLearnsTheResultThoughTheSilenceWasNotYetNoticed) {
  bob.ask("PING within=10");
  ann.ask("QUIT");
  server.pass(Seconds{10});
  EXPECT_THAT(server.resume(bob).take(), are({"WELCOME", "STATE by=forfeit", "CLOSED"}));
}

TEST_F(Dropping, WhoeverSpeaksAfterTheEndHasNothingToResume) {
  bob.ask("PING within=10");
  ann.ask("QUIT");
  bob.ask("PING");
  bob.drop();
  EXPECT_TRUE(server.core->empty());
}

TEST_F(Dropping, OfTwoWhoAreAwayTheFirstToDropLoses) {
  ann.drop();
  server.pass(Seconds{10});
  bob.drop();
  server.pass(Seconds{55});
  EXPECT_THAT(server.resume(bob).take(), are({"WELCOME", "STATE winner=X by=forfeit", "CLOSED"}));
}

TEST_F(Dropping, NothingIsLeftOnceAllGraceIsOver) {
  ann.drop();
  bob.drop();
  EXPECT_FALSE(server.core->empty());
  server.pass(Seconds{60});
  EXPECT_TRUE(server.core->empty());
}

TEST_F(Dropping, AStandingOfferIsShownAgain) {
  pair.play("1 4 2 5 3");
  bob.drop();
  ann.ask("AGAIN");
  EXPECT_TRUE(fits(server.resume(bob).take().back(), "OFFER mark=O"));
}

TEST_F(Dropping, ARematchStartsOnlyWhenBothAreHere) {
  pair.play("1 4 2 5 3");
  bob.ask("AGAIN");
  bob.drop();
  EXPECT_THAT(ann.ask("AGAIN"), is("OFFER mark=O"));
  EXPECT_THAT(server.resume(bob).take(), are({"WELCOME", "ROOM", "SEAT", "SEAT", "STATE game=1",
                                              "OFFER", "OFFER", "STATE game=2"}));
  EXPECT_THAT(ann.take(), are({"SEAT status=here", "STATE game=2 moves=0"}));
}

TEST_F(Dropping, OnlyASeatCanBeResumed) {
  const Peer watching = server.watcher("den");
  const Peer idle = server.player("Di");
  const Peer waiting = server.player("Ed");
  waiting.ask("PLAY");
  waiting.drop();
  for (const Peer& peer : {watching, idle, waiting}) {
    EXPECT_THAT(server.resume(peer).take(), is("ERROR code=bad-token"));
  }
  EXPECT_FALSE(watching.closed());
}

TEST_F(Dropping, TheLastLineIsAnsweredBeforeAClosedInputCountsAsADrop) {
  ann.send_bytes("5");
  server.core->end_of_input(ann.id, server.now);
  EXPECT_THAT(ann.take(), is("STATE moves=1"));
  EXPECT_THAT(bob.take(), are({"STATE moves=1", "SEAT status=away"}));
}

TEST_F(Dropping, HalfALineBeforeAResetIsNoMove) {
  ann.send_bytes("5");
  ann.drop();
  EXPECT_THAT(bob.take(), is("SEAT status=away"));
}

TEST_F(Dropping, StoppingTheServerForfeitsNothing) {
  server.core->shut_down();
  EXPECT_THAT(ann.take(), is("BYE reason=shutdown"));
  EXPECT_THAT(bob.take(), is("BYE reason=shutdown"));
  EXPECT_EQ(server.store.last_game_id(), 0);
  EXPECT_EQ(server.core->next_deadline(), never);
}

TEST_F(Dropping, AnExceptionEndsOnlyTheConnectionThatWasBeingServed) {
  const Peer unlucky = server.connect();
  server.chance.fails = true;
  EXPECT_THAT(unlucky.ask("NAME Cy"), is("BYE reason=server-error"));
  EXPECT_TRUE(unlucky.closed());
  EXPECT_THAT(server.log, testing::HasSubstr("There is no random source."));
  EXPECT_THAT(ann.ask("5"), is("STATE moves=1"));
}

TEST(DroppingWithAClock, TheClockRunsOn) {
  TestServer server;
  const Pair pair{server, "PLAY clock=10"};
  pair.ann.drop();
  server.pass(Seconds{10});
  EXPECT_THAT(pair.bob.take(), are({"SEAT status=away", "STATE winner=X by=timeout"}));
  server.pass(Seconds{50});
  EXPECT_THAT(pair.bob.take(), is("CLOSED"));
}

TEST(DroppingInAHotseatRoom, BothSeatsAreHeld) {
  TestServer server;
  const Peer ann = server.player("Ann");
  const auto room = std::get<message::Room>(parse_message(ann.ask("HOTSEAT Bob").at(0)).value());
  const Peer cy = server.watcher(room.room.str());
  ann.drop();
  EXPECT_THAT(cy.take(), are({"SEAT mark=O status=away", "SEAT mark=X status=away"}));
  EXPECT_THAT(server.resume(ann).take(),
              are({"WELCOME", "ROOM you=both", "SEAT", "SEAT", "STATE"}));
}

TEST(DroppingWithoutGrace, IsLeaving) {
  TestServer server{{.grace = Seconds{0}}};
  const Pair pair{server};
  pair.ann.drop();
  EXPECT_THAT(pair.bob.take(), are({"STATE by=forfeit", "CLOSED"}));
}

}  // namespace
}  // namespace tictactoe::test
