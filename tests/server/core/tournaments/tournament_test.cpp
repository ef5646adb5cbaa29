#include "tests/support/test_tournament.hpp"

namespace tictactoe::test {
namespace {

using namespace std::string_view_literals;
using testing::Contains;
using testing::HasSubstr;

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
  for (const char* keys :
       {"games=0", "games=101", "minutes=0", "minutes=1441", "opening=even", "pause=61",
        "entrants=1", "entrants=65", "entrants=2 computers=easy,medium,hard", "computers=easy,easy",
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

TEST_F(Tournament, AnEarlyLeaverCountsForNobodyAndRanksLast) {
  teacher.ask("TOURNAMENT cup pause=0 entrants=4");
  ann = entrant("Ann");
  cy = entrant("Cy");
  bob = entrant("Bob");
  const Peer di = entrant("Di");
  ann.ask("RESIGN\nRESIGN");
  cy.ask("QUIT");
  di.ask("RESIGN\nRESIGN");
  bob.ask("RESIGN");
  bool bobs_turn = true;
  for (const char* cell : {"1", "2", "3", "5", "4", "6", "8", "7", "9"})
    (std::exchange(bobs_turn, !bobs_turn) ? bob : ann).ask(cell);
  EXPECT_THAT(ask("HISTORY :Cy"), are({"GAME by=resign", "GAME by=resign", "END"}));
  di.ask("RESIGN\nRESIGN");
  EXPECT_THAT(ask("CROSSTABLE cup"),
              are({"TOURNAMENT status=finished played=12 total=12",
                   "STANDING rank=1 points=3.5 lost=0 unplayed=0 results=0/0,1.5/2,2/2,0/0 :Ann",
                   "STANDING rank=2 points=2.5 unplayed=0 :Bob", "STANDING rank=3 points=0 :Di",
                   "STANDING rank=4 points=0 won=0 withdrawn=yes annulled=yes :Cy", "END"}));
}

TEST_F(Tournament, ALeaverWhoHasPlayedHalfLosesTheRestAndThoseWinsAreMarked) {
  start("pause=1");
  ann.ask("RESIGN");
  server.pass(Seconds{1});
  ann.ask("RESIGN");
  bob.ask("QUIT");
  server.pass(Seconds{1});
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT played=2", "STANDING points=2 withdrawn=yes :Bob", "STANDING",
                   "STANDING points=0 :Cy", "END"}));
  ann.ask("RESIGN");
  server.pass(Seconds{1});
  ann.ask("RESIGN");
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished played=6", "STANDING points=4 unplayed=2 :Cy",
                   "STANDING points=2 lost=2 :Bob", "STANDING points=0 :Ann", "END"}));
  EXPECT_THAT(Lines{ask("HISTORY :Bob").at(0)}, is("GAME moves=0 winner=X by=forfeit"));
  EXPECT_THAT(ask("TALLY :Bob"), are({"TALLY won=2 :Ann", "END"}));
}

TEST_F(Tournament, GamesLostOnTimeWhileAwayAreNotGamesPlayed) {
  start("pause=0 clock=5");
  ann.ask("RESIGN\nRESIGN");  // Ann goes on to Cy, who has gone and loses all four on time
  cy.drop();
  for (const Peer& opponent : {ann, ann, bob, bob}) {
    opponent.ask("5");
    server.pass(Seconds{5});
  }
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished", "STANDING points=2 :Bob", "STANDING points=0 :Ann",
                   "STANDING rank=3 withdrawn=yes annulled=yes :Cy", "END"}));
}

TEST_F(Tournament, AWinOnTimeAgainstAnAbsenteeIsAGamePlayed) {
  teacher.ask("TOURNAMENT cup entrants=2 games=4 pause=0 clock=5");
  ann = entrant("Ann");
  bob = entrant("Bob");
  bob.drop();
  for (int game = 0; game < 3; ++game) {
    ann.ask("5");
    server.pass(Seconds{5});
  }
  server.resume(bob);
  ann.ask("LEAVE");
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished", "STANDING points=3 withdrawn=yes :Ann",
                   "STANDING points=1 :Bob", "END"}));
}

TEST_F(Tournament, WhoseLastOpponentLeavesDuringTheSleepHasFinished) {
  teacher.ask("TOURNAMENT cup entrants=2 games=4 pause=0");
  ann = entrant("Ann");
  bob = entrant("Bob");
  ann.ask("RESIGN\nRESIGN");
  server.crash_and_start_again();
  server.resume(ann).ask("LEAVE");
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT status=finished", "STANDING points=4 :Bob",
                                         "STANDING withdrawn=yes :Ann", "END"}));
}

TEST_F(Tournament, LookingInDuringTheSleepPutsNobodyOnTheClock) {
  start();
  server.crash_and_start_again();
  server.resume(ann).drop();
  server.resume(teacher).ask("START cup");
  server.pass(Seconds{59});
  EXPECT_THAT(Lines{server.resume(ann).take().back()}, is("STATE game=1 turn=O left=10000"));
}

