#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <fmt/format.h>

#include "common/game/cell.hpp"
#include "common/game/mark.hpp"

namespace tictactoe::benchmark {

/// Answers NAME, PLAY room=, WATCH, MOVE and AGAIN with the real server's bytes. It trusts every
/// line, keeps no time and forgets no room.
class Referee {
 public:
  void greet(int socket);

  /// The bytes must be whole lines.
  void receive(int socket, std::string_view bytes);

 private:
  struct Room {
    std::vector<int> sockets;  // O, X, then the watchers
    PerMark<unsigned> marks;   // a bit for each cell, in reading order
    int moves = 0;
    std::string cells;  // the board as it is sent
    Mark turn{};
    bool offered = false;
    std::int64_t game = 0;
    PerMark<std::int64_t> wins;
    std::int64_t draws = 0;
  };

  struct Player {
    std::string name;
    Room* room = nullptr;
  };

  void name(int socket, std::string_view name);
  void enter(int socket, std::string_view room_name);
  void move(Room& room, Cell cell);
  void again(int socket, Room& room);
  void start_game(Room& room);

  void write_seat(const Room& room, Mark mark);
  void write_opening(const Room& room);
  void write_turn(const Room& room);
  void write_win(const Room& room, Mark winner, unsigned line);
  void write_score(const Room& room);
  const std::string& name_of(const Room& room, Mark mark) const;

  void send_to(int socket);
  void send_to(const Room& room);

  std::vector<Player> players_;  // by socket
  std::unordered_map<std::string, Room> rooms_;
  std::int64_t games_ended_ = 0;
  std::mt19937_64 chance_;
  fmt::memory_buffer unsent_;
};

}  // namespace tictactoe::benchmark
