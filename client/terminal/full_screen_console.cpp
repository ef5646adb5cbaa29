#include "client/terminal/full_screen_console.hpp"

#include <csignal>
#include <utility>

#include "client/terminal/curses_terminal.hpp"
#include "client/view/game_screen.hpp"
#include "client/view/narration.hpp"
#include "client/view/question_screen.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::client {
namespace {

class FullScreenConsole final : public Console {
 public:
  explicit FullScreenConsole(EventLoop& loop) : loop_{loop} {}
  FullScreenConsole(const FullScreenConsole&) = delete;
  FullScreenConsole& operator=(const FullScreenConsole&) = delete;

  ~FullScreenConsole() override {
    terminal_.reset();
    print_now(summary_);
  }

  std::optional<std::string> ask(const Question& question) override {
    QuestionControls controls{question};
    while (!controls.done()) {
      if (loop_.asked_to_stop() || CursesTerminal::closed()) throw Cancelled{};
      if (const auto input = terminal_->next_input()) {
        controls.press(*input);
      } else {
        terminal_->show([&](Size size) { return question_screen(question, controls, size); });
        loop_.wait(never, EventLoop::Input::awaited);
      }
    }
    return controls.answer();
  }

  void show_progress(std::string_view text) override {
    terminal_->show([&](Size size) { return progress_screen(text, size); });
  }

  void set_invitation(Invitation invitation) override { invitation_ = std::move(invitation); }

  void hear(const News& news, const Table& before) override {
    const auto* message = std::get_if<Message>(&news);
    if (std::get_if<message::Pong>(message)) return;
    redraw_at_ = at_once;
    controls_.hear(news, before);
    if (!message) return;
    if (const auto* state = std::get_if<message::State>(message)) {
      if (before.waiting && !before.watching()) CursesTerminal::ring_bell();
      summary_ = parting_words(*state, before);
    } else if (const auto* closed = std::get_if<message::Closed>(message)) {
      summary_ += closed->text + '\n';
    }
  }

  void act(Session& session) override {
    if (CursesTerminal::closed()) session.quit();
    // One key at a time, so that the next meets the game as this one leaves it.
    const auto input = terminal_->next_input();
    more_input_ = input.has_value();
    if (!input) return;
    redraw_at_ = at_once;
    controls_.press(*input, session);
  }

  void wait(const Session& session) override {
    if (more_input_) {
      loop_.wake();  // ncurses may hold keys that it has already read
      loop_.wait(never, EventLoop::Input::ignored);
      return;
    }
    // A host wakes for all that its server does, most of which changes nothing here.
    if (redraw_at_ <= Clock::now() || terminal_->resized()) redraw(session);
    loop_.wait(std::min(session.next_deadline(), redraw_at_), EventLoop::Input::awaited);
  }

 private:
  static constexpr Time at_once{};

  void redraw(const Session& session) {
    const Scene scene{.table = session.table(),
                      .controls = controls_,
                      .invitation = invitation_,
                      .reconnecting_until = session.reconnecting_until(),
                      .now = Clock::now()};
    terminal_->show([&](Size size) { return game_screen(scene, size); });
    redraw_at_ = next_redraw(scene);
  }

  EventLoop& loop_;
  std::optional<CursesTerminal> terminal_{std::in_place};
  GameControls controls_;
  Invitation invitation_;
  std::string summary_;
  Time redraw_at_ = at_once;
  bool more_input_ = false;
};

}  // namespace

std::unique_ptr<Console> make_full_screen_console(EventLoop& loop) {
  if (!CursesTerminal::available()) return nullptr;
  // Before ncurses starts, which leaves alone the signals that have a handler. Ctrl-Z stays its
  // own.
  for (const int signal : {SIGWINCH, SIGCONT, SIGQUIT}) loop.catch_signal(signal);
  return std::make_unique<FullScreenConsole>(loop);
}

}  // namespace tictactoe::client
