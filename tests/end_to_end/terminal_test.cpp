#include <csignal>
#include <list>
#include <utility>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr auto terminal = Process::Streams::terminal;
constexpr std::string_view leaves_full_screen = "\x1b[?1049l";

/// Runs the client, then says how it ended and whether the terminal's modes are as before.
std::string checked(const std::string& client) {
  return "trap true INT; before=$(stty -g); " + client +
         "; echo status $?; [ \"$(stty -g)\" = \"$before\" ] && echo same modes";
}

TEST(FullScreen, PlaysFromTheMenuByKeyAndClickAndLeavesTheResult) {
  Process client{checked("tictactoe"), terminal};
  client.output.read_until("Play a friend");
  client.input.write("4Ann\rBob\r\r");
  client.output.read_until("turn now!");
  client.input.write("142\x1b[<0;40;11M\x1b[<0;40;11mkl\r");  // the click is on the middle cell
  client.output.read_until("won");
  client.input.write("q");
  EXPECT_THAT(client.output.read_until(leaves_full_screen), ContainsRegex("2004l.*1000l"));
  EXPECT_THAT(client.finish().output, ContainsRegex("won the game!\r\nstatus 0\r\nsame modes"));
}

TEST(FullScreen, RingsForAnOpponentAndQuitsOnCtrlC) {
  const RunningServer server;
  Process ann{checked("(" + server.client("--name Ann)")), terminal};
  ann.output.read_until("Waiting");
  Wire bob = server.player("Bob", "PLAY", "STATE");
  ann.output.read_until("\a");
  ann.input.write("\x03");
  EXPECT_THAT(bob.read_until("CLOSED"), Not(HasSubstr("status=away")));
  EXPECT_THAT(ann.finish().output, HasSubstr("status 0\r\nsame modes"));
}

TEST(FullScreen, ALostServerIsReportedOnTheNormalScreen) {
  RunningServer server;
  Process ann{checked("(" + server.client("--name Ann)")), terminal};
  ann.output.read_until("Waiting");
  server.process.signal(SIGTERM);
  ann.output.read_until(leaves_full_screen);
  EXPECT_THAT(ann.finish().output, HasSubstr("stopping.\r\nstatus 1\r\nsame modes"));
  EXPECT_EQ(server.process.wait(), 0);
}

TEST(PlainMode, QuitEndsTheProgramFromAReviewOrAList) {
  for (const auto& [word, prompt] : {std::pair{"review\n", "or done: "},
                                     {"board\n", "or back"},
                                     {"menu\n7\n", "Which past games?"}}) {
    Process ann{checked("tictactoe --plain -n Ann --hotseat Bob"), terminal};
    ann.output.read_until("turn now!");
    ann.input.write("resign\n");
    ann.output.read_until("resigned.");
    ann.input.write(word);
    ann.output.read_until(prompt);
    ann.input.write("Quit\n");
    EXPECT_THAT(ann.finish().output, HasSubstr("status 0")) << word;
  }
}

TEST(PlainMode, AnOrganiserIsAskedBeforeARemoval) {
  const RunningServer server;
  Process ann{server.client("--plain --tournament cup"), terminal};
  ann.output.read_until("Nobody is in yet.");
  Wire bob = server.player("Bob", "ENTER cup", "ENTERED");
  ann.output.read_until("1 in: Bob.");
  for (const auto& [answer, table] : {std::pair{"\n", "1 in: Bob."}, {"yes\n", "Nobody is in"}}) {
    ann.input.write("remove bob\n");
    ann.output.read_until("Remove Bob?");
    ann.input.write(answer);
    ann.output.read_until(table);
  }
  EXPECT_THAT(bob.read_until("reason=removed"), HasSubstr("FINISHED"));
}

/// Bob is O, on a bare connection. Ann's clients share a folder for their seats.
struct AgainstBob : testing::Test {
  Process& starts(const std::string& command) {
    return clients.emplace_back(
        fmt::format("export XDG_STATE_HOME='{}'; {}", state.path().string(), command), terminal);
  }

  /// Returns when she is to move.
  Process& ann_joins(const std::string& environment = "", const std::string& options = "") {
    Process& ann = starts(environment + ' ' + server.client("--name Ann " + options));
    if (bob.read_until("score=").contains("turn=O")) {
      bob.write("9\n");
      bob.read_until("score=");
    }
    ann.output.read_until(options.contains("plain") ? "place your X" : "┏");
    return ann;
  }

