#include "client/core/question_controls.hpp"
#include "tests/support/keyboard_client.hpp"

namespace tictactoe::test {
namespace {

using client::Click;
using client::Key;
using testing::HasSubstr;

struct GameKeys : testing::Test, KeyboardClient {
  GameKeys() { is_seated(ann_to_start); }
};

TEST_F(GameKeys, ADigitPlaysAtOnce) {
  type("07");
  EXPECT_THAT(sent(), is("MOVE a3"));
}

TEST_F(GameKeys, AClickPlaysItsCell) {
  press(Click{5});
  EXPECT_THAT(sent(), is("MOVE c2"));
}

TEST_F(GameKeys, TheCursorStaysOnTheBoard) {
  for (const Key key : {Key::up, Key::up, Key::right, Key::right}) press(key);
  type("jJkhhl ");
  EXPECT_THAT(sent(), is("MOVE b2"));
}

TEST_F(GameKeys, AMoveOutOfTurnIsRefusedUntilTheGameGoesOn) {
  hears({bob_to_reply});
  press(Key::enter);
  EXPECT_THAT(controls.refusal(), HasSubstr("not your turn"));
  hears({ann_to_go_on});
  EXPECT_EQ(controls.refusal(), "");
  EXPECT_THAT(sent(), nothing());
}

TEST_F(GameKeys, TypingChatNeverPlays) {
  type(
      "tjunk\x15"
      "5 q re\u0301");
  press(Key::backspace);
  press(Key::enter);
  press(Key::enter);
  type("7 more");
  EXPECT_EQ(sent(), Lines{"SAY 5 q r"});
  EXPECT_EQ(controls.draft(), "7 more");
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
  hears({ann_has_won});
  type("raq");
  EXPECT_THAT(sent(), are({"AGAIN", "QUIT"}));
}

std::optional<std::string> answer(const client::Question& question,
                                  const std::vector<client::Input>& inputs) {
  client::QuestionControls controls{question};
  for (const auto& input : inputs) controls.press(input);
  return controls.done() ? controls.answer() : "not done";
}

TEST(QuestionKeys, PickAChoiceByNumberArrowsOrClick) {
  const client::Question question{.choices = {{"a"}, {"b"}, {"c"}}, .preselected = 1};
  EXPECT_EQ(answer(question, {U'3'}), "3");
  EXPECT_EQ(answer(question, {U'4'}), "not done");
  EXPECT_EQ(answer(question, {Key::enter}), "2");
  EXPECT_EQ(answer(question, {Key::up, U'k', Key::down, U' '}), "1");
  EXPECT_EQ(answer(question, {Click{0}}), "1");
  EXPECT_EQ(answer(question, {U'q'}), std::nullopt);
}

TEST(QuestionKeys, EditTheLastAnswer) {
  const client::Question question{.last_answer = "Ann!"};
  EXPECT_EQ(answer(question, {Key::backspace, U'q', U'\a', Key::enter}), "Annq");
  EXPECT_EQ(answer(question, {Key::escape}), std::nullopt);
}

}  // namespace
}  // namespace tictactoe::test
