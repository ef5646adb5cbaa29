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
  EXPECT_EQ(reader.ask("HISTORY"),
            (Lines{"GAME id=1 at=1800000000 board=classic moves=5 winner=O by=line :Ann vs Bob",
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
  EXPECT_THAT(cause_after([](const Pair& pair) { pair.ann.ask("z9\n5"); }), is("GAME cause=taken"));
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
  EXPECT_THAT(reader.ask("REPLAY 2"), is("ERROR code=no-game"));
  EXPECT_THAT(reader.ask("REPLAY 3"), Contains(StartsWith("POSITION")));
}

}  // namespace
}  // namespace tictactoe::test