  /// Also proves that nothing else was played or said first.
  void expect_next_move(Process& ann, std::string_view keys, std::string_view cell) {
    ann.input.write(keys);
    EXPECT_THAT(bob.read_until("score="),
                AllOf(HasSubstr(fmt::format("last={} turn=O", cell)), Not(HasSubstr("CHAT"))));
  }

  /// Returns when the client has read all that was typed, and still listens to the server.
  void expect_awake(Process& ann, std::string_view word) {
    bob.write(fmt::format("SAY {}\n", word));
    bob.read_until(word);
    ann.output.read_until(word);
  }

  const RunningServer server;
  Wire bob = server.player("Bob", "PLAY", "WAITING");
  TemporaryFolder state;
  std::list<Process> clients;
};

struct EachTerminal : AgainstBob, testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(, EachTerminal,
                         testing::Values("TERM=xterm-256color", "TERM=tmux-256color",
                                         "TERM=screen-256color", "TERM=linux"));

TEST_P(EachTerminal, OnlyAMeantKeyIsAMoveAndNoInputBlocks) {
  Process& ann = ann_joins(GetParam());
  ann.input.write("\x1b[<2;40;11M");  // the right button goes down
  expect_awake(ann, "one");
  ann.input.write("\x1b[<2;40;11m\x13\x1b[1;5D\x1b[1~\x1b\x35\x1b[200~very\r5");
  expect_awake(ann, "two");
  expect_next_move(ann, "\x1b[201~\x1bOq", "a1");
}

TEST_P(EachTerminal, AClickPlaysBeforeItsRelease) {
  Process& ann = ann_joins(GetParam());
  expect_next_move(ann, "\x1b[<0;40;11M", "b2");
  ann.input.write("\x1b[<0;40;11m");
  expect_awake(ann, "three");
}

TEST_F(AgainstBob, QuittingShowsTheLossThatHeSees) {
  Process& ann = ann_joins();
  ann.input.write("qy");
  bob.read_until("score=1-0-0 :Ann forfeited. Bob wins!");
  ann.output.read_until(leaves_full_screen);
  EXPECT_THAT(ann.finish().output,
              ContainsRegex("Bob .O. 1, Ann .X, you. 0.*Ann left the game. Bob wins!"));
  EXPECT_TRUE(std::filesystem::is_empty(state.path() / "tictactoe/seats"));
}

TEST_F(AgainstBob, AfterAClosedWindowTheSameCommandTakesTheSeatBack) {
  Process* ann = &ann_joins("", "--plain");
  for (const char* next : {"--name Ann", "--name Ann --plain"}) {
    ann->input.close();
    ann->output.close();
    bob.read_until("status=away");
    EXPECT_EQ(ann->wait(), 0);
    ann = &starts(server.client(next));
    ann->output.read_until("turn now!");
    bob.read_until("status=here");
  }
  expect_next_move(*ann, "\x13\n4\n", "a2");  // Ctrl-S stops no output
  ann->output.read_until("Bob's turn");
}

TEST_F(AgainstBob, AfterAKillTheMenusFirstRowTakesTheSeatBack) {
  Process& killed = ann_joins();
  expect_awake(killed, "one");
  killed.signal(SIGKILL);
  killed.wait();
  Process& ann = starts("exec tictactoe");
  ann.output.read_until("Back to your game");
  ann.input.write("\r");
  ann.output.read_until("turn now!");
  expect_next_move(ann, "4", "a2");
}

TEST_F(AgainstBob, NeitherASecondClientNorAScriptTakesTheSeat) {
  Process& ann = ann_joins();
  starts(server.client("--name Ann")).output.read_until("Waiting");
  expect_next_move(ann, "4", "a2");
  ann.signal(SIGKILL);
  ann.wait();
  EXPECT_THAT(starts(server.client("--name Ann <<<resign")).output.read_until("plays"),
              Not(HasSubstr("Bob")));
}

TEST(PlainTerminal, HasTheMenuAsksAgainForANameAndQuitsOnCtrlD) {
  Process client{"TERM=dumb exec tictactoe", terminal};
  client.output.read_until("4. Two at one keyboard");
  client.input.write("4\n" + repeated("x", 25) + "\nAnn\nBob\n\n");
  client.output.read_until("at most 24 characters");
  client.output.read_until("turn now!");
  client.input.write("\x04");
  EXPECT_THAT(client.output.read_to_end(), Not(HasSubstr("\x1b")));
  EXPECT_EQ(client.wait(), 0);
}

}  // namespace
}  // namespace tictactoe::test
