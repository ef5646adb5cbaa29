#pragma once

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

/// For a script that organises a tournament: standard output gets the final table, and no more.
class OrganiserConsole final : public LineConsole {
 public:
  using LineConsole::LineConsole;

  void hear(const News& news, const KnownRoom& before) override;
};

}  // namespace tictactoe::client
