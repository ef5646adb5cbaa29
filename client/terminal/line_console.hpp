#pragma once

#include <memory>

#include "client/net/event_loop.hpp"
#include "client/terminal/console.hpp"

namespace tictactoe::client {

/// Prints what happens line by line, and reads nothing. Other consoles add their input to it.
class LineConsole : public Console {
 public:
  explicit LineConsole(EventLoop& loop) : loop{loop} {}

  std::optional<std::string> ask(const Question&) override { return std::nullopt; }
  void show_progress(std::string_view) override {}
  void show(Replay replay) override;
  void set_invitation(Invitation invitation) override { invitation_ = std::move(invitation); }
  void set_warning(std::string_view text) override;
  void hear(const News& news, const KnownRoom& before) override;
  void act(Session&) override {}
  void wait(const Session& session) override;

 protected:
  virtual bool takes_commands() const { return false; }
  std::string text_of(const News& news, const KnownRoom& before) const;

  EventLoop& loop;

 private:
  Invitation invitation_;
};

/// A script that organises a tournament gets the final table on standard output, and no more.
std::unique_ptr<Console> make_organiser_console(EventLoop& loop);

/// Each line that a person types acts at once, or is refused.
std::unique_ptr<Console> make_typed_console(EventLoop& loop);

/// Each line from a pipe or a file waits for its moment.
std::unique_ptr<Console> make_script_console(EventLoop& loop);

}  // namespace tictactoe::client