TEST_F(Tournament, ItsWakingForfeitsNoOtherGameOfItsOrganiser) {
  teacher.ask("TOURNAMENT cup entrants=2 games=100 computers=easy,medium\nPLAY room=den");
  bob = server.player("Bob");
  bob.ask("PLAY room=den");
  teacher.ask("5");
  server.crash_and_start_again();
  server.pass(Seconds{61});
  server.resume(bob);
  server.pass(Seconds{61});
  EXPECT_THAT(ask("HISTORY :Bob"), is("END games=0"));
}

TEST_F(Tournament, WhoLeavesAfterTheirLastGameHasFinished) {
  start();
  ann.ask("RESIGN\nRESIGN\nRESIGN\nRESIGN");
  ann.drop();
  server.pass(Seconds{9});
  ann = server.resume(ann);
  ann.ask("QUIT");
  cy.ask("RESIGN\nRESIGN");
  const Lines table = ask("CROSSTABLE cup");
  EXPECT_THAT(table, are({"TOURNAMENT status=finished", "STANDING :Bob", "STANDING :Cy",
                          "STANDING lost=4 status=away due=0 :Ann", "END"}));
  EXPECT_THAT(table, testing::Each(testing::Not(HasSubstr("withdrawn"))));
}

TEST_F(Tournament, TwoWhoGoTogetherBothLoseTheirGamesAgainstEachOther) {
  start();
  ann.ask("RESIGN\nRESIGN");
  bob.drop();
  ann.ask("RESIGN");
  cy.drop();
  ann.ask("RESIGN");
  server.pass(Seconds{60});
  EXPECT_THAT(ask("HISTORY tournament=cup against=3 :Bob"),
              are({"GAME winner=none by=forfeit", "GAME winner=none", "END"}));
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT status=finished", "STANDING rank=1 won=2 drawn=0 lost=2",
                   "STANDING rank=1 won=2 drawn=0 lost=2", "STANDING lost=4 :Ann", "END"}));
}

TEST_F(Tournament, AMoveForAGameThatWasLostOnTimeIsLate) {
  start();
  server.pass(Seconds{10});
  bob.ask("5");
  ann.ask("MOVE 1 game=1 moves=0");
  server.pass(Seconds{10});
  ann.ask("MOVE 1 game=2 moves=1");  // in the room with Cy by now
  server.pass(Seconds{10});
  cy.ask("5");
  ann.ask("MOVE 1 game=4 moves=0");
  server.pass(Seconds{10});
  EXPECT_THAT(ask("HISTORY :Ann"), are({"GAME cause=stale", "GAME cause=late", "GAME cause=late",
                                        "GAME cause=silent", "END"}));
}

TEST_F(Tournament, AFollowerIsSentTheTableWhenItChangesAndOnlyThen) {
  start();
  const Peer projector = server.connect();
  EXPECT_THAT(projector.ask("FOLLOW table=mug"), is("ERROR code=no-tournament verb=FOLLOW"));
  EXPECT_EQ(projector.ask("FOLLOW table=cup"), ask("CROSSTABLE cup"));
  server.pass(Seconds{1});
  EXPECT_THAT(projector.take(), nothing());

  ann.ask("RESIGN\nRESIGN");
  server.pass(Milliseconds{200});
  EXPECT_EQ(projector.take(), ask("CROSSTABLE cup"));

  teacher.ask("CANCEL cup\nTOURNAMENT cup");
  server.pass(std::chrono::minutes{5});  // past the time for a name
  EXPECT_EQ(projector.take(), ask("CROSSTABLE cup-1"));
  EXPECT_FALSE(projector.closed());
}

TEST_F(Tournament, AFollowerWhoIsBehindGetsOnlyTheNewestLists) {
  const Peer page = server.connect();
  EXPECT_THAT(page.ask("FOLLOW rooms=yes tournaments=yes"),
              are({"END rooms=0", "END tournaments=0"}));
  page.transport->reading = false;
  for (const char* name : {"a", "b", "c"}) {
    server.player(name).ask(std::string{"PLAY room="} + name);
    server.pass(Seconds{1});
  }
  EXPECT_THAT(page.take(), are({"LISTING", "END rooms=1"}));
  server.pass(Seconds{1});
  EXPECT_THAT(page.take(), are({"LISTING", "LISTING", "LISTING", "END rooms=3"}));
  EXPECT_THAT(page.ask("FOLLOW"), nothing());
  teacher.ask("TOURNAMENT cup");
  server.pass(Seconds{1});
  EXPECT_THAT(page.take(), nothing());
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
  server.pass(Seconds{1});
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

TEST_F(Tournament, GoesOnAfterARestartWhenMostAreBack) {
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
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT status=finished", "STANDING rank=1 points=1",
                                         "STANDING rank=1 points=1", "STANDING :Cy", "END"}));
}

