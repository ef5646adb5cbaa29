#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Restart : testing::Test {
  Lines ask(std::string_view line) { return server.connect().ask(line); }

  TestServer server{{}, Storage::as_in_a_file};
};

TEST_F(Restart, ARoomIsBackWithItsScoreAndOffersAndIdsGoOn) {
  const Pair pair{server};
  pair.play("1 4 2 5 3");
  pair.bob.ask("AGAIN");
  server.crash_and_start_again();

  const Peer ann = server.resume(pair.ann);
  EXPECT_THAT(ann.take(), are({"WELCOME :Ann", "ROOM room=den you=O", "SEAT mark=O status=here",
                               "SEAT mark=X status=away grace=60 :Bob",
                               "STATE game=1 winner=O id=1 score=1-0-0", "OFFER mark=X"}));
  server.resume(pair.bob);
  EXPECT_THAT(ann.ask("AGAIN"), is("STATE game=2 moves=0"));
  EXPECT_THAT(ann.ask("RESIGN"), is("STATE id=2 score=1-1-0"));
}

TEST_F(Restart, WhoeverOnlyWaitedOrWatchedIsForgotten) {
  const Peer ann = server.player("Ann");
  ann.ask("PLAY room=attic");
  const Pair pair{server};
  const Peer cy = server.watcher("den");
  server.crash_and_start_again();
  EXPECT_THAT(server.resume(ann).take(), is("ERROR code=bad-token"));
  EXPECT_THAT(server.resume(cy).take(), is("ERROR code=bad-token"));
  server.resume(pair.ann);
  EXPECT_THAT(ask("LIST"), are({"LISTING room=den watchers=0", "END"}));
}

TEST_F(Restart, ARoomSleepsUnlistedUntilOneOfItsPeopleIsBack) {
  const Pair pair{server, "PLAY room=den clock=10"};
  pair.play("5");
  server.crash_and_start_again();
  EXPECT_GT(server.core->next_deadline(), server.now + std::chrono::days{6});
  server.pass(std::chrono::days{3});
  EXPECT_THAT(ask("LIST"), is("END rooms=0"));
  const Peer ann = server.resume(pair.ann);
  EXPECT_THAT(ann.take(),
              are({"WELCOME", "ROOM", "SEAT", "SEAT status=away grace=60", "STATE moves=1"}));
  server.pass(Seconds{59});
  EXPECT_THAT(server.resume(pair.bob).take().back(), HasSubstr("left=10000"));
}

TEST_F(Restart, ASleepingRoomGivesUpItsNameAndKeepsItsGame) {
  const Pair before{server};
  before.play("5");
  server.crash_and_start_again();
  const Pair after{server};
  after.play("1 2");
  server.crash_and_start_again();
  const Lines old_room = server.resume(before.ann).take();
  EXPECT_THAT(old_room.at(1), Not(HasSubstr("room=den")));
  EXPECT_THAT(old_room.back(), HasSubstr("moves=1"));
  EXPECT_THAT(server.resume(after.ann).take().at(1), HasSubstr("room=den"));
}

TEST_F(Restart, SevenDaysOfSleepEndARoomWithNoResultHoweverOftenTheServerStarts) {
  const Pair pair{server};
  pair.play("5");
  server.crash_and_start_again();
  server.store.date += std::chrono::days{6};
  server.crash_and_start_again();
  server.pass(std::chrono::hours{23});
  EXPECT_EQ(server.core->lobby().count(), 1);
  server.pass(std::chrono::hours{2});
  EXPECT_TRUE(server.core->empty());
  EXPECT_THAT(ask("HISTORY"), is("END games=0"));
}

