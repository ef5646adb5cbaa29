#include <sys/socket.h>

#include <csignal>
#include <vector>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Lines answers_to(std::uint16_t port, std::string_view bytes) {
  Wire wire = Wire::to_port(port);
  wire.write(bytes);
  wire.close_sending();
  return lines_of(wire.read_to_end());
}

void expect_to_serve(const RunningServer& server) {
  EXPECT_THAT(answers_to(server.port, "PING"), are({"HELLO", "PONG"}));
}

TEST(Server, AnswersAllThatCameBeforeTheSenderClosed) {
  const RunningServer server;
  const Lines answers = answers_to(server.port, "NAME Ann\nHELP");
  EXPECT_THAT(answers.at(1), StartsWith("WELCOME"));
  EXPECT_EQ(answers.back(), "INFO :3    7 | 8 | 9");
}

TEST(Server, ItsGoodbyeArrivesThoughTheClientIsStillSending) {
  const RunningServer server;
  EXPECT_THAT(answers_to(server.port, std::string(1 << 20, 'x')),
              are({"HELLO", "BYE reason=too-long"}));
  EXPECT_THAT(answers_to(server.port, "GET / HTTP/1.1\r\n\r\n"),
              are({"HELLO", "BYE reason=not-this-protocol"}));
}

TEST(Server, RunsOnAfterResets) {
  const RunningServer server;
  server.process.signal(SIGSTOP);  // so that each reset comes before its accept
  for (int n = 0; n < 20; ++n) Wire::to_port(server.port).reset();
  server.process.signal(SIGCONT);
  expect_to_serve(server);
}

TEST(Server, ShortOfDescriptorsItHoldsAsManyAsItSaysAndLetsAPlayerResume) {
  RunningServer server{"--max-per-address 0", "ulimit -n 128"};
  server.process.errors.read_until("lets this server hold ");
  const int announced = std::stoi(server.process.errors.read_line());
  Wire ann = server.player("Ann", "HOTSEAT Bob", "token=");
  const std::string token = ann.read_until(" ");

  std::vector<Wire> crowd;
  for (int n = 1; n < announced; ++n) crowd.push_back(server.player("Cy", "PING", "PONG"));
  EXPECT_THAT(answers_to(server.port, "NAME Di\n"), are({"HELLO", "BYE reason=full"}));
  for (int n = 0; n < 150; ++n) {
    crowd.push_back(Wire::to_port(server.web_port));
    crowd.push_back(Wire::to_port(server.port));
  }
  EXPECT_THAT(answers_to(server.port, "RESUME " + token).at(1), StartsWith("WELCOME"));
  EXPECT_THAT(crowd.back().read_to_end(), HasSubstr("BYE reason=full"));
}

TEST(Server, AMoveSentInTimeCountsThoughTheServerStoodStill) {
  const RunningServer server;
  Wire ann = server.player("Ann", "PING within=2\nHOTSEAT clock=2 :Bob", "left=");
  server.process.signal(SIGSTOP);
  // Another server's clock is the event to wait for.
  RunningServer{}.player("Cy", "HOTSEAT clock=3 :Di", "by=timeout");
  ann.write("5\n");
  server.process.signal(SIGCONT);
  ann.read_line();
  EXPECT_TRUE(fits(ann.read_line(), "STATE moves=1"));
}

TEST(Server, OthersGoBetweenTheMovesOfAPlayerWithManyWatchersAndItsRestIsDroppedWithIt) {
  const RunningServer server{"--max-per-address 0"};
  Wire ann = server.player("Ann", "HOTSEAT Bob", "ROOM room=");
  const std::string watch = "WATCH " + ann.read_until(" ");
  std::vector<Wire> watchers(260);
  for (Wire& watcher : watchers) watcher = server.player("Cy", watch, "STATE");
  Wire other = server.player("Di", "PING", "PONG\r\n");

  server.process.signal(SIGSTOP);
  ann.write(repeated("RESIGN\nAGAIN\n", 100));
  ann.reset();
  other.write("STATS\n");
  server.process.signal(SIGCONT);
  EXPECT_THAT(other.read_line(), testing::ContainsRegex("games=[01] "));
  EXPECT_THAT(watchers.back().read_until("status=away"), Not(HasSubstr("game=5")));
}

TEST(Server, StopsReadingAClientThatDoesNotReadAndLosesNoAnswer) {
  const RunningServer server;
  Wire hog = server.player("Hog", "PING", "PONG\r\n");
  const int small = 4096;
  setsockopt(hog.descriptor(), SOL_SOCKET, SO_SNDBUF, &small, sizeof small);
  const std::string pings = repeated("PING\n", 1'000'000);
  std::size_t sent = 0;
  // Each look at the server gives it the time to take more, if it is going to.
  for (int refusals = 0; refusals < 20 && sent < pings.size();) {
    const auto size = send(hog.descriptor(), &pings[sent], pings.size() - sent, MSG_DONTWAIT);
    size > 0 ? sent += size : ++refusals;
    expect_to_serve(server);
  }
  EXPECT_LT(sent, pings.size());
  hog.close_sending();
  EXPECT_THAT(hog.read_to_end(), StartsWith(repeated("PONG\r\n", static_cast<int>(sent / 5))));
}

