#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "client/core/link/link.hpp"
#include "client/core/session/known_room.hpp"
#include "client/core/session/terms.hpp"
#include "client/core/tournament/table.hpp"

namespace tictactoe::client {

/// Says why what the player did came to nothing.
struct Refusal {
  std::string why;
};

/// Something has turned out otherwise than the player would expect.
struct Notice {
  std::string text;
};

/// The room or tournament has a board that the player did not name, and is asked for again with it.
struct OtherBoard {
  Rules board;
  std::string_view place = "room";

  std::string text() const {
    return "This " + std::string{place} + "'s board is " + title_of(board) + '.';
  }
};

inline constexpr auto chat_in_doubt = "Your last message may not have arrived.";

inline constexpr auto removed_by_organiser = "The organiser has removed you from the tournament.";

struct Reconnected {};

/// The list of the server's other rooms has changed, which a player sees while waiting.
struct OthersChanged {};

/// The player is back from the menu or from watching, and needs to see the room again.
struct Returned {};

/// The player has quit a game that can be continued.
struct Suspended {};

/// The player has beaten the computer, and can go on to this level.
struct LevelOffered {
  Level level;
};

/// The room's replay is at another position.
struct Stepped {};

struct TableChanged {
  std::optional<Table> before;
  Table table;
};

struct TableRequested {
  Table table;
};

struct InvitationRequested {};

/// A session reports each change to its listener as one of these.
using SessionEvent = std::variant<Message, Refusal, Notice, OtherBoard, Link::Interrupted,
                                  Reconnected, OthersChanged, Returned, Suspended, LevelOffered,
                                  Stepped, TableChanged, TableRequested, InvitationRequested>;

/// Gives null unless the event is a message of that kind.
template <class Wanted>
const Wanted* message_in(const SessionEvent& event) {
  return std::get_if<Wanted>(std::get_if<Message>(&event));
}

struct SessionSettings {
  Command entry;                   // PLAY, HOTSEAT, WATCH, ENTER or TOURNAMENT
  bool takes_any_board = false;    // as the player has named none
  bool interactive = false;        // a person reads along, and wants scores and tables
  bool seeks_opponents = false;    // in a room: after one has left, and among the others who wait
  bool may_number_name = false;    // in a tournament: if another entrant has the name
  bool can_be_continued = false;   // quitting a running game holds the seat, and does not lose it
  bool hosts = false;              // others may be playing on the server in this process
  bool watches_meanwhile = false;  // from another session, to which Esc leads back
};

/// The player can ask for these in a session, but they are for its owner to carry out.
enum class SessionRequest {
  menu,
  another_board,
  next_level,
  review,
  remove_entrant,
  download,
  quit
};

/// This is what RoomSession and TournamentSession share: playing a game over a link. A command that
/// a break has swallowed is sent again, in a form that cannot count twice. tests/transcripts has
/// the rules.
class Session {
 public:
  enum class State { joining, waiting, changing_rooms, playing, between_games, reconnecting };

  /// The room is still as it was before the event.
  using Listener = std::function<void(const SessionEvent&, const KnownRoom& before)>;

  Session(Link& link, SessionSettings settings, Listener listener);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  /// Call this whenever the transport has an event, and at next_deadline().
  void update(Time now);
  Time next_deadline() const { return link_.next_deadline(); }

  // These are the player's actions. What cannot be right is refused at once, through the listener.
  void move(Cell cell);
  void move_to(std::string_view typed_cell);
  void take_back();
  void ask_for_hint();
  void play_again();  // For a person, this accepts the board that the opponent has offered.
  void offer(Rules board, std::optional<Opening> opening = {});
  void ask_for_another_board();
  void ask_for_next_level();
  void ask_for_review();
  void resign();
  bool say(std::string_view typed);  // false if refused
  void step(Step step);
  void refuse(std::string why) const { emit(Refusal{std::move(why)}); }
  void quit();

  /// A host's quitting may stop the games of others, so it is only a request.
  void ask_to_quit() { settings_.hosts ? request(SessionRequest::quit) : quit(); }
  void request(SessionRequest wanted) { request_ = wanted; }
  std::optional<SessionRequest> take_request() { return std::exchange(request_, {}); }

  /// Gives the number of the last game that the player has seen end, which a review is of.
  std::optional<std::int64_t> last_game() const { return last_game_; }
  void set_last_game(std::optional<std::int64_t> id) { last_game_ = id; }

  /// Gives the player's rating, if their last game has counted for it.
  const std::optional<message::Rating>& new_rating() const { return new_rating_; }

  /// Watching takes a second link, so that the player keeps their own seat or tournament.
  std::optional<command::Watch> take_game_to_watch() { return std::exchange(game_to_watch_, {}); }