TEST_F(Restart, AnOfferOfAnotherBoardAndThenThatBoardAreKept) {
  const Pair pair{server};
  pair.ann.ask("RESIGN\nAGAIN board=gomoku");
  server.crash_and_start_again();
  server.resume(pair.ann);
  const Peer bob = server.resume(pair.bob);
  EXPECT_THAT(Lines{bob.take().back()}, is("OFFER mark=O board=gomoku"));
  bob.ask("AGAIN board=gomoku\nh8");
  server.crash_and_start_again();
  EXPECT_THAT(Lines{server.resume(bob).take().back()}, is("STATE game=2 last=h8 score=0-1-0"));
}

TEST_F(Restart, AGameAloneThatIsPutToSleepOutlastsTheGraceAndAStopForGood) {
  const Peer ann = server.player("Ann");
  ann.ask("PLAY computer=hard board=gomoku clock=5\nh8");
  const Pair pair{server};
  for (const Peer& peer : {ann, pair.ann}) server.core->put_to_sleep(peer.token, server.now);
  EXPECT_TRUE(ann.closed());
  EXPECT_THAT(ask("LIST board=any"), are({"LISTING room=den", "END"}));
  server.pass(std::chrono::hours{1});
  server.core->shut_down(true);
  server.crash_and_start_again();
  const Peer back = server.resume(ann);
  EXPECT_THAT(Lines{back.take().back()}, is("STATE moves=1 turn=X"));
  server.finish_search();
  EXPECT_THAT(back.take(), is("STATE moves=2"));
}

TEST(RestartOfASmallServer, SeatsThatSleepKeepNobodyOut) {
  TestServer server{{.max_players = 2}, Storage::as_in_a_file};
  const Pair pair{server};
  server.crash_and_start_again();
  EXPECT_THAT(server.connect().ask("NAME Cy"), is("WELCOME"));
}

TEST_F(Restart, ARowThatMakesNoSenseIsNamedAndHoldsUpNoOther) {
  const Pair spoilt{server};
  const Pair sound{server, "PLAY"};
  server.store.edit("UPDATE rooms SET moves = 'b2 b2' WHERE name = 'den'");
  server.crash_and_start_again();
  EXPECT_THAT(server.log, HasSubstr("Row 1 of rooms is passed over"));
  EXPECT_THAT(server.resume(spoilt.ann).take(), is("ERROR code=bad-token"));
  EXPECT_THAT(server.resume(sound.ann).ask("5"), is("STATE moves=1"));
}

TEST_F(Restart, GamesAreSavedThoughTheirTournamentWasDeletedByHand) {
  const Peer ann = server.player("Ann");
  ann.ask("TOURNAMENT cup entrants=2 pause=0 computers=easy\nENTER cup");
  server.store.edit("DELETE FROM tournaments; DELETE FROM entrants; DELETE FROM players");
  ann.ask("RESIGN");
  EXPECT_FALSE(server.core->save_failure());
  server.crash_and_start_again();
  EXPECT_THAT(ask("HISTORY"), are({"GAME by=resign", "END"}));
}

TEST_F(Restart, AClockStartsAnewWhenThePlayerToMoveIsBack) {
  const Pair pair{server, "PLAY clock=10"};
  pair.play("5");
  server.pass(Seconds{9});
  server.crash_and_start_again();
  const Peer ann = server.resume(pair.ann);
  ann.take();
  server.pass(Seconds{50});
  server.resume(pair.bob);
  EXPECT_THAT(ann.take(), are({"SEAT mark=X status=here", "STATE moves=1 left=10000"}));
  server.pass(Seconds{10});
  EXPECT_THAT(ann.take(), is("STATE by=timeout"));
}

TEST_F(Restart, ForfeitsNothing) {
  const Pair pair{server};
  pair.play("5");
  server.crash_and_start_again();
  const Peer ann = server.resume(pair.ann);
  ann.take();
  server.pass(Seconds{60});
  EXPECT_THAT(ann.take(), is("CLOSED reason=opponent-left"));
  server.crash_and_start_again();
  EXPECT_THAT(ask("HISTORY\nLIST"), are({"END games=0", "END rooms=0"}));
}

