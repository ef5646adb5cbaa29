// A whole evening in real terminals, on one start of each client.

#include <filesystem>
#include <optional>
#include <stdexcept>

#include <fmt/format.h>

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

/// A client in tmux, which says what is on the screen. ncurses itself sends only what has changed.
class Window {
 public:
  explicit Window(const std::string& options, const std::filesystem::path& folder = ".") {
    // As tmux's control client, it reports each piece of output. The window ends with it.
    tmux_.emplace(
        fmt::format("cd '{}'; exec {} -C new-session 'tictactoe {}; echo status $?; read' ';' set "
                    "destroy-unattached on ';' refresh-client -C 80x24",
                    folder.string(), command_, options));
    tmux_->output.read_until("%session-changed");
  }

  /// A client whose window closes while LeakSanitizer checks it would never end.
  ~Window() { run("kill -KILL -- -$(" + command_ + " display-message -p '#{pane_pid}')"); }

  void press(std::string_view keys) { tmux_->input.write(fmt::format("send-keys {}\n", keys)); }

  /// Returns the screen once it has the text, and fails the test if it never does. It looks again
  /// whenever the client has drawn.
  std::string shows(std::string_view text) {
    std::string screen;
    try {
      while (!(screen = run(command_ + " capture-pane -p").output).contains(text))
        tmux_->output.read_until("%output");
    } catch (const std::runtime_error&) {
      throw std::runtime_error{fmt::format("No '{}' on:\n{}", text, screen)};
    }
    return screen;
  }

 private:
  TemporaryFolder folder_;
  std::string command_ = fmt::format("tmux -u -f /dev/null -S '{}/tmux'", folder_.path().string());
  std::optional<Process> tmux_;
};

std::string address_shown_by(Window& host) {
  const std::string invitation = host.shows("tictactoe 127.0.0.1:");
  return fmt::format("127.0.0.1:{}",
                     std::stoi(invitation.substr(invitation.find("tictactoe 127.0.0.1:") + 20)));
}

TEST(Evening, ThreeFriendsNeverStartTheirClientsAgain) {
  Window ann{"--host --bind 127.0.0.1 -p 0 --no-discovery -n Ann"};
  const auto address = address_shown_by(ann);
  Window bob{address + " -n Bob"};

  // Whoever begins the classic game wins it.
  bool is_anns = bob.shows("turn now!").contains("Ann's turn");
  ann.shows("turn now!");
  for (const char* cell : {"1", "4", "2", "5"}) {
    (is_anns ? ann : bob).press(cell);
    is_anns = !is_anns;
    for (Window* window : {&ann, &bob}) window->shows(is_anns ? "Ann's turn" : "Bob's turn");
  }
  (is_anns ? ann : bob).press("3");
  ann.shows("won the game!");

  // They change to five in a row, and keep the score.
  ann.press("b 3 1");
  bob.shows("Ann wants to play Five in a row, even opening.");
  bob.press("a");
  ann.shows("Five in a row, game 2");
  ann.shows("1 win ");

  // A third watches while she waits.
  Window cy{address + " -n Cy"};
  cy.shows("Ann vs Bob: playing");
  cy.press("w");
  cy.shows("Five in a row, game 2");
  bob.press("r y");
  cy.shows("Bob resigned.");

  // Bob reads the history, and is then still in the room.
  bob.shows("Bob resigned.");
  bob.press("Escape");
  bob.shows("Back to your game");
  bob.press("7 Enter");
  bob.shows("Game 2, Five in a row. Ann won by resignation.");
  bob.press("Escape");
  bob.shows("Back to your game");
  bob.press("1");
  bob.shows("Bob resigned.");

  // The host plays the computer, and her guests meet on her server.
  ann.press("Escape");
  ann.shows("Play the computer");
  ann.press("3 1 1 1");
  ann.shows("(easy)");
  ann.shows("Moves");
  bob.shows("Tic-tac-toe");
  cy.shows("you, 0 wins");
  cy.shows("Bob");

  // She is asked before her leaving ends their game.
  ann.press("q");
  ann.shows("Quit, and end their games?");
  ann.shows("Cy and Bob are playing.");
  ann.press("n");
  ann.shows("(easy)");
  cy.press("r y");
  bob.shows("Cy resigned.");
  ann.press("q y");
  ann.shows("status 0");
  ann.shows("The game is kept.");
  bob.shows("The server is stopping.");
  bob.press("q");
  bob.shows("status ");
  cy.shows("status 1");
}

