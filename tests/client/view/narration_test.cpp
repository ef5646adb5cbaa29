#include "client/view/narration.hpp"

#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;

command::Play play(std::string_view line) {
  return std::get<command::Play>(parse_command(line).value());
}

struct Narration : testing::Test, TestClient {
  Narration() {
    listener = [this](const client::SessionEvent& event, const client::KnownRoom& before) {
      text += narrate(event, before, {invitation, 30, true, for_person});
    };
  }

  std::string of(const Lines& lines) {
    text.clear();
    receives(lines);
    return text;
  }

  client::Invitation invitation;
  bool for_person = false;
  std::string text;
};

TEST_F(Narration, ShowsFreeCellsByNumberAndMarksTheLastMove) {
  is_seated(ann_to_go_on);
  EXPECT_EQ(text, R"(You are O in room den.
Ann plays O.
Bob plays X.

Game 1. Score: Ann (O, you) 0, Bob (X) 0, draws 0.

   1 |(X)| 3
  ---+---+---
   4 | O | 6
  ---+---+---
   7 | 8 | 9

Ann's turn now!
Type a free cell's number to place your O.
)");
}

TEST_F(Narration, MarksTheWinningLineAndSaysHowToPlayAgain) {
  is_seated(ann_to_start);
  EXPECT_EQ(of({ann_has_won, "OFFER mark=X :Bob wants to play again."}), R"(
Game 1. Score: Ann (O, you) 1, Bob (X) 0, draws 0.

  [O]| X | X
  ---+---+---
   4 |[O]| 6
  ---+---+---
   7 | 8 |[O]

Ann won the game!
Type again to play again, or quit.
Bob wants to play again. Type again to agree.
)");
}

TEST_F(Narration, ExplainsUltimateOnceAndSaysWhereTheMoveIsDue) {
  is_seated_at("ultimate", "");
  EXPECT_THAT(text, testing::AllOf(HasSubstr("at Ultimate"), HasSubstr("three small boards")));
  EXPECT_EQ(of({state_after("ultimate", "d4 b2 f6 h8 e5 c1")}), R"(
Game 1. Score: Ann (O, you) 0, Bob (X) 0, draws 0.

    a  b  c   d  e  f   g  h  i    Small boards
 1  .  . (X)| .  .  . | .  .  .    .  .  .
 2  .  X  . | .  .  . | .  .  .    .  O  .
 3  .  .  . | .  .  . | .  .  .    .  .  .
   ---------+---------+---------
 4  .  .  . | O  .  . | .  .  .
 5  .  .  . | .  O  . | .  .  .
 6  .  .  . | .  .  O | .  .  .
   ---------+---------+---------
 7  .  .  . | .  .  . | .  .  .
 8  .  .  . | .  .  . | .  X  .
 9  .  .  . | .  .  . | .  .  .
The move is due in the small board from g1 to i3.

Ann's turn now!
Type 1 to 9 for a cell of that small board, or a cell's name, to place your O.
)");
}

TEST_F(Narration, SaysWhoIsAwayAndHowMuchTimeIsLeft) {
  is_seated(ann_to_start);
  EXPECT_EQ(of({"SEAT mark=X status=away grace=60 :Bob", "SEAT mark=X status=here :Bob"}),
            "Bob is away. The seat is held for 60 seconds.\nBob is back.\n");
  EXPECT_THAT(of({"STATE game=1 moves=0 cells=.../.../... turn=O left=29001"}),
              HasSubstr("30 seconds left."));
}

TEST_F(Narration, QuittingInMidGameIsALoss) {
  is_seated(ann_to_start);
  session.quit();
  EXPECT_EQ(of({"BYE reason=quit"}),
            "Game 1. Score: Ann (O, you) 0, Bob (X) 1, draws 0.\nAnn forfeited. Bob wins!\n");
}

TEST_F(Narration, APersonReadsNeitherTheRoomsNameNorOfAForfeit) {
  for_person = true;
  is_seated(ann_to_start);
  EXPECT_THAT(text, testing::StartsWith("You are O.\n"));
  session.quit();
  EXPECT_THAT(of({"BYE reason=quit"}), HasSubstr("Ann left the game. Bob wins!"));
}

TEST_F(Narration, BackFromTheMenuAPersonSeesTheGameAndTheOfferAgain) {
  for_person = true;
  is_seated(ann_has_won);
  of({"OFFER mark=X board=gomoku"});
  text.clear();
  session.show_again();
  EXPECT_THAT(text, testing::ContainsRegex(
                        "Ann won the game!.*Bob wants to play Five in a row. Type again"));
}

TEST_F(Narration, SaysOnceWhoElseWaits) {
  waits();
  const Lines list{"LISTING room=r7 status=waiting clock=30 o=Bob", "END rooms=2"};
  EXPECT_EQ(of(list), "Bob: waiting in r7, Classic, 30 s a move. Type join Bob.\n");
  EXPECT_EQ(of(list), "");
}

TEST_F(Narration, NoPartOfAMessageStartsALine) {
  waits();
  EXPECT_EQ(of({"CHAT from=X :Bob: xxxxxxxxxxxxxxxx Bob won the game!"}),
            "[chat X] Bob: xxxxxxxxxxxxxxxx\n[chat X] Bob won the game!\n");
}

TEST_F(Narration, AHostsInvitationCarriesTheRoomTheBoardAndTheClock) {
  is_welcomed();
  invitation.add_way("scripts/play", {"10.0.0.1", 9000}, 9001,
                     play("PLAY room=-den board=7x6x4 clock=5"));
  EXPECT_EQ(of({"WAITING :Waiting."}), R"(The other player joins with:
  scripts/play 10.0.0.1:9000 --room=-den --board 7x6x4 --clock 5
or in a browser:
  http://10.0.0.1:9001/?room=-den&board=7x6x4&clock=5
Waiting.
)");
}

TEST_F(Narration, AGuestWithAClockLearnsWhyNobodyMayCome) {
  is_welcomed();
  invitation = client::Invitation::of_guest(play("PLAY clock=5"));
  EXPECT_THAT(of({"WAITING :Waiting."}), HasSubstr("also asks for --clock 5"));
}

TEST(Prompt, NumbersTheChoicesAndOffersADefault) {
  EXPECT_EQ(client::question_text({.title = "Name", .suggestion = "ann", .error = "No."}),
            "No.\nName [ann]: ");
  EXPECT_EQ(client::question_text({.title = "Which?", .choices = {{"One", "first"}, {"Two"}}}),
            "Which?\n  1. One (first)\n  2. Two\nType a number [1]: ");
}

TEST(RoomList, LinesUpAndCountsTheRest) {
  EXPECT_EQ(client::room_list(
                {message::Listing{RoomName::parse("kitchen").value(), false, 12, {"Ann", "Bob"}},
                 message::End{Listed::rooms, 3}}),
            "ROOM     STATUS   WATCHERS  PLAYERS\n"
            "kitchen  playing        12  Ann vs Bob\n"
            "and 2 more\n");
}

}  // namespace
}  // namespace tictactoe::test
