// What lets a person stay for more than one game.

#include "client/core/controls/instruction.hpp"
#include "tests/support/keyboard_client.hpp"

namespace tictactoe::test {
namespace {

using client::SessionRequest;
using testing::ElementsAre;
using testing::HasSubstr;

struct Person : KeyboardClient {
  explicit Person(std::string_view entry = "PLAY", bool hosts = false)
      : KeyboardClient{client::SessionSettings{.entry = parse_command(entry).value(),
                                               .interactive = true,
                                               .seeks_opponents = true,
                                               .can_be_continued = entry.contains("computer"),
                                               .hosts = hosts}} {}

  void enter(std::string_view line) { client::execute(line, session); }

  Lines commands() {
    Lines lines = sent();
    std::erase_if(lines, [](const std::string& line) {
      return line == "TALLY" || line.starts_with("BEATEN") || line.starts_with("RATING");
    });
    return lines;
  }
};

struct Evening : testing::Test, Person {};

TEST_F(Evening, OneKeyAsksForAnotherBoardAndOneAcceptsIt) {
  is_seated(ann_has_won);
  type("b");
  EXPECT_EQ(session.take_request(), SessionRequest::another_board);
  receives({"OFFER mark=X board=gomoku", "OFFER mark=O"});
  type("a");
  EXPECT_EQ(commands(), Lines{"AGAIN board=gomoku"});
  receives({"ROOM room=den you=O board=gomoku", state_after("gomoku", "")});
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
  receives(
      {"STATE game=1 moves=0 cells=.../.../... winner=O by=forfeit score=1-0-0 :Bob left the game.",
       "CLOSED reason=opponent-left :Bob left the room."});
  EXPECT_EQ(controls.room_ending(), "Bob left the game. Ann wins!");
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

TEST_F(Evening, AnOfferCanCarryAnEvenOpeningAlsoForTheSameBoard) {
  is_seated(state_after("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2 e1"), "O board=gomoku");
  for (const char* line :
       {"board ultimate even", "board gomoku odd", "board gomoku none", "board Gomoku EVEN"})
    enter(line);
  EXPECT_EQ(commands(), (Lines{"AGAIN", "AGAIN board=gomoku opening=even"}));
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("only on gomoku"), HasSubstr("even or none")));
}

TEST(EveningOnAnotherBoard, TheOpeningIsNotAskedForThere) {
  TestClient ann{{.entry = parse_command("PLAY room=den board=gomoku opening=even").value(),
                  .takes_any_board = true}};
  ann.is_welcomed();
  ann.receives({"ERROR code=other-board verb=PLAY board=ultimate"});
  EXPECT_EQ(ann.sent(), Lines{"PLAY room=den board=ultimate"});
}

TEST(EveningInARoomOfOtherTerms, ItsOpeningIsSaid) {
  Person ann{"PLAY room=den board=gomoku"};
  ann.is_seated(state_after("gomoku", ""), "O board=gomoku opening=even");
  EXPECT_THAT(ann.notices, ElementsAre(HasSubstr("begin from an even opening")));
}

TEST(EveningWithTheComputer, AWinOffersTheNextLevelOnTheSameTerms) {
  Person ann{"PLAY computer=medium clock=30 first=X"};
  ann.is_seated(ann_to_go_on, "O clock=30");
  EXPECT_THAT(ann.sent(), testing::Contains("BEATEN :Ann"));
  ann.enter("harder");
  EXPECT_THAT(ann.refusals, ElementsAre(HasSubstr("after a win")));
  ann.receives({ann_has_won});
  ann.type("n");
  EXPECT_EQ(ann.session.take_request(), SessionRequest::next_level);
  EXPECT_EQ(to_line(ann.session.next_level().value()), "PLAY computer=5 clock=30 first=X");
}

TEST(EveningWithTheComputer, ThereIsNoLevelAfterTheTenthNorAfterALoss) {
  Person ann{"PLAY computer=hard"};
  ann.is_seated(ann_has_won);
  EXPECT_FALSE(ann.session.next_level());
  Person loser{"PLAY computer=2"};
  loser.is_seated("STATE game=1 moves=0 cells=.../.../... winner=X by=resign");
  EXPECT_FALSE(loser.session.next_level());
}

TEST_F(Evening, OneKeyReviewsTheLastGameAlsoOnceTheOpponentHasLeft) {
  is_seated(ann_to_start);
  enter("review");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("when it is over")));
  receives({"STATE game=1 moves=0 cells=.../.../... winner=O by=forfeit id=17",
            "CLOSED reason=opponent-left", "ROOM room=r2 you=O", "WAITING"});
  type("v");
  EXPECT_EQ(session.take_request(), SessionRequest::review);
  EXPECT_EQ(session.last_game(), 17);
}

TEST(EveningOfAScript, NeitherChangesTheBoardNorHasAMenu) {
  TestClient ann{"PLAY", false};
  ann.is_seated(ann_has_won);
  ann.receives({"OFFER mark=X board=gomoku"});
  for (const char* line : {"menu", "board", "again"}) client::execute(line, ann.session);
  EXPECT_EQ(ann.sent(), Lines{"AGAIN"});
  EXPECT_FALSE(ann.session.take_request());
}

TEST_F(Evening, EscClosesWhatIsOpenAndThenLeadsToTheMenuWithoutLeaving) {
  is_seated_at("gomoku", "");
  for (const char* opening : {"t", "e5", "r", "\t"}) {
    type(std::string{opening} + '\x1b');
    EXPECT_FALSE(session.take_request()) << opening;
  }
  type("\x1b");
  EXPECT_EQ(session.take_request(), SessionRequest::menu);
  enter("menu");
  EXPECT_EQ(session.take_request(), SessionRequest::menu);
  EXPECT_THAT(commands(), nothing());
}

TEST_F(Evening, PlainModeHasTheRules) {
  is_seated_at("7x6x4", "");
  enter("rules");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("4 or more in a row")));
}

TEST(EveningOfAHost, QuittingIsOnlyARequest) {
  Person ann{"PLAY", true};
  ann.waits();
  ann.type("q");
  EXPECT_EQ(ann.session.take_request(), SessionRequest::quit);
  EXPECT_THAT(ann.commands(), nothing());
}

TEST_F(Evening, AGameIsWatchedWithoutGivingUpTheWait) {
  waits();
  receives({"LISTING room=attic status=waiting o=Eve", "LISTING room=busy status=playing o=Cy x=Di",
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
    ann.receives({"LISTING room=attic status=waiting o=Bob", "END rooms=2"});
    ann.type("j");
    ann.receives({"CLOSED reason=left", "ROOM room=attic you=O", "WAITING"});
    EXPECT_EQ(ann.commands(), (Lines{"LEAVE", "PLAY room=attic"}));
    ann.receives({is_later ? his : own, is_later ? own : his, "END rooms=2"});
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
  ann.receives({state_after("gomoku", "h8 h9"), "ERROR code=stale verb=UNDO :Too late."});
  EXPECT_EQ(ann.commands(), (Lines{"UNDO game=1 moves=1", "UNDO game=1 moves=2"}));
  ann.receives({state_after("gomoku", "")});
  EXPECT_TRUE(ann.session.settled());
  EXPECT_TRUE(ann.session.room().moves.empty());
  EXPECT_THAT(ann.refusals, nothing());
}

}  // namespace
}  // namespace tictactoe::test
