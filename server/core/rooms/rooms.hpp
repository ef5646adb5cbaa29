#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/core/archive/archive.hpp"
#include "server/core/rooms/lobby.hpp"

namespace tictactoe::server {

/// Who is in which room, and all that follows from what a match reports: the lines for its members,
/// its record in the archive, and the computer's moves.
class Rooms {
 public:
  Rooms(const Limits& limits, Chance& chance, Searcher& searcher, Schedule& schedule,
        Presence& presence, Archive& archive, Events& events, const Log& log)
      : limits_{limits},
        chance_{chance},
        searcher_{searcher},
        schedule_{schedule},
        presence_{presence},
        archive_{archive},
        events_{events},
        log_{log} {}

  /// They sleep until one of their people is back, or their tournament wakes them.
  void restore(const std::vector<RoomRecord>& rooms, RoomId last);

  /// For a room outside a tournament that has a game, and whose only person is away.
  void put_to_sleep(RoomId id);

  // The ways in, for a player who is in no room.
  Outcome play(PlayerId player, const command::Play& play);
  Outcome hotseat(PlayerId player, const command::Hotseat& hotseat);
  Outcome watch(PlayerId player, const command::Watch& watch);

  // For a player who is in one.
  Outcome reserve(PlayerId player);
  Outcome say(PlayerId player, const ChatText& text);

  /// Nothing else changes a match. What follows is told to all members but `except`.
  Outcome act(RoomId id, const match::Action& action, std::optional<PlayerId> except = {});

  // For any player.
  void leave(PlayerId player);
  void on_drop(PlayerId player);
  void on_return(PlayerId player);
  void remove_player(PlayerId player) { lost_on_time_.erase(player); }

  /// Should the player run out of time in this turn, the refusal is recorded as the cause.
  void note_refusal(PlayerId player, ErrorCode code, const command::Move* move);

  /// The same for the whole game, as the last refusal has ended the player's connection.
  void note_cut_off(PlayerId player, std::string_view cause);

  // For a tournament.
  void open_fixture(const Fixture& fixture, const Terms& terms, const PerMark<Seat>& seats,
                    const match::Arrange& first_game);

  /// That seat forfeits a running game, and the room closes.
  void give_up_seat(RoomId id, Mark leaver, std::optional<PlayerId> except = {});

  /// Any seat that a player who is away has goes to one who is in no room, as if they had resumed.
  void hand_over(PlayerId from, PlayerId to);

  void wake(RoomId id, std::optional<PlayerId> except = {});

  /// A game that is still running is not recorded. Without a leaver, the match is over.
  void close(RoomId id, std::optional<Mark> leaver = {});

  /// For a server that stops for good. What sleeps belongs to another day, and stays.
  void close_all_awake();

  void on_deadline(RoomId id);
  void on_computer_to_move(RoomId id);

  /// Plays the cell on the computer's turn, and otherwise gives it as a hint.
  void take_search_result(RoomId id, Cell cell);

  const Room* room_of(PlayerId player) const;
  bool has_seat(PlayerId player) const;
  const Lobby& lobby() const { return lobby_; }
  std::int64_t games_ended() const { return games_ended_; }
  std::int64_t moves_accepted() const { return moves_accepted_; }

 private:
  struct Reactions;

  void begin_sleep(Room& room);
  void enter(PlayerId player, Room& room, Role role);
  void show_seats(PlayerId player, const Room& room, Role role);
  void show_game(PlayerId player, const Room& room);
  void tell(const Room& room, const Message& message, std::optional<PlayerId> except = {});
  void record_game(Room& room);
  void save(const Room& room);
  void search(Room& room, Level level);
  void cancel_search(Room& room);

  const Limits& limits_;
  Chance& chance_;
  Searcher& searcher_;
  Schedule& schedule_;
  Presence& presence_;
  Archive& archive_;
  Events& events_;
  const Log& log_;
  Lobby lobby_{chance_};
  std::unordered_map<PlayerId, Room*> by_member_;

  /// The numbers of a player's last such games, to tell a move that is late from one that is stale.
  std::unordered_map<PlayerId, std::vector<std::int64_t>> lost_on_time_;
  std::int64_t games_ended_ = 0;
  std::int64_t moves_accepted_ = 0;
};

/// A room or a tournament is entered only by naming its board, so that no program meets one that it
/// cannot play. `entry` is the command that does name it.
std::unexpected<message::Error> refuse_other_board(Rules board, const Command& entry);

}  // namespace tictactoe::server
