#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <random>
#include <string_view>

#include "benchmarks/driver/client.hpp"
#include "benchmarks/driver/scoresheet.hpp"

namespace tictactoe::benchmark {

/// Either may be empty.
struct Observers {
  /// Member 0 is O, 1 is X, and the rest are watchers.
  std::function<void(int member, std::string_view line)> on_line;

  /// How long a move took from being sent to being read by the opponent.
  std::function<void(Clock::duration)> on_move_seen;
};

/// What the tables of one crowd have in common.
struct Venue : Observers {
  std::uint16_t port = 0;
  Rules board;
  Poller poller;
  int busy_tables = 0;
};

/// The two players and the watchers of one room. They enter one by one, then play random legal
/// moves, game after game. Each move waits until everyone has seen the one before.
class Table {
 public:
  /// What the venue's poller points to.
  struct Member {
    Member(Table& table, int index) : table{table}, index{index}, client{table.venue_.port} {}

    void read() { table.read(*this); }

    Table& table;
    int index;
    Client client;
  };

  /// Busy until everyone has entered. Tables with the same number choose the same moves.
  Table(Venue& venue, int number, int watchers);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table();

  /// Busy until everyone has seen them all.
  void play(int moves);

 private:
  void read(Member& member);
  void take_line(const Member& member, std::string_view line);
  void take_state(std::string_view line);
  void proceed();
  void admit_next();
  void move();
  void offer_again();
  const Member& seat(Mark mark) const { return members_[mark == Mark::o ? 0 : 1]; }

  Venue& venue_;
  int number_;
  int size_;
  std::deque<Member> members_;
  Scoresheet scoresheet_{venue_.board};
  std::minstd_rand chance_;
  std::size_t states_awaited_ = both_marks.size();
  int moves_left_ = 0;
  Time move_sent_;
  const Member* opponent_ = nullptr;  // of the mover, until it has read the move
};

}  // namespace tictactoe::benchmark
