#include "client/engine/engine_console.hpp"

#include <fmt/format.h>

#include "client/core/controls/engine_player.hpp"
#include "client/engine/child_process.hpp"
#include "client/terminal/line_console.hpp"
#include "common/base/errors.hpp"
#include "common/protocol/gomocup.hpp"
#include "common/protocol/line_splitter.hpp"

namespace tictactoe::client {
namespace {

class EngineConsole final : public LineConsole {
 public:
  EngineConsole(EventLoop& loop, std::string program)
      : LineConsole{loop}, program_{std::move(program)} {
    start_engine();
  }

  ~EngineConsole() override { end_engine(); }

  void hear(const News& news, const KnownRoom& before) override {
    const auto* other = std::get_if<OtherBoard>(&news);
    if (other && !gomocup::is_played_on(other->board)) {
      throw Failure{other->text() + " An engine plays only where five in a row win."};
    }
    LineConsole::hear(news, before);
    // Each game of a tournament gets a fresh engine, as RESTART is not among the mandatory
    // commands.
    const auto* state = message_in<message::State>(news);
    const bool is_another_game = state && last_game_ && last_game_ != state->game;
    if (is_another_game && process_) start_engine();
    if (state) last_game_ = state->game;
  }

  void act(Session& session) override {
    if (!process_) return;
    for (const char byte : process_->receive()) {
      if (const auto line = splitter_.push(byte)) player_.hear(*line, session);
    }
    player_.advance(session);
    process_->send(player_.take_output());
    if (const auto fate = process_->fate()) session.fail(fmt::format("The engine {}.", *fate));
    if (session.is_ending()) end_engine();
  }

  void wait(const Session& session) override {
    const Time engine_due = process_ ? player_.next_deadline() : never;
    loop.wait(std::min(session.next_deadline(), engine_due), EventLoop::Input::ignored);
  }

 private:
  void start_engine() {
    end_engine();
    process_.emplace(loop.context(), program_);
    splitter_ = LineSplitter{gomocup::max_line_bytes};
    player_ = {};
  }

  void end_engine() {
    if (process_) process_->send("END\r\n");
    process_.reset();
  }

  std::string program_;
  std::optional<ChildProcess> process_;
  LineSplitter splitter_{gomocup::max_line_bytes};
  EnginePlayer player_;
  std::optional<std::int64_t> last_game_;
};

}  // namespace

std::unique_ptr<Console> make_engine_console(EventLoop& loop, const std::string& program) {
  return std::make_unique<EngineConsole>(loop, program);
}

}  // namespace tictactoe::client
