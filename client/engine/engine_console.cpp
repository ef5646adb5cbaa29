#include "client/engine/engine_console.hpp"

#include <fmt/format.h>

#include "client/core/controls/engine_player.hpp"
#include "client/engine/child_process.hpp"
#include "client/view/plain/narration.hpp"
#include "common/cli/program.hpp"
#include "common/protocol/gomocup.hpp"
#include "common/protocol/line_splitter.hpp"

namespace tictactoe::client {
namespace {

class EngineConsole final : public Console {
 public:
  EngineConsole(EventLoop& loop, const std::string& program)
      : loop_{loop}, process_{std::in_place, loop.context(), program} {}

  ~EngineConsole() override { end_engine(); }

  std::optional<std::string> ask(const Question&) override { return std::nullopt; }
  void show_progress(std::string_view) override {}
  void set_invitation(Invitation invitation) override { invitation_ = std::move(invitation); }

  void hear(const News& news, const KnownRoom& before) override {
    const auto* other = std::get_if<OtherBoard>(&news);
    if (other && !gomocup::is_played_on(other->board)) {
      throw Failure{other->text() + " An engine plays only where five in a row win."};
    }
    print_now(narrate(news, before, {.invitation = invitation_, .says_what_to_type = false}));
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
    loop_.wait(std::min(session.next_deadline(), engine_due), EventLoop::Input::ignored);
  }

 private:
  void end_engine() {
    if (process_) process_->send("END\r\n");
    process_.reset();
  }

  EventLoop& loop_;
  std::optional<ChildProcess> process_;
  LineSplitter splitter_{gomocup::max_line_bytes};
  EnginePlayer player_;
  Invitation invitation_;
};

}  // namespace

std::unique_ptr<Console> make_engine_console(EventLoop& loop, const std::string& program) {
  return std::make_unique<EngineConsole>(loop, program);
}

}  // namespace tictactoe::client
