#include <csignal>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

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
  client.output.read_until("Host a game");
  client.input.write("5Ann\rBob\r");
  client.output.read_until("turn now!");
  client.input.write("142\x1b[<0;40;11M\x1b[<0;40;11mkl\r");  // the click is on the middle cell
  client.output.read_until("won");
  client.input.write("q");
  EXPECT_THAT(client.output.read_until(leaves_full_screen), HasSubstr("1000l"));  // the mouse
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

TEST(FullScreen, EndsWhenItsTerminalCloses) {
  const RunningServer server;
  Wire bob = server.player("Bob", "PLAY", "WAITING");
  Process ann{server.client("--name Ann"), terminal};
  ann.output.read_until("turn now!");
  ann.input.close();
  ann.output.close();
  bob.read_until("CLOSED reason=opponent-left");
  EXPECT_EQ(ann.wait(), 0);
}

TEST(PlainTerminal, HasTheMenuAsksAgainForANameAndQuitsOnCtrlD) {
  Process client{"TERM=dumb exec tictactoe", terminal};
  client.output.read_until("5. Two players at this keyboard");
  client.input.write("5\n" + repeated("x", 25) + "\nAnn\nBob\n");
  client.output.read_until("at most 24 characters");
  client.output.read_until("turn now!");
  client.input.write("\x04");
  EXPECT_THAT(client.output.read_to_end(), Not(HasSubstr("\x1b")));
  EXPECT_EQ(client.wait(), 0);
}

}  // namespace
}  // namespace tictactoe::test
