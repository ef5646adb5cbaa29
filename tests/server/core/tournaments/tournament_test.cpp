#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using namespace std::string_view_literals;
using testing::Contains;
using testing::HasSubstr;

struct Tournament : testing::Test {
  Peer entrant(std::string_view name) {
    const Peer peer = server.player(name);
    EXPECT_THAT(Lines{peer.ask("ENTER cup").at(0)}, is("ENTERED tournament=cup"));
    return peer;
  }

  /// With Ann, Bob and Cy, of whom the first two are playing.
  void start(const std::string& terms = "pause=0") {
    teacher.ask("TOURNAMENT cup " + terms);
    ann = entrant("Ann");
    bob = entrant("Bob");
    cy = entrant("Cy");
    teacher.ask("START cup");
  }

  Lines ask(std::string_view line) { return server.connect().ask(line); }

  TestServer server{{}, Keeping::as_in_a_file};
  Peer teacher = server.player("Teacher");
  Peer ann;
  Peer bob;
  Peer cy;
};

TEST_F(Tournament, APairPlaysItsGamesAfterAPauseAndEachBeginsOne) {
  EXPECT_THAT(teacher.ask("TOURNAMENT cup entrants=2"),
              are({"TOURNAMENT status=open board=classic clock=10 entrants=0 played=0", "END"}));
  ann = entrant("Ann");
  bob = entrant("Bob");
  EXPECT_THAT(ann.take(), are({"ROOM you=O clock=10 tournament=cup", "SEAT :Ann", "SEAT :Bob",
                               "STATE game=1 turn=O"}));
  EXPECT_THAT(ann.ask("RESIGN"), is("STATE by=resign"));
  server.pass(Seconds{3});
  EXPECT_THAT(ann.take(), is("STATE game=2 turn=X"));
  EXPECT_THAT(
      ann.ask("RESIGN"),
      are({"STATE", "CLOSED reason=match-over", "TOURNAMENT status=finished played=2 total=2",
           "STANDING rank=1 points=2 won=2 :Bob", "STANDING rank=2 lost=2 :Ann", "END",
           "FINISHED tournament=cup"}));
  EXPECT_THAT(ask("LIST\nHISTORY tournament=cup"),
              are({"END rooms=0", "GAME tournament=cup", "GAME", "END"}));
  EXPECT_THAT(ann.ask("PLAY"), Contains(HasSubstr("WAITING")));
}

TEST_F(Tournament, EachRefusalChangesNothing) {
  teacher.ask("TOURNAMENT cup");
  ann = entrant("Ann");
  const Peer other = server.player("aNN");
  const Lines table = ask("STANDINGS cup");
  const auto expect_refusal = [&](const Peer& peer, const char* line, const std::string& code) {
    EXPECT_THAT(peer.ask(line), is("ERROR code=" + code)) << line;
  };
  for (const char* line : {"AGAIN", "NAME Di", "PLAY", "HOTSEAT :Di", "WATCH den", "ENTER cup",
                           "START cup", "CANCEL cup"}) {
    expect_refusal(ann, line, "not-allowed");
  }
  for (const char* line : {"ENTER mug", "START mug", "CANCEL mug", "STANDINGS mug"})
    expect_refusal(other, line, "no-tournament");
  for (const char* keys : {"games=3", "games=102", "pause=61", "entrants=1", "entrants=65",
                           "entrants=2 computers=easy,medium,hard", "computers=easy,easy",
                           "board=gomoku computers=perfect"}) {
    expect_refusal(other, (std::string{"TOURNAMENT mug "} + keys).c_str(), "bad-argument");
  }
  expect_refusal(other, "HISTORY against=1", "bad-argument");
  expect_refusal(other, "TOURNAMENT CUP", "tournament-exists");
  expect_refusal(other, "ENTER cup board=gomoku", "other-board board=classic");
  expect_refusal(other, "ENTER cup", "name-taken");
  expect_refusal(teacher, "START cup", "not-allowed");
  expect_refusal(teacher, "TOURNAMENT mug", "not-allowed");
  EXPECT_EQ(ask("STANDINGS cup"), table);

  entrant("Bob");
  teacher.ask("START cup");
  expect_refusal(other, "ENTER cup", "entry-closed");
  expect_refusal(teacher, "START cup", "entry-closed");
}

