#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::Contains;
using testing::StartsWith;

struct History : testing::Test {
  /// On a hot seat, where O resigns each.
  void record_games(std::string_view o, const std::string& x, int count) {
    const Peer peer = server.player(o);
    peer.ask("HOTSEAT :" + x);
    for (int game = 0; game < count; ++game) peer.ask("RESIGN\nAGAIN");
    peer.ask("RESIGN");
  }

  TestServer server;
  Peer reader = server.connect();
};

TEST_F(History, ListsAGameUnderTheIdOfItsLastState) {
  EXPECT_THAT(reader.ask("HISTORY"), is("END games=0"));
  EXPECT_THAT(Pair{server}.play("1 4 2 5 3"), is("STATE id=1"));
  EXPECT_EQ(
      reader.ask("HISTORY"),
      (Lines{
          "GAME id=1 at=1800000000 board=classic moves=5 winner=O by=line o=Ann x=Bob :Ann vs Bob",
          "END games=1"}));
}

TEST_F(History, ComesInPagesNewestFirstAndByNameInAnyCase) {
  record_games("Éva", "Bob", 59);
  record_games("Cy", "éva", 0);
  record_games("Cy", "Di", 0);
  const Lines page = reader.ask("HISTORY :ÉVA");
  EXPECT_THAT((Lines{page.at(0), page.at(49), page.at(50)}),
              are({"GAME id=61 :Cy vs éva", "GAME id=12", "END games=50"}));
  EXPECT_THAT(reader.ask("HISTORY before=3 :bob"), are({"GAME id=2", "GAME id=1", "END games=2"}));
  EXPECT_THAT(reader.ask("HISTORY :' OR 1 --"), is("END games=0"));
}

TEST_F(History, AReplayHasEachPositionAsItsStateHadIt) {
  const Pair pair{server, "PLAY board=ultimate"};
  pair.play("d4 b2");
  pair.ann.ask("RESIGN");
  EXPECT_THAT(
      reader.ask("REPLAY 1 moves=1"),
      are({"GAME board=ultimate moves=2 by=resign", "PLAYER mark=O :Ann", "PLAYER mark=X :Bob",
           "POSITION moves=1 last=d4 next=a1 turn=X smalls=.../.../..."}));
  EXPECT_THAT(reader.ask("REPLAY 1"),
              are({"GAME", "PLAYER", "PLAYER", "POSITION moves=2 winner=X by=resign"}));
  EXPECT_THAT(reader.ask("REPLAY 1 moves=3"), is("ERROR code=bad-argument"));
  EXPECT_THAT(reader.ask("REPLAY 2"), is("ERROR code=no-game"));
}

TEST_F(History, AWholeReplayComesInOneAnswer) {
  record_games("Ann vs Bob", "100% x=y", 0);
  const Pair pair{server};
  pair.play("5 1");
  pair.ann.ask("RESIGN");
  EXPECT_THAT(
      reader.ask("REPLAY 2 moves=ALL"),
      are({"GAME", "PLAYER", "PLAYER", "POSITION moves=0 turn=O", "POSITION moves=1 last=b2",
           "POSITION moves=2 winner=X by=resign", "END positions=3"}));
  EXPECT_THAT(Lines{reader.ask("REPLAY 1").at(0)}, is("GAME o=Ann%20vs%20Bob x=100%25%20x%3Dy"));
}

TEST_F(History, AFailedReadIsAnErrorAndALineInTheLog) {
  record_games("Ann", "Bob", 0);
  reader.ask("HISTORY");
  server.store.set_broken(true);
  for (const char* line : {"HISTORY", "HISTORY tournament=cup", "REPLAY 1", "TALLY :Ann"}) {
    EXPECT_THAT(reader.ask(line), is("ERROR code=unavailable")) << line;
  }
  EXPECT_THAT(server.log, testing::HasSubstr("Cannot read the store for HISTORY"));
  server.store.set_broken(false);
  EXPECT_THAT(reader.ask("HISTORY"), are({"GAME id=1", "END"}));
}

TEST_F(History, ANameIsFoundAsPeopleTypeIt) {
  const std::string longest(24, 'a');
  record_games("İrem", "IŞIK", 0);
  record_games(longest, longest, 0);
  for (const std::string& name : Lines{"irem", "IREM", "ışık", "Işik", longest + " (2)"}) {
    EXPECT_THAT(reader.ask("HISTORY :" + name), are({"GAME", "END"})) << name;
    EXPECT_THAT(reader.ask("TALLY :" + name), are({"TALLY", "END"})) << name;
  }
}