TEST(Server, DropsAWatcherThatNeverReadsWhileTheGameGoesOn) {
  const RunningServer server;
  Wire ann = server.player("Ann", "HOTSEAT Bob", "ROOM room=");
  const Wire cy = server.player("Cy", "BOARD\nWATCH " + ann.read_until(" "), "STATE game=");
  for (int round = 0; round < 1000; ++round) {
    ann.write(repeated("RESIGN\nAGAIN\n", 100) + "STATS\n");
    ann.read_until("STATS ");
    if (ann.read_line().starts_with("connections=1")) return;
  }
  FAIL() << "The watcher is still there.";
}

void fill_the_log(Wire& hotseat) {
  for (int round = 0; round < 80; ++round) {
    hotseat.write(repeated("RESIGN\nAGAIN\n", 100) + "PING\n");
    hotseat.read_until("PONG");
  }
}

TEST(Server, GoesOnWhileNobodyReadsItsLogAndThenSaysWhatIsMissing) {
  RunningServer server;
  Wire ann = server.player("Ann", "HOTSEAT Bob", "STATE");
  fill_the_log(ann);
  EXPECT_THAT(server.process.errors.read_until("lines of this log were dropped"),
              testing::ContainsRegex("info: tictactoe-server [0-9.]+ started on port"));
}

TEST(Server, GoesOnAndStopsWhileItsLogIsATerminalThatNobodyReads) {
  Process server{"exec tictactoe-server --bind 127.0.0.1 --port 0 --no-discovery",
                 Process::Streams::terminal};
  server.output.read_until("Listening on port ");
  Wire ann = Wire::to_port(static_cast<std::uint16_t>(std::stoi(server.output.read_line())));
  ann.write("NAME Ann\nHOTSEAT Bob\n");
  fill_the_log(ann);
  server.signal(SIGHUP);
  EXPECT_THAT(ann.read_to_end(), HasSubstr("BYE reason=shutdown"));
  EXPECT_EQ(server.wait(), 0);
}

TEST(Server, OutlivesAHangUpUnderNohup) {
  const RunningServer server{"", "trap '' HUP"};
  server.process.signal(SIGHUP);
  expect_to_serve(server);
  expect_to_serve(server);
}

TEST(Server, TellsAtOnceOfAKilledOpponentAndForfeitsAfterTheGrace) {
  const RunningServer server{"--grace 1"};
  Wire ann = server.player("Ann", "PLAY", "WAITING");
  const Process bob{server.client("--name Bob")};
  ann.read_until("STATE");
  bob.signal(SIGKILL);
  EXPECT_THAT(ann.read_until("CLOSED"),
              testing::ContainsRegex("status=away grace=1.*winner=O by=forfeit"));
}

TEST(Server, SaysGoodbyeOnASignalAndCanStartAgainAtOnce) {
  RunningServer server;
  Wire ann = server.player("Ann", "PLAY", "opponent.\r\n");
  server.process.signal(SIGINT);
  EXPECT_THAT(lines_of(ann.read_to_end()), is("BYE reason=shutdown"));
  EXPECT_EQ(server.process.wait(), 0);

  Process again{fmt::format("exec tictactoe-server --bind 127.0.0.1 --no-web --no-discovery -p {}",
                            server.port)};
  EXPECT_EQ(again.output.read_line(), fmt::format("Listening on port {}\n", server.port));
  EXPECT_THAT(again.output.read_line(),
              EndsWith(fmt::format("tictactoe 127.0.0.1:{}\n", server.port)));
}

TEST(Server, APortInUseIsNamed) {
  const RunningServer server;
  for (const char* options : {"--port", "--port 0 --web-port"}) {
    const Outcome second =
        run(fmt::format("tictactoe-server --bind 127.0.0.1 {} {}", options, server.port));
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(second.errors,
                HasSubstr(fmt::format("port {}: Address already in use", server.port)));
  }
}

TEST(Server, AWrongCommandLineIsStatusTwo) {
  for (const char* options :
       {"--port 65536", "--port -1", "--por 1", "--bind nowhere", "--grace x", "--max-players 0",
        "--log-level loud", "--no-web --web-port 1", "extra"}) {
    const Outcome outcome = run_without_network(fmt::format("tictactoe-server {}", options));
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.errors, HasSubstr("--help"));
  }
}