TEST_F(Restart, TheComputerSearchesAgain) {
  const Peer before = server.player("Ann");
  before.ask("PLAY computer=hard board=gomoku\nh8");
  server.crash_and_start_again();
  const Peer ann = server.resume(before);
  ann.take();
  server.finish_search();
  EXPECT_THAT(ann.take(), is("STATE moves=2 turn=O"));
}

TEST_F(Restart, AHotSeatIsBackWithoutWhatWasTakenBack) {
  const Peer ann = server.player("Ann");
  ann.ask("HOTSEAT :Bob\n5\n1\nUNDO");
  server.crash_and_start_again();
  EXPECT_THAT(server.resume(ann).take(), are({"WELCOME", "ROOM you=both", "SEAT status=here :Ann",
                                              "SEAT status=here :Bob", "STATE moves=1"}));
}

TEST_F(Restart, IsPromisedOnlyWithAFileAndUnlessTheStopIsForGood) {
  const auto goodbye = [](Storage storage, bool for_good) {
    TestServer stopping{{}, storage};
    const Pair pair{stopping};
    stopping.core->shut_down(for_good);
    return pair.ann.take().at(0);
  };
  EXPECT_THAT(goodbye(Storage::as_in_a_file, false), HasSubstr("reason=shutdown resume=60"));
  EXPECT_THAT(goodbye(Storage::as_in_a_file, true), Not(HasSubstr("resume")));
  EXPECT_THAT(goodbye(Storage::in_memory, false), Not(HasSubstr("resume")));
}

TEST_F(Restart, AllOfALoopPassIsOneWrite) {
  const Pair one{server};
  const Pair another{server, "PLAY"};
  server.store.writes = 0;
  for (const Peer& mover : {one.ann, another.ann})
    server.core->receive(mover.id, "5\n", server.now);
  EXPECT_THAT(one.bob.take(), nothing());
  server.core->flush();
  EXPECT_THAT(one.bob.take(), is("STATE moves=1"));
  EXPECT_EQ(server.store.writes, 1);
}

TEST_F(Restart, WhatAFullDiskHeldUpIsSavedUnaskedWithOneWarning) {
  const Pair pair{server};
  server.store.is_full = true;
  pair.play("1 4 2 5 3");
  server.pass(Seconds{5});
  EXPECT_THAT(ask("REPLAY 1").back(), HasSubstr("winner=O"));
  EXPECT_EQ(server.core->save_failure(), "The disk is full.");
  EXPECT_THAT(lines_of(server.log), testing::Contains(HasSubstr("The disk is full.")).Times(1));

  server.store.is_full = false;
  server.pass(Seconds{1});
  EXPECT_FALSE(server.core->save_failure());
  server.crash_and_start_again();
  server.resume(pair.ann);
  EXPECT_THAT(ask("HISTORY\nLIST"), are({"GAME moves=5", "END", "LISTING room=den", "END"}));
}

TEST_F(Restart, AStopWithTheDiskStillFullSaysWhatIsLost) {
  const Pair pair{server};
  server.store.is_full = true;
  pair.play("1 4 2 5 3");
  EXPECT_THAT(server.core->shut_down().value_or(""), HasSubstr("Finished games lost: 1."));
}

TEST_F(Restart, WhatWaitsForTheDiskIsBounded) {
  const Peer ann = server.player("Ann");
  ann.ask("HOTSEAT :Bob");
  server.store.is_full = true;
  for (int game = 0; game < 10'005; ++game) ann.ask("RESIGN\nAGAIN");
  server.pass(Seconds{2});
  server.store.is_full = false;
  server.pass(Seconds{2});
  EXPECT_THAT(server.log, HasSubstr("5 had to be left out"));
  EXPECT_THAT(ask("HISTORY before=7"), are({"GAME id=6", "END"}));
}

}  // namespace
}  // namespace tictactoe::test
