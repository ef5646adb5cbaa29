#include "client/core/controls/instruction.hpp"
#include "client/view/commentary.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using client::Key;
using client::ReviewExit;
using client::Size;

/// Bob reviews a game against Ann, who began it.
struct Reviewing {
  Reviewing(const std::string& board, std::string_view moves)
      : review{replay_of(board, moves), "bob"} {}

  static client::Replay replay_of(const std::string& board, std::string_view moves) {
    TestServer server;
    const Pair pair{server, "PLAY board=" + board};
    pair.play(moves);
    const Lines lines = pair.ann.ask("REPLAY 1 moves=all");
    client::Replay replay{std::get<message::PastGame>(parse_message(lines.at(0)).value())};
    for (const auto& line : lines) replay.apply(parse_message(line).value());
    return replay;
  }

  void receives(const Lines& lines) {
    for (const auto& line : lines) review.apply(parse_message(line).value());
  }

  void press(std::initializer_list<client::Input> keys) {
    for (const auto& key : keys) EXPECT_FALSE(press_on(review, key));
  }

  client::Canvas screen(Size size) { return review_screen(review, "", scroll, size); }

  std::string start_from(std::int64_t moves) {
    review.go_to(moves);
    return to_line(
        command::Hotseat{.x_name = Name::parse("X").value(), .start = review.start_from_here()});
  }

  client::Review review;
  client::Point scroll;
};

struct GomokuReview : testing::Test, Reviewing {
  GomokuReview() : Reviewing{"gomoku", "h8 h9 i8 i9 j8 a1 k8 g8 l8"} {}

  void receives_the_end() {
    receives({"JUDGED id=1 moves=9 cell=l8 chance=100 best=l8",
              "JUDGED id=1 moves=8 cell=g8 chance=100 best=g8",
              "JUDGED id=1 moves=7 cell=k8 chance=100 best=k8",
              "JUDGED id=1 moves=6 cell=a1 chance=100 best=k8 verdict=loses line=k8,l8,g8"});
  }

  void receives_the_rest() {
    receives({"JUDGED id=1 moves=1 cell=h8 chance=60 best=h8",
              "JUDGED id=1 moves=2 cell=h9 chance=65 best=i9",
              "JUDGED id=1 moves=3 cell=i8 chance=35 best=i7 verdict=mistake",
              "JUDGED id=1 moves=4 cell=i9 chance=50 best=i9",
              "JUDGED id=1 moves=5 cell=j8 chance=45 best=j8", "REVIEWED id=1 turning=6"});
  }
};

TEST_F(GomokuReview, FillsInAndThenShowsTheMoveThatLost) {
  receives_the_end();
  expect_screen("review-partly-80x24", screen({80, 24}));
  receives_the_rest();
  EXPECT_EQ(comment_on(review), "After a1, O wins by force. k8 held.");
  expect_screen("review-80x24", screen({80, 24}));
  expect_screen("review-40x14", screen({40, 14}));
}

TEST_F(GomokuReview, LeavesAPlayerWhoHasSteppedWhereTheyAre) {
  receives_the_end();
  press({Key::left});
  receives_the_rest();
  EXPECT_EQ(review.replay().at(), 8);
  press({Key::up, Key::up, Key::up});
  EXPECT_EQ(comment_on(review), "i8 was a mistake. i7 was better.");
  press({Key::down, Key::down});
  EXPECT_EQ(review.replay().at(), 6);
}

TEST_F(GomokuReview, AForcedWinIsSteppedThroughAndEscLeadsBackFromItFirst) {
  receives_the_end();
  receives_the_rest();
  press({U'f', Key::right});
  EXPECT_EQ(caption_of(review), "Forced win, 2 of 3: X at l8.");
  EXPECT_FALSE(better_move_in(review));
  press({Key::right, Key::right});
  EXPECT_EQ(review.shown().last, parse_cell("g8", Rules::gomoku()));
  press({Key::escape});
  EXPECT_EQ(caption_of(review), "Move 6 of 9: X at a1.");
  EXPECT_EQ(press_on(review, U'T'), ReviewExit::try_again);
  EXPECT_EQ(press_on(review, Key::escape), ReviewExit::back);
}

