#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/core/controls/input.hpp"
#include "client/core/lookup/review.hpp"
#include "client/core/session/session.hpp"
#include "client/core/setup/dialog.hpp"
#include "client/net/event_loop.hpp"
#include "client/view/invitation.hpp"

namespace tictactoe::client {

/// A console is the player's side of the program, line by line or on the full screen. A question
/// or a review may end in QuitTyped.
class Console {
 public:
  virtual ~Console() = default;

  /// Gives nothing if the player backs out or the input has ended. Throws Cancelled on Ctrl-C.
  virtual std::optional<std::string> ask(Question question) = 0;

  /// Says what the program is looking up.
  virtual void show_progress(std::string_view text) = 0;

  /// Sleeps during that look-up, until more of its answer may have come. Throws BackedOut on Esc.
  virtual void await_look_up(Time deadline) = 0;

  /// Shows it, and gives true if the player asks for its review. Throws BackedOut if they have had
  /// to leave it, and Cancelled on Ctrl-C.
  virtual bool show(Replay replay) = 0;

  /// Shows the review, which the look-up fills in, until the player leaves it or their next game
  /// begins. Throws Failure and Cancelled.
  virtual ReviewExit show(Review& review, Lookup& lookup) = 0;

  /// Throws Cancelled on Ctrl-C.
  virtual void show(const PlayerPage& page) = 0;

  /// Forgets all of the last session.
  virtual void reset() = 0;

  /// Sets what is shown whenever the player waits for others.
  virtual void set_invitation(Invitation invitation) = 0;

  /// Shows that games are not being saved, until it is called with an empty text.
  virtual void set_warning(std::string_view text) = 0;

  /// This is the session's listener.
  virtual void on_event(const SessionEvent& event, const KnownRoom& before) = 0;

  /// Acts on what the player has entered, if anything.
  virtual void act(Session& session) = 0;

  /// Shows the session, and sleeps until there may be something to do.
  virtual void wait(const Session& session) = 0;
};

/// Says whether a game begins or goes on that the player may have stopped looking out for.
inline bool should_ring_bell(const SessionEvent& event, const KnownRoom& before) {
  if (const auto* change = std::get_if<TableChanged>(&event))
    return before.running() && change->before && change->before->heading.paused &&
           !change->table.heading.paused;
  const auto* state = message_in<message::State>(event);
  if (!state || before.watching()) return false;
  return before.waiting ||
         (before.in_tournament() && (!before.state || before.state->game != state->game));
}

/// Gives null if the terminal cannot do it. However the console ends, it gives the terminal back as
/// it was, and prints the last result so that it stays visible.
std::unique_ptr<Console> make_full_screen_console(EventLoop& loop);

/// Prints what happens line by line, and reads nothing. Other consoles add their input to it.
class LineConsole : public Console {
 public:
  explicit LineConsole(EventLoop& loop) : loop{loop} {}

  std::optional<std::string> ask(Question) override { return std::nullopt; }
  void show_progress(std::string_view) override {}
  void await_look_up(Time deadline) override { loop.wait(deadline); }
  bool show(Replay replay) override;
  ReviewExit show(Review& review, Lookup& lookup) override;
  void show(const PlayerPage& page) override;
  void reset() override { invitation_ = {}; }
  void set_invitation(Invitation invitation) override { invitation_ = std::move(invitation); }
  void set_warning(std::string_view text) override;
  void on_event(const SessionEvent& event, const KnownRoom& before) override;
  void act(Session&) override {}
  void wait(const Session& session) override;

 protected:
  virtual bool takes_commands() const { return false; }
  virtual bool has_person() const { return false; }
  std::string text_of(const SessionEvent& event, const KnownRoom& before) const;

  EventLoop& loop;

 private:
  Invitation invitation_;
};

std::unique_ptr<Console> make_line_console(EventLoop& loop, bool with_person, bool organises);

}  // namespace tictactoe::client
