#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>

#include "client/core/link/link.hpp"
#include "client/core/session/known_room.hpp"
#include "client/core/session/lookout.hpp"
#include "client/core/session/news.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/session/unanswered.hpp"

namespace tictactoe::client {

struct SessionSettings {
  Identity identity;
  Command entry;  // PLAY, HOTSEAT, WATCH, ENTER or TOURNAMENT
  Patience patience = Patience::for_the_grace;

  /// Waits for the next opponent when one leaves, and meanwhile looks for others who wait.
  bool seeks_opponents = false;

  /// The player has named no board, and so takes that of the room.
  bool takes_any_board = false;

  /// Asks for what only a reader wants: the score of all time, and an entrant's table as it
  /// changes.
  bool keeps_informed = false;
};

/// What a player knows and may do on a server. A command that a broken connection has swallowed is
/// sent again on the next one, in a form that cannot count twice. tests/transcripts has the rules.
class Session {
 public:
  struct Joining {
    Command entry;
  };
  struct Waiting {
    Lookout lookout;
  };
  struct Playing {};
  struct Returning {};
  struct Leaving {
    SessionEnd end;
    Time deadline = never;  // for the server's goodbye
  };
  /// Has asked to leave the room where it waited, in which a game may yet begin.
  struct ChangingRooms {
    Command entry;
  };
  /// In a tournament or at its head, and in no room.
  struct AtTable {
    Time next_look;
  };
  using State = std::variant<Joining, Waiting, Playing, Returning, Leaving, AtTable, ChangingRooms,
                             SessionEnd>;

  /// Called while the session's room is still as it was before the news.
  using Listener = std::function<void(const News&, const Session&)>;

  Session(Transport& transport, SessionSettings settings, Listener listener, Time now);

  /// To be called whenever the transport has news, and at next_deadline().
  void update(Time now);
  Time next_deadline() const;

  // What the player does. What cannot be right is refused on the spot, through the listener.
  bool may_move() const;
  void move(Cell cell);
  void take_back();
  void ask_for_hint();
  void play_again();
  void resign();
  bool say(std::string_view typed);  // false if refused
  void join(const message::Listing& other);
  void step(Step step);
  void recall_table() const;
  void quit() { quit_with({SessionEnd::Cause::quit}); }
  void refuse(std::string why) const { tell(Refusal{std::move(why)}); }

  /// Unlike quit(), this first finds out whether the server is there and accepts the name.
  void quit_once_named() { leave({SessionEnd::Cause::quit}); }

  /// Quits, and ends with this failure.
  void fail(std::string why) { quit_with({SessionEnd::Cause::quit, std::move(why)}); }

  /// Goes without a word, so that the server holds the seat.
  void drop() { finish({SessionEnd::Cause::dropped}); }

  // What an organiser does. One who quits cancels.
  void start_tournament();
  void cancel_tournament();
  void ask_to_watch(std::size_t row);

  /// Watching is for a second session, as leaving a room that has just closed would end this one's
  /// part.
  std::optional<command::Watch> take_game_to_watch() { return std::exchange(game_to_watch_, {}); }

  const State& state() const { return state_; }
  const SessionEnd* end() const { return std::get_if<SessionEnd>(&state_); }
  bool is_ending() const { return is<Leaving, SessionEnd>(); }
  const KnownRoom& room() const { return room_; }
  const Command& entry() const { return entry_; }
  Time now() const { return now_; }
  std::optional<Time> grace_ends() const { return link_.grace_ends(); }
  bool awaits_restart() const { return link_.awaits_restart(); }
  std::optional<std::uint16_t> web_port() const { return link_.web_port(); }
  const std::optional<Table>& table() const { return table_; }
  bool is_entrant() const { return std::holds_alternative<command::Enter>(entry_); }
  bool is_organiser() const { return std::holds_alternative<command::Organise>(entry_); }
  bool leads_unfinished_tournament() const;

  /// Whether a tournament's table is what the player has to look at.
  bool shows_table() const { return table_ && !room_.state; }
  std::span<const message::Listing> others_waiting() const;
  bool came_to_watch() const { return std::holds_alternative<command::Watch>(entry_); }
  bool wants_another_game() const { return unanswered_.offer_after_game.has_value(); }

  bool awaits_hint() const { return unanswered_.hint.has_value(); }

  /// Whether undo and hints are worth offering. The server decides when they are asked for.
  bool offers_help() const;

  /// Whether the room is up to date, and every command has had its answer.
  bool settled() const;

 private:
  static constexpr auto no_connection = "There is no connection. Try again in a moment.";

  template <class... Wanted>
  bool is() const {
    return (std::holds_alternative<Wanted>(state_) || ...);
  }

  void handle(const Message& message);
  void handle(Link::Named);
  void handle(Link::Resumed);
  void handle(Link::Interrupted interrupted);
  void handle(Link::TokenRefused);
  void handle(const SessionEnd& end);

  void react(const message::Welcome& welcome) { name_ = welcome.name; }
  void react(const message::Room& entered);
  void react(const message::Waiting&);
  void react(const message::State& state);
  void react(const message::Hint&) { unanswered_.hint.reset(); }
  void react(const message::Chat& chat);
  void react(const message::Listing& listing);
  void react(const message::End&);
  void react(const message::Closed&);
  void react(const message::Error& error);
  void react(const message::Bye& bye);
  void react(const message::Tournament& heading);
  void react(const message::Entered&);
  void react(const message::Finished& finished);
  void react(const auto&) {}

  void go_to_table();
  void look_at_table();
  void follow_table(const Message& message);
  void miss_tournament();
  void open_anew();

  void enter(Command entry);
  void turned_away(const message::Error& error);
  void send_in_room(const Command& command);
  void quit_with(SessionEnd end);
  void leave(SessionEnd end);
  void say_goodbye();
  void finish(SessionEnd end);
  void tell(const News& news) const { listener_(news, *this); }
  bool has_game() const;
  bool has_running_game() const;
  bool nothing_is_on_its_way() const;
  bool may_ask_for_help() const;
  command::Guards present_position() const;

  Link link_;
  Command entry_;  // the last that was accepted, or the first
  bool seeks_opponents_;
  bool takes_any_board_;
  bool keeps_informed_;
  Listener listener_;
  State state_;
  KnownRoom room_;
  Unanswered unanswered_;
  std::string name_;
  bool has_been_at_table_ = false;
  bool looks_on_ = false;  // an organiser whom the server no longer knows
  TableReader table_reader_;
  std::optional<Table> table_;
  std::optional<command::Watch> game_to_watch_;
  Time now_;
};

}  // namespace tictactoe::client
