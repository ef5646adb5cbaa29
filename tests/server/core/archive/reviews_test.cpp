#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

struct Reviews : testing::Test {
  Reviews() { Pair{server}.play("1 4 2 5 3"); }

  void judge(std::optional<Verdict> verdict = {}) {
    EXPECT_TRUE(server.searcher.judge_one(*server.core, server.now, verdict));
  }

  TestServer server;
  Peer asker = server.connect();
};

TEST_F(Reviews, TheTurningMoveIsTheLosersLastWithAVerdict) {
  EXPECT_THAT(asker.ask("REVIEW 1\nPING"), is("PONG"));
  judge(Verdict::missed);
  judge(Verdict::loses);
  judge();
  judge(Verdict::mistake);
  server.pass(Minutes{10});  // and it has no name
  judge();
  EXPECT_THAT(asker.take(), are({"JUDGED id=1 moves=5 cell=c1 verdict=missed", "JUDGED", "JUDGED",
                                 "JUDGED", "JUDGED moves=1", "REVIEWED id=1 turning=4"}));
}

TEST_F(Reviews, ASecondReplacesTheFirstAndTheLastStopsWithItsConnection) {
  asker.ask("REVIEW 1");
  judge();
  EXPECT_THAT(asker.ask("REVIEW 1\nREVIEW 2"), is("ERROR code=no-game"));
  EXPECT_EQ(server.searcher.reviews.at(asker.id).moves.size(), 5);
  asker.drop();
  EXPECT_TRUE(server.searcher.reviews.empty());
}

TEST_F(Reviews, AGameWithoutMovesIsReviewedAtOnce) {
  server.player("Cy").ask("HOTSEAT :Di\nRESIGN");
  EXPECT_EQ(asker.ask("REVIEW 2"), Lines{"REVIEWED id=2"});
}

TEST_F(Reviews, AReplayCanGoOnWithOtherMoves) {
  EXPECT_THAT(asker.ask("REPLAY 1 moves=4 then=c3,c2"),
              are({"GAME", "PLAYER", "PLAYER", "POSITION moves=4", "POSITION last=c3",
                   "POSITION winner=X line=a2,b2,c2", "END positions=3"}));
  EXPECT_THAT(
      asker.ask("REPLAY 1 moves=4 then=a1\nREPLAY 1 then=c3\nREPLAY 1 moves=0 then=t20"),
      are({"ERROR code=bad-argument", "ERROR code=bad-argument", "ERROR code=bad-argument"}));
}

}  // namespace
}  // namespace tictactoe::test
