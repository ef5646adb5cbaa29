// What lets a person stay for more than one game.

#include "client/core/controls/instruction.hpp"
#include "tests/support/keyboard_client.hpp"

namespace tictactoe::test {
namespace {

using client::Wish;
using testing::ElementsAre;
using testing::HasSubstr;

struct Person : KeyboardClient {
  explicit Person(std::string_view entry = "PLAY", bool hosts = false)
      : KeyboardClient{client::SessionSettings{.entry = parse_command(entry).value(),
                                               .interactive = true,
                                               .seeks_opponents = true,
                                               .can_be_continued = entry.contains("computer"),
                                               .hosts = hosts}} {}

  void enter(std::string_view line) { client::carry_out(line, session); }

  Lines commands() {
    Lines lines = sent();
    std::erase(lines, "TALLY");
    return lines;
  }
};

struct Evening : testing::Test, Person {};

TEST_F(Evening, OneKeyAsksForAnotherBoardAndOneAcceptsIt) {
  is_seated(ann_has_won);
  type("b");
  EXPECT_EQ(session.take_wish(), Wish::another_board);
  hears({"OFFER mark=X board=gomoku", "OFFER mark=O"});
  type("a");
  EXPECT_EQ(commands(), Lines{"AGAIN board=gomoku"});
  hears({"ROOM room=den you=O board=gomoku", state_after("gomoku", "")});
  type("h8\n");
  EXPECT_THAT(commands(), is("MOVE h8"));
}

TEST_F(Evening, HelpNamesTheWordsOfOneWhoWaits) {
  waits();
  enter("help");
  EXPECT_THAT(
      refusals,
      ElementsAre("You can type join NAME, watch NAME, say TEXT, help, rules, menu or quit."));
}

TEST(EveningOfAWatcher, HelpNamesNoMove) {
  Person cy{"WATCH den"};
  cy.is_seated(ann_to_start, "watcher");
  cy.enter("help");
  EXPECT_THAT(cy.refusals, ElementsAre("You can type say TEXT, help, rules, menu or quit."));
}

TEST_F(Evening, ThatTheOpponentHasLeftIsSaidOnce) {
  is_seated(ann_to_start);
  hears(
      {"STATE game=1 moves=0 cells=.../.../... winner=O by=forfeit score=1-0-0 :Bob left the game.",
       "CLOSED reason=opponent-left :Bob left the room."});
  EXPECT_EQ(controls.farewell(), "Bob left the game. Ann wins!");
}

TEST_F(Evening, AnOfferThatABreakHasSwallowedKeepsItsBoard) {
  is_seated(ann_has_won);
  for (const char* line : {"board chess", "board Classic", "BOARD  Ultimate"}) enter(line);
  EXPECT_EQ(commands(), (Lines{"AGAIN", "AGAIN board=ultimate"}));
  EXPECT_EQ(refusals.size(), 1);
  loses_link();
  pass(Seconds{1});
  is_seated(ann_has_won);
  EXPECT_EQ(commands(), Lines{"AGAIN board=ultimate"});
}

TEST(EveningOfAScript, NeitherChangesTheBoardNorHasAMenu) {
  TestClient ann{"PLAY", false};
  ann.is_seated(ann_has_won);
  ann.hears({"OFFER mark=X board=gomoku"});
  for (const char* line : {"menu", "board", "again"}) client::carry_out(line, ann.session);
  EXPECT_EQ(ann.sent(), Lines{"AGAIN"});
  EXPECT_FALSE(ann.session.take_wish());
}

TEST_F(Evening, EscClosesWhatIsOpenAndThenLeadsToTheMenuWithoutLeaving) {
  is_seated_at("gomoku", "");
  for (const char* opening : {"t", "e5", "r", "\t"}) {
    type(std::string{opening} + '\x1b');
    EXPECT_FALSE(session.take_wish()) << opening;
  }
  type("\x1b");
  EXPECT_EQ(session.take_wish(), Wish::menu);
  enter("menu");
  EXPECT_EQ(session.take_wish(), Wish::menu);
  EXPECT_THAT(commands(), nothing());
}

TEST_F(Evening, PlainModeHasTheRules) {
  is_seated_at("7x6x4", "");
  enter("rules");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("4 or more in a row")));
}

TEST(EveningOfAHost, QuittingIsOnlyAWish) {
  Person ann{"PLAY", true};
  ann.waits();
  ann.type("q");
  EXPECT_EQ(ann.session.take_wish(), Wish::quit);
  EXPECT_THAT(ann.commands(), nothing());
}

TEST_F(Evening, AGameIsWatchedWithoutGivingUpTheWait) {
  waits();
  hears({"LISTING room=attic status=waiting o=Eve", "LISTING room=busy status=playing o=Cy x=Di",
         "END rooms=2"});
  type("w");
  EXPECT_EQ(session.take_game_to_watch().value().room.str(), "busy");
  enter("watch DI");
  EXPECT_EQ(session.take_game_to_watch().value().room.str(), "busy");
  EXPECT_THAT(commands(), nothing());
}

TEST(EveningOfTwoWhoJoinEachOtherAtOnce, OnlyTheOneWhoIsListedLaterGoesAgain) {
  const std::string own = "LISTING room=attic status=waiting o=Ann";
  const std::string his = "LISTING room=den status=waiting o=Bob";
  for (const bool is_later : {false, true}) {
    Person ann{"PLAY room=den"};
    ann.waits();
    ann.hears({"LISTING room=attic status=waiting o=Bob", "END rooms=2"});
    ann.type("j");
    ann.hears({"CLOSED reason=left", "ROOM room=attic you=O", "WAITING"});
    EXPECT_EQ(ann.commands(), (Lines{"LEAVE", "PLAY room=attic"}));
    ann.hears({is_later ? his : own, is_later ? own : his, "END rooms=2"});
    EXPECT_EQ(ann.commands(), is_later ? Lines{"LEAVE"} : Lines{});
  }
}

TEST_F(Evening, AnOpponentWhoForfeitsHasLeftTheGame) {
  is_seated("STATE game=1 moves=0 cells=.../.../... winner=O by=forfeit :Bob forfeited.");
  EXPECT_EQ(session.room().state->text, "Bob left the game. Ann wins!");
}

TEST(EveningWithTheComputer, QuittingInMidGameHoldsTheSeat) {
  Person ann{"PLAY computer=easy"};
  ann.is_seated(ann_to_go_on);
  ann.type("q");
  EXPECT_THAT(ann.commands(), nothing());
  ASSERT_TRUE(ann.session.end());
  EXPECT_EQ(ann.session.end()->cause, client::SessionEnd::Cause::suspended);
}

TEST(EveningWithTheComputer, AnUndoThatCrossesTheReplyIsSentAgain) {
  Person ann{"PLAY computer=easy board=gomoku"};
  ann.is_seated_at("gomoku", "h8");
  ann.type("u");
  ann.hears({state_after("gomoku", "h8 h9"), "ERROR code=stale verb=UNDO :Too late."});
  EXPECT_EQ(ann.commands(), (Lines{"UNDO game=1 moves=1", "UNDO game=1 moves=2"}));
  ann.hears({state_after("gomoku", "")});
  EXPECT_TRUE(ann.session.settled());
  EXPECT_TRUE(ann.session.room().moves.empty());
  EXPECT_THAT(ann.refusals, nothing());
}

}  // namespace
}  // namespace tictactoe::test