TEST_F(GomokuReview, WhatDoesNotFitTheGameIsPassedOver) {
  receives({"JUDGED id=1 moves=10 cell=a1 chance=5 best=a1",
            "JUDGED id=1 moves=2 cell=h9 chance=5 best=t20",
            "JUDGED id=1 moves=9 cell=l8 chance=0 best=a2 verdict=loses line=h8,t20",
            "REVIEWED id=1 turning=2"});
  EXPECT_EQ(review.judgements().size(), 1);
  EXPECT_FALSE(review.turning());
  press({U'f', Key::end});
  for (const Size size : {Size{40, 14}, {69, 30}, {70, 14}, {200, 60}}) {
    for (const auto& row : lines_of(as_text(screen(size))))
      ASSERT_EQ(client::width_of(row), size.width + 2);
  }
}

struct ClassicReview : testing::Test, Reviewing {
  ClassicReview() : Reviewing{"classic", "b2 b1 b3 c1 a2 a1"} {
    receives({"JUDGED id=1 moves=1 cell=b2 chance=50 best=b2",
              "JUDGED id=1 moves=2 cell=b1 chance=100 best=a1 verdict=loses line=a1,c3,a3,a2,c1",
              "JUDGED id=1 moves=3 cell=b3 chance=50 best=a1 verdict=missed line=a1,c3,a3,a2,c1",
              "JUDGED id=1 moves=4 cell=c1 chance=50 best=c1",
              "JUDGED id=1 moves=5 cell=a2 chance=0 best=a1 verdict=loses line=a1",
              "JUDGED id=1 moves=6 cell=a1 chance=0 best=a1", "REVIEWED id=1 turning=5"});
  }
};

TEST_F(ClassicReview, TheLineOfAMissedWinTakesThePlaceOfTheMove) {
  for (const char* line : {" 3 ", "LINE"}) EXPECT_FALSE(execute(line, review));
  EXPECT_EQ(review.shown().cells.str(), "OX./.O./...");
  EXPECT_EQ(execute("try", review), ReviewExit::try_again);
  EXPECT_EQ(execute("done", review), ReviewExit::back);
}

TEST_F(ClassicReview, TryingAgainTakesBackABadMoveOrOnesOwn) {
  EXPECT_EQ(start_from(0), "HOTSEAT first=O :X");
  EXPECT_EQ(start_from(1), "HOTSEAT first=X from=b2 :X");
  EXPECT_EQ(start_from(3), "HOTSEAT first=O from=b2b1 :X");
  EXPECT_EQ(start_from(4), "HOTSEAT first=X from=b2b1b3 :X");
}

TEST_F(ClassicReview, FitsTheSmallestWindow) {
  expect_screen("review-classic-40x14", screen({40, 14}));
}

TEST_F(ClassicReview, IsPrintedWithEachMoveAndTheOneThatLost) {
  const auto text = review_text(review);
  EXPECT_EQ(text.substr(text.find("MOVE")), R"(MOVE  CELL   O'S CHANCE
   1  O b2    50% ##########..........
   2  X b1   100% ####################  After b1, O wins by force. a1 held.
   3  O b3    50% ##########..........  With b3, O gave up a forced win. a1 won.
   4  X c1    50% ##########..........
   5  O a2     0% ....................  After a2, X wins by force. a1 held.
   6  X a1     0% ....................

Bob won. The game turned at move 5.

Move 5 of 6: O at a2.

   * | X | X
  ---+---+---
  (O)| O | 6
  ---+---+---
   7 | O | 9

After a2, X wins by force. a1 held.
Chances: O 0%, X 100%.
The forced win: a1.
)");
}

}  // namespace
}  // namespace tictactoe::test
