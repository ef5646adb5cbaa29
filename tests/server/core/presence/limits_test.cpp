#include <algorithm>

#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using namespace std::string_literals;

Lines answer_to(const std::string& bytes) {
  TestServer server;
  const Peer peer = server.connect();
  peer.take();
  peer.send_bytes(bytes);
  return peer.take();
}

TEST(Telnet, OptionBytesAreNotText) {
  EXPECT_THAT(answer_to("NAME Ann\r\0"s), is("WELCOME :Ann"));
  EXPECT_THAT(answer_to("\xFF\xFD\x03NAME A\xFF\xF1n\xFF\xFA\x1F\n\xFF\xFF\r\xFF\xF0n\r\n"),
              is("WELCOME :Ann"));
  EXPECT_THAT(answer_to("\xFF\xFB\x18\xFF\xFC\x20NAME Ann\n"), is("WELCOME :Ann"));
  EXPECT_THAT(answer_to("NAME A\xFF\xFFn\n"), is("ERROR code=bad-name"));
}

TEST(Telnet, CtrlCAndCtrlDQuit) {
  EXPECT_THAT(answer_to("NAM\xFF\xF4"), is("BYE reason=quit"));
  EXPECT_THAT(answer_to("PING\r\n\x04"), are({"PONG", "BYE reason=quit"}));
  EXPECT_THAT(answer_to("\xFF\xEC"), is("BYE reason=quit"));
  EXPECT_THAT(answer_to("NAME A\x04\n"), is("ERROR code=bad-name"));
}

TEST(Limit, ALongLineEndsTheConnectionWithoutWaitingForItsEnd) {
  EXPECT_THAT(answer_to("PING" + std::string(1020, ' ') + "\n"), is("PONG"));
  EXPECT_THAT(answer_to(std::string(1025, 'x')), is("BYE reason=too-long"));
  EXPECT_THAT(answer_to(std::string(1025, '\0')), is("BYE reason=too-long"));
  EXPECT_THAT(answer_to("\xFF\xFA" + std::string(1025, '\n')), is("BYE reason=too-long"));
}

TEST(Limit, AHundredRefusalsInARowEndTheConnection) {
  const Lines answers = answer_to(repeated("X\n", 99) + "PING\n" + repeated("X\n", 101));
  EXPECT_EQ(answers.size(), 99 + 1 + 100 + 1);
  EXPECT_TRUE(fits(answers.back(), "BYE reason=too-many-errors"));
}

TEST(Limit, NothingAfterAnHttpRequestLineIsActedOn) {
  EXPECT_THAT(answer_to("POST /x HTTP/1.1\r\n\r\nNAME Ann\r\n"),
              is("BYE reason=not-this-protocol"));
  EXPECT_THAT(answer_to("PING\nGET / HTTP/1.1\n"), are({"PONG", "ERROR"}));
  EXPECT_THAT(answer_to("NAME Ann HTTP/1.1\n"), is("WELCOME"));
}

TEST(Limit, OnlyTheUnnamedRunOutOfTime) {
  TestServer server;
  const Peer pondering = server.player("Ann");
  const Peer stray = server.connect();
  server.pass(Seconds{119});
  EXPECT_THAT(stray.ask("PING"), is("PONG"));
  server.pass(Seconds{1});
  EXPECT_THAT(stray.take(), is("BYE reason=no-name"));
  server.pass(std::chrono::days{30});
  EXPECT_FALSE(pondering.closed());
}

TEST(Limit, SilenceCountsFromAnyByteAndIsADrop) {
  TestServer server;
  const Pair pair{server};
  pair.ann.ask("PING within=300\nPING within=5\nPING");
  server.pass(Seconds{4});
  pair.ann.send_bytes("\n");
  server.pass(Seconds{4});
  EXPECT_FALSE(pair.ann.closed());
  server.pass(Seconds{1});
  EXPECT_THAT(pair.ann.take(), is("BYE reason=silent"));
  EXPECT_THAT(pair.bob.take(), is("SEAT status=away"));
}

TEST(Limit, AClientThatDoesNotReadIsNotRead) {
  TestServer server;
  const Peer hog = server.player("Hog");
  hog.transport->reading = false;
  EXPECT_LT(hog.send_bytes(repeated("HELP\n", 1000)), 100);
  EXPECT_FALSE(hog.closed());
}

