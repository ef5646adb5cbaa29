#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "tests/support/keyboard_client.hpp"
#include "tests/support/pictures.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;

/// Ann has just won game 7.
struct RatedGame : testing::Test, KeyboardClient {
  RatedGame() : KeyboardClient{{.entry = command::Play{}, .interactive = true}} {
    is_seated("STATE game=1 moves=5 cells=OXX/.O./..O winner=O by=line id=7 score=1-0-0 :Ann won!");
  }

  std::string screen_after(const std::string& rating) {
    receives(
        {rating, "PROGRESS ratings=1:1516", "TALLY won=9 drawn=0 lost=0 :Cy", "END opponents=1"});
    client::Point scroll;
    return as_text(client::game_screen({session, controls, {}, now, scroll}, {40, 14}));
  }
};

TEST_F(RatedGame, ShowsTheChangeAndTakesNoOtherScoreForTheRooms) {
  EXPECT_THAT(sent(), testing::Contains("RATING :Ann"));
  EXPECT_THAT(screen_after("RATING rank=1 rating=1516 games=1 change=+16 id=7 :Ann"),
              HasSubstr("Your rating: 1516 (+16)."));
  EXPECT_FALSE(session.room().all_time);
  receives({"TALLY won=3 drawn=0 lost=0 :Bob", "END opponents=1"});
  EXPECT_EQ(session.room().all_time.value().wins.o, 3);
}

TEST_F(RatedGame, ThatDidNotCountShowsNone) {
  EXPECT_THAT(screen_after("RATING rank=1 rating=1516 games=1 change=+16 id=6 :Ann"),
              testing::Not(HasSubstr("rating")));
}

TEST(Ratings, AreListedAndAFullListSaysWhereTheOthersAre) {
  const Message ann =
      parse_message("RATING rank=1 rating=1516 games=3 change=-2 id=6 :Ann").value();
  EXPECT_EQ(client::rating_list({ann}, {}), R"(RANK  RATING  GAMES  LAST  NAME
   1    1516      3    -2  Ann
)");
  EXPECT_THAT(client::rating_list(std::vector(50, ann), {}), testing::HasSubstr("ratings.csv"));
}

TEST(Ratings, APlayersPageHasAGraphAndEachOpponent) {
  const client::PlayerPage page{
      .rating = {.rank = 2, .rating = 1532, .games = 3, .change = 32, .name = "Ann"},
      .progress = {{0, 1484}, {60, 1500}, {120, 1532}},
      .opponents = {{{2, 0, 0}, "Bob"}, {{0, 0, 1}, "Computer (level 6)"}}};
  const Lines rows = lines_of(as_text(player_screen(page, 1, {40, 14})));
  EXPECT_EQ(rows.at(1), "| 1532 (+32), place 2, 3 games           |");
  EXPECT_EQ(rows.at(2), "| 1532                       ███████████ |");
  EXPECT_EQ(rows.at(5), "| 1484 ▁▁▁▁▁▁▁▁▁▁▁██████████████████████ |");
  EXPECT_EQ(rows.at(9), "| Computer (level 6)    0     0    1     |");
  EXPECT_THAT(player_text(page), testing::AllOf(HasSubstr("1484  #\n"),
                                                HasSubstr("Bob                   2     0    0\n")));
}

}  // namespace
}  // namespace tictactoe::test
