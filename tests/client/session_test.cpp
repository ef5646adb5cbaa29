#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using Kind = client::SessionEnd::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Cell centre{1, 1};

struct Session : testing::Test, TestClient {
  std::string failure() const {
    return session.end() && session.end()->kind == Kind::failure ? session.end()->cause : "none";
  }

  void is_told_bad_token() {
    loses_link();
    pass(Seconds{1});
    hears({"HELLO protocol=1", "ERROR code=bad-token verb=RESUME :No."});
  }
};

TEST_F(Session, GivesItsNameThenAsksForASeat) {
  hears({"HELLO protocol=1 :Hello."});
  EXPECT_EQ(sent(), Lines{"NAME Ann"});
  hears({"WELCOME token=abc grace=60 :Ann", "SOMETHING new=1"});
  EXPECT_EQ(transport.sent, "PING within=10\r\nPLAY\r\n");
}

TEST_F(Session, AMoveCarriesItsGuards) {
  is_seated(ann_to_start);
  session.move(centre);
  session.move({0, 0});
  EXPECT_EQ(sent(), Lines{"MOVE b2 game=1 moves=0"});
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("on its way")));
}

TEST_F(Session, AMoveOutOfTurnIsRefusedAndNotSavedUp) {
  is_seated(bob_to_reply);
  session.move({0, 0});
  hears({ann_to_go_on});
  EXPECT_THAT(sent(), nothing());
  EXPECT_EQ(refusals, Lines{"It is not your turn. Wait for Bob."});
}

TEST_F(Session, WishesOutOfPlaceSayWhy) {
  session.move(centre);
  EXPECT_FALSE(session.say("hi"));
  is_seated(ann_to_start);
  session.play_again();
  EXPECT_FALSE(session.say("\x1b"));
  hears({ann_has_won});
  session.move(centre);
  session.resign();
  EXPECT_THAT(sent(), nothing());
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("no game yet"), HasSubstr("no connection"),
                                    HasSubstr("still running"), HasSubstr("control"),
                                    HasSubstr("is over"), HasSubstr("is over")));
}

TEST_F(Session, ARefusalThatTheGameHasOvertakenIsNotShown) {
  is_seated(ann_to_start);
  session.move(centre);
  hears({"STATE game=1 moves=0 cells=.../.../... winner=X by=timeout score=0-1-0 :Late.",
         "ERROR code=game-over verb=MOVE :Over."});
  EXPECT_THAT(refusals, nothing());
  EXPECT_TRUE(session.settled());
}

TEST_F(Session, AMoveThatWasLostIsSentAgain) {
  is_seated(ann_to_start);
  session.move(centre);
  sent();
  loses_link();
  EXPECT_TRUE(session.reconnecting_until());
  resumes(ann_to_start);
  EXPECT_EQ(sent(), Lines{"MOVE b2 game=1 moves=0"});
  EXPECT_FALSE(session.reconnecting_until());
}

TEST_F(Session, AMoveWhoseAnswerWasLostIsNot) {
  is_seated(ann_to_start);
  session.move(centre);
  sent();
  loses_link();
  resumes(ann_to_go_on);
  EXPECT_THAT(sent(), nothing());
}

TEST_F(Session, ResigningAndAskingAgainSurviveABreak) {
  is_seated(ann_to_start);
  loses_link();
  session.resign();
  resumes(ann_to_start);
  EXPECT_EQ(sent(), Lines{"RESIGN"});
  hears({ann_has_won});
  loses_link();
  session.play_again();
  resumes(ann_has_won);
  EXPECT_EQ(sent(), Lines{"AGAIN"});
}

TEST_F(Session, OutlivesItsOwnLateResumeButNotAnothers) {
  is_seated(ann_to_start);
  loses_link();
  pass(Seconds{1});
  hears({"HELLO protocol=1"});
  sent();
  loses_link();
  resumes(ann_to_start);
  hears({"BYE reason=replaced :Replaced."});
  loses_link();
  resumes(ann_to_start);
  EXPECT_FALSE(session.end());
  hears({"BYE reason=replaced :Replaced."});
  EXPECT_THAT(failure(), HasSubstr("Replaced."));
}

TEST_F(Session, SaysWhenAMessageMayBeLost) {
  is_seated(ann_to_start);
  session.say("hi");
  loses_link();
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("may not have arrived")));
}

