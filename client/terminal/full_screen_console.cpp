#include <csignal>
#include <deque>
#include <utility>

#include "client/terminal/console.hpp"
#include "client/terminal/curses_terminal.hpp"
#include "client/terminal/standard_streams.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/words.hpp"
#include "common/base/take_front.hpp"
#include "common/cli/program.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

class FullScreenConsole final : public Console {
 public:
  explicit FullScreenConsole(EventLoop& loop) : loop_{loop} {}
  FullScreenConsole(const FullScreenConsole&) = delete;
  FullScreenConsole& operator=(const FullScreenConsole&) = delete;

  ~FullScreenConsole() override {
    terminal_.reset();
    print_now(last_result_ + end_message_);
  }

  std::optional<std::string> ask(Question question) override {
    question.draft = printable(question.draft);
    const auto view = [&](Size size) {
      if (!background_status_.empty() && !question.is_yes_or_no) question.note = background_status_;
      return question_screen(question, size);
    };
    while (true) {
      const Input key = next_key(view);
      if (key == Input{Key::escape}) return std::nullopt;
      if (auto answer = press_on(question, key)) return answer;
    }
  }

  bool show(Replay replay) override {
    while (true) {
      const Input key =
          as_command(next_key([&](Size size) { return replay_screen(replay, scroll_, size); }));
      if (key == Input{U'q'} || key == Input{Key::escape}) throw BackedOut{key == Input{U'q'}};
      if (key == Input{U'v'}) return true;
      if (const auto step = step_of(key)) replay.step(*step);
    }
  }

  ReviewExit show(Review& review, Lookup& lookup) override {
    const auto view = [&](Size size) {
      return review_screen(review, background_status_, scroll_, size);
    };
    for (game_has_begun_ = false; !game_has_begun_;) {
      review.update(lookup, Clock::now());
      const auto key = key_by(lookup.next_deadline(), view);
      if (const auto exit = key ? press_on(review, *key) : std::nullopt) return *exit;
    }
    return ReviewExit::back;
  }

  void show(const PlayerPage& page) override {
    for (std::size_t first = 0;;) {
      const Input key =
          as_command(next_key([&](Size size) { return player_screen(page, first, size); }));
      if (key == Input{U'q'} || key == Input{Key::escape}) return;
      if (key == Input{Key::up} && first > 0) --first;
      if (key == Input{Key::down} && first + 1 < page.opponents.size()) ++first;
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

  void reset() override {
    controls_.reset();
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

  void on_event(const SessionEvent& event, const KnownRoom& before) override {
    if (message_in<message::Pong>(event)) return;
    redraw_at_ = at_once;
    controls_.on_event(event, before);
    const std::string missed = is_in_background_ ? line_for_menu(event, before) : "";
    if (!missed.empty()) background_status_ = missed;
    game_has_begun_ = game_has_begun_ || should_ring_bell(event, before);
    if (should_ring_bell(event, before) || (!missed.empty() && !before.watching()))
      CursesTerminal::ring_bell();
    note_exit_text(event, before);
  }

  void act(Session& session) override {
    is_in_background_ = false;
    background_status_.clear();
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

  /// Keeps what is to stay in the terminal at the end.
  void note_exit_text(const SessionEvent& event, const KnownRoom& before) {
    if (std::holds_alternative<Suspended>(event)) end_message_ = how_to_continue;
    if (const auto* change = std::get_if<TableChanged>(&event)) {
      last_result_ = table_text(change->table);
      end_message_.clear();
    } else if (const auto* state = message_in<message::State>(event)) {
      last_result_ = exit_text(*state, before);
      end_message_.clear();
    } else if (const auto* closed = message_in<message::Closed>(event)) {
      if (closed->reason != ClosedReason::left) end_message_ = closed->text + '\n';
    } else if (const auto* finished = message_in<message::Finished>(event)) {
      if (finished->removed) end_message_ = std::string{removed_by_organiser} + '\n';
    } else if (const auto* bye = message_in<message::Bye>(event)) {
      if (auto loss = result_of_quitting(*bye, before, true); !loss.empty())
        last_result_ = std::move(loss);
    }
  }

  std::optional<Input> next_input() {
    return typed_ahead_.empty() ? terminal_->next_input() : take_front(typed_ahead_);
  }

  /// Shows the view until a key comes.
  Input next_key(const std::function<Canvas(Size)>& view) {
    while (true) {
      if (const auto key = key_by(never, view)) return *key;
    }
  }

  /// Gives a key that has come, or else shows the view until anything happens.
  std::optional<Input> key_by(Time deadline, const std::function<Canvas(Size)>& view) {
    is_in_background_ = true;
    if (loop_.asked_to_stop() || terminal_is_gone()) throw Cancelled{};
    if (auto input = next_input()) {
      controls_.note_answer(*input, Clock::now());
      return input;
    }
    terminal_->show(view);
    loop_.wait(std::min(deadline, terminal_->input_deadline()), EventLoop::Input::awaited);
    return std::nullopt;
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
  std::string end_message_;
  Time redraw_at_ = at_once;
  bool more_input_ = false;
  bool game_has_begun_ = false;    // since a review was opened
  std::deque<Input> typed_ahead_;  // during a look-up
  bool is_in_background_ = false;  // while a menu or a review hides the session
  std::string background_status_;  // the latest that has happened there
};

}  // namespace

std::unique_ptr<Console> make_full_screen_console(EventLoop& loop) {
  if (!CursesTerminal::available()) return nullptr;
  // This must come before ncurses starts, which leaves alone the signals that have a handler.
  for (const int signal : {SIGWINCH, SIGCONT}) loop.catch_signal(signal);
  return std::make_unique<FullScreenConsole>(loop);
}

}  // namespace tictactoe::client
