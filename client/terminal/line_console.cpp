#include <deque>
#include <expected>
#include <iostream>

#include <fmt/format.h>

#include "client/core/controls/instruction.hpp"
#include "client/terminal/console.hpp"
#include "client/terminal/standard_streams.hpp"
#include "client/view/narration.hpp"
#include "client/view/words.hpp"
#include "common/base/take_front.hpp"
#include "common/cli/program.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

/// A script that organises a tournament gets the final table on standard output, and no more.
class OrganiserConsole final : public LineConsole {
 public:
  using LineConsole::LineConsole;

  void hear(const News& news, const KnownRoom& before) override {
    const auto* change = std::get_if<TableChanged>(&news);
    const bool is_final = change && change->table.is_finished();
    if (is_final) std::cerr << games_played_in(change->table) << '\n';
    (is_final ? std::cout : std::cerr) << text_of(news, before) << std::flush;
  }
};

/// Reads lines from a terminal, a pipe or a file, without ever blocking.
class PlainConsole : public LineConsole {
 public:
  using LineConsole::LineConsole;

 protected:
  bool takes_commands() const override { return true; }

  /// Waits for a line, and gives nothing at the end of the input.
  std::optional<std::string> read_answer() {
    while (!loop.asked_to_stop()) {
      if (const auto line = read_line()) {
        if (!*line) throw UsageError{line->error()};
        return **line;
      }
      if (ended()) return std::nullopt;
      sleep(never, true);
    }
    throw Cancelled{};
  }

  /// Does not wait. A line that is too long is refused, and counts as an empty one.
  std::optional<std::string> next_line(const Session& session) {
    const auto line = read_line();
    if (!line) return std::nullopt;
    if (!*line) session.refuse(line->error());
    return line->value_or("");
  }

  void sleep(Time deadline, bool wants_line) {
    if (wants_line && !lines_.empty()) loop.wake();
    const bool reads = wants_line && lines_.empty() && !at_end_;
    loop.wait(deadline, reads ? EventLoop::Input::awaited : EventLoop::Input::ignored);
  }

  bool ended() const { return at_end_ && lines_.empty(); }

 private:
  static constexpr std::size_t longest_line = 4096;

  /// The error is for a line that is too long. It comes without waiting for that line's end.
  using Line = std::expected<std::string, std::string>;

  std::optional<Line> read_line() {
    if (lines_.empty() && !at_end_) {
      const auto bytes = read_ready_input();
      for (const char byte : bytes.value_or("")) push(byte);
      at_end_ = !bytes;
      if (at_end_ && !splitter_.at_line_start()) push('\n');
    }
    return take_front(lines_);
  }

  void push(char byte) {
    const bool was_too_long = splitter_.too_long();
    if (const auto text = splitter_.push(byte)) lines_.emplace_back(trim(with_plain_spaces(*text)));
    if (was_too_long || !splitter_.too_long()) return;
    lines_.emplace_back(std::unexpect,
                        fmt::format("A line can have at most {} bytes.", longest_line));
  }

  LineSplitter splitter_{longest_line};
  std::deque<Line> lines_;
  bool at_end_ = false;
};

/// Each line that a person types acts at once, or is refused.
class TypedConsole final : public PlainConsole {
 public:
  using PlainConsole::PlainConsole;

  std::optional<std::string> ask(Question question) override {
    print_now(pose(question, true));
    if (auto answer = read_answer()) return answer;
    print_now("\n");
    throw Cancelled{};
  }

  void show_progress(std::string_view text) override { print_now(fmt::format("{}\n", text)); }

  void hear(const News& news, const KnownRoom& before) override {
    if (before.in_tournament() && calls_for_bell(news, before)) print_now("\a");
    PlainConsole::hear(news, before);
  }

  void act(Session& session) override {
    if (const auto line = next_line(session); line && !line->empty()) {
      carry_out(*line, session);
    }
    if (ended()) terminal_is_gone() ? session.drop() : session.quit();
  }

  void wait(const Session& session) override { sleep(session.next_deadline(), true); }

 private:
  bool has_person() const override { return true; }

  NoFlowControl no_flow_control_;
};

/// Each line from a pipe or a file waits for its moment.
class ScriptConsole final : public PlainConsole {
 public:
  using PlainConsole::PlainConsole;

  std::optional<std::string> ask(Question question) override {
    // A script gives its name unasked, but the output should show what it chose from.
    if (!question.choices.empty()) print_now(pose(question) + '\n');
    auto answer = read_answer();
    while (answer && answer->empty()) answer = read_answer();
    return answer;
  }

  void act(Session& session) override {
    // The loop is bounded, so that endless input cannot keep the connection from being served.
    for (int n = 0; n < 100; ++n) {
      script_.advance(session);
      if (!script_.wants_line()) return;
      if (const auto line = next_line(session)) {
        script_.add_line(*line);
      } else if (ended()) {
        script_.end();
      } else {
        return;
      }
    }
    loop.wake();
  }

  void wait(const Session& session) override {
    sleep(session.next_deadline(), script_.wants_line());
  }

 private:
  Script script_;
};

}  // namespace

void LineConsole::show(Replay replay) { print_now(replay_text(std::move(replay), has_person())); }

void LineConsole::set_warning(std::string_view text) {
  std::cerr << (text.empty() ? "Games are being saved again." : text) << '\n';
}

void LineConsole::hear(const News& news, const KnownRoom& before) {
  print_now(text_of(news, before));
}

void LineConsole::wait(const Session& session) { loop.wait(session.next_deadline()); }

std::string LineConsole::text_of(const News& news, const KnownRoom& before) const {
  const auto window = window_size();
  return narrate(news, before,
                 {invitation_, window ? std::optional{window->width} : std::nullopt,
                  takes_commands(), has_person()});
}

std::unique_ptr<Console> make_line_console(EventLoop& loop, bool with_person, bool organises) {
  if (with_person) return std::make_unique<TypedConsole>(loop);
  if (organises) return std::make_unique<OrganiserConsole>(loop);
  return std::make_unique<ScriptConsole>(loop);
}

}  // namespace tictactoe::client
