#include "client/terminal/full_screen_console.hpp"

#include <csignal>
#include <utility>

#include "client/terminal/curses_terminal.hpp"
#include "client/terminal/standard_input.hpp"
#include "client/view/plain/narration.hpp"
#include "client/view/screens/game_screen.hpp"
#include "client/view/screens/question_screen.hpp"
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
    print_now(last_result_ + closing_words_);
  }

  std::optional<std::string> ask(const Question& question) override {
    QuestionControls controls{question};
    while (!controls.done()) {
      if (loop_.asked_to_stop() || terminal_is_gone()) throw Cancelled{};
      if (const auto input = terminal_->next_input()) {
        controls.press(*input);
        controls_.note_answer(*input, Clock::now());
      } else {
        terminal_->show([&](Size size) { return question_screen(question, controls, size); });
        loop_.wait(terminal_->input_deadline(), EventLoop::Input::awaited);
      }
    }
    return controls.answer();
  }

  void show_progress(std::string_view text) override {
    terminal_->show([&](Size size) { return progress_screen(text, size); });
  }

  void set_invitation(Invitation invitation) override { invitation_ = std::move(invitation); }

  void hear(const News& news, const KnownRoom& before) override {
    if (message_in<message::Pong>(news)) return;
    redraw_at_ = at_once;
    controls_.hear(news, before);
    if (const auto* state = message_in<message::State>(news)) {
      if (before.waiting && !before.watching()) CursesTerminal::ring_bell();
      last_result_ = parting_words(*state, before);
      closing_words_.clear();
    } else if (const auto* closed = message_in<message::Closed>(news)) {
      if (closed->reason != ClosedReason::left) closing_words_ = closed->text + '\n';
    } else if (const auto* bye = message_in<message::Bye>(news)) {
      if (auto loss = words_on_quitting(*bye, before); !loss.empty())
        last_result_ = std::move(loss);
    }
  }

  void act(Session& session) override {
    if (terminal_is_gone()) session.drop();
    // One key at a time, so that the next meets the game as this one leaves it.
    const auto input = terminal_->next_input();
    more_input_ = input.has_value();
    if (!input) return;
    redraw_at_ = at_once;
    controls_.press(*input, session);
  }

  void wait(const Session& session) override {
    if (more_input_) {
      loop_.wake();  // more keys may have been read with that one
      loop_.wait(never, EventLoop::Input::ignored);
      return;
    }
    // A host wakes for all that its server does, most of which changes nothing here.
    if (redraw_at_ <= Clock::now() || terminal_->resized()) redraw(session);
    loop_.wait(std::min({session.next_deadline(), redraw_at_, terminal_->input_deadline()}),
               EventLoop::Input::awaited);
  }

 private:
  static constexpr Time at_once{};

  void redraw(const Session& session) {
    const Scene scene{session, controls_, invitation_, Clock::now(), scroll_};
    terminal_->show([&](Size size) { return game_screen(scene, size); });
    redraw_at_ = next_redraw(scene);
  }

  EventLoop& loop_;
  std::optional<CursesTerminal> terminal_{std::in_place};
  GameControls controls_;
  Invitation invitation_;
  Point scroll_;
  std::string last_result_;
  std::string closing_words_;
  Time redraw_at_ = at_once;
  bool more_input_ = false;
};

}  // namespace

std::unique_ptr<Console> make_full_screen_console(EventLoop& loop) {
  if (!CursesTerminal::available()) return nullptr;
  // Before ncurses starts, which leaves alone the signals that have a handler.
  for (const int signal : {SIGWINCH, SIGCONT}) loop.catch_signal(signal);
  return std::make_unique<FullScreenConsole>(loop);
}

}  // namespace tictactoe::client
