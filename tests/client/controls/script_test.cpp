#include "client/core/controls/instruction.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ann's client, fed a whole script.
struct Scripted : TestClient {
  explicit Scripted(std::string_view text, std::string_view entry = "PLAY")
      : TestClient{entry, false}, rest{text} {
    run();
  }

  /// What the script sends once it has received these lines.
  Lines after(const Lines& lines) {
    receives(lines);
    run();
    return sent();
  }

  void run() {
    for (script.advance(session); script.wants_line(); script.advance(session)) {
      rest.empty() ? script.end() : script.add_line(take_until(rest, '\n'));
    }
  }

  client::Script script;
  std::string_view rest;
};

TEST(Script, AMoveWaitsForItsTurnAndTheEndForAMoveThatIsDue) {
  Scripted ann{"\nA1"};
  ann.is_seated(bob_to_reply);
  EXPECT_THAT(ann.after({}), nothing());
  EXPECT_THAT(ann.after({ann_to_go_on}), is("MOVE a1"));
  EXPECT_THAT(ann.after({"STATE game=1 moves=3 cells=OX./.O./... turn=X"}), nothing());
  EXPECT_THAT(ann.after({"STATE game=1 moves=4 cells=OXX/.O./... turn=O"}), is("QUIT"));
}

TEST(Script, AfterARefusalTheNextLineIsTried) {
  Scripted ann{"what\n10\n5\n1"};
  ann.is_seated(ann_to_go_on);
  EXPECT_THAT(ann.after({}), is("MOVE b2"));
  EXPECT_THAT(ann.after({"ERROR code=taken verb=MOVE :Taken."}), is("MOVE a1"));
  EXPECT_THAT(ann.refusals,
              ElementsAre(HasSubstr("You can type"), HasSubstr("no cell 10"), "Taken."));
}

TEST(Script, LeftoverMovesAreSkippedButThoseAfterAgainWait) {
  Scripted ann{"7\nresign\nYes\n9"};
  ann.is_seated(ann_has_won);
  EXPECT_THAT(ann.after({}), is("AGAIN"));
  EXPECT_THAT(ann.after({"OFFER mark=O"}), nothing());
  EXPECT_THAT(ann.after({ann_to_start_again}), is("MOVE c3 game=2"));
}

TEST(Script, ThatCanOnlyWaitQuitsWhenAMoveIsDue) {
  Scripted ann{"again\n1"};
  ann.is_seated(bob_to_reply);
  EXPECT_THAT(ann.after({}), nothing());
  EXPECT_THAT(ann.after({ann_to_go_on}), is("QUIT"));
}

TEST(Script, SayAndResignWaitForAGameAndNoForItsEnd) {
  Scripted ann{"say  hi there\nresign\nn\nsay never"};
  ann.waits();
  EXPECT_THAT(ann.after({}), nothing());
  EXPECT_THAT(ann.after({bob_to_reply}), is("SAY hi there"));
  EXPECT_THAT(ann.after({"CHAT from=O :Ann: hi there"}), is("RESIGN"));
  EXPECT_THAT(ann.after({ann_has_won}), is("QUIT"));
}

TEST(Script, GoesOnAfterARefusedMessage) {
  Scripted ann{"say hi\nagain"};
  ann.is_seated(ann_has_won);
  EXPECT_THAT(ann.after({}), is("SAY hi"));
  EXPECT_THAT(ann.after({"ERROR code=too-fast verb=SAY :Wait."}), is("AGAIN"));
  EXPECT_EQ(ann.refusals, Lines{"Wait."});
}

TEST(Script, AnEmptyOneTakesNoSeat) {
  Scripted ann{"\n\n"};
  EXPECT_THAT(ann.after({"HELLO protocol=1 release=3", "WELCOME token=abc grace=60 :Ann"}),
              are({"NAME", "QUIT"}));
}

TEST(Script, AWatcherStaysToTheEndOfTheGame) {
  Scripted cy{"", "WATCH den"};
  cy.is_seated(ann_to_start, "watcher");
  EXPECT_THAT(cy.after({bob_to_reply}), nothing());
  EXPECT_THAT(cy.after({ann_has_won}), is("QUIT"));
}

TEST(Script, AWatchersMoveIsRefused) {
  Scripted cy{"5\nquit", "WATCH den"};
  cy.is_seated(ann_to_start, "watcher");
  EXPECT_THAT(cy.after({}), is("QUIT"));
  EXPECT_THAT(cy.refusals, ElementsAre(HasSubstr("only watching")));
}

TEST(Script, EndsNormallyWhenTheOpponentLeavesAndTakesTheServerAlong) {
  Scripted ann{"1\n2"};
  ann.is_seated(bob_to_reply);
  EXPECT_THAT(ann.after({"CLOSED reason=opponent-left", "BYE reason=shutdown"}), is("QUIT"));
  ASSERT_TRUE(ann.session.end());
  EXPECT_EQ(ann.session.end()->failure, "");
}

TEST(Instruction, JoinNamesSomeoneWhoWaits) {
  TestClient ann;
  ann.waits();
  ann.receives({"LISTING room=attic status=waiting o=Bob", "END rooms=2"});
  for (const char* line : {"join cellar", "Join  ATTIC"}) client::execute(line, ann.session);
  ann.receives({"CLOSED reason=left"});
  EXPECT_THAT(ann.sent(), are({"LEAVE", "PLAY room=attic"}));
  EXPECT_THAT(ann.refusals, ElementsAre(HasSubstr("waiting too")));
}

TEST(Instruction, YesAndNoMeanNothingInMidGame) {
  TestClient ann;
  ann.is_seated(ann_to_start);
  for (const char* line : {"y", "no", "quit now", "HELP"}) client::execute(line, ann.session);
  EXPECT_THAT(ann.sent(), nothing());
  EXPECT_THAT(ann.refusals,
              testing::AllOf(testing::SizeIs(4), testing::Each(HasSubstr("You can type"))));
}

}  // namespace
}  // namespace tictactoe::test
