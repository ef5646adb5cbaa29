#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "client/core/channel.hpp"
#include "client/core/table.hpp"
#include "client/core/unanswered.hpp"

namespace tictactoe::client {

/// Who comes to a server, and for what.
struct Visit {
  Name name;
  Command entry;                         // PLAY, HOTSEAT or WATCH
  bool waits_for_next_opponent = false;  // when one leaves
};

struct Refusal {
  std::string why;
};
struct Reconnecting {};
struct Reconnected {};

/// What a player should be told.
using News = std::variant<Message, Refusal, Reconnecting, Reconnected>;

struct SessionEnd {
  enum class Kind { normal, failure, name_refused };

  Kind kind = Kind::normal;
  std::string cause;
};

/// One visit to a server: what the player knows and may do. A wish that a broken connection has
/// swallowed is sent again on the next one, in a form that cannot count twice.
class Session {
 public:
  /// Called with the table as it was before the news.
  using Listener = std::function<void(const News&, const Table&)>;

  Session(Transport& transport, Visit visit, Listener listener, Time now);

  /// To be called whenever the transport has news, and at next_deadline().
  void update(Time now);
  Time next_deadline() const;

  // The player's wishes. One that cannot be right is refused on the spot, through the listener.
  void move(Cell cell);
  void play_again();
  void resign();
  bool say(std::string_view typed);  // false if refused
  void quit();
  void refuse(std::string why) const { listener_(Refusal{std::move(why)}, table_); }

  /// Gives the name and quits, without entering a room if it is not too late for that.
  void quit_once_named();

  const Table& table() const { return table_; }
  const std::optional<SessionEnd>& end() const { return end_; }
  std::optional<Time> reconnecting_until() const { return channel_.reconnecting_until(); }
  bool came_to_watch() const { return std::holds_alternative<command::Watch>(visit_.entry); }
  bool wants_another_game() const { return unanswered_.offer_after_game.has_value(); }

  /// Whether the table is up to date, and every wish has had its answer.
  bool settled() const;

 private:
  void handle(const Message& message);
  void handle(const Channel::Interrupted&);
  void handle(const Channel::GaveUp& gave_up);

  void react(const message::Hello& hello);
  void react(const message::Welcome& welcome);
  void react(const message::Room&) { phase_ = Phase::entering; }
  void react(const message::Waiting&) { caught_up(); }
  void react(const message::State& state);
  void react(const message::Chat& chat);
  void react(const message::Closed&);
  void react(const message::Error& error);
  void react(const message::Bye& bye);
  void react(const auto&) {}

  void enter_room();
  void start_afresh();
  void caught_up();
  bool leaving() const { return end_ || stop_waiting_for_bye_ != never; }
  void send_wish(const Command& command);
  void forget_room();
  bool has_game() const;
  bool has_running_game() const;
  void finish(SessionEnd::Kind kind, std::string cause = {});

  enum class Phase { naming, resuming, lobby, entering, in_room };

  Channel channel_;
  Visit visit_;
  Listener listener_;
  Table table_;
  Time now_;
  Phase phase_ = Phase::naming;
  std::optional<std::string> token_;
  Unanswered unanswered_;

  /// Sent on connections that we gave up. One may yet arrive, and replace the one that we use.
  int stray_resumes_ = 0;

  bool has_been_in_room_ = false;
  bool quits_once_named_ = false;
  Time stop_waiting_for_bye_ = never;
  std::optional<SessionEnd> end_;
};

}  // namespace tictactoe::client
