// Stepping through a game from its result.

#include "client/core/controls/instruction.hpp"
#include "tests/support/keyboard_client.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using client::Key;
using testing::ElementsAre;
using testing::HasSubstr;

struct AfterAGame : testing::Test, KeyboardClient {
  AfterAGame() { is_seated(pair.play("1 4 2 5 3").back()); }

  void gets_answers() {
    EXPECT_EQ(sent(), Lines{"REPLAY 1 moves=all"});
    receives(pair.ann.ask("REPLAY 1 moves=all"));
  }

  void enter(std::string_view line) { client::execute(line, session); }
  std::int64_t moves_shown() const { return session.room().shown().moves; }

  TestServer server;
  Pair pair{server};
};

TEST_F(AfterAGame, ArrowsHomeAndEndStepThroughItAndAskOnlyOnce) {
  press(Key::left);
  gets_answers();
  EXPECT_EQ(moves_shown(), 4);
  for (const auto& [key, moves] :
       {std::pair{Key::home, 0}, {Key::left, 0}, {Key::right, 1}, {Key::end, 5}, {Key::right, 5}}) {
    press(key);
    EXPECT_EQ(moves_shown(), moves);
  }
  EXPECT_THAT(sent(), nothing());
}

TEST_F(AfterAGame, StepsThatAreTypedBeforeTheAnswerAllCount) {
  for (const char* line : {"back", "BACK", "back", "next"}) enter(line);
  gets_answers();
  EXPECT_EQ(moves_shown(), 3);
}

TEST_F(AfterAGame, TheNextGameEndsTheReplay) {
  enter("back");
  gets_answers();
  receives({ann_to_start_again});
  EXPECT_EQ(moves_shown(), 0);
  enter("back");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("when it is over")));
}

TEST_F(AfterAGame, OneThatTheServerHasNotKeptIsRefusedOnce) {
  enter("back");
  receives({"ERROR code=no-game verb=REPLAY :No such game."});
  EXPECT_EQ(refusals, Lines{"No such game."});
  EXPECT_EQ(moves_shown(), 5);
}

}  // namespace
}  // namespace tictactoe::test
