#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/core/lookup/replay.hpp"

namespace tictactoe::client {

struct SeatHolder {
  std::string name;
  std::optional<Time> away_until;
  bool is_computer = false;  // known only where it needs time to think
};

/// After a break, a tournament may be paused, until its table says whether it is. No clock or grace
/// runs during a pause.
enum class Pause { none, possible, confirmed };

/// This is what the player knows of the room. All of it is the server's word.
struct KnownRoom {
  std::optional<message::Room> info;
  PerMark<std::optional<SeatHolder>> seats;
  std::optional<message::Waiting> waiting;
  std::optional<message::State> state;
  std::optional<Time> turn_ends;
  std::optional<Cell> hint;
  PerMark<std::optional<message::Offer>> offers;
  std::map<std::int64_t, Cell> moves;  // of this game by number, as far as the player has seen them
  std::optional<Score> all_time;       // of two who have met before
  std::optional<Replay> replay;        // of the game that is over, once the player steps through it
  std::vector<message::Listing> others;  // the server's other rooms, while the player waits
  std::deque<message::Chat> chat;        // the latest, oldest first
  Pause pause = Pause::none;
  std::optional<Grid> laid;             // the marks with which this game began, if they were seen
  std::map<std::string, Level> beaten;  // the player's highest level without help, by board
  std::optional<bool> has_time_limit;   // of the tournament, if its table was seen

  /// Notes what the message says of the room, if anything.
  void apply(const Message& message, Time now);

  /// Gives the score of all time, unless this room has seen all of it.
  std::optional<Score> all_time_by(const message::Tally& tally) const;

  /// Gives what is on the board: the state, or the position that the player has stepped to.
  const message::State& shown() const;

  /// Gives null unless the opponent wants another game.
  const message::Offer* opponents_offer() const;

  /// Says whether the hint is for the present position.
  bool could_show(const message::Hint& given) const;

  /// Forgets the room, but not what was said there, the levels beaten, or what a table has told.
  void clear();

  Role role() const { return info ? info->you : Role::watcher; }
  bool watching() const { return info && info->you == Role::watcher; }
  bool in_tournament() const { return info && info->tournament; }
  bool running() const { return state && !state->over(); }
  bool over() const { return state && state->over(); }
  bool my_turn() const { return running() && plays(role(), *state->turn); }
  bool is_computer(std::optional<Mark> mark) const {
    return mark && seats[*mark] && seats[*mark]->is_computer;
  }
  Rules board() const { return info ? info->board : Rules{}; }
  Opening opening() const { return info ? info->opening : Opening::none; }
  std::string name_of(Mark mark) const;
};

/// Says in a person's words that a player has gone. It names no winner of a tournament's game that
/// was left or missed before any move, because within a time limit that counts for nobody.
void reword_result(message::State& state, const KnownRoom& room, bool for_person);

/// Gives the one small board in which the move is due. Its cells are numbered 1 to 9.
std::optional<Cell> numbered_small_board(const message::State& state);

}  // namespace tictactoe::client
