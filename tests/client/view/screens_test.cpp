#include "client/view/screens/screens.hpp"

#include <set>

#include "client/view/drawing/canvas.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "tests/support/keyboard_client.hpp"
#include "tests/support/pictures.hpp"

namespace tictactoe::test {
namespace {

using client::Canvas;
using client::Size;
using testing::HasSubstr;

struct GameScreen : testing::Test, KeyboardClient {
  client::Scene scene() { return {session, controls, invitation, now, scroll}; }

  Canvas screen(Size size) { return game_screen(scene(), size); }

  void hosts() {
    invitation.add_way("tictactoe", {"192.168.1.20", 7133}, 7134, command::Play{});
    waits();
  }

  void has_much_to_show() {
    is_seated(
        "STATE game=3 moves=2 cells=.X./.O./... last=b1 turn=O left=30000 score=1-0-1 :Ann's turn "
        "now!");
    receives({"SEAT mark=X status=away grace=60 :" + repeated("語", 24),
              "CHAT from=X :語: good luck!",
              "CHAT from=watcher :Cy: \U0001F469\u200D\U0001F467 go, go, go"});
  }

  /// The cells that a click can reach.
  std::set<std::string> cells_in_view(Size size) {
    std::set<std::string> cells;
    const Canvas canvas = screen(size);
    for (int n = 0; n < size.width * size.height; ++n) {
      const auto target = canvas.target_at({n % size.width, n / size.width});
      if (target) cells.insert(cell_name(std::get<client::CellClick>(*target).cell));
    }
    return cells;
  }

