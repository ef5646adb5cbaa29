#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

struct Stall : testing::Test {
  /// The timer comes first when the server runs again, which is the worse order.
  void stall(Clock::duration time) { server.core->advance_to(server.now += time); }

  TestServer server;
  Pair pair{server, "PLAY room=den clock=10"};
};

TEST_F(Stall, IsNotTakenFromTheClock) {
  server.pass(Seconds{4});
  stall(Seconds{3});
  stall(std::chrono::hours{8});
  server.pass(Milliseconds{5'999});
  EXPECT_THAT(pair.ann.take(), nothing());
  server.pass(Milliseconds{1});
  EXPECT_THAT(pair.ann.take(), is("STATE by=timeout"));
}

TEST_F(Stall, IsNotTakenFromTheGraceOrTheTimeToSpeak) {
  pair.ann.ask("PING within=2");
  const Peer unnamed = server.connect();
  pair.bob.drop();
  stall(Seconds{500});
  server.pass(Seconds{1});
  EXPECT_THAT(pair.ann.ask("PING"), is("PONG"));
  EXPECT_THAT(unnamed.ask("NAME Cy"), is("WELCOME"));
  EXPECT_TRUE(fits(server.resume(pair.bob).take().back(), "STATE turn=O"));
}

TEST_F(Stall, AServerThatIsLateReadsBeforeItJudges) {
  server.pass(Milliseconds{9'900});
  stall(Milliseconds{300});
  EXPECT_THAT(pair.ann.ask("5"), is("STATE turn=X left=10000"));
}

TEST_F(Stall, AServerThatIsAlwaysLateStillJudges) {
  for (int n = 0; n < 27; ++n) stall(Milliseconds{400});
  EXPECT_THAT(pair.ann.take(), is("STATE by=timeout"));
}

TEST(Schedule, AServerWithoutDeadlinesIsNeverWoken) {
  TestServer server;
  const Pair pair{server};
  EXPECT_EQ(server.core->next_deadline(), never);
}

}  // namespace
}  // namespace tictactoe::test