TEST_F(Tournament, TakesSixtyFourEntrantsAndAServerAHundredTournaments) {
  teacher.ask("TOURNAMENT cup");
  for (int n = 0; n < 64; ++n) entrant(std::to_string(n));
  EXPECT_THAT(server.player("Late").ask("ENTER cup"), is("ERROR code=entry-closed"));
  for (int n = 1; n < 100; ++n) server.player("Di").ask("TOURNAMENT " + std::to_string(n));
  EXPECT_THAT(server.player("Di").ask("TOURNAMENT more"), is("ERROR code=not-allowed"));
}

TEST_F(Tournament, TheLongestRowOfACrossTableFitsInALine) {
  const std::string name = repeated("\U0001F469\U0001F3FD", 16);  // 128 bytes
  teacher.ask("TOURNAMENT cup games=100 entrants=64");
  entrant(name);
  for (int n = 1; n < 64; ++n) entrant(std::to_string(n));
  const Lines table = ask("CROSSTABLE cup");
  const auto row =
      std::ranges::find_if(table, [&](const auto& line) { return line.ends_with(name); });
  ASSERT_NE(row, table.end());
  constexpr auto growth = 63 * ("99.5/100"sv.size() - "0/0"sv.size()) + 20;
  EXPECT_LE(row->size() + growth, max_line_bytes);
}

TEST_F(Tournament, ALateMoveDoesNotLandInTheNextGame) {
  start();
  server.pass(Seconds{10});
  bob.ask("5");
  EXPECT_THAT(ann.ask("MOVE 1 game=1 moves=0"), is("ERROR code=stale"));

  EXPECT_THAT(ann.ask("RESIGN"), Contains(HasSubstr("CLOSED")));
  EXPECT_THAT(cy.take().back(), HasSubstr("STATE game=3 moves=0"));
  EXPECT_THAT(ann.ask("MOVE 1 game=2 moves=0"), is("ERROR code=stale"));
}

TEST_F(Tournament, WhoWithdrawsLosesTheRestWithoutARoom) {
  start();
  cy.ask("LEAVE");
  ann.ask("RESIGN\nRESIGN");
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished played=6", "STANDING points=4 :Bob",
                   "STANDING points=2 :Ann", "STANDING lost=4 :Cy", "END"}));
  EXPECT_THAT(Lines{ask("HISTORY :Cy").at(0)}, is("GAME moves=0 winner=O by=forfeit"));
  EXPECT_THAT(ask("TALLY :Cy"), is("END opponents=0"));
}

TEST_F(Tournament, TwoWhoWithdrawBothLose) {
  start();
  cy.ask("QUIT");
  bob.ask("QUIT");
  EXPECT_THAT(ask("HISTORY tournament=cup against=3 :Bob"),
              are({"GAME winner=none by=forfeit", "GAME winner=none", "END"}));
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished", "STANDING points=4 :Ann",
                   "STANDING rank=2 drawn=0 lost=4", "STANDING rank=2 lost=4", "END"}));
}

TEST_F(Tournament, BeforeTheStartAnEntryAndTheOrganiserAreHeldForTheGrace) {
  teacher.ask("TOURNAMENT cup");
  ann = entrant("Ann");
  entrant("Bob").drop();
  ann.drop();
  server.pass(Seconds{30});
  teacher.drop();
  ann = server.resume(ann);
  EXPECT_THAT(ann.take(), are({"WELCOME", "ENTERED"}));
  server.pass(Seconds{30});
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT entrants=1", "STANDING :Ann", "END"}));
  server.pass(Seconds{30});
  EXPECT_THAT(ann.take(), is("FINISHED reason=cancelled"));
}