  client::Invitation invitation;
  client::Point scroll;
};

TEST_F(GameScreen, LaidMarksAreFaintAndSaidToBeLaid) {
  auto state = std::get<message::State>(parse_message(state_after("gomoku", "h8 i9 j10")).value());
  state.laid = 3;
  is_seated(to_line(state), "O board=gomoku opening=even");
  state = std::get<message::State>(parse_message(state_after("gomoku", "h8 i9 j10 a1")).value());
  state.laid = 3;
  receives({to_line(state)});
  const Canvas canvas = screen({80, 24});
  EXPECT_THAT(as_text(canvas), HasSubstr("3 moves were laid, as an even opening."));
  std::string faint_marks;
  for (int n = 0; n < 80 * 24; ++n) {
    const auto& [glyph, style] = canvas.at({n % 80, n / 80});
    if (style.dim && style.ink != client::Ink::plain) faint_marks += glyph;
  }
  EXPECT_EQ(faint_marks, "OXO");
}

TEST(GameScreenAgainstTheComputer, AWinShowsTheBestLevelAndOffersTheNext) {
  KeyboardClient ann{"PLAY computer=5"};
  ann.is_seated("STATE game=1 moves=5 cells=OXX/.O./..O last=c3 winner=O by=line id=3 :Ann won!");
  ann.receives({"BEATEN board=gomoku level=2", "BEATEN board=classic level=5", "END boards=2"});
  client::Point scroll;
  for (const Size size : {Size{40, 14}, {80, 24}}) {
    EXPECT_THAT(as_text(game_screen({ann.session, ann.controls, {}, ann.now, scroll}, size)),
                testing::AllOf(HasSubstr("without help: level 5."), HasSubstr("n level 6"),
                               HasSubstr("v review")));
  }
}

TEST_F(GameScreen, InMidGame) {
  has_much_to_show();
  expect_screen("mid-game-40x14", screen({40, 14}));
  expect_screen("mid-game-80x24", screen({80, 24}));
  expect_screen("mid-game-200x60", screen({200, 60}));
}

TEST_F(GameScreen, AfterAWin) {
  is_seated(ann_has_won);
  receives({"OFFER mark=X :Bob wants to play again."});
  type("tgood game");
  expect_screen("won-40x14", screen({40, 14}));
  expect_screen("won-80x24", screen({80, 24}));
}

TEST_F(GameScreen, FiveInARowFitsWholeAndGrows) {
  is_seated_at("gomoku", "h8 i8 i9 g7 j10 a15");
  receives({"CHAT from=X :Bob: good luck!"});
  type("k11");
  EXPECT_EQ(cells_in_view({80, 24}).size(), 225);
  expect_screen("gomoku-80x24", screen({80, 24}));
  expect_screen("gomoku-120x40", screen({120, 40}));
  receives({state_after("gomoku", "h8 i8 i9 g7 j10 a15 k11 b15 l12")});
  expect_screen("gomoku-won-50x24", screen({50, 24}));
}

TEST_F(GameScreen, UltimateShowsWhatIsWonAndWhereTheMoveIsDue) {
  is_seated_at("ultimate", "d4 b2 f6 h8 e5 c1 h2 c2");
  EXPECT_EQ(cells_in_view({80, 24}).size(), 81);
  expect_screen("ultimate-80x24", screen({80, 24}));
  EXPECT_TRUE(cells_in_view({40, 14}).contains("i6"));  // due, and far from the last move
  expect_screen("ultimate-40x24", screen({40, 24}));
}

TEST_F(GameScreen, AQuestionIsNotFollowedByHalfOfUltimatesRule) {
  is_seated_at("ultimate", "");
  EXPECT_THAT(as_text(screen({40, 14})), HasSubstr("Your cell picks"));
  type("r");
  EXPECT_THAT(as_text(screen({40, 14})),
              testing::AllOf(HasSubstr("Resign this game?"), testing::Not(HasSubstr("Your cell"))));
}

TEST_F(GameScreen, ABoardThatDoesNotFitScrollsOnlyAsFarAsTheCursorNeeds) {
  is_seated_at("20x20x5", "a1 t20");
  expect_screen("scrolled-40x14", screen({40, 14}));
  const auto at_the_last_move = cells_in_view({40, 14});
  EXPECT_TRUE(at_the_last_move.contains("t20"));
  type("hk");
  EXPECT_EQ(cells_in_view({40, 14}), at_the_last_move);
  type("a1");
  EXPECT_TRUE(cells_in_view({40, 14}).contains("a1"));
}

TEST(GameScreens, AtAnySizeEachBoardShowsItsCursorAndItsStatus) {
  for (const char* board : {"4x4x4", "7x6x4", "3x20x5", "20x3x3", "gomoku", "ultimate"}) {
    KeyboardClient ann;
    ann.is_seated_at(board, "");
    ann.type("c3");
    client::Point scroll;
    for (const Size size :
         {Size{40, 14}, {41, 30}, {69, 15}, {70, 14}, {80, 24}, {131, 17}, {200, 60}}) {
      const auto text =
          as_text(game_screen({ann.session, ann.controls, {}, ann.now, scroll}, size));
      EXPECT_TRUE(text.contains('[') || text.contains("┏")) << text;
      EXPECT_TRUE(text.contains("Ann's turn now!") && text.contains("Cell: c3")) << text;
    }
  }
}

TEST_F(GameScreen, WhileHosting) {
  hosts();
  expect_screen("hosting-40x14", screen({40, 14}));
  expect_screen("hosting-80x24", screen({80, 24}));
  expect_screen("hosting-50x30", screen({50, 30}));
}

TEST_F(GameScreen, WhileOthersWaitOnOtherTerms) {
  hosts();
  receives({"LISTING room=r7 status=waiting clock=30 o=Bob",
            "LISTING room=attic status=waiting o=Eve",
            "LISTING room=r8 status=playing board=gomoku o=Cy x=Di", "END rooms=3"});
  expect_screen("others-40x14", screen({40, 14}));
  expect_screen("others-80x24", screen({80, 24}));
}

TEST_F(GameScreen, TabShowsTheWholeRulesAndThenAllKeysInTheSmallestWindow) {
  is_seated_at("ultimate", "");
  type("\t");
  expect_screen("rules-40x14", screen({40, 14}));
  type("\t");
  expect_screen("keys-40x14", screen({40, 14}));
  type("\x1b");
  EXPECT_THAT(as_text(screen({40, 14})), HasSubstr("Ann's turn now!"));
  EXPECT_FALSE(session.take_request());
}

TEST_F(GameScreen, SaysThatItStillTriesAfterTheGrace) {
  is_seated(ann_to_start);
  loses_link();
  pass(Seconds{90});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("still trying"));
}

TEST_F(GameScreen, SaysThatGamesAreNotBeingSaved) {
  const client::Scene warned{session, controls, invitation,
                             now,     scroll,   "Not being saved: disk full"};
  hosts();
  for (const char* line : {"PONG", ann_to_start, ann_has_won}) {
    receives({line});
    for (const Size size : {Size{40, 14}, {80, 24}})
      EXPECT_THAT(as_text(game_screen(warned, size)), HasSubstr(warned.warning));
  }
}

TEST_F(GameScreen, SaysWhatIsUrgent) {
  is_seated(ann_to_go_on);
  type("5");
  receives({"ERROR code=taken verb=MOVE :This position is taken. Please try other position."});
  loses_link();
  expect_screen("trouble-40x14", screen({40, 14}));
  type("r");
  EXPECT_THAT(as_text(screen({40, 14})), HasSubstr("Resign this game?"));
}

TEST_F(GameScreen, KeepsTheResultWhileWaitingForTheNextOpponent) {
  is_seated(ann_has_won);
  receives({"CLOSED reason=opponent-left :Bob left the room.", "ROOM room=den you=O",
            "WAITING :Waiting."});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("Ann won the game! Bob left the room."));
}

