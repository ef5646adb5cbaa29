// These test what players get from a server that saves its games.

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

struct Persistence : testing::Test {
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

TEST_F(Persistence, AScriptRidesThroughARestart) {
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

TEST_F(Persistence, AScriptListsGamesAndPrintsAReplay) {
  EXPECT_EQ(run("tictactoe --history").output, "There are no past games.\n");
  run(R"(printf '%s\n' 1 4 2 5 3 | tictactoe -n Ann --hotseat Bob )" + data);
  EXPECT_THAT(run("tictactoe --history --of BOB " + data).output,
              ContainsRegex("\n +1 .* classic +Ann vs Bob"));
  EXPECT_THAT(run("tictactoe --replay 1 " + data).output,
              ContainsRegex("Move 1 of 5.*Move 5 of 5"));
  EXPECT_EQ(run("tictactoe --replay 2 " + data).status, 1);
}

TEST_F(Persistence, AListThatIsPipedHasAllGamesOfATournament) {
  const RunningServer server;
  server.player("Ann", "HOTSEAT :Bob\nRESIGN", "by=resign");
  run(server.client("--tournament cup --entrants 2 --computers easy,medium --pause 0 --games 60"));
  Process reader = at_terminal(
      fmt::format("127.0.0.1:{} --history --tournament cup | grep -c '(cup)$'", server.port));
  EXPECT_EQ(reader.output.read_line(), "60\r\n");
}

TEST_F(Persistence, AGameAgainstTheComputerLeavesOtherGamesInTheFileAlone) {
  std::optional<RunningServer> server{std::in_place, data};
  Wire ann = server->player("Ann", "HOTSEAT :Bob\n5", "token=");
  const std::string token = ann.read_line().substr(0, 32);
  ann.read_until("moves=1");
  ann.close();
  server.reset();
  run("echo resign | tictactoe -n Cy --computer easy " + data);
  server.emplace(data);
  Wire back = Wire::to_port(server->port);
  back.write("RESUME " + token + "\nPING\n");
  EXPECT_THAT(back.read_until("PONG"), HasSubstr("STATE game=1 moves=1"));
}

TEST_F(Persistence, AHostWhoseWindowClosedGetsTheGameBackAndSeesItLater) {
  {
    Process ann = at_terminal(host);
    Wire bob = Wire::to_port(read_port(ann.output));
    ann.output.read_until("Waiting");
    bob.write("NAME Bob\nPLAY\n");
    ann.output.read_until("turn now!");
    at_terminal(host).output.read_until("host-2.db");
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

TEST_F(Persistence, GamesAloneAtATerminalAreSavedAndThoseOfASecondWindowInAnotherFile) {
  const auto resign = [](Process& window) {
    window.output.read_until("to place your");
    window.input.write("resign\n");
    window.output.read_until("resigned");
  };
  Process first = at_terminal("--plain -n Ann --hotseat Bob");
  resign(first);
  Process second = at_terminal("--plain -n Cy --computer easy");
  second.output.read_until("host-2.db");
  second.input.write("resign\n");
  second.output.read_until("resigned");
  first.input.write("quit\n");
  EXPECT_THAT(first.output.read_to_end(), testing::Not(HasSubstr("host-2.db")));

  Process third = at_terminal("--plain -n Di --computer easy");
  resign(third);
  const auto history = at_terminal("--history | cat").output.read_to_end();
  EXPECT_THAT(history, testing::AllOf(HasSubstr("Ann vs Bob"), HasSubstr("Di vs Computer (easy)"),
                                      testing::Not(HasSubstr("Cy"))));
  EXPECT_THAT(
      at_terminal("--history --data " + (folder.path() / "tictactoe/host-2.db").string() + " | cat")
          .output.read_to_end(),
      HasSubstr("Cy vs Computer (easy)"));
}

TEST_F(Persistence, APlayerIsToldWhileSavingFailsAndAStopThatLosesAGameIsAFailure) {
  Process ann{"trap '' XFSZ; exec tictactoe --plain -n Ann --hotseat Bob",
              Process::Streams::terminal};
  const auto limit_files_to = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(ann.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  ann.output.read_until("to place your");
  limit_files_to(0);
  ann.input.write("5\n");
  ann.output.read_until("Games are not being saved: ");
  limit_files_to(RLIM_INFINITY);
  ann.output.read_until("Games are being saved again.");
  limit_files_to(0);
  ann.input.write("resign\nquit\n");
  ann.output.read_to_end();
  EXPECT_EQ(ann.wait(), 1);
}

TEST_F(Persistence, AGameAgainstTheComputerIsContinuedAfterQuittingAndHasNoResult) {
  Process today = at_terminal("--plain -n Ann --computer medium --board gomoku");
  today.output.read_until("to place your");
  today.input.write("a1\n");
  today.output.read_until("to place your");
  today.input.write("quit\n");
  EXPECT_THAT(today.output.read_to_end(), HasSubstr("The game is kept."));
  EXPECT_EQ(today.wait(), 0);
  EXPECT_THAT(at_terminal("--history | cat").output.read_to_end(), HasSubstr("no past games"));

  Process tomorrow = at_terminal("--plain");
  tomorrow.output.read_until("1. Continue against the computer");
  tomorrow.input.write("\n");
  EXPECT_THAT(tomorrow.output.read_until("to place your"), ContainsRegex("\n 1 +O "));
}

TEST_F(Persistence, AScriptGetsNoFileUnasked) {
  run(fmt::format("echo resign | XDG_STATE_HOME='{}' tictactoe -n Ann --computer",
                  folder.path().string()));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace tictactoe::test