TEST(WebPort, ServesThePageAndRefusesTheRest) {
  const RunningServer server;
  const auto status = [&](const std::string& request) {
    return answers_to(server.web_port, request).at(0).substr(9, 3);
  };
  EXPECT_THAT(answers_to(server.web_port, "GET / HTTP/1.1\r\n\r\n"),
              testing::Contains(StartsWith("Content-Security-Policy: default-src 'none'")));
  EXPECT_EQ(status("POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi"), "405");
  EXPECT_EQ(status("POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"), "405");
  EXPECT_EQ(status("GET / HTTP/1.1\r\n" + repeated("Filler: 0123456789\r\n", 800) + "\r\n"), "200");
  EXPECT_EQ(status("GET / HTTP/1.1\r\n" + repeated("Filler: 0123456789\r\n", 820) + "\r\n"), "431");
  EXPECT_EQ(status("NAME Ann\r\n"), "400");
}

TEST(WebPort, AnswersHeadWithoutABody) {
  const RunningServer server;
  const Lines answer = answers_to(server.web_port, "HEAD / HTTP/1.1\r\n\r\n");
  EXPECT_EQ(answer.front(), "HTTP/1.1 200 OK");
  EXPECT_EQ(answer.back(), "");
}

TEST(WebPort, HasNoAddressToGiveOnLoopback) {
  const RunningServer server;
  EXPECT_THAT(answers_to(server.web_port, "GET /addresses HTTP/1.1\r\n\r\n"),
              testing::IsSupersetOf({"HTTP/1.1 200 OK", "Content-Length: 0"}));
}

TEST(WebPort, RequestsAndPlayersDoNotCrowdEachOtherOut) {
  const RunningServer server{"--max-players 1"};
  std::vector<Wire> idle(300);
  for (Wire& wire : idle) wire = Wire::to_port(server.web_port);
  EXPECT_EQ(idle.front().read_to_end(), "");
  const Wire ann = server.player("Ann", "PLAY", "WAITING");
  EXPECT_EQ(answers_to(server.web_port, "GET / HTTP/1.1\r\n\r\n").at(0), "HTTP/1.1 200 OK");
}

struct WebSocket : testing::Test {
  WebSocket() {
    wire.write(
        "GET /ws HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    wire.read_until("HELP.");
  }

  /// One frame, with a mask of zeros.
  void send(char kind, std::string_view data) const {
    const auto byte = [](std::size_t value) { return static_cast<char>(value); };
    const auto size = data.size() < 126
                          ? std::string{byte(0x80 | data.size())}
                          : std::string{'\xFE', byte(data.size() >> 8), byte(data.size())};
    wire.write(fmt::format("{}{}{}{}", kind, size, std::string(4, '\0'), data));
  }

  static constexpr char text = '\x81';
  static constexpr char binary = '\x82';
  RunningServer server;
  Wire wire = Wire::to_port(server.web_port);
};

TEST_F(WebSocket, AMessageIsALineWithTheSameLimit) {
  send(text, "PING" + std::string(1020, ' '));
  EXPECT_EQ(wire.read_until("PONG"), "\x81\x04PONG");
  send(text, std::string(60'000, 'x'));
  EXPECT_THAT(wire.read_until("\x88"), HasSubstr("BYE reason=too-long"));
}

TEST_F(WebSocket, APromptWatcherKeepsUpWithAPipeliningPlayerAndIsToldGoodbye) {
  Wire ann = server.player("Ann", "HOTSEAT Bob", "ROOM room=");
  send(text, "NAME Cy");
  send(text, "WATCH " + ann.read_until(" "));
  wire.read_until("STATE");
  ann.write(repeated("RESIGN\nAGAIN\n", 100) + "PING\n");
  ann.read_until("PONG");
  expect_to_serve(server);
  server.process.signal(SIGSTOP);  // the watcher has been sent all that the player has
  wire.read_until("game=101");
  server.process.signal(SIGCONT);
  server.process.signal(SIGTERM);
  EXPECT_THAT(wire.read_until("\x88\x02"), HasSubstr("BYE reason=shutdown"));
  EXPECT_EQ(server.process.wait(), 0);
}

TEST_F(WebSocket, APingIsAnsweredAndSoIsAClose) {
  send('\x89', "hi");
  EXPECT_EQ(wire.read_until("hi"), "\x8A\x02hi");
  send('\x88', "\x03\xE8");
  EXPECT_EQ(wire.read_to_end(), "\x88\x02\x03\xE8");
}

TEST_F(WebSocket, ABinaryMessageClosesIt) {
  send(binary, "PING");
  EXPECT_EQ(wire.read_until("\xEB"), "\x88\x02\x03\xEB");  // a close frame with code 1003
}

}  // namespace
}  // namespace tictactoe::test
