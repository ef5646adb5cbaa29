#include "client/core/controls/engine_player.hpp"

#include <fmt/format.h>

#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;
using Relaunch = client::EnginePlayer::Relaunch;

/// On gomoku, with a clock of two seconds.
std::string timed_state(int game, std::string_view moves = "") {
  std::string state = state_after("gomoku", moves);
  state.insert(state.find(" turn="), " left=2000");
  return state.replace(state.find("game=1"), 6, fmt::format("game={}", game));
}

struct EngineSeat : testing::Test {
  explicit EngineSeat(std::string_view entry = "PLAY board=gomoku") : ann{entry, false} {}

  std::string output() {
    player.advance(ann.session);
    return player.take_output();
  }

  /// Returns what it is told next.
  std::string says(const Lines& lines) {
    for (const auto& line : lines) player.on_line(line, ann.now);
    return output();
  }

  std::string think_about(std::string_view moves) {
    ann.is_seated_at("gomoku", moves);
    EXPECT_EQ(output(), "START 15\n");
    return says({"Loading...", "Unknown processor", "ok"});
  }

  std::string told_at_its_deadline() {
    while (ann.now < player.next_deadline()) {
      ann.pass(Milliseconds{100});
      ann.receives({"PONG"});
    }
    return output();
  }

  /// After the server's goodbye.
  std::string failure() {
    EXPECT_THAT(ann.sent(), is("QUIT"));
    ann.receives({"BYE reason=quit"});
    return ann.session.end() ? ann.session.end()->failure : "no end";
  }

  TestClient ann;
  client::EnginePlayer player{Rules::gomoku(), ann.now};
};

TEST_F(EngineSeat, AsksOnceForEachMoveAndQuitsAtTheEnd) {
  EXPECT_EQ(think_about(""),
            "INFO max_memory 367001600\nINFO timeout_match 86400000\nINFO rule 0\n"
            "INFO timeout_turn 1000\nINFO time_left 86400000\nBEGIN\n");
  EXPECT_EQ(says({"7, 8", "3,3"}), "");
  EXPECT_THAT(ann.sent(), is("MOVE h9 game=1 moves=0"));
  ann.receives({state_after("gomoku", "h9"), state_after("gomoku", "h9 b1")});
  EXPECT_THAT(output(), EndsWith("\nTURN 1,0\n"));
  ann.receives({state_after("gomoku", "h9 b1 h8 b2 h7 b3 h6 b4 h5")});
  output();
  EXPECT_EQ(failure(), "");
}

TEST_F(EngineSeat, TheSameStateAgainMakesNoSecondMove) {
  think_about("");
  ann.receives({state_after("gomoku", "")});
  EXPECT_EQ(output(), "");
  says({"7,7"});
  ann.receives({state_after("gomoku", "")});
  EXPECT_EQ(output(), "");
  EXPECT_THAT(ann.sent(), is("MOVE h8 game=1 moves=0"));
}

TEST_F(EngineSeat, PassesOverAllThatIsNoMove) {
  think_about("a1 b1");
  says({"MESSAGE 1,1", "DEBUG 2,2", "", "OK", "15 . . X .", "0,0,1,2", "1, 2, 0", "7", "3,3 4,4",
        "1,234 nodes", "1,0 received", "UNKNOWN INFO", "ERROR no such key"});
  EXPECT_THAT(ann.sent(), nothing());
  says({"5,5 depth 12"});
  EXPECT_THAT(ann.sent(), is("MOVE f6 game=1 moves=2"));
}

TEST_F(EngineSeat, ASuggestionIsSentBackToBePlayed) {
  think_about("");
  EXPECT_EQ(says({"suggest 7,7"}), "PLAY 7,7\n");
  EXPECT_THAT(ann.sent(), nothing());
  says({"7,7"});
  EXPECT_THAT(ann.sent(), is("MOVE h8 game=1 moves=0"));
}

TEST_F(EngineSeat, AGameThatHasBegunIsSentWithTheSidesInTurnAndTheLastMoveLast) {
  EXPECT_THAT(think_about("c3 e5 d3 a1"), EndsWith("BOARD\n3,2,1\n4,4,2\n2,2,1\n0,0,2\nDONE\n"));
}

TEST_F(EngineSeat, GivesItHalfOfTheClock) {
  ann.is_seated(timed_state(1), "O board=gomoku");
  ann.pass(Milliseconds{500});
  EXPECT_THAT(says({"OK"}), HasSubstr("INFO timeout_turn 750\n"));
}

TEST_F(EngineSeat, AnOblongBoardNeedsANewProcessAndRectstart) {
  ann.is_seated_at("9x7x5", "");
  EXPECT_EQ(output(), "RECTSTART 9,7\n");
  EXPECT_EQ(player.take_relaunch(), Relaunch::after_end);
  says({"UNKNOWN"});
  EXPECT_THAT(failure(), HasSubstr("UNKNOWN"));
}

TEST_F(EngineSeat, SilenceEndsTheSession) {
  think_about("");
  told_at_its_deadline();
  EXPECT_EQ(failure(), "The engine does not answer.");
}

TEST_F(EngineSeat, AnErrorThatNoMoveFollowsEndsTheSessionSoon) {
  think_about("");
  says({"ERROR no memory"});
  EXPECT_EQ(player.next_deadline(), ann.now + Milliseconds{1500});
  told_at_its_deadline();
  EXPECT_THAT(failure(), HasSubstr("ERROR no memory"));
}

