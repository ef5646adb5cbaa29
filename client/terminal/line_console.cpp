#include <deque>
#include <expected>
#include <iostream>

#include <fmt/format.h>

#include "client/core/controls/instruction.hpp"
#include "client/terminal/console.hpp"
#include "client/terminal/standard_streams.hpp"
#include "client/view/narration.hpp"
#include "client/view/words.hpp"
#include "common/base/ascii.hpp"
#include "common/base/take_front.hpp"
#include "common/cli/program.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

void throw_if_quit(std::string_view line) {
  if (equal_ignoring_case(line, "quit") || equal_ignoring_case(line, "q")) throw QuitTyped{};
}

/// A script that organises a tournament gets the final table on standard output, and no more.
class OrganiserConsole final : public LineConsole {
 public:
  using LineConsole::LineConsole;

  void on_event(const SessionEvent& event, const KnownRoom& before) override {
    const auto* change = std::get_if<TableChanged>(&event);
    const bool is_final = change && change->table.is_finished();
    if (is_final) std::cerr << games_played_in(change->table) << '\n';
    (is_final ? std::cout : std::cerr) << text_of(event, before) << std::flush;
  }
};

/// Reads lines from a terminal, a pipe or a file, without ever blocking.
class PlainConsole : public LineConsole {
 public:
  using LineConsole::LineConsole;

 protected:
  bool takes_commands() const override { return true; }

  /// Waits for a line. Gives nothing at the end of the input, or once it is called away.
  std::optional<std::string> read_answer(const bool* is_called_away = nullptr) {
    while (!loop.asked_to_stop()) {
      if (is_called_away && *is_called_away) return std::nullopt;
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
    print_now(question_text(question, true));
    auto answer = read_answer();
    if (!answer) {
      print_now("\n");
      throw Cancelled{};
    }
    // A line of text may be a name, and to a yes or no, `quit` is a no.
    if (!question.choices.empty() && !question.is_yes_or_no) throw_if_quit(*answer);
    return answer;
  }

  void show_progress(std::string_view text) override { print_now(fmt::format("{}\n", text)); }

  using PlainConsole::show;

  ReviewExit show(Review& review, Lookup& lookup) override {
    game_has_begun_ = false;
    if (!review.is_complete()) {
      show_progress("Reviewing the game...");
      PlainConsole::show(review, lookup);
    }
    while (!game_has_begun_) {
      print_now(
          fmt::format("Type back, next, a move's number, {}try to play on from here, or done: ",
                      review.is_in_line() ? "line to leave it, "
                      : review.has_line() ? "line to follow the forced win, "
                                          : ""));
      const auto line = read_answer(&game_has_begun_);
      if (!line) break;
      throw_if_quit(*line);
      if (const auto exit = execute(*line, review)) return *exit;
      print_now(position_text(review));
    }
    return ReviewExit::back;
  }

  void on_event(const SessionEvent& event, const KnownRoom& before) override {
    game_has_begun_ = game_has_begun_ || should_ring_bell(event, before);
    if (before.in_tournament() && should_ring_bell(event, before)) print_now("\a");
    PlainConsole::on_event(event, before);
  }

  void act(Session& session) override {
    if (const auto line = next_line(session); line && !line->empty()) {
      execute(*line, session);
    }
    if (ended()) terminal_is_gone() ? session.drop() : session.quit();
  }

  void wait(const Session& session) override { sleep(session.next_deadline(), true); }

 private:
  bool has_person() const override { return true; }

  NoFlowControl no_flow_control_;
  bool game_has_begun_ = false;  // since a review was opened
};

/// Each line from a pipe or a file waits for its moment.
class ScriptConsole final : public PlainConsole {
 public:
  using PlainConsole::PlainConsole;

  std::optional<std::string> ask(Question question) override {
    // A script gives its name unasked, but the output should show what it chose from.
    if (!question.choices.empty()) print_now(question_text(question) + '\n');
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

bool LineConsole::show(Replay replay) {
  print_now(replay_text(std::move(replay), has_person()));
  return false;
}

ReviewExit LineConsole::show(Review& review, Lookup& lookup) {
  for (review.update(lookup, Clock::now()); !lookup.is_done();
       review.update(lookup, Clock::now())) {
    loop.wait(lookup.next_deadline());
    if (loop.asked_to_stop()) throw Cancelled{};
  }
  print_now(review_text(review));
  return ReviewExit::back;
}

void LineConsole::show(const PlayerPage& page) { print_now(player_text(page)); }

void LineConsole::set_warning(std::string_view text) {
  std::cerr << (text.empty() ? "Games are being saved again." : text) << '\n';
}

void LineConsole::on_event(const SessionEvent& event, const KnownRoom& before) {
  print_now(text_of(event, before));
}

void LineConsole::wait(const Session& session) { loop.wait(session.next_deadline()); }

std::string LineConsole::text_of(const SessionEvent& event, const KnownRoom& before) const {
  const auto window = window_size();
  return narrate(event, before,
                 {invitation_, window ? std::optional{window->width} : std::nullopt,
                  takes_commands(), has_person()});
}

std::unique_ptr<Console> make_line_console(EventLoop& loop, bool with_person, bool organises) {
  if (with_person) return std::make_unique<TypedConsole>(loop);
  if (organises) return std::make_unique<OrganiserConsole>(loop);
  return std::make_unique<ScriptConsole>(loop);
}

}  // namespace tictactoe::client
