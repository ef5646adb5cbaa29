// A whole evening in real terminals, on one start of each client.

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
  explicit Window(const std::string& options) {
    // As tmux's control client, it reports each piece of output. The window ends with it.
    tmux_.emplace(
        fmt::format("exec {} -C new-session 'tictactoe {}; echo status $?; read' ';' set "
                    "destroy-unattached on ';' refresh-client -C 80x24",
                    command_, options));
    tmux_->output.read_until("%session-changed");
  }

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

TEST(Evening, ThreeFriendsNeverStartTheirClientsAgain) {
  Window ann{"--host --bind 127.0.0.1 -p 0 --no-discovery -n Ann"};
  const std::string invitation = ann.shows("tictactoe 127.0.0.1:");
  const auto address = fmt::format(
      "127.0.0.1:{}", std::stoi(invitation.substr(invitation.find("tictactoe 127.0.0.1:") + 20)));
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
  ann.press("b 3");
  bob.shows("Ann wants to play Five in a row.");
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
  ann.press("3 1 1");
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

}  // namespace
}  // namespace tictactoe::test