TEST_F(Tournament, CancellingRecordsNoRunningGameAndFreesTheName) {
  start();
  ann.ask("RESIGN");
  cy.drop();
  EXPECT_THAT(Lines{teacher.ask("CANCEL cup").at(0)},
              is("TOURNAMENT status=finished reason=cancelled played=1"));
  EXPECT_THAT(ann.take(), are({"CLOSED", "FINISHED reason=cancelled"}));
  EXPECT_THAT(server.resume(cy).take(), are({"WELCOME", "FINISHED reason=cancelled"}));

  teacher.ask("TOURNAMENT cup");
  EXPECT_THAT(ask("TOURNAMENTS"),
              are({"TOURNAMENT tournament=cup status=open", "TOURNAMENT tournament=cup-1", "END"}));
  EXPECT_THAT(ask("HISTORY"), are({"GAME tournament=cup-1", "END"}));
}

TEST_F(Tournament, ComputersPlayEachOther) {
  teacher.ask("TOURNAMENT cup entrants=2 pause=0 games=10 computers=medium,perfect");
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished played=10", "STANDING lost=0 :Computer (perfect)",
                   "STANDING won=0", "END"}));
}

TEST_F(Tournament, GamesThatTakeNoTimeAreSpreadOverTurns) {
  const auto expect_spread = [&](const std::string& name, const std::string& total) {
    EXPECT_THAT(Lines{ask("STANDINGS " + name).at(0)}, is("TOURNAMENT status=running"));
    server.pass(Seconds{1});
    EXPECT_THAT(Lines{ask("STANDINGS " + name).at(0)},
                is("TOURNAMENT status=finished played=" + total));
  };
  teacher.ask("TOURNAMENT mug entrants=3 pause=0 games=100 computers=easy,medium,perfect");
  expect_spread("mug", "300");

  teacher.ask("TOURNAMENT cup games=100");
  for (int n = 0; n < 10; ++n) entrant(std::to_string(n)).drop();
  server.pass(Seconds{59});
  teacher.ask("START cup");
  server.pass(Seconds{1});
  expect_spread("cup", "4500");
}

TEST_F(Tournament, AnOrganiserWhoEntersAnotherUnderANewNameIsKeptUnderIt) {
  teacher.ask("TOURNAMENT cup");
  server.player("Di").ask("TOURNAMENT mug entrants=2 computers=easy");
  teacher.ask("NAME Ann\nENTER mug");
  server.crash_and_start_again();
  EXPECT_THAT(Lines{server.resume(teacher).take().at(0)}, is("WELCOME :Ann"));
}

TEST_F(Tournament, GoesOnAfterARestartWithoutThoseWhoDoNotComeBack) {
  start("pause=0 clock=600");
  ann.ask("RESIGN");
  bob.ask("5");
  server.crash_and_start_again();
  ann = server.resume(ann);
  bob = server.resume(bob);
  EXPECT_THAT(ann.ask("1"), is("STATE game=2 moves=2"));
  EXPECT_THAT(ask("CROSSTABLE cup"), are({"TOURNAMENT status=running played=1",
                                          "STANDING status=here results=0/0,1/1,0/0 :Bob",
                                          "STANDING :Ann", "STANDING status=away :Cy", "END"}));
  server.pass(Seconds{60});
  bob.ask("RESIGN");
  server.crash_and_start_again();
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT status=finished", "STANDING rank=1 points=3",
                                         "STANDING rank=1 points=3", "STANDING :Cy", "END"}));
}

TEST(Tournaments, WithoutAFileTheLastHundredTablesAreKept) {
  TestServer server;
  const Peer teacher = server.player("Teacher");
  for (int n = 0; n <= 100; ++n) teacher.ask("TOURNAMENT cup\nCANCEL cup");
  EXPECT_THAT(teacher.ask("STANDINGS cup-1"), is("ERROR code=no-tournament"));
  EXPECT_THAT(teacher.ask("STANDINGS cup-2"), are({"TOURNAMENT", "END"}));
}

}  // namespace
}  // namespace tictactoe::test