TEST_F(GameScreen, EveryRowIsAsWideAsTheWindowAtAnySize) {
  has_much_to_show();
  type("t" + repeated("語", 60));
  for (const int width : {1, 39, 40, 41, 67, 68, 79, 81, 131}) {
    for (const int height : {1, 13, 14, 17, 18, 25, 41}) {
      const auto text = as_text(screen({width, height}));
      for (const auto& row : lines_of(text)) ASSERT_EQ(client::width_of(row), width + 2) << text;
      EXPECT_EQ(text.contains("Say:"), width >= 40 && height >= 14) << text;
    }
  }
  EXPECT_THAT(as_text(screen({39, 14})), HasSubstr("too small"));
}

TEST_F(GameScreen, AClickOnADigitMeansItsCell) {
  is_seated(ann_to_start);
  const Canvas canvas = screen({80, 24});
  std::string clickable;
  for (int y = 0; y < 24; ++y) {
    for (int x = 0; x < 80; ++x) {
      const std::string& glyph = canvas.at({x, y}).glyph;
      const auto cell = parse_cell(glyph, {});
      if (cell && canvas.target_at({x, y}) == client::Input{client::CellClick{*cell}})
        clickable += glyph;
    }
  }
  EXPECT_EQ(clickable, "123456789");
  EXPECT_EQ(canvas.target_at({0, 0}), std::nullopt);
}

TEST_F(GameScreen, AllThatItDrawsHasAStandInInAscii) {
  is_seated(ann_to_go_on);
  const Canvas canvas = screen({80, 24});
  for (int y = 0; y < 24; ++y) {
    for (int x = 0; x < 80; ++x) {
      const auto& [glyph, style] = canvas.at({x, y});
      EXPECT_EQ(client::in_ascii(glyph, style).size(), 1) << glyph;
    }
  }
}

TEST_F(GameScreen, IsRedrawnOnlyWhenACountdownChanges) {
  is_seated(ann_to_start);
  EXPECT_EQ(next_redraw(scene()), never);
  receives({"STATE game=1 moves=0 cells=.../.../... turn=O left=2300"});
  EXPECT_EQ(next_redraw(scene()), now + Milliseconds{300});
}

TEST(PracticeScreen, ShowsThinkingAndAHintOnlyForItsPosition) {
  KeyboardClient ann{"PLAY computer=hard board=7x6x4"};
  const client::Invitation invitation;
  client::Point scroll;
  const auto screen = [&](Size size) {
    return game_screen({ann.session, ann.controls, invitation, ann.now, scroll}, size);
  };
  ann.is_seated_at("7x6x4", "d3");
  ann.receives({"SEAT mark=X status=here computer=hard :Computer"});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("Computer is thinking"));

  ann.receives({state_after("7x6x4", "d3 d4")});
  ann.type("?");
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("Thinking of a hint"));
  ann.receives({"HINT cell=c4 game=1 moves=2", "HINT cell=a1 game=1 moves=0",
                "HINT cell=t20 game=1 moves=2"});
  expect_screen("hint-80x24", screen({80, 24}));
  expect_screen("hint-40x14", screen({40, 14}));

  ann.type("u");
  EXPECT_THAT(ann.sent(), are({"HINT", "UNDO game=1 moves=2"}));
  ann.receives({state_after("7x6x4", "")});
  EXPECT_THAT(as_text(screen({80, 24})), testing::Not(HasSubstr("Hint:")));
}

TEST(QuestionScreen, ScrollsALongListAndShowsAComplaint) {
  client::Question question{.title = "Watch which game?", .selected = 12, .error = "Try again."};
  for (int n = 1; n <= 20; ++n)
    question.choices.push_back({"Game " + std::to_string(n), "playing"});
  expect_screen("choices-40x14", question_screen(question, {40, 14}));
}

TEST(QuestionScreen, OffersItsSuggestion) {
  const client::Question question{.title = "Your name", .suggestion = "ann"};
  expect_screen("name-80x24", question_screen(question, {80, 24}));
}

}  // namespace
}  // namespace tictactoe::test
