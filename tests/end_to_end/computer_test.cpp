// The computer and other engines, in the real programs.

#include <csignal>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::MatchesRegex;

/// A shell script that is started as an engine.
struct ScriptedEngine {
  explicit ScriptedEngine(std::string_view script) {
    std::ofstream{path} << "#!/bin/sh\n" << script << '\n';
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }

  std::string client(std::string_view options) const {
    return fmt::format("exec tictactoe {} --engine '{}'", options, path.string());
  }

  TemporaryFolder folder;
  std::filesystem::path path = folder.path() / "my engine";
};

TEST(Computer, AScriptTakesAHintAndTakesAMoveBack) {
  const Outcome outcome =
      run(R"(printf 'a1\nundo\nhint\nquit\n' | tictactoe --computer easy --board gomoku -n Ann)");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output, ContainsRegex("Thinking.*Hint: [a-o][0-9]+\\."));
}

TEST(Computer, TheSeedRepeatsItsGames) {
  const auto game = [] {
    const RunningServer server{"--seed 5"};
    return run(R"(printf 'a1\no1\na15\n' | )" + server.client("--computer --board gomoku -n Ann"))
        .output;
  };
  const std::string first = game();
  EXPECT_THAT(first, HasSubstr("Thinking"));
  EXPECT_EQ(game(), first);
}

TEST(Computer, TheServerStopsCleanlyWhileItThinks) {
  RunningServer server;
  Wire ann = server.player("Ann", "HOTSEAT board=ultimate :Bob\nHINT\nPING", "PONG");
  server.process.signal(SIGTERM);
  EXPECT_THAT(ann.read_to_end(), HasSubstr("BYE reason=shutdown"));
  EXPECT_EQ(server.process.wait(), 0);
}

TEST(Brain, TakesAnyLineEndAndEndsWithItsInput) {
  const Outcome outcome = run(
      R"({ printf '\357\273\277START 15\rINFO timeout_turn 0\r\n'; printf %9000s x; printf '\nBEGIN'; } | pbrain-tictactoe)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, MatchesRegex("OK\nERROR [^\n]*\n[0-9],[0-9]\n"));
}

TEST(EngineOption, TakesTheRoomsBoardAndPlaysOneGameWithoutInput) {
  const RunningServer server;
  Wire ann = server.player("Ann", "PLAY room=den board=9x7x5", "WAITING");
  Process engine{server.client("--room den --engine pbrain-tictactoe")};
  ann.read_until(":pbrain-tictactoe\r\n");
  if (ann.read_line().contains("turn=O")) ann.write("a1\n");
  ann.read_until("turn=O");
  ann.write("RESIGN\n");
  engine.output.read_until("pbrain-tictactoe wins!");
  EXPECT_EQ(engine.wait(), 0);
}

TEST(EngineOption, DoesNotSitDownAtAnotherGame) {
  const RunningServer server;
  Wire ann = server.player("Ann", "PLAY room=den", "WAITING");
  const Outcome outcome = run(server.client("--room den --engine pbrain-tictactoe"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("five in a row"));
  ann.write("PING\n");
  EXPECT_THAT(ann.read_until("PONG"), testing::Not(HasSubstr("SEAT")));
}

TEST(EngineOption, AnEngineThatFailsEndsTheClientWithTheCause) {
  for (const auto& [script, cause] :
       {std::pair{"exit 3", "exited with status 3"},
        {"sleep 100 & exit 4", "exited with status 4"},
        {"kill -KILL $$", "Killed"},
        {"echo ERROR too large; exit", "ERROR too large"},
        {"echo OK; while read -r _; do echo 99,1; done", "illegal move"}}) {
    const ScriptedEngine engine{fmt::format("read -r _\n{}", script)};
    const Outcome outcome = run(engine.client("--computer easy"));
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
}

TEST(EngineOption, NoShellIsInvolved) {
  EXPECT_THAT(run("tictactoe --computer --engine 'true; true'").errors, HasSubstr("Cannot start"));
  const ScriptedEngine text{""};
  std::ofstream{text.path} << "echo OK\n";
  EXPECT_THAT(run(text.client("--computer")).errors, HasSubstr("built for Linux"));
}

/// Whatever is left of the engine holds the client's standard error open.
TEST(EngineOption, NoEngineIsLeftRunningHoweverTheClientEnds) {
  const RunningServer server;
  for (const auto& [signal, helper] :
       {std::pair{SIGTERM, "sleep 100 &"}, {SIGHUP, ""}, {SIGKILL, ""}}) {
    const ScriptedEngine stubborn{
        fmt::format("trap '' TERM HUP\n{}\necho running >&2\nexec sleep 100", helper)};
    Process client{stubborn.client(fmt::format("127.0.0.1:{} --room r{}", server.port, signal))};
    client.errors.read_until("running\n");
    client.output.read_until("Waiting");
    client.signal(signal);
    EXPECT_EQ(client.errors.read_to_end(), "");
  }
}

}  // namespace
}  // namespace tictactoe::test
