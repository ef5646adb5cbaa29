#include "client/core/controls/engine_player.hpp"

#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

struct EngineSeat : testing::Test {
  std::string told() {
    player.advance(ann.session);
    return player.take_output();
  }

  void think_about(std::string_view moves) {
    ann.is_seated_at("gomoku", moves);
    EXPECT_EQ(told(), "START 15\r\n");
    EXPECT_EQ(told(), "");
    player.hear("ok", ann.session);
  }

  /// After the server's goodbye.
  std::string failure() {
    EXPECT_THAT(ann.sent(), is("QUIT"));
    ann.hears({"BYE reason=quit"});
    return ann.session.end()->failure;
  }

  TestClient ann{"PLAY board=gomoku", false};
  client::EnginePlayer player;
};

TEST_F(EngineSeat, AsksOnceForEachMoveAndQuitsAtTheEnd) {
  think_about("");
  EXPECT_THAT(told(), EndsWith("INFO timeout_turn 1000\r\nINFO time_left 86400000\r\nBEGIN\r\n"));
  for (const char* line : {"MESSAGE 1,1", "", "Hello!", "7, 8", "3,3"})
    player.hear(line, ann.session);
  EXPECT_THAT(ann.sent(), is("MOVE h9 game=1 moves=0"));
  EXPECT_EQ(told(), "");
  ann.hears({state_after("gomoku", "h9"), state_after("gomoku", "h9 b1")});
  EXPECT_THAT(told(), EndsWith("\nTURN 1,0\r\n"));
  ann.hears({state_after("gomoku", "h9 b1 h8 b2 h7 b3 h6 b4 h5")});
  told();
  EXPECT_EQ(failure(), "");
}

TEST_F(EngineSeat, GivesItHalfOfTheClock) {
  think_about("");
  std::string state = state_after("gomoku", "");
  ann.hears({state.insert(state.find(" turn="), " left=3000")});
  EXPECT_THAT(told(), HasSubstr("INFO timeout_turn 1500\r\n"));
}

TEST_F(EngineSeat, AnOblongBoardNeedsRectstart) {
  ann.is_seated_at("9x7x5", "");
  EXPECT_EQ(told(), "RECTSTART 9,7\r\n");
  player.hear("UNKNOWN", ann.session);
  EXPECT_THAT(failure(), HasSubstr("UNKNOWN"));
}

TEST_F(EngineSeat, StartsAnewIfItComesToAnotherBoard) {
  think_about("");
  ann.hears({"ROOM room=den you=X board=20x20x5"});
  EXPECT_EQ(told(), "START 20\r\n");
}

TEST_F(EngineSeat, SilenceEndsTheSession) {
  think_about("");
  told();
  while (ann.now < player.next_deadline()) {
    ann.pass(Seconds{1});
    ann.hears({"PONG"});
  }
  told();
  EXPECT_EQ(failure(), "The engine does not answer.");
}

TEST(EngineEntrant, OwesNoAnswerInAGameThatEndedWhileItThought) {
  TestClient ann{"ENTER cup board=gomoku", false};
  client::EnginePlayer player;
  ann.is_seated_at("gomoku", "");
  player.advance(ann.session);
  player.hear("OK", ann.session);
  player.advance(ann.session);
  ASSERT_NE(player.next_deadline(), never);
  ann.hears({"CLOSED reason=opponent-left"});
  player.advance(ann.session);
  EXPECT_EQ(player.next_deadline(), never);
}

struct EngineFault : EngineSeat, testing::WithParamInterface<const char*> {};

TEST_P(EngineFault, EndsTheSessionWithWhatWasSaid) {
  think_about("a1 b1");
  told();
  player.hear(GetParam(), ann.session);
  EXPECT_THAT(failure(), HasSubstr(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Answers, EngineFault,
                         testing::Values("ERROR no memory", "1,0", "15,0", "-1,-1", "7", "h8",
                                         "UNKNOWN TURN"));

}  // namespace
}  // namespace tictactoe::test