TEST_F(EngineSeat, ItMayExitAfterItsWinningMove) {
  think_about("a1 a2 b1 b2 c1 c2 d1 d2");
  player.on_line("4,0", ann.now);
  player.fail("The engine exited.");
  output();
  EXPECT_THAT(ann.sent(), is("MOVE e1 game=1 moves=8"));
  ann.receives({state_after("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2 e1")});
  output();
  EXPECT_EQ(failure(), "");
}

struct IllegalMove : EngineSeat, testing::WithParamInterface<const char*> {};

TEST_P(IllegalMove, EndsTheSessionWithWhatWasSaid) {
  think_about("a1 b1");
  says({GetParam()});
  EXPECT_THAT(failure(), HasSubstr(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Engine, IllegalMove,
                         testing::Values("1,0", "15,0", "-1,-1", "99999999999,1"));

struct EngineEntrant : EngineSeat {
  EngineEntrant() : EngineSeat{"ENTER cup board=gomoku"} {}

  void think_in_game_1(Milliseconds time_to_load = {}) {
    ann.pass(time_to_load);
    says({"OK"});
    ann.is_seated(timed_state(1), "O board=gomoku tournament=cup");
    EXPECT_THAT(output(), EndsWith("BEGIN\n"));
  }

  void reach_game_2(Milliseconds time_to_load = {}) {
    think_in_game_1(time_to_load);
    says({"7,7"});
    ann.sent();
    ann.receives({timed_state(2)});
    EXPECT_EQ(output(), "RESTART\n");
  }

  void expect_relaunch(Relaunch how) {
    EXPECT_EQ(output(), "START 15\n");
    EXPECT_EQ(player.take_relaunch(), how);
  }
};

TEST_F(EngineEntrant, KeepsItsProcessForTheNextGame) {
  reach_game_2();
  EXPECT_THAT(says({"OK"}), EndsWith("BEGIN\n"));
  EXPECT_EQ(player.take_relaunch(), Relaunch::no);
}

TEST_F(EngineEntrant, WithoutRestartItIsLaunchedAgain) {
  reach_game_2();
  player.on_line("UNKNOWN command", ann.now);
  player.fail("The engine exited.");
  expect_relaunch(Relaunch::after_end);
  EXPECT_EQ(player.take_warning(), std::nullopt);
}

TEST_F(EngineEntrant, OneThatIgnoresRestartAndLoadsSlowlyGetsStartAgain) {
  reach_game_2(Milliseconds{2500});
  EXPECT_EQ(told_at_its_deadline(), "START 15\n");
  EXPECT_EQ(player.take_relaunch(), Relaunch::no);
}

TEST_F(EngineEntrant, AnAnswerToAGameThatHasEndedIsAwaitedAndNotPlayed) {
  think_in_game_1();
  ann.receives({timed_state(2)});
  EXPECT_EQ(output(), "");
  EXPECT_EQ(says({"7,7"}), "RESTART\n");
  EXPECT_THAT(ann.sent(), nothing());
}

TEST_F(EngineEntrant, ACrashLosesThatGameOnceTheNextProcessHasLoaded) {
  think_in_game_1();
  player.fail("The engine exited.");
  expect_relaunch(Relaunch::after_kill);
  EXPECT_THAT(player.take_warning(),
              Optional(std::string{"This game is lost. The engine exited."}));
  EXPECT_THAT(ann.sent(), nothing());
  says({"OK"});
  EXPECT_EQ(output(), "");
  EXPECT_THAT(ann.sent(), is("RESIGN"));
  ann.receives({timed_state(2)});
  EXPECT_THAT(output(), EndsWith("BEGIN\n"));
}

TEST_F(EngineEntrant, DoesNotResignSoLateThatItCouldCountInTheNextGame) {
  think_in_game_1();
  player.on_line("99,99", ann.now);
  expect_relaunch(Relaunch::after_kill);
  ann.pass(Milliseconds{1900});
  says({"OK"});
  EXPECT_THAT(ann.sent(), nothing());
}

TEST_F(EngineEntrant, OneThatHangsIsReplacedAndPlaysTheNextGame) {
  think_in_game_1();
  ann.pass(Seconds{2});
  ann.receives({timed_state(2)});
  expect_relaunch(Relaunch::after_kill);
  EXPECT_THAT(says({"OK"}), EndsWith("BEGIN\n"));
  EXPECT_THAT(ann.sent(), nothing());
}

TEST_F(EngineEntrant, ACrashBetweenGamesLosesNone) {
  reach_game_2();
  player.fail("The engine exited.");
  expect_relaunch(Relaunch::after_kill);
  EXPECT_THAT(says({"OK"}), EndsWith("BEGIN\n"));
  EXPECT_THAT(ann.sent(), nothing());
}

TEST_F(EngineEntrant, OneThatNoLongerRunsIsTriedOnceForEachGame) {
  think_in_game_1();
  player.fail("The engine exited.");
  for (const int next_game : {2, 3, 4}) {
    expect_relaunch(Relaunch::after_kill);
    player.fail("The engine exited.");
    EXPECT_EQ(output(), "");
    EXPECT_EQ(output(), "");
    EXPECT_THAT(ann.sent(), is("RESIGN"));
    ann.receives({timed_state(next_game)});
  }
}

TEST_F(EngineEntrant, OneThatRefusesTheBoardLeavesAtOnce) {
  says({"ERROR only 20"});
  EXPECT_TRUE(player.refused_board());
  ann.is_welcomed();
  ann.receives({"ENTERED tournament=cup"});
  output();
  EXPECT_THAT(failure(), StartsWith("The engine did not start. It had answered: ERROR only 20"));
}

}  // namespace
}  // namespace tictactoe::test