TEST_F(Session, PingsAndDialsAgainAfterTenSilentSeconds) {
  is_seated(ann_to_start);
  pass(Milliseconds{9'999});
  EXPECT_EQ(transport.sent, repeated("PING\r\n", 3));
  EXPECT_EQ(transport.dials, 1);
  pass(Milliseconds{1});
  EXPECT_EQ(transport.dials, 2);
}

TEST_F(Session, GivesUpWhenTheGraceIsOver) {
  is_seated(ann_to_start);
  loses_link();
  pass(Seconds{59});
  EXPECT_FALSE(session.end());
  EXPECT_EQ(transport.dials, 16);
  pass(Seconds{1});
  EXPECT_THAT(failure(), HasSubstr("within 60 s."));
}

TEST_F(Session, TheFirstConnectionGetsTenSeconds) {
  pass(Seconds{10});
  EXPECT_THAT(failure(), testing::AllOf(HasSubstr("host:7133"), HasSubstr("firewall")));
}

TEST_F(Session, TheFirstConnectionIsNotTriedTwice) {
  loses_link();
  EXPECT_EQ(failure(), "Refused.");
}

TEST_F(Session, AnotherVersionIsNamed) {
  hears({"HELLO protocol=2"});
  EXPECT_THAT(failure(), HasSubstr("version 2"));
}

TEST_F(Session, ANameThatTheServerRefusesEndsIt) {
  hears({"HELLO protocol=1", "ERROR code=bad-name verb=NAME :No."});
  EXPECT_EQ(session.end().value().kind, Kind::name_refused);
}

TEST_F(Session, AFullRoomEndsIt) {
  is_welcomed();
  hears({"ERROR code=room-full verb=PLAY :No."});
  EXPECT_THAT(failure(), HasSubstr("--watch"));
}

TEST_F(Session, ABadTokenInAGameEndsIt) {
  is_seated(ann_to_start);
  is_told_bad_token();
  EXPECT_THAT(failure(), HasSubstr("no longer holds your seat"));
}

TEST_F(Session, ABadTokenWhileWaitingStartsAfresh) {
  waits();
  is_told_bad_token();
  hears({"WELCOME token=def grace=60 :Ann"});
  EXPECT_EQ(sent(), (Lines{"RESUME abc", "NAME Ann", "PLAY"}));
}

TEST_F(Session, WaitsForTheNextOpponent) {
  is_seated(ann_has_won);
  hears({"CLOSED reason=opponent-left :Bob left."});
  EXPECT_EQ(sent(), Lines{"PLAY"});
  EXPECT_FALSE(session.table().state);
}

TEST_F(Session, QuittingWaitsASecondForTheGoodbye) {
  is_seated(ann_to_start);
  session.quit();
  EXPECT_EQ(sent(), Lines{"QUIT"});
  EXPECT_FALSE(session.end());
  pass(Seconds{1});
  EXPECT_EQ(session.end().value().kind, Kind::normal);
}

TEST(SessionOfAWatcher, EndsNormallyIfTheRoomClosedDuringABreak) {
  TestClient cy{"WATCH den"};
  cy.is_seated(ann_to_start, "watcher");
  cy.loses_link();
  cy.pass(Seconds{1});
  cy.hears({"HELLO protocol=1", "ERROR code=bad-token verb=RESUME", "WELCOME token=def grace=60",
            "ERROR code=no-room verb=WATCH", "BYE reason=quit"});
  EXPECT_THAT(cy.sent(), are({"RESUME", "NAME", "WATCH den", "QUIT"}));
  EXPECT_EQ(cy.session.end().value().kind, Kind::normal);
}

TEST(SessionBye, OnlySomeReasonsAreFinal) {
  for (const auto& [reason, final] : {std::pair{"replaced", true},
                                      {"shutdown", true},
                                      {"full", true},
                                      {"silent", false},
                                      {"too-slow", false},
                                      {"new", false}}) {
    TestClient ann;
    ann.is_seated(ann_to_start);
    ann.hears({std::string{"BYE reason="} + reason});
    ann.loses_link();
    EXPECT_EQ(ann.session.end().has_value(), final) << reason;
  }
}

}  // namespace
}  // namespace tictactoe::test