TEST_F(History, NamesAreSuggestedAndComputerFindsEveryLevel) {
  record_games("Ann", "ANNA", 1);
  record_games("Anna", "Bob", 0);
  for (const std::string level : {"easy", "perfect"})
    server.player("Anh").ask("PLAY computer=" + level + "\nRESIGN");
  EXPECT_THAT(reader.ask("NAMES :aNn"), are({"PLAYED :Ann", "PLAYED :ANNA", "END names=2"}));
  EXPECT_THAT(reader.ask("NAMES :%"), is("END names=0"));
  EXPECT_THAT(reader.ask("HISTORY :computer"),
              are({"GAME :Anh vs Computer (perfect)", "GAME :Anh vs Computer (easy)", "END"}));
}

TEST_F(History, NobodyTakesTheComputersName) {
  for (const char* name : {"Computer (hard)", "cOMPUTER  (x)", "Computer (hard)\u200b"}) {
    EXPECT_THAT(reader.ask(std::string{"NAME "} + name), is("ERROR code=bad-name")) << name;
  }
  EXPECT_THAT(reader.ask("NAME Computer club"), is("WELCOME"));
  EXPECT_THAT(reader.ask("HOTSEAT :Computer (easy)"), is("ERROR code=bad-name"));
  EXPECT_THAT(reader.ask("TALLY :Computer (hard)"), is("END opponents=0"));
}

TEST_F(History, LeavingAHotSeatOrAGameWithoutAMoveBeatsNobody) {
  server.player("Ann").ask("HOTSEAT :Bob\n5\n1\nLEAVE");
  Pair{server}.ann.ask("LEAVE");
  EXPECT_THAT(reader.ask("HISTORY"), are({"GAME by=forfeit", "GAME by=forfeit", "END"}));
  EXPECT_THAT(reader.ask("TALLY :Ann"), is("END opponents=0"));
  const Pair pair{server};
  pair.play("5");
  pair.ann.ask("LEAVE");
  EXPECT_THAT(reader.ask("TALLY :Ann"), are({"TALLY won=0 drawn=0 lost=1 :Bob", "END"}));
}

TEST_F(History, RecordsHelpAndHotSeats) {
  server.player("Ann").ask("PLAY computer=easy\nHINT\nRESIGN\nAGAIN\nRESIGN");
  server.player("Ann").ask("HOTSEAT :Bob\n5\nUNDO\nRESIGN");
  const auto games = server.core->games_after(0, std::nullopt);
  const auto flags = [&](std::size_t n) {
    return std::pair{games.at(n).helped, games.at(n).hot_seat};
  };
  EXPECT_EQ(flags(0), std::pair(true, false));
  EXPECT_EQ(flags(1), std::pair(false, false));
  EXPECT_EQ(flags(2), std::pair(true, true));
}

TEST_F(History, ARefusalThatEndedTheConnectionStaysTheCause) {
  const auto cause_after = [&](const std::string& bytes) {
    const Pair pair{server, "PLAY clock=5"};
    pair.bob.send_bytes(bytes);
    EXPECT_TRUE(pair.bob.closed());
    pair.ann.ask("5");
    server.pass(Seconds{6});
    return Lines{reader.ask("HISTORY").at(0)};
  };
  EXPECT_THAT(cause_after(repeated("1\n", 100)), is("GAME by=timeout cause=not-your-turn"));
  EXPECT_THAT(cause_after(repeated("x", 2000)), is("GAME by=timeout cause=too-long"));
}

TEST_F(History, SumsStayRightWhenRowsAreAddedChangedAndDeletedByHand) {
  record_games("Ann", "Bob", 1);
  reader.ask("HISTORY");
  server.store.edit(R"(
      INSERT INTO games (ended_at, board, o, x, first, moves, winner, ending)
        VALUES (1, 'classic', 'ANN', 'Cy', 'O', 'b2', 'O', 'resign');
      UPDATE games SET winner = 'O' WHERE id = 1;
      UPDATE games SET x = 'Cy', id = 4 WHERE id = 2)");
  EXPECT_THAT(Pair{server}.play("1 4 2 5 3"), is("STATE id=5"));
  EXPECT_THAT(reader.ask("TALLY :ann"),
              are({"TALLY won=2 drawn=0 lost=0 :Bob", "TALLY won=1 drawn=0 lost=1 :Cy", "END"}));
  server.store.edit("DELETE FROM games");
  EXPECT_THAT(reader.ask("TALLY :ann"), is("END opponents=0"));
}

TEST_F(History, AnIdThatWasToldStaysThatGamesThoughARowTakesItMeanwhile) {
  EXPECT_THAT(Pair{server}.play("1 4 2 5 3"), is("STATE id=1"));  // and waits for its batch
  server.store.edit(R"(INSERT INTO games (ended_at, board, o, x, first, moves, winner, ending)
                       VALUES (1, 'classic', 'Cy', 'Di', 'O', '', 'O', 'resign'))");
  EXPECT_THAT(reader.ask("HISTORY"), are({"GAME id=2 :Cy vs Di", "GAME id=1 :Ann vs Bob", "END"}));
  EXPECT_THAT((Pair{server, "PLAY"}.play("1 4 2 5 3")), is("STATE id=3"));
}

