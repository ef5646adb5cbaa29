// Tournaments with `minutes`, and how long a tournament is expected to take.

#include "common/protocol/fields.hpp"
#include "tests/support/test_tournament.hpp"

namespace tictactoe::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(Tournament, NoGameBeginsAfterTheLimitAndARunningOneIsFinished) {
  start("pause=0 minutes=1 clock=600");
  server.pass(Seconds{59});
  EXPECT_THAT(ask("TOURNAMENTS"), are({"TOURNAMENT minutes=1 left=1", "END"}));
  server.pass(Seconds{1});
  EXPECT_THAT(server.player("Di").ask("ENTER cup"), is("ERROR code=entry-closed"));
  ann.ask("5");
  EXPECT_THAT(bob.ask("RESIGN"),
              are({"STATE", "CLOSED", "TOURNAMENT status=finished played=1 total=6",
                   "STANDING rank=1 points=1 :Ann", "STANDING", "STANDING", "END", "FINISHED"}));
  EXPECT_THAT(ask("HISTORY"), are({"GAME", "END"}));
}

TEST_F(Tournament, WithinALimitThoseWithTheFewestGamesAreSeatedFirst) {
  start("pause=0 minutes=10 games=100");
  for (int game = 0; game < 30; ++game) {
    const Lines table = ask("CROSSTABLE cup");
    const auto plays = [&](std::string_view name) {
      return std::ranges::any_of(
          table, [&](const auto& row) { return row.ends_with(name) && row.contains("room="); });
    };
    (plays("Ann") ? ann : bob).ask("RESIGN");
  }
  const Lines table = ask("STANDINGS cup");
  for (const std::string& row : std::span{table}.subspan(1, 3)) {
    EXPECT_EQ(Fields{row}.number("won").value() + Fields{row}.number("lost").value(), 20) << row;
  }
}

TEST_F(Tournament, WithinALimitALeaversGamesStandAndUnplayedOnesCountForNobody) {
  start("pause=0 minutes=10 games=10");
  ann.ask("5");
  bob.ask("RESIGN");
  ann.ask("QUIT");  // before a move of her second game
  bob.ask("QUIT");
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT status=finished played=1",
                                         "STANDING rank=1 points=1 lost=0 withdrawn=yes :Ann",
                                         "STANDING points=0", "STANDING points=0", "END"}));
}

TEST_F(Tournament, WithinALimitAQuickPairDoesNotKeepToItself) {
  start("pause=0 minutes=10 games=100 clock=600");
  entrant("Di");
  for (int game = 0; game < 5; ++game) ann.ask("RESIGN");
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("played=2 "));
  cy.ask("RESIGN");
  EXPECT_THAT(ask("LIST"), are({"LISTING :Ann vs Cy", "LISTING :Bob vs Di", "END"}));
}

TEST_F(Tournament, WithinALimitAGameThatSomeoneMissesCountsForNobody) {
  start("pause=0 minutes=10");
  ann.drop();
  server.pass(Seconds{10});
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("played=0 "));
  server.crash_and_start_again();
  server.resume(cy);
  EXPECT_THAT(server.resume(bob).ask("RESIGN"), Contains(HasSubstr("STATE game=3")));
}

TEST_F(Tournament, AfterItsTimeItWaitsOnlyForThoseWhoseGamesRun) {
  start("pause=0 minutes=1 clock=600");
  for (const char* name : {"Di", "Ed"}) entrant(name);
  server.pass(Minutes{1});
  cy.ask("RESIGN");
  server.crash_and_start_again();
  server.resume(ann);
  EXPECT_THAT(server.resume(bob).ask("RESIGN"), Contains("FINISHED tournament=cup"));
}

TEST_F(Tournament, TheComputersQuickGamesDoNotShortenTheEstimate) {
  start("pause=0 games=20 clock=600 computers=1,2,3");
  server.pass(Seconds{1});
  const std::string heading = ask("TOURNAMENTS").front();
  EXPECT_GE(Fields{heading}.number("played"), 20);
  EXPECT_GT(Fields{heading}.number("estimate"), 50);
}

TEST_F(Tournament, TheMinutesStandStillWhileItSleeps) {
  start("minutes=10 clock=600");
  server.pass(Minutes{4});
  server.crash_and_start_again();
  server.pass(Minutes{600});
  EXPECT_THAT(ask("TOURNAMENTS"), are({"TOURNAMENT paused=yes left=360", "END"}));
  server.resume(teacher).ask("START cup");
  server.pass(Seconds{10});
  EXPECT_THAT(ask("TOURNAMENTS"), are({"TOURNAMENT left=350", "END"}));
}

TEST_F(Tournament, AFollowerIsNotSentTheTableForTheTickingOfItsTime) {
  start("minutes=60 clock=600");
  const Peer follower = server.connect();
  EXPECT_THAT(follower.ask("FOLLOW table=cup tournaments=yes"), Contains(HasSubstr("left=3600")));
  server.pass(Seconds{30});
  EXPECT_THAT(follower.take(), nothing());
}

TEST_F(Tournament, APairPlaysAnOpeningFromBothSidesEvenIfItPartsInBetween) {
  teacher.ask("TOURNAMENT cup board=gomoku pause=0 minutes=5 entrants=2");
  ann = server.player("Ann");
  ann.ask("ENTER cup board=gomoku");
  const std::string first = server.player("Bob").ask("ENTER cup board=gomoku").back();
  const std::string second = ann.ask("RESIGN").back();
  std::string cells{Fields{first}.value("cells")};
  for (char& cell : cells) cell = cell == 'O' ? 'X' : cell == 'X' ? 'O' : cell;
  EXPECT_THAT(first, testing::AllOf(HasSubstr("turn=O"), HasSubstr("laid=")));
  EXPECT_THAT(Lines{second}, is("STATE turn=X cells=" + cells));
  EXPECT_THAT(server.player("Di").ask("TOURNAMENT mug board=gomoku opening=none").front(),
              Not(HasSubstr("opening")));
}

TEST_F(Tournament, TheEstimateGoesByADefaultUntilPeopleHavePlayedOnThatBoard) {
  EXPECT_THAT(ask("ESTIMATE board=gomoku entrants=9"),
              is("ESTIMATE seconds=200 measured=0 each=16 minutes=61"));
  EXPECT_THAT(ask("ESTIMATE board=gomoku minutes=30 games=1"), is("ESTIMATE each=9 minutes=30"));
  EXPECT_THAT(ask("ESTIMATE minutes=30 entrants=4 games=1"),
              is("ESTIMATE seconds=35 each=3 minutes=2"));
  EXPECT_THAT(ask("ESTIMATE board=gomoku"), is("ERROR code=bad-argument"));

  const Pair pair{server};
  for (const int seconds : {0, 10, 20, 9000, 0}) {  // two of them by bots, and one left open
    server.pass(Seconds{seconds});
    pair.ann.ask("RESIGN\nAGAIN");
    pair.bob.ask("AGAIN");
  }
  EXPECT_THAT(ask("ESTIMATE entrants=2 games=100 pause=1"),
              is("ESTIMATE seconds=20 measured=3 minutes=35"));
}

}  // namespace
}  // namespace tictactoe::test
