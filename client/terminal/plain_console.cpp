#include "client/terminal/plain_console.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/core/interview.hpp"
#include "client/core/script.hpp"
#include "client/terminal/standard_input.hpp"
#include "client/terminal/window_size.hpp"
#include "client/view/narration.hpp"
#include "common/cli/program.hpp"

namespace tictactoe::client {
namespace {

class PlainConsole final : public Console {
 public:
  PlainConsole(EventLoop& loop, bool with_person) : loop_{loop} {
    if (!with_person) script_.emplace();
  }

  std::optional<std::string> ask(const Question& question) override {
    // A script gives its name unasked, but should show what it chose from.
    const bool aloud = !script_ || !question.choices.empty();
    if (aloud) print_now(pose(question) + (script_ ? "\n" : ""));
    while (!loop_.asked_to_stop()) {
      const auto line = input_.next_line();
      if (line && line->too_long) return std::string(StandardInput::max_line_bytes, '?');
      if (line && !(script_ && line->text.empty())) return line->text;
      if (input_.ended()) break;
      wait_for_line(never);
    }
    if (!script_) print_now("\n");
    if (loop_.asked_to_stop() || !script_) throw Cancelled{};
    return std::nullopt;
  }

  void show_progress(std::string_view text) override {
    if (!script_) print_now(fmt::format("{}\n", text));
  }

  void set_invitation(Invitation invitation) override { invitation_ = std::move(invitation); }

  void hear(const News& news, const Table& before) override {
    const auto window = window_size();
    print_now(
        narrate(news, before, invitation_, window ? std::optional{window->width} : std::nullopt));
  }

  void act(Session& session) override {
    if (script_) {
      run_script(session);
    } else if (const auto line = next_line(session); line && !line->empty()) {
      grant(parse_wish(*line), session);
    } else if (input_.ended()) {
      session.quit();
    }
  }

  void wait(const Session& session) override {
    if (script_ ? script_->wants_line() : !input_.ended()) {
      wait_for_line(session.next_deadline());
    } else {
      loop_.wait(session.next_deadline(), EventLoop::Input::ignored);
    }
  }

 private:
  void run_script(Session& session) {
    // Bounded, so that endless input cannot keep the connection from being served.
    for (int n = 0; n < 100; ++n) {
      script_->advance(session);
      if (!script_->wants_line()) return;
      if (const auto line = next_line(session)) {
        script_->add_line(*line);
      } else if (input_.ended()) {
        script_->end();
      } else {
        return;
      }
    }
    loop_.wake();
  }

  std::optional<std::string> next_line(const Session& session) {
    const auto line = input_.next_line();
    if (!line) return std::nullopt;
    if (line->too_long) {
      session.refuse(
          fmt::format("A line can have at most {} bytes.", StandardInput::max_line_bytes));
    }
    return line->text;
  }

  void wait_for_line(Time deadline) {
    if (input_.has_lines()) {
      loop_.wake();
      loop_.wait(deadline, EventLoop::Input::ignored);
    } else {
      loop_.wait(deadline, EventLoop::Input::awaited);
    }
  }

  EventLoop& loop_;
  StandardInput input_;
  std::optional<Script> script_;
  Invitation invitation_;
};

}  // namespace

std::unique_ptr<Console> make_plain_console(EventLoop& loop, bool with_person) {
  return std::make_unique<PlainConsole>(loop, with_person);
}

}  // namespace tictactoe::client
