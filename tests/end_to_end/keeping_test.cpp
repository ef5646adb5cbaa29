// What players get from a server that keeps its games.

#include <csignal>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

struct Keeping : testing::Test {
  /// All who are started so share a home.
  Process at_terminal(const std::string& options) const {
    return Process{
        fmt::format("XDG_STATE_HOME='{}' exec tictactoe {}", folder.path().string(), options),
        Process::Streams::terminal};
  }

  TemporaryFolder folder;
  std::string data = fmt::format("--data '{}/games.db'", folder.path().string());
  std::string host = "--host --bind 127.0.0.1 -p 0 --no-discovery --plain -n Ann";
};

TEST_F(Keeping, AScriptRidesThroughARestart) {
  std::optional<RunningServer> server{std::in_place, data};
  Process ann{server->client("-n Ann --hotseat Bob")};
  ann.input.write("1\n4\n");
  ann.output.read_until("(");
  server.emplace(fmt::format("{} --port {}", data, server->port));
  ann.input.write("2\n5\n3\n");
  const Outcome outcome = ann.finish();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, ContainsRegex("restarting.*won the game!"));
}

TEST_F(Keeping, AScriptListsGamesAndPrintsAReplay) {
  EXPECT_EQ(run("tictactoe --history").output, "There are no past games.\n");
  run(R"(printf '%s\n' 1 4 2 5 3 | tictactoe -n Ann --hotseat Bob )" + data);
  EXPECT_THAT(run("tictactoe --history --of BOB " + data).output,
              ContainsRegex("\n +1 .* classic +Ann vs Bob"));
  EXPECT_THAT(run("tictactoe --replay 1 " + data).output,
              ContainsRegex("Move 1 of 5.*Move 5 of 5"));
  EXPECT_EQ(run("tictactoe --replay 2 " + data).status, 1);
}

TEST_F(Keeping, AListThatIsPipedHasAllGamesOfATournament) {
  const RunningServer server;
  server.player("Ann", "HOTSEAT :Bob\nRESIGN", "by=resign");
  run(server.client("--tournament cup --entrants 2 --computers easy,medium --pause 0 --games 60"));
  Process reader = at_terminal(
      fmt::format("127.0.0.1:{} --history --tournament cup | grep -c '(cup)$'", server.port));
  EXPECT_EQ(reader.output.read_line(), "60\r\n");
}

TEST_F(Keeping, AGameAgainstTheComputerLeavesOtherGamesInTheFileAlone) {
  std::optional<RunningServer> server{std::in_place, data};
  server->player("Ann", "HOTSEAT :Bob\n5", "moves=1");
  server.reset();
  run("echo resign | tictactoe -n Cy --computer easy " + data);
  server.emplace(data);
  EXPECT_THAT(run(server->client("--list")).output, HasSubstr("Ann vs Bob"));
}

TEST_F(Keeping, AHostWhoseWindowClosedGetsTheGameBackAndSeesItLater) {
  {
    Process ann = at_terminal(host);
    Wire bob = Wire::to_port(read_port(ann.output));
    ann.output.read_until("tictactoe/host.db");
    bob.write("NAME Bob\nPLAY\n");
    ann.output.read_until("turn now!");
    at_terminal(host).output.read_until("another server is using it");
    ann.signal(SIGHUP);
    bob.read_until("BYE reason=shutdown resume=60");
    EXPECT_EQ(ann.wait(), 0);
  }
  Process ann = at_terminal(host);
  ann.output.read_until("Bob plays X");
  ann.input.write("resign\n");
  ann.output.read_until("Ann resigned");
  ann.input.write("quit\n");
  EXPECT_EQ(ann.finish().status, 0);

  Process reader = at_terminal("--history");
  reader.output.read_until("Ann vs Bob");
  reader.input.write("\r");
  reader.output.read_until("No move was made.");
}

}  // namespace
}  // namespace tictactoe::test