TEST(Limit, AWatcherThatNeverReadsIsDroppedUnnoticed) {
  TestServer server;
  const Pair pair{server};
  const Peer cy = server.watcher("den");
  cy.transport->reading = false;
  for (int game = 0; game < 2000 && !cy.closed(); ++game) {
    pair.ann.ask("RESIGN\nAGAIN");
    ASSERT_THAT(pair.bob.ask("AGAIN"), is("STATE moves=0"));
  }
  EXPECT_NEAR(static_cast<double>(cy.transport->backlog()), 256 * 1024, 300);
  EXPECT_TRUE(fits(cy.take().back(), "BYE reason=too-slow"));
}

TEST(Limit, AllUnsentOutputHasOneLimitAndTheSlowestGoFirst) {
  TestServer server{{.max_per_address = 0}};
  const Peer ann = server.player("Ann");
  ann.ask("PLAY room=den");
  const Peer prompt = server.watcher("den");
  std::vector<Peer> slow;  // each is less far behind than the one before
  for (std::size_t n = 0; n < 400; ++n) {
    slow.push_back(server.watcher("den"));
    slow.back().transport->reading = false;
    slow.back().transport->unread.resize(220'000 - 300 * n);
  }
  ann.ask("SAY hi");

  std::size_t unsent = 0;
  for (const Peer& peer : slow) unsent += peer.closed() ? 0 : peer.transport->backlog();
  EXPECT_LE(unsent, server::max_open_backlogs);
  EXPECT_GT(unsent, server::max_open_backlogs / 8 * 7);
  EXPECT_TRUE(std::ranges::is_partitioned(slow, &Peer::closed));
  EXPECT_FALSE(prompt.closed());
}

TEST(Limit, ATurnIsAsLongAsTheWorkThatItCausesAllows) {
  TestServer server{{.max_per_address = 0}};
  const Peer ann = server.player("Ann");
  const auto room = std::get<message::Room>(parse_message(ann.ask("HOTSEAT Bob").at(0)).value());
  EXPECT_EQ(ann.send_bytes("1\n2\n3\n"), 6);
  EXPECT_EQ(ann.transport->turns_used_up, 0);

  for (std::size_t n = 0; n < server::lines_per_turn; ++n) server.watcher(room.room.str());
  EXPECT_EQ(ann.send_bytes("4\n5\n6\n"), 2);
  EXPECT_EQ(ann.transport->turns_used_up, 1);
}

struct FullServer : testing::Test {
  TestServer server{{.max_players = 3, .max_per_address = 2}};
  Pair pair{server};
};

TEST_F(FullServer, CountsEachAddressAndAllTogether) {
  EXPECT_THAT(server.connect().ask("NAME Cy"), is("BYE reason=full"));
  const Peer third = server.player("Cy", "10.0.0.2");
  EXPECT_THAT(server.connect("10.0.0.3").ask("PING"), is("BYE reason=full"));
  third.drop();
  EXPECT_THAT(server.connect("10.0.0.3").ask("PING"), is("PONG"));
}

TEST_F(FullServer, CountsAHeldSeatAndLetsOnlyItsOwnerIn) {
  pair.bob.drop();
  EXPECT_THAT(server.connect().ask("RESUME 0"), is("BYE reason=full"));
  const Peer back = server.resume(pair.bob);
  server.pass(Seconds{10});
  EXPECT_THAT(back.ask("PING"), is("PONG"));
  EXPECT_THAT(server.connect().ask("NAME Cy"), is("BYE reason=full"));
}

TEST_F(FullServer, ASeatThatMovesToAnotherAddressFreesItsPlace) {
  server.resume(pair.bob, "10.0.0.2");
  EXPECT_THAT(server.connect().ask("PING"), is("PONG"));
}

TEST_F(FullServer, GivesOneMoreFiveSecondsToResume) {
  const Peer extra = server.connect();
  server.pass(Seconds{5});
  EXPECT_THAT(extra.take(), are({"HELLO", "BYE reason=full"}));
}

TEST_F(FullServer, ASilentCrowdMakesWayForAPlayerWhoResumes) {
  const Peer first = server.connect();
  for (int n = 1; n < 64; ++n) server.connect();
  EXPECT_THAT(first.take(), is("HELLO"));
  EXPECT_TRUE(fits(server.resume(pair.bob).take().at(0), "WELCOME"));
  EXPECT_THAT(first.take(), is("BYE reason=full"));
}

}  // namespace
}  // namespace tictactoe::test
