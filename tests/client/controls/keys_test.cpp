#include "tests/support/keyboard_client.hpp"

namespace tictactoe::test {
namespace {

using client::CellClick;
using client::Key;
using client::Paste;
using client::RowClick;
using testing::HasSubstr;

struct GameKeys : testing::Test, KeyboardClient {
  GameKeys() { is_seated(ann_to_start); }
};

TEST_F(GameKeys, ADigitPlaysAtOnce) {
  type("07");
  EXPECT_THAT(sent(), is("MOVE a3"));
}

TEST_F(GameKeys, AClickPlaysItsCell) {
  press(CellClick{{2, 1}});
  EXPECT_THAT(sent(), is("MOVE c2"));
}

TEST_F(GameKeys, TheCursorStaysOnTheBoard) {
  for (const Key key : {Key::up, Key::up, Key::right, Key::right}) press(key);
  type("jJkhhl ");
  EXPECT_THAT(sent(), is("MOVE b2"));
}

TEST_F(GameKeys, AMoveOutOfTurnIsRefusedUntilTheGameGoesOn) {
  receives({bob_to_reply});
  press(Key::enter);
  EXPECT_THAT(controls.refusal(), HasSubstr("not your turn"));
  receives({ann_to_go_on});
  EXPECT_EQ(controls.refusal(), "");
  EXPECT_THAT(sent(), nothing());
}

TEST_F(GameKeys, TypingChatNeverPlaysAndSendingGoesBackToTheGame) {
  type("tjunk");
  press(Key::clear_line);
  type("5 q re\u0301");
  press(Key::backspace);
  press(Key::enter);
  type("7");
  EXPECT_THAT(sent(), are({"SAY 5 q r", "MOVE a3"}));
}

TEST_F(GameKeys, TheEnterThatClosedAFieldPlaysNothingHoweverLongItIsHeld) {
  for (const char* opening : {"thi", "r"}) {
    type(opening);
    for (const int gap : {0, 660, 30, 30, 600}) {
      pass(Milliseconds{gap});
      press(Key::enter);
    }
  }
  EXPECT_THAT(sent(), is("SAY hi"));
  pass(Seconds{1});
  press(Key::enter);
  EXPECT_THAT(sent(), is("MOVE b2"));
}

TEST_F(GameKeys, ADoubledAnswerToTheLastQuestionPlaysNothing) {
  controls.note_answer(U'2', now);
  pass(Milliseconds{200});
  type("29");
  EXPECT_THAT(sent(), is("MOVE c3"));
}

TEST_F(GameKeys, AMessageThatIsTypedWithoutItsLineDoesNothing) {
  for (const char* words :
       {"very good\n", "good luck 2 you\n", "ha ha \n", "ru sure, rly? \n", "I try\n"}) {
    for (const char key : std::string_view{words}) {
      type({&key, 1});
      pass(Milliseconds{200});
    }
    EXPECT_THAT(controls.refusal(), HasSubstr("press t")) << words;
    receives({"PONG"});
    pass(Seconds{1});
  }
  type("x4");
  EXPECT_THAT(sent(), is("MOVE a2"));
}

TEST_F(GameKeys, APasteIsOnlyTextForTheChatLine) {
  press(Paste{"very 5"});
  type("r");
  press(Paste{"y"});
  type("nt");
  press(Paste{"very 5"});
  EXPECT_THAT(sent(), nothing());
  EXPECT_EQ(controls.draft(), "very 5");
}

TEST(WaitingKeys, OneKeyJoinsAnotherAndIsHarmlessOnceAGameHasBegun) {
  KeyboardClient ann;
  ann.waits();
  ann.receives({"LISTING room=a status=waiting", "LISTING room=b status=waiting", "END rooms=3"});
  ann.press(Key::up);
  ann.type("j");
  ann.receives({"CLOSED reason=left", "ROOM room=b you=O", ann_to_start});
  EXPECT_THAT(ann.sent(), are({"LEAVE", "PLAY room=b"}));
  ann.type("j");
  ann.press(RowClick{0});
  EXPECT_THAT(ann.sent(), nothing());
}

TEST_F(GameKeys, ARefusedOrInterruptedMessageIsKept) {
  type("t" + repeated("x", 201));
  press(Key::enter);
  EXPECT_THAT(controls.refusal(), HasSubstr("200 characters"));
  press(Key::escape);
  type("5");
  EXPECT_THAT(sent(), is("MOVE b2"));
  EXPECT_EQ(controls.draft().size(), 201);
}

TEST_F(GameKeys, ResigningAndQuittingAskFirst) {
  type("r5qn");
  EXPECT_THAT(sent(), nothing());
  type("rYqy");
  EXPECT_THAT(sent(), are({"RESIGN", "QUIT"}));
}

TEST_F(GameKeys, AfterTheGameNothingAsks) {
  type("r");
  receives({ann_has_won});
  type("raq");
  EXPECT_THAT(sent(), are({"AGAIN", "QUIT"}));
}

std::string answer(client::Question question, const std::vector<client::Input>& inputs) {
  std::optional<std::string> given;
  for (const auto& input : inputs) given = press_on(question, input);
  return given.value_or("not done");
}

TEST(QuestionKeys, PickAChoiceByNumberArrowsOrClick) {
  const client::Question question{.choices = {{"a"}, {"b"}, {"c"}}, .selected = 1};
  EXPECT_EQ(answer(question, {U'3'}), "3");
  EXPECT_EQ(answer(question, {U'4'}), "not done");
  EXPECT_EQ(answer(question, {Key::enter}), "2");
  EXPECT_EQ(answer(question, {Key::up, U'k', Key::down, U' '}), "1");
  EXPECT_EQ(answer(question, {RowClick{0}}), "1");
  EXPECT_EQ(answer(question, {U'q'}), "quit");
}

TEST(PracticeKeys, UndoCanBePressedTwiceButNotHeld) {
  KeyboardClient ann{"HOTSEAT :Bob"};
  ann.is_seated(state_after("classic", "1 2 3"), "both");
  ann.type("u");
  ann.receives({state_after("classic", "1 2")});
  ann.pass(Milliseconds{250});
  ann.type("u");
  ann.receives({state_after("classic", "1")});
  ann.pass(Milliseconds{40});
  ann.type("u");
  EXPECT_THAT(ann.sent(), are({"UNDO moves=3", "UNDO moves=2"}));
}

TEST(PracticeKeys, AnUndoThatComesTooLateDoesNotSwallowTheNextKey) {
  KeyboardClient ann{"HOTSEAT :Bob"};
  ann.is_seated(ann_has_won, "both");
  ann.type("uq");
  EXPECT_THAT(ann.sent(), is("QUIT"));
}

TEST(PracticeKeys, WrongKeysDoNotPointToAChatThatIsNotShown) {
  KeyboardClient ann{"HOTSEAT :Bob"};
  ann.is_seated(ann_to_start, "both");
  ann.type("xx");
  EXPECT_EQ(ann.controls.refusal(), "Tab shows the rules and the keys.");
}

TEST(PracticeKeys, TwoAtOneKeyboardAreNotToldThatBothWouldLose) {
  KeyboardClient ann{"HOTSEAT :Bob"};
  ann.is_seated(ann_to_start, "both");
  EXPECT_EQ(ann.session.cost_of_leaving(), "end this game");
}

TEST(QuestionKeys, EditTheLastAnswer) {
  const client::Question question{.draft = "Ann!"};
  EXPECT_EQ(answer(question, {Key::backspace, U'q', Paste{"\u00a0B"}, Key::enter}), "Annq B");
}

}  // namespace
}  // namespace tictactoe::test