TEST_F(History, ARowThatMakesNoSenseIsRefusedOrElseNamedAndPassedOver) {
  record_games("Ann", "Bob", 1);
  reader.ask("HISTORY");
  for (const char* sql :
       {"UPDATE games SET winner = 'Ann'", "UPDATE games SET board = 'chess'",
        "UPDATE games SET o = ''", "UPDATE games SET ended_at = 'today'",
        "UPDATE tallies SET won = 9",
        R"(REPLACE INTO games (id, ended_at, board, o, x, first, moves, winner, ending)
           VALUES (1, 1, 'classic', 'Cy', 'Di', 'O', '', 'O', 'resign'))"}) {
    EXPECT_THROW(server.store.edit(sql), SQLite::Exception) << sql;
  }
  server.store.edit("UPDATE games SET moves = 'z99' WHERE id = 2");
  EXPECT_THAT(reader.ask("HISTORY"), are({"GAME id=1", "END"}));
  EXPECT_THAT(server.log, testing::HasSubstr("Row 2 of games is passed over"));
}

TEST_F(History, WithoutAFileForfeitsPushNoRealGameOut) {
  Pair{server}.play("1 4 2 5 3");
  const Peer teacher = server.player("Teacher");
  teacher.ask("TOURNAMENT cup games=100 entrants=16");
  std::vector<Peer> entrants;
  for (int n = 0; n < 16; ++n)
    entrants.emplace_back(server.player(std::to_string(n))).ask("ENTER cup");
  for (const Peer& entrant : entrants) entrant.ask("QUIT");
  server.pass(Seconds{1});
  EXPECT_THAT(Lines{reader.ask("STANDINGS cup").at(0)},
              is("TOURNAMENT status=finished played=12000"));
  EXPECT_THAT(reader.ask("HISTORY :Ann"), are({"GAME id=1", "END"}));
  EXPECT_THAT(reader.ask("REPLAY 2"), is("ERROR code=no-game"));
}

TEST_F(History, WhatWasTakenBackIsNoPartOfAGame) {
  const Peer ann = server.player("Ann");
  ann.ask("PLAY computer=easy\n5\nUNDO\nRESIGN");
  EXPECT_THAT(reader.ask("HISTORY"), are({"GAME moves=0 :Ann vs Computer (easy)", "END"}));
}

TEST_F(History, ATimeoutHasTheCauseOfItsOwnTurn) {
  const auto cause_after = [&](const auto& what_happens) {
    const Pair pair{server, "PLAY clock=5"};
    pair.ann.ask("dance");  // in an earlier turn
    pair.play("5 1");
    what_happens(pair);
    server.pass(Seconds{6});
    return Lines{reader.ask("HISTORY").at(0)};
  };
  EXPECT_THAT(cause_after([](const Pair& pair) { pair.bob.ask("9"); }),
              is("GAME by=timeout cause=silent"));
  EXPECT_THAT(cause_after([](const Pair& pair) { pair.ann.ask("z9\n5"); }),
              is("GAME cause=taken refused=b2"));
  EXPECT_THAT(cause_after([](const Pair& pair) {
                pair.ann.ask("5");
                pair.ann.drop();
              }),
              is("GAME cause=away"));
}

TEST_F(History, ATallyCountsBothSeatsWithMostGamesFirst) {
  record_games("Ann", "Cy", 0);
  record_games("BOB", "ann", 1);
  const Pair pair{server};
  pair.play("1 2 3 5 4 6 8 7 9");
  EXPECT_THAT(reader.ask("TALLY :aNN"), are({"TALLY won=2 drawn=1 lost=0 :Bob",
                                             "TALLY won=0 drawn=0 lost=1 :Cy", "END opponents=2"}));
  EXPECT_THAT(pair.bob.ask("TALLY"), is("TALLY won=2 drawn=1 lost=0 :Bob"));
  EXPECT_THAT(reader.ask("TALLY"), is("ERROR code=no-room"));
}

TEST_F(History, WithoutAFileOnlyTheLastTenThousandAreKept) {
  record_games("Ann", "Bob", 10'001);
  EXPECT_THAT(reader.ask("HISTORY before=4"), are({"GAME id=3", "END"}));
  EXPECT_THAT(reader.ask("REPLAY 2"), is("ERROR code=no-game"));
  EXPECT_THAT(reader.ask("REPLAY 3"), Contains(StartsWith("POSITION")));
}

}  // namespace
}  // namespace tictactoe::test
