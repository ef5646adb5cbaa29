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

TEST(EngineOption, AsksForNoSeatUntilTheEngineHasLoadedForTheRoomsBoard) {
  const RunningServer server;
  Wire ann = server.player("Ann", "PLAY room=den board=20x20x5", "WAITING");
  const ScriptedEngine engine{R"(read -r start
[ "$start" = "START 20" ] || { echo ERROR only 20; exit; }
mkfifo gate; echo loading >&2; read -r _ <gate; echo OK; cat >/dev/null)"};
  Process client{engine.client(fmt::format("127.0.0.1:{} --room den", server.port))};
  client.errors.read_until("loading\n");
  ann.write("PING\n");
  EXPECT_THAT(ann.read_until("PONG"), testing::Not(HasSubstr("SEAT")));
  std::ofstream{engine.folder.path() / "gate"} << '\n';
  ann.read_until("STATE");
}

TEST(EngineOption, RunsBesideItsFilesHoweverItIsNamed) {
  const ScriptedEngine engine{"echo ERROR $(cat weights.bin) >/dev/stdout"};
  std::ofstream{engine.folder.path() / "weights.bin"} << "found them";
  std::filesystem::create_directory(engine.folder.path() / "bin");
  std::filesystem::create_symlink("../my engine", engine.folder.path() / "bin/link");
  for (const char* name : {"'../my engine'", "./link", "link"}) {
    const Outcome outcome =
        run(fmt::format("cd '{}/bin'; PATH=../bin:$PATH tictactoe --computer --engine {}",
                        engine.folder.path().string(), name));
    EXPECT_THAT(outcome.errors, HasSubstr("found them")) << name;
  }
}

TEST(EngineOption, TheEngineGetsEndAndThenTheEndOfItsInput) {
  const RunningServer server;
  const ScriptedEngine engine{R"(echo OK; tail -n 1 >&2)"};
  Process client{engine.client(fmt::format("127.0.0.1:{}", server.port))};
  client.output.read_until("Waiting");
  client.signal(SIGINT);
  EXPECT_EQ(client.errors.read_to_end(), "END\n");
}

TEST(EngineOption, ACrashInATournamentLosesOneGame) {
  const RunningServer server;
  const Wire teacher =
      server.player("Teacher", "TOURNAMENT cup board=9x9x5 clock=600 pause=0 entrants=2", "END");
  Wire bob = server.player("Bob", "ENTER cup board=9x9x5", "ENTERED");
  const ScriptedEngine engine{R"(while read -r verb _; do
  case $verb in
    START) echo OK ;;
    BEGIN | TURN) mkdir crashed 2>/dev/null && exit 3; echo 8,8 ;;
  esac
done)"};
  Process client{engine.client(
      fmt::format("127.0.0.1:{} --enter cup --board 9x9x5 --name Mock", server.port))};
  for (const char* game : {"STATE game=1 moves=0", "STATE game=2 moves=0"}) {
    bob.read_until(game);
    if (bob.read_line().contains("Bob's turn")) bob.write("a1\n");
  }
  bob.read_until("last=i9");
  bob.write("RESIGN\n");
  EXPECT_THAT(bob.read_until("FINISHED"), ContainsRegex("points=1 [^\n]*:Mock"));
  const Outcome outcome = client.finish();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "This game is lost. The engine exited with status 3.\n");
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
        fmt::format("trap '' TERM HUP\n{}\necho running >&2\necho OK\nexec sleep 100", helper)};
    Process client{stubborn.client(fmt::format("127.0.0.1:{} --room r{}", server.port, signal))};
    client.errors.read_until("running\n");
    client.output.read_until("Waiting");
    client.signal(signal);
    EXPECT_EQ(client.errors.read_to_end(), "");
  }
}

}  // namespace
}  // namespace tictactoe::test
