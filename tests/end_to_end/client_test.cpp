#include <csignal>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Client, AHostIsJoinedWithTheCommandThatItShows) {
  Process host{"exec tictactoe --host --bind 127.0.0.1 -p 0 --no-discovery --room den --clock 60"};
  host.input.write("Ann\n1\n2\n3\n");
  host.input.close();
  host.output.read_until("joins with:\n");
  const auto join = lines_of(host.output.read_line()).at(0);
  const Outcome guest = run("printf '%s\\n' Bob 4 5 6 | " + join);
  EXPECT_EQ(guest.status, 0) << guest.errors;
  EXPECT_THAT(guest.output, ContainsRegex("X in room den, with 60 seconds a move.*won the game!"));
  EXPECT_EQ(host.finish().status, 0);
}

TEST(Client, AGuestAndAWatcherWhoNameNoBoardTakeTheRoomsAndAreTold) {
  const RunningServer server;
  Process ann{"printf '%s\\n' k15 L15 m15 n15 o15 | " +
              server.client("-n Ann --room den --board ' Gomoku'")};
  ann.output.read_until("A friend joins with --room den --board gomoku.");
  EXPECT_THAT(run(server.client("--list")).output, ContainsRegex("den +waiting +0 +Ann +.gomoku"));
  Process cy{server.client("-n Cy --watch den </dev/null")};
  cy.output.read_until("Waiting");
  const Outcome bob =
      run("printf '%s\\n' p1 a1 c1 e1 g1 i1 | " + server.client("-n Bob --room den"));
  EXPECT_THAT(bob.output, ContainsRegex("board is Five in a row.*no cell p1.*Ann won the game!"));
  EXPECT_THAT(cy.finish().output, HasSubstr("[O][O][O][O][O]"));
  EXPECT_EQ(ann.finish().status, 0);
}

TEST(Client, AHostTakesTheServersOptions) {
  Process host{
      "exec tictactoe --host --bind 127.0.0.1 -p 0 --grace 7 --no-web --no-discovery -n Ann"};
  Wire bob = Wire::to_port(read_port(host.output));
  EXPECT_THAT(host.output.read_until("Waiting"), testing::Not(HasSubstr("http")));
  bob.write("NAME Bob\n");
  bob.read_until("grace=7");
}

TEST(Client, AHostServesItsPageUnderANameThatItIsGiven) {
  Process host{
      "exec tictactoe --host --bind 127.0.0.1 -p 0 --no-discovery -n Ann --web-host games.example"};
  Wire browser = Wire::to_port(read_port(host.output, "http://127.0.0.1:"));
  browser.write("GET / HTTP/1.1\r\nHost: games.example\r\n\r\n");
  EXPECT_THAT(browser.read_line(), HasSubstr("200"));
}

TEST(Client, AScriptMayBeSavedInAnyUsualWay) {
  const Outcome outcome = run(
      R"(file=$(mktemp); printf '\xEF\xBB\xBF Ann \r\n\r\nA1\xC2\xA0\r 4\r\n\xC2\xA0\nsay\xC2\xA0hi\n\tb1\n5\r\nC1' >"$file"
         tictactoe --hotseat Bob <"$file"; status=$?; rm "$file"; exit $status)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, ContainsRegex("\nAnn plays O.*won the game!"));
  EXPECT_THAT(outcome.output, testing::Not(HasSubstr("You can type")));
}

TEST(Client, ShowsNewsWhileItsInputIsIdleAndEndsWithTheServer) {
  RunningServer server;
  Process ann{server.client("--name Ann")};
  ann.output.read_until("Waiting");
  const Wire bob = server.player("Bob", "PLAY\nSAY hello", "CHAT");
  ann.output.read_until("[chat X] Bob: hello");
  server.process.signal(SIGTERM);
  EXPECT_THAT(ann.errors.read_to_end(), HasSubstr("The server is stopping."));
  EXPECT_EQ(ann.wait(), 1);
  EXPECT_EQ(server.process.wait(), 0);
}