TEST_F(Tournament, SleepsThroughANightAndWhileHalfAreMissing) {
  start();
  server.crash_and_start_again();
  server.pass(std::chrono::hours{12});
  EXPECT_THAT(ask("LIST"), is("END rooms=0"));
  ann = server.resume(ann);
  EXPECT_THAT(ann.take().back(), testing::Not(HasSubstr("left=")));
  ann.drop();
  server.pass(std::chrono::hours{1});
  ann = server.resume(ann);
  ann.take();
  server.pass(std::chrono::hours{1});
  EXPECT_THAT(ann.take(), nothing());
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)},
              is("TOURNAMENT status=running paused=yes played=0"));

  cy = server.resume(cy);
  EXPECT_THAT(ann.take(), are({"SEAT mark=X status=away grace=60", "STATE moves=0 left=10000"}));
  EXPECT_THAT(ask("STANDINGS cup").at(0), testing::Not(HasSubstr("paused")));
  ann.ask("5");
  server.pass(Seconds{59});
  EXPECT_THAT(server.resume(bob).take().back(), HasSubstr("moves=1"));
}

TEST_F(Tournament, ItsOrganiserCanWakeIt) {
  start();
  server.crash_and_start_again();
  teacher = server.resume(teacher);
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)}, is("TOURNAMENT paused=yes"));
  EXPECT_THAT(ask("START cup").back(), HasSubstr("code=not-allowed"));
  EXPECT_THAT(teacher.ask("START cup").at(0), testing::Not(HasSubstr("paused")));
  server.pass(Seconds{61});
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)}, is("TOURNAMENT status=finished"));
}

TEST_F(Tournament, AnOpenOneSleepsUntilItsOrganiserIsBack) {
  teacher.ask("TOURNAMENT cup entrants=2");
  ann = entrant("Ann");
  server.crash_and_start_again();
  server.pass(std::chrono::hours{12});
  bob = entrant("Bob");
  ann = server.resume(ann);
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)},
              is("TOURNAMENT status=open paused=yes entrants=2"));
  server.resume(teacher);
  EXPECT_THAT(bob.take(), are({"ROOM", "SEAT", "SEAT", "STATE game=1"}));
}

TEST_F(Tournament, ComputersAloneGoOnAtOnce) {
  teacher.ask("TOURNAMENT cup entrants=2 pause=1 games=4 computers=easy,perfect");
  server.crash_and_start_again();
  server.pass(Seconds{4});
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)}, is("TOURNAMENT status=finished played=4"));
}

TEST_F(Tournament, ANewOneTakesTheNameOfOneToWhichNobodyIsBack) {
  start();
  ann.ask("RESIGN");
  server.crash_and_start_again();
  server.resume(cy);
  EXPECT_THAT(server.player("Di").ask("TOURNAMENT cup"), is("ERROR code=tournament-exists"));
  server.crash_and_start_again();
  EXPECT_THAT(server.player("Di").ask("TOURNAMENT cup"), are({"TOURNAMENT status=open", "END"}));
  EXPECT_THAT(Lines{ask("STANDINGS cup-1").at(0)}, is("TOURNAMENT reason=cancelled played=1"));
  EXPECT_THAT(server.resume(ann).take(), are({"WELCOME", "FINISHED reason=cancelled"}));
}

TEST_F(Tournament, AfterSevenDaysOfSleepItEndsAndNobodyLoses) {
  start();
  server.crash_and_start_again();
  server.store.date += std::chrono::days{6};
  server.crash_and_start_again();
  server.pass(std::chrono::hours{23});
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)}, is("TOURNAMENT paused=yes"));
  server.pass(std::chrono::hours{1});
  EXPECT_THAT(Lines{ask("STANDINGS cup").at(0)}, is("TOURNAMENT reason=cancelled played=0"));
  EXPECT_THAT(ask("HISTORY"), is("END games=0"));
}

TEST_F(Tournament, AHostWhoQuitsEndsNothingThatSleeps) {
  start();
  const Pair yesterday{server};
  server.crash_and_start_again();
  const Pair today{server, "PLAY"};
  server.player("Di").ask("TOURNAMENT mug");
  server.core->shut_down(true);
  server.crash_and_start_again();
  EXPECT_THAT(ask("TOURNAMENTS"), are({"TOURNAMENT tournament=cup paused=yes",
                                       "TOURNAMENT tournament=mug reason=cancelled", "END"}));
  EXPECT_THAT(server.resume(yesterday.ann).take().back(), HasSubstr("STATE"));
  EXPECT_THAT(server.resume(today.ann).take(), is("ERROR code=bad-token"));
}

TEST_F(Tournament, AFinishedTableIsReadWhenItIsAskedFor) {
  start();
  ann.ask("RESIGN");
  teacher.ask("CANCEL cup");
  const Lines table = ask("CROSSTABLE cup");
  server.crash_and_start_again();
  const Peer reader = server.connect();
  server.store.set_broken(true);
  EXPECT_THAT(reader.ask("CROSSTABLE cup"), is("ERROR code=unavailable verb=CROSSTABLE"));
  server.store.set_broken(false);
  EXPECT_EQ(reader.ask("CROSSTABLE cup"), table);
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