  /// Has the listener show the room again, or the table.
  void show_again() const;

  /// Quits, and ends with this failure.
  void fail(std::string why);

  /// Unlike quit(), this first finds out whether the server is there and accepts the name.
  void quit_once_named() { link_.quit({}); }

  /// Goes without a word, so that the server holds the seat.
  void drop();

  State state() const { return state_; }
  const Link& link() const { return link_; }
  const SessionEnd* end() const { return link_.end(); }
  bool is_ending() const { return link_.is_ending(); }
  Time now() const { return link_.now(); }
  const KnownRoom& room() const { return room_; }

  /// Gives the last entry that the server accepted, or else the first.
  const Command& entry() const { return settings_.entry; }
  bool is_entrant() const { return std::holds_alternative<command::Enter>(entry()); }
  bool is_watcher() const { return std::holds_alternative<command::Watch>(entry()); }
  const SessionSettings& settings() const { return settings_; }
  bool wants_another_game() const { return pending_.offer.has_value(); }
  bool awaits_hint() const { return pending_.hint.has_value(); }

  /// Gives the computer's level, if it is the opponent.
  std::optional<Level> level() const;

  /// Gives the PLAY for the next level on these terms, if the player has just beaten the computer.
  std::optional<command::Play> next_level() const;
  bool is_alone() const { return level() || room_.role() == Role::both; }

  /// Gives words such as "lose this game", or none if the player can leave at no cost.
  std::string_view cost_of_leaving() const;

  /// Says whether undo and hints are worth offering. The server decides when they are asked for.
  bool offers_help() const;

  /// Gives a tournament's table as it was last seen, and null outside a tournament.
  virtual const Table* known_table() const { return nullptr; }

  /// Gives it only while the player is at it.
  const Table* shown_table() const { return room_.state ? nullptr : known_table(); }

  /// Says whether the player is the organiser of a tournament that can be started or cancelled.
  virtual bool is_in_charge() const { return false; }

  /// Says whether the room is up to date, and every command has had its answer.
  bool settled() const;

 protected:
  virtual void on_welcome(bool by_token) = 0;
  virtual void on_token_refused() = 0;
  virtual void on_entry_refused(const message::Error& error) = 0;
  virtual void on_message(const Message& message) = 0;
  virtual command::Follow to_follow() const = 0;
  virtual std::optional<Command> before_quit() const { return std::nullopt; }

  bool is(State state) const { return state_ == state && !is_ending(); }
  void emit(const SessionEvent& event) const { listener_(event, room_); }
  void forget_room();
  void enter(Command entry);

  /// Asks again with the board that the error names. Gives false if the player wants no other.
  bool enter_on_other_board(const message::Error& error, std::string_view place);

  static constexpr auto no_connection = "There is no connection. Try again in a moment.";

  Link& link_;
  SessionSettings settings_;
  State state_ = State::joining;
  Command asked_;  // the entry that is on its way, or is to be sent next
  KnownRoom room_;
  std::optional<command::Watch> game_to_watch_;

 private:
  /// These commands are not known to have arrived. Each is tied to the game that it was meant for.
  struct Pending {
    std::optional<command::Move> move;
    std::optional<command::Undo> undo;
    std::optional<command::Guards> hint;
    std::optional<std::int64_t> resignation_of_game;
    std::optional<command::Again> offer;
    std::int64_t offer_after_game = 0;
    int chat_messages = 0;
  };

  void handle(Message message);
  void handle(Link::Welcomed welcomed);
  void handle(Link::Interrupted interrupted);
  void handle(Link::TokenRefused) { on_token_refused(); }
  void process(const message::State& state);
  void process(const message::Hint&) { pending_.hint.reset(); }
  void process(const message::Chat& chat);
  void process(const message::Error& error);
  void process(const auto&) {}

  bool should_report_refusal(std::string_view verb);
  void send_in_room(const Command& command);
  bool has_game() const;
  bool has_running_game() const;
  bool may_offer() const;
  void send_offer(command::Again offer);
  void send_undo();
  void send_pending_again();
  void ask_for_scores();
  void ask_for_rating();
  bool consume_rating(const Message& message);
  bool undo_was_overtaken() const;
  bool may_move() const;
  bool nothing_is_pending() const;
  command::Guards present_position() const { return {room_.state->game, room_.state->moves}; }

  Listener listener_;
  Pending pending_;
  std::optional<SessionRequest> request_;
  std::optional<std::int64_t> last_game_;
  std::optional<message::Rating> new_rating_;
  bool is_reading_rating_ = false;
};

}  // namespace tictactoe::client
