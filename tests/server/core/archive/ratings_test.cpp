#include "common/protocol/limits.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

struct Ratings : testing::Test {
  void bob_loses(int games) const {
    for (int game = 0; game < games; ++game) {
      pair.bob.ask("RESIGN\nAGAIN");
      pair.ann.ask("AGAIN");
    }
  }

  Lines ask(std::string_view line) { return server.connect().ask(line); }

  TestServer server{{}, Storage::as_in_a_file};
  Pair pair{server};
};

TEST_F(Ratings, AreEloAndOnlyWhatIsShownIsRounded) {
  bob_loses(2);
  EXPECT_THAT(ask("RATINGS"), are({"RATING rank=1 rating=1531 games=2 change=+15 id=2 :Ann",
                                   "RATING rank=2 rating=1469 change=-15 :Bob", "END players=2"}));
  bob_loses(98);
  EXPECT_THAT(ask("RATINGS"), are({"RATING rating=1808", "RATING rating=1192", "END"}));
  EXPECT_THAT(ask("RATINGS board=gomoku"), is("END players=0"));
}

TEST_F(Ratings, EqualOnesShareARank) {
  pair.play("1 2 3 5 4 6 8 7 9");
  EXPECT_THAT(ask("RATINGS"), are({"RATING rank=1 rating=1500 change=0", "RATING rank=1", "END"}));
}

TEST_F(Ratings, LeaveOutHelpHotSeatsWalkoversAndGamesOfRelease2) {
  bob_loses(1);
  server.store.edit("UPDATE games SET helped = NULL, hot_seat = NULL");
  pair.bob.ask("QUIT");
  server.player("Cy").ask(
      "HOTSEAT :Di\nRESIGN\nLEAVE\nPLAY computer=1\nHINT\nRESIGN\nLEAVE\n"
      "PLAY computer=1 from=5\nRESIGN");
  EXPECT_THAT(ask("HISTORY").back(), "END games=5");
  EXPECT_THAT(ask("RATINGS"), is("END players=0"));
}

TEST_F(Ratings, FollowWhateverIsDoneToTheStoredGames) {
  bob_loses(3);
  ask("RATINGS");
  server.store.edit("DELETE FROM games WHERE id = 1");
  EXPECT_THAT(ask("RATINGS"), are({"RATING rating=1531 games=2 :Ann", "RATING", "END"}));
  server.store.edit("UPDATE games SET o = 'Player 7'");
  EXPECT_THAT(ask("RATINGS"), are({"RATING rating=1531 :Player 7", "RATING", "END"}));
  server.store.edit(R"(
      INSERT INTO games (id, ended_at, board, o, x, first, moves, winner, ending, helped, hot_seat)
      VALUES (1, 0, 'classic', 'Cy', 'Di', 'O', '', 'O', 'resign', 0, 0))");
  const Lines before = ask("RATINGS");
  EXPECT_EQ(before.back(), "END players=4");
  server.crash_and_start_again();
  EXPECT_EQ(ask("RATINGS"), before);
}

TEST_F(Ratings, APlayersPageHasTheProgressAndTheScoreAgainstEachOpponent) {
  bob_loses(1);
  server.store.date += Seconds{60};
  server.player("bob").ask("PLAY computer=6\nRESIGN");
  EXPECT_THAT(ask("RATING :BOB"),
              are({"RATING rank=3 rating=1469 games=2 id=2 :bob",
                   "PROGRESS ratings=1800000000:1484,1800000060:1469", "TALLY lost=1 :Ann",
                   "TALLY lost=1 :Computer (level 6)", "END opponents=2"}));
  EXPECT_THAT(ask("RATING :Nobody"), is("END opponents=0"));

  bob_loses(501);
  const Lines page = ask("RATING :Ann");
  EXPECT_LT(page[1].size(), max_line_bytes);
  EXPECT_EQ(std::ranges::count(page[1], ':'), 32);
}

TEST_F(Ratings, KnowTheHighestLevelThatSomeoneHasBeatenWithoutHelp) {
  for (const char* level : {"2", "5", "7", "9"}) {
    server.player("Cy").ask(std::string{"PLAY computer="} + level + "\nRESIGN");
  }
  ask("RATINGS");
  server.store.edit(
      "UPDATE games SET winner = 'O' WHERE id < 4; UPDATE games SET helped = 1 WHERE id = 3");
  EXPECT_THAT(ask("BEATEN :cy"), are({"BEATEN board=classic level=5", "END boards=1"}));
}

}  // namespace
}  // namespace tictactoe::test
