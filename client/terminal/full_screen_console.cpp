#include <csignal>
#include <deque>
#include <utility>

#include "client/terminal/console.hpp"
#include "client/terminal/curses_terminal.hpp"
#include "client/terminal/standard_streams.hpp"
#include "client/view/drawing/text_layout.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/words.hpp"
#include "common/base/take_front.hpp"
#include "common/cli/program.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

/// Gives what a player who is in the menu should know of the room, if anything.
std::string line_for(const News& news, const KnownRoom& before) {
  if (const auto* state = message_in<message::State>(news)) return state->text;
  if (const auto* offer = message_in<message::Offer>(news)) return offer_text(*offer, before);
  if (const auto* chat = message_in<message::Chat>(news)) return "Chat: " + fit(chat->text, 70);
  if (const auto* bye = message_in<message::Bye>(news)) return bye->text;
  const auto* closed = message_in<message::Closed>(news);
  return closed ? closed->text : "";
}

class FullScreenConsole final : public Console {
 public:
  explicit FullScreenConsole(EventLoop& loop) : loop_{loop} {}
  FullScreenConsole(const FullScreenConsole&) = delete;
  FullScreenConsole& operator=(const FullScreenConsole&) = delete;

  ~FullScreenConsole() override {
    terminal_.reset();
    print_now(last_result_ + closing_words_);
  }

  std::optional<std::string> ask(Question question) override {
    question.draft = printable(question.draft);
    const auto view = [&](Size size) {
      if (!meanwhile_.empty() && !question.is_yes_or_no) question.note = meanwhile_;
      return question_screen(question, size);
    };
    while (true) {
      const Input key = next_key(view);
      if (key == Input{Key::escape}) return std::nullopt;
      if (auto answer = press_on(question, key)) return answer;
    }
  }

  void show(Replay replay) override {
    while (true) {
      const Input key =
          as_command(next_key([&](Size size) { return replay_screen(replay, scroll_, size); }));
      if (key == Input{U'q'} || key == Input{Key::escape}) throw BackedOut{key == Input{U'q'}};
      if (const auto step = step_of(key)) replay.step(*step);
    }
  }

  void show_progress(std::string_view text) override {
    terminal_->show([&](Size size) { return progress_screen(text, size); });
  }

  void await_look_up(Time deadline) override {
    constexpr std::size_t most_typed_ahead = 100;
    while (const auto input = terminal_->next_input()) {
      if (input == Input{Key::escape}) {
        typed_ahead_.clear();
        throw BackedOut{};
      }
      if (typed_ahead_.size() < most_typed_ahead) typed_ahead_.push_back(*input);
    }
    if (terminal_is_gone()) throw Cancelled{};
    loop_.wait(std::min(deadline, terminal_->input_deadline()), EventLoop::Input::awaited);
  }

  void start_afresh() override {
    controls_.start_afresh();
    warning_.clear();
    set_invitation({});
  }

  void set_invitation(Invitation invitation) override {
    invitation_ = std::move(invitation);
    redraw_at_ = at_once;
  }

  void set_warning(std::string_view text) override {
    warning_ = text;
    redraw_at_ = at_once;
  }

  void hear(const News& news, const KnownRoom& before) override {
    if (message_in<message::Pong>(news)) return;
    redraw_at_ = at_once;
    controls_.hear(news, before);
    const std::string missed = is_elsewhere_ ? line_for(news, before) : "";
    if (!missed.empty()) meanwhile_ = missed;
    if (calls_for_bell(news, before) || (!missed.empty() && !before.watching()))
      CursesTerminal::ring_bell();
    if (std::holds_alternative<Suspended>(news)) closing_words_ = how_to_continue;
    if (const auto* change = std::get_if<TableChanged>(&news)) {
      last_result_ = table_text(change->table);
      closing_words_.clear();
    } else if (const auto* state = message_in<message::State>(news)) {
      last_result_ = parting_words(*state, before);
      closing_words_.clear();
    } else if (const auto* closed = message_in<message::Closed>(news)) {
      if (closed->reason != ClosedReason::left) closing_words_ = closed->text + '\n';
    } else if (const auto* bye = message_in<message::Bye>(news)) {
      if (auto loss = words_on_quitting(*bye, before, true); !loss.empty())
        last_result_ = std::move(loss);
    }
  }

  void act(Session& session) override {
    is_elsewhere_ = false;
    meanwhile_.clear();
    if (terminal_is_gone()) session.drop();
    // Keys are taken one at a time, so that the next meets the game as this one leaves it.
    const auto input = next_input();
    more_input_ = input.has_value();
    if (!input) return;
    redraw_at_ = at_once;
    controls_.press(*input, session);
  }

  void wait(const Session& session) override {
    if (more_input_) {
      loop_.wake();  // More keys may have been read with that one.
      loop_.wait(never);
      return;
    }
    // A host wakes for all that its server does, most of which changes nothing here.
    if (redraw_at_ <= Clock::now() || terminal_->resized()) redraw(session);
    loop_.wait(std::min({session.next_deadline(), redraw_at_, terminal_->input_deadline()}),
               EventLoop::Input::awaited);
  }

 private:
  static constexpr Time at_once{};

  std::optional<Input> next_input() {
    return typed_ahead_.empty() ? terminal_->next_input() : take_front(typed_ahead_);
  }

  /// Shows the view until a key comes.
  Input next_key(const std::function<Canvas(Size)>& view) {
    is_elsewhere_ = true;
    while (!loop_.asked_to_stop() && !terminal_is_gone()) {
      if (const auto input = next_input()) {
        controls_.note_answer(*input, Clock::now());
        return *input;
      }
      terminal_->show(view);
      loop_.wait(terminal_->input_deadline(), EventLoop::Input::awaited);
    }
    throw Cancelled{};
  }

  void redraw(const Session& session) {
    const Scene scene{session, controls_, invitation_, Clock::now(), scroll_, warning_};
    terminal_->show([&](Size size) { return game_screen(scene, size); });
    redraw_at_ = next_redraw(scene);
  }

  EventLoop& loop_;
  std::optional<CursesTerminal> terminal_{std::in_place};
  GameControls controls_;
  Invitation invitation_;
  std::string warning_;
  Point scroll_;
  std::string last_result_;
  std::string closing_words_;
  Time redraw_at_ = at_once;
  bool more_input_ = false;
  std::deque<Input> typed_ahead_;  // during a look-up
  bool is_elsewhere_ = false;      // than in the session, which goes on
  std::string meanwhile_;          // the latest that has happened there
};

}  // namespace

std::unique_ptr<Console> make_full_screen_console(EventLoop& loop) {
  if (!CursesTerminal::available()) return nullptr;
  // This must come before ncurses starts, which leaves alone the signals that have a handler.
  for (const int signal : {SIGWINCH, SIGCONT}) loop.catch_signal(signal);
  return std::make_unique<FullScreenConsole>(loop);
}

}  // namespace tictactoe::client
