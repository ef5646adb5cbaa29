#pragma once

#include <expected>
#include <optional>
#include <set>
#include <string>

#include "common/protocol/command.hpp"
#include "server/core/chat_allowance.hpp"
#include "server/core/match.hpp"
#include "server/core/player.hpp"

namespace tictactoe::server {

/// A command either takes effect, or is refused and changes nothing.
using Outcome = std::expected<void, ErrorCode>;

/// Two seats, any number of watchers, and their match. Tells them all of whatever happens in it.
class Room {
 public:
  Room(RoomName name, std::optional<Seconds> clock, Context& context);

  const RoomName& name() const { return name_; }
  std::optional<Seconds> clock() const { return clock_; }
  bool waiting() const { return !match_; }
  const Board& board() const { return match_->game().board(); }
  message::Listing listing() const;

  // Ways in. The first three open the room; the match starts once both seats are filled.
  void seat_first(Player& player);
  void seat_against_computer(Player& player, Level level);
  void seat_twice(Player& player, const Name& x_name);
  void seat_second(Player& player);
  void add_watcher(Player& watcher);

  /// Sends all that someone who enters needs to know.
  void show_to(const Player& player) const;

  /// Tells the others that a player has dropped or is back.
  void announce_presence(const Player& player) const;

  // For a seated player, once the match has started.
  Outcome move(const Player& player, const command::Move& move);
  Outcome resign(const Player& player);
  Outcome offer_again(const Player& player);

  Outcome say(const Player& speaker, const ChatText& text);

  // Ways out. After close(), the room is empty and must go.
  void remove_watcher(Player& watcher);
  void close(Player& leaver);

 private:
  void take_seat(Player& player, Role role);
  void start_match(std::string_view x_name);
  void restart_clock();
  void update_game(const Game& game);
  void let_computer_move();
  Mark acting_mark(const Player& player) const;

  message::Seat seat_message(Mark mark) const;
  message::State state_message() const;

  template <class Action>
  void for_each_member(const Action& action) const;
  void broadcast(const Message& message, const Player* except = nullptr) const;
  void broadcast_state() const;

  RoomName name_;
  std::optional<Seconds> clock_;
  Context& context_;

  PerMark<Player*> seats_;  // one player twice in a hot-seat room; no X against the computer
  PerMark<std::string> labels_;
  std::optional<Level> computer_;
  std::set<Player*> watchers_;

  std::optional<Match> match_;
  Alarm move_clock_;
  PerMark<ChatAllowance> seat_chat_;
  ChatAllowance watcher_chat_;
};

}  // namespace tictactoe::server