TEST(Evening, ALearnerReviewsALossTriesAgainAndGoesOnToTheNextLevel) {
  Window ann{"-n Ann --computer hard --from a1,b1,c3,b2 --first me"};
  ann.shows("4 moves were laid");
  ann.press("4");
  ann.shows("won the game!");
  ann.press("v");
  ann.shows("After a2, X wins by force.");
  ann.press("f");
  ann.shows("Forced win, 1 of 1: X at b3.");
  ann.press("f t");
  ann.shows("You make move 5 for O.");
  ann.press("2");
  ann.shows("(level 2)");
  ann.shows("Ann's turn");
  ann.press("C-c");
  ann.shows("status 0");

  Window bob{"-n Bob --computer 2 --from a1,a2,b1,b2 --first me"};
  bob.shows("Bob's turn");
  bob.press("3");
  bob.shows("n level 3");
  bob.press("n");
  bob.shows("(level 3)");
}

TEST(Evening, AHostIsAskedBeforeEndingATournamentInWhichNobodyPlaysJustNow) {
  Window ann{"--host --bind 127.0.0.1 -p 0 --no-discovery -n Ann"};
  Window bob{address_shown_by(ann) + " --tournament cup"};
  bob.shows("Nobody is in yet.");
  ann.press("q");
  ann.shows("Tournament cup is not over.");
}

TEST(Evening, AHostsCtrlCEndsNeitherATournamentNorTheGameOfOthers) {
  const TemporaryFolder folder;
  const std::string host = "--host --bind 127.0.0.1 -p 0 --no-discovery -n Ann --data games.db";
  for (const char* more : {"", " --tournament cup"}) {
    Window ann{host + more, folder.path()};
    Window bob{address_shown_by(ann) + " -n Bob --hotseat Cy"};
    bob.shows("turn now!");
    ann.press("C-c");
    if (*more != 0) ann.shows("The tournament is not cancelled.");
    ann.shows("status 0");
  }
  const RunningServer server{fmt::format("--data '{}/games.db'", folder.path().string())};
  const auto rooms =
      fmt::format("sqlite3 '{}/games.db' 'SELECT x FROM rooms'", folder.path().string());
  EXPECT_EQ(run(rooms).output, "Cy\nCy\n");
  server.player("Di", "STANDINGS cup", "paused=yes");
}

TEST(Evening, AnOrganiserRemovesAnIdlerAndDownloadsThePartialTable) {
  const RunningServer server;
  const TemporaryFolder folder;
  Window ann{fmt::format("127.0.0.1:{} --tournament cup --clock 600", server.port), folder.path()};
  ann.shows("Nobody is in yet.");
  const Wire bob = server.player("Bob", "ENTER cup", "ENTERED");
  const Wire cy = server.player("Cy", "ENTER cup", "ENTERED");
  ann.shows("2 games each");
  ann.press("s");
  ann.shows("playing Bob");

  Window di{fmt::format("127.0.0.1:{} --enter cup -n Di", server.port)};
  di.shows("You wait for");
  di.press("w");
  di.shows("watching");
  ann.shows("waits for");
  ann.press("x 1");
  ann.shows("Remove Bob?");
  ann.press("y");
  ann.shows("removed");
  di.shows("you, 0 wins");

  for (const char* file : {"cup-standings-partial.csv", "cup-standings-2-partial.csv"}) {
    ann.press("d");
    ann.shows(file);
    EXPECT_THAT(run(fmt::format("cat '{}'", (folder.path() / file).string())).output,
                testing::HasSubstr("Di"));
  }
}

}  // namespace
}  // namespace tictactoe::test