TEST(Client, ListsAndWatches) {
  const RunningServer server;
  const Wire ann = server.player("Ann", "PLAY room=den", "WAITING");
  EXPECT_THAT(run(server.client("--list")).output, ContainsRegex("den +waiting +0 +Ann"));
  EXPECT_EQ(run(server.client("--watch nowhere")).status, 1);

  Process cy{server.client("--watch den </dev/null")};
  cy.output.read_until("Waiting");
  const Wire bob = server.player("Bob", "PLAY room=den\nRESIGN", "by=resign");
  const Outcome watched = cy.finish();
  EXPECT_EQ(watched.status, 0);
  EXPECT_THAT(watched.output, HasSubstr("Bob resigned."));
}

TEST(Client, AnEmptyScriptLeavesAWaitingPlayerAlone) {
  const RunningServer server;
  Wire ann = server.player("Ann", "PLAY", "opponent.\r\n");
  EXPECT_EQ(run(server.client("</dev/null")).status, 0);
  EXPECT_EQ(run(server.client("<&-")).status, 0);
  EXPECT_EQ(run("tictactoe localhost -p " + std::to_string(server.port) + " <<<Bob").status, 0);
  ann.write("PING\n");
  EXPECT_EQ(ann.read_line(), "PONG\r\n");
}

TEST(Client, QuitsWhenNobodyReadsItsOutput) {
  const RunningServer server;
  Process ann{server.client("--name Ann")};
  ann.output.read_until("Waiting");
  ann.output.close();
  server.player("Bob", "PLAY", "CLOSED reason=opponent-left");
  EXPECT_EQ(ann.wait(), 0);
}

TEST(Client, ARefusedConnectionNamesTheAddress) {
  RunningServer server;
  server.process.signal(SIGTERM);
  server.process.wait();
  const Outcome outcome = run(server.client("--name Ann"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors,
              HasSubstr(fmt::format("127.0.0.1:{}: Connection refused", server.port)));
}

TEST(Client, AWrongCommandLineIsStatusTwo) {
  for (const char* options : {"",
                              "--plain",
                              "--host --computer",
                              "--hotseat Bob --computer",
                              "--computer --room den",
                              "localhost --watch den --list",
                              "localhost --host",
                              "--list",
                              "--computer harder",
                              "--engine true",
                              "--computer --engine true --board classic",
                              "--hotseat Bob --engine true",
                              "localhost --clock 601",
                              "localhost --room a/b",
                              "localhost:0",
                              "localhost -p 0",
                              "localhost --bind 127.0.0.1",
                              "localhost other",
                              "--comp",
                              "--computer --name ' '",
                              "--hotseat ' '",
                              "--computer --name --plain",
                              "localhost --no-web",
                              "localhost --web-host games.example",
                              "--host --grace x",
                              "--enter cup",
                              "--tournament cup --entrants 2",
                              "--host --tournament cup",
                              "--host --tournament cup --entrants 2 --games 0",
                              "--host --games 2",
                              "--history --tournament cup --games 2",
                              "localhost --data games.db",
                              "--history --replay 1",
                              "--of Ann",
                              "--replay 0",
                              "--review 1 --replay 1",
                              "--computer 11",
                              "--minutes 5",
                              "--ratings --history",
                              "--computer --opening even",
                              "--computer --from b2,b2",
                              "--computer --from 14253",
                              "--computer --first you",
                              "--computer --board gomoku --opening even --from h8",
                              "localhost --from b2",
                              "--host --board chess",
                              "--computer perfect --board gomoku",
                              "--computer </dev/zero"}) {
    const Outcome outcome = run_without_network(fmt::format("tictactoe {}", options));
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.errors, HasSubstr("--help"));
  }
}

}  // namespace
}  // namespace tictactoe::test
