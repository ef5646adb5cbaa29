#include <csignal>
#include <list>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Tournament, ATeachersCommandAndTheStudentsBotsLeaveATableAndAFile) {
  const TemporaryFolder folder;
  Process teacher{
      fmt::format("cd '{}'; tictactoe --host --bind 127.0.0.1 -p 0 --no-discovery --tournament cup "
                  "--board ultimate "
                  "--pause 0 --entrants 4 --computers easy --csv results.csv && cat results.csv",
                  folder.path().string())};
  const auto port = read_port(teacher.errors);
  std::list<Process> bots;
  for (const char* name : {"Ann", "Bob", "Cy"}) {
    bots.emplace_back(
        fmt::format("exec python3 '{}/docs/bot.py' 127.0.0.1:{} --name {} --enter cup", SOURCE_DIR,
                    port, name));
  }
  for (Process& bot : bots) {
    const Outcome outcome = bot.finish();
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.output, HasSubstr("\tComputer (easy)\t"));
  }
  const Outcome outcome = teacher.finish();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("12 of 12"));
  EXPECT_THAT(outcome.output,
              ContainsRegex("Ann.*rank,name,points,won,drawn,lost,unplayed,withdrawn\r\n1,"));
}

TEST(Tournament, AFileThatCannotBeWrittenIsRefusedBeforeTheStart) {
  const RunningServer server;
  const Outcome outcome = run(server.client("--tournament cup --entrants 2 --csv /no/folder.csv"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("/no/folder.csv"));
  server.player("Ann", "STANDINGS cup", "no-tournament");
}

TEST(Tournament, AScriptThatIsStoppedBeforeTheEndHasFailed) {
  const RunningServer server;
  Process teacher{server.client("--tournament cup --entrants 2")};
  // The server is bound to loopback, so no other address would work.
  teacher.errors.read_until(fmt::format("127.0.0.1:{} --enter cup", server.port));
  teacher.signal(SIGTERM);
  EXPECT_EQ(teacher.finish().status, 1);
}

TEST(Tournament, AnEngineWhoseNameIsTakenGetsANumberAndPlaysAllOfItsGames) {
  const RunningServer server;
  const Wire teacher =
      server.player("Teacher", "TOURNAMENT cup board=gomoku clock=1 pause=0 entrants=2", "END");
  Wire bob = server.player("pbrain-tictactoe", "ENTER cup board=gomoku", "ENTERED");
  Process engine{server.client("--enter cup --engine pbrain-tictactoe")};
  for (const char* game : {"STATE game=1", "STATE game=2"}) {
    bob.read_until(game);
    bob.write("RESIGN\n");
  }
  const Outcome outcome = engine.finish();
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output, ContainsRegex("1 +pbrain-tictactoe 2 "));
}

TEST(Tournament, AnEngineThatIsStartedAgainTakesItsOwnPlace) {
  const RunningServer server;
  Wire teacher =
      server.player("Teacher", "TOURNAMENT cup board=gomoku clock=600 games=1 entrants=3", "END");
  const Wire bob = server.player("Bob", "ENTER cup board=gomoku", "ENTERED");
  const Wire cy = server.player("Cy", "ENTER cup board=gomoku", "ENTERED");
  const auto command = server.client("--enter cup --engine pbrain-tictactoe");
  Process first{command};
  first.output.read_until("You are in tournament cup.");
  first.signal(SIGINT);
  first.wait();
  Process second{command};
  second.output.read_until("You are in tournament cup.");
  teacher.write("REMOVE cup :pbrain-tictactoe\n");
  second.output.read_until("has removed you");
  EXPECT_EQ(second.finish().status, 0);
}

TEST(Tournament, OneGameAPairWithinATimeLimitLeavesRatings) {
  const RunningServer server;
  const Outcome held = run(server.client(
      "--tournament cup --entrants 3 --computers 2,7,hard --games 1 --minutes 5 --pause 0"));
  EXPECT_THAT(held.output,
              ContainsRegex("5 minutes.*Points Games.*Computer .level 7. +[0-9.]+ +2 "));
  EXPECT_THAT(run(server.client("--ratings")).output,
              ContainsRegex("1[45][0-9][0-9] +2 +[-+0-9]+  Computer .level 2."));
  EXPECT_THAT(run(server.client("--ratings --of 'computer (hard)'")).output,
              ContainsRegex("Against.*Computer .level 7."));
  EXPECT_THAT(run(server.client("--review 3")).output,
              ContainsRegex("Game 3, Classic.*   5  [OX] [abc][123] +[0-9]+%"));
}

TEST(Tournament, AnOrganiserAtATerminalComesBackStartsWatchesAndCancels) {
  const RunningServer server;
  const TemporaryFolder home;
  const auto command = fmt::format("export XDG_STATE_HOME='{}'; {}", home.path().string(),
                                   server.client("--tournament cup --clock 600"));
  Process closed{command, Process::Streams::terminal};
  closed.output.read_until("--enter cup");
  Wire bob = server.player("Bob", "ENTER cup", "ENTERED");
  closed.output.read_until("Bob");
  closed.signal(SIGHUP);
  closed.wait();

  Process ann{server.client("-n Ann --enter cup"), Process::Streams::terminal};
  Process teacher{command, Process::Streams::terminal};
  teacher.output.read_until("Ann");
  teacher.input.write("s");
  ann.output.read_until("\a");
  teacher.output.read_until("playing Ann");
  teacher.input.write("w");
  teacher.output.read_until("turn now!");
  teacher.input.write("q");
  teacher.output.read_until("playing Ann");
  teacher.input.write("cy");
  bob.read_until("FINISHED tournament=cup reason=cancelled");
  EXPECT_THAT(ann.output.read_to_end(), HasSubstr("cancelled"));
  EXPECT_EQ(ann.wait(), 0);
}

}  // namespace
}  // namespace tictactoe::test
