// What only the terminal's session does, and its words. The rest is in tests/transcripts.

#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Cell centre{1, 1};

struct Session : testing::Test, TestClient {
  std::string failure() const { return session.end() ? session.end()->failure : "not ended"; }

  void sees_others_wait() {
    waits();
    EXPECT_EQ(transport.followed, "FOLLOW rooms=yes");
    receives({"LISTING room=den status=waiting o=Ann",
              "LISTING room=r7 status=waiting clock=30 open=anyone o=Bob",
              "LISTING room=attic status=waiting o=Eve",
              "LISTING room=busy status=playing o=Cy x=Di", "END rooms=4"});
  }
};

TEST_F(Session, WhatIsOutOfPlaceIsRefusedWithTheReason) {
  session.move(centre);
  EXPECT_FALSE(session.say("hi"));
  is_seated(bob_to_reply);
  session.move({0, 0});
  session.play_again();
  EXPECT_FALSE(session.say("\x1b"));
  receives({ann_has_won});
  session.move(centre);
  EXPECT_THAT(sent(), nothing());
  EXPECT_THAT(refusals,
              ElementsAre(HasSubstr("no game yet"), HasSubstr("no connection"),
                          "It is not your turn. Wait for Bob.", HasSubstr("still running"),
                          HasSubstr("control"), HasSubstr("is over")));
}

TEST_F(Session, ASilentFirstConnectionNamesTheAddress) {
  pass(Seconds{10});
  EXPECT_THAT(failure(), testing::AllOf(HasSubstr("host:7133"), HasSubstr("firewall")));
}

TEST_F(Session, AnotherVersionIsNamed) {
  receives({"HELLO protocol=2"});
  EXPECT_THAT(failure(), HasSubstr("version 2"));
}

TEST_F(Session, AFullRoomCanStillBeWatched) {
  is_welcomed();
  receives({"ERROR code=room-full verb=PLAY :No."});
  EXPECT_THAT(failure(), HasSubstr("--watch"));
}

TEST_F(Session, WaitsForTheNextOpponent) {
  is_seated(ann_has_won);
  receives({"CLOSED reason=opponent-left :Bob left."});
  EXPECT_EQ(sent(), Lines{"PLAY"});
  EXPECT_FALSE(session.room().state);
}

TEST_F(Session, QuittingWaitsOnlyASecondForTheGoodbye) {
  is_seated(ann_to_start);
  session.quit();
  pass(Seconds{1});
  EXPECT_EQ(failure(), "");
}

TEST_F(Session, ADropSaysNothingToTheServer) {
  is_seated(ann_to_start);
  session.drop();
  session.quit();
  EXPECT_THAT(sent(), nothing());
  EXPECT_EQ(failure(), "");
}

TEST_F(Session, FollowsTheOthersWhoWaitUntilItHasAGameAndNeverPolls) {
  sees_others_wait();
  EXPECT_EQ(session.room().others.size(), 3);
  pass(Seconds{9});
  EXPECT_THAT(sent(), nothing());
  receives({ann_to_start});
  EXPECT_EQ(transport.followed, "FOLLOW");
  EXPECT_TRUE(session.room().others.empty());
}

TEST_F(Session, JoinsAnotherOnTheirTermsAndKeepsToThem) {
  sees_others_wait();
  room_session().go_to(session.room().others[0]);
  receives({"SEAT mark=X status=here :Cy", ann_to_start, "CLOSED reason=left"});  // Cy was too late
  EXPECT_EQ(sent(), (Lines{"LEAVE", "PLAY clock=30"}));
  receives({"ROOM room=r7 you=X clock=30", ann_has_won, "CLOSED reason=opponent-left"});
  EXPECT_EQ(sent(), Lines{"PLAY clock=30"});
  EXPECT_THAT(notices, nothing());
}

TEST_F(Session, GoesBackToItsOwnTermsIfSomeoneElseWasQuicker) {
  sees_others_wait();
  room_session().go_to(session.room().others[1]);
  receives({"CLOSED reason=left", "ERROR code=room-full verb=PLAY"});
  EXPECT_EQ(sent(), (Lines{"LEAVE", "PLAY room=attic", "PLAY"}));
  EXPECT_THAT(notices, ElementsAre(HasSubstr("quicker")));
}

TEST(SessionWithAClock, IsToldWhenTheRoomHasAnother) {
  TestClient ann{"PLAY room=den clock=5"};
  ann.is_welcomed();
  ann.receives({"ROOM room=den you=X clock=30"});
  EXPECT_EQ(ann.notices, Lines{"This room has a clock of 30 s a move, though you asked for 5 s."});
}

TEST(SessionWithABoard, SaysPlainlyWhenTheRoomHasAnother) {
  TestClient bob{"PLAY room=den board=gomoku"};
  bob.is_welcomed();
  bob.receives({"ERROR code=other-board verb=PLAY board=ultimate"});
  EXPECT_THAT(bob.session.end()->failure, HasSubstr("--board ultimate"));
}

TEST_F(Session, AnOlderServerIsToldNothingAndTheSeatIsNotGivenUp) {
  receives({"HELLO protocol=1 release=2"});
  EXPECT_THAT(sent(), nothing());
  EXPECT_THAT(failure(), HasSubstr("too old"));
  EXPECT_TRUE(session.end()->seat_may_be_held());
}

TEST_F(Session, AServerThatRestartsBeforeItsWelcomeMayStillHoldTheSeat) {
  receives({"HELLO protocol=1 release=3", "BYE reason=shutdown resume=60"});
  ASSERT_TRUE(session.end());
  EXPECT_TRUE(session.end()->seat_may_be_held());
}

TEST_F(Session, APersonStillResumesTheNextMorning) {
  is_seated(ann_to_start);
  receives({"BYE reason=shutdown resume=60"});
  pass(std::chrono::hours{14} + Seconds{1});
  receives({"HELLO protocol=1 release=3"});
  EXPECT_THAT(sent(), is("RESUME abc"));
}

TEST_F(Session, PassesOverAStateOfAnotherBoard) {
  is_seated(ann_to_start);
  receives({state_after("ultimate", "e5")});
  EXPECT_EQ(session.room().state->moves, 0);
}

TEST(SessionOfASavedSeat, GivesTheResultOfARoomThatHasClosed) {
  TestClient ann{client::SessionSettings{.entry = command::Play{}}, "abc"};
  ann.is_welcomed();
  ann.receives({state_after("4x3x3", "a1 a2 b1 b2 c1")});
  EXPECT_THAT(ann.notices, testing::Contains("The game is over."));
}

TEST(SessionOfAScript, GivesUpWhenTheGraceIsOver) {
  TestClient ann{"PLAY", false};
  ann.is_seated(ann_to_start);
  ann.loses_link();
  ann.pass(Seconds{59});
  EXPECT_FALSE(ann.session.end());
  ann.pass(Seconds{1});
  ASSERT_TRUE(ann.session.end());
  EXPECT_THAT(ann.session.end()->failure, HasSubstr("within 60 s."));
}

}  // namespace
}  // namespace tictactoe::test
