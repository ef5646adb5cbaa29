#include "referee.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <fmt/compile.h>

#include "benchmarks/system/system.hpp"
#include "common/base/ascii.hpp"

namespace tictactoe::benchmark {
namespace {

constexpr char column_letter(Cell cell) { return static_cast<char>('a' + cell.column); }
constexpr char row_digit(Cell cell) { return static_cast<char>('1' + cell.row); }

unsigned cells_in_lines(unsigned marks) {
  unsigned found = 0;
  for (const unsigned line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {  // a digit a row
    if ((marks & line) == line) found |= line;
  }
  return found;
}

/// With a format that is compiled, not read anew for each line.
void write(fmt::memory_buffer& out, const auto& format, const auto&... values) {
  fmt::format_to(fmt::appender{out}, format, values...);
}

}  // namespace

void Referee::greet(int socket) {
  if (socket >= std::ssize(players_)) players_.resize(socket + 1);
  send_all(socket,
           "HELLO protocol=1 release=3 port=10000 web=10000 :Tic-tac-toe. Type NAME and your name, "
           "or HELP.\r\n");
}

void Referee::receive(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    auto line = take_until(bytes, '\n');
    Room* room = players_[socket].room;
    switch (take_until(line, ' ').front()) {
      case 'M': move(*room, {.column = line[0] - 'a', .row = line[1] - '1'}); break;
      case 'A': again(socket, *room); break;
      case 'N': name(socket, line); break;
      case 'P': enter(socket, line.substr(line.find('=') + 1)); break;
      default: enter(socket, line);
    }
  }
}

void Referee::name(int socket, std::string_view name) {
  players_[socket].name = name;
  write(unsent_, FMT_COMPILE("WELCOME token={:016x}{:016x} grace=60 :{}\r\n"), chance_(), chance_(),
        name);
  send_to(socket);
}

void Referee::enter(int socket, std::string_view room_name) {
  Room& room = rooms_[std::string{room_name}];
  players_[socket].room = &room;
  room.sockets.push_back(socket);
  const auto members = room.sockets.size();
  if (members == 2) {
    start_game(room);
    write_seat(room, Mark::x);
    write_opening(room);
    send_to(room.sockets.front());
  }

  constexpr std::array roles{"O", "X", "watcher"};
  write(unsent_, FMT_COMPILE("ROOM room={} you={}\r\n"), room_name,
        roles[std::min(members, roles.size()) - 1]);
  write_seat(room, Mark::o);
  if (members == 1) {
    write(unsent_, FMT_COMPILE("WAITING :Waiting for an opponent.\r\n"));
  } else {
    write_seat(room, Mark::x);
    write_opening(room);  // the driver's watchers come before the first move
  }
  send_to(socket);
}

void Referee::move(Room& room, Cell cell) {
  const Mark mover = room.turn;
  room.turn = other(mover);
  room.marks[mover] |= 1U << cell.index(3);
  room.cells[cell.index(4)] = letter(mover);
  write(unsent_, FMT_COMPILE("STATE game={} moves={} cells={} last={}{}"), room.game, ++room.moves,
        room.cells, column_letter(cell), row_digit(cell));

  if (const unsigned line = cells_in_lines(room.marks[mover])) {
    ++room.wins[mover];
    write_win(room, mover, line);
  } else if (room.moves == 9) {
    ++room.draws;
    write(unsent_, FMT_COMPILE(" winner=none by=full id={}"), ++games_ended_);
    write_score(room);
    write(unsent_, FMT_COMPILE(" :Match Drawn!\r\n"));
  } else {
    write_turn(room);
  }
  send_to(room);
}

void Referee::again(int socket, Room& room) {
  if (room.offered) {
    start_game(room);
    write_opening(room);
  } else {
    room.offered = true;
    const Mark mark = socket == room.sockets.front() ? Mark::o : Mark::x;
    write(unsent_, FMT_COMPILE("OFFER mark={} :{} wants to play again.\r\n"), letter(mark),
          name_of(room, mark));
  }
  send_to(room);
}

void Referee::start_game(Room& room) {
  room.marks = {};
  room.moves = 0;
  room.cells = ".../.../...";
  room.turn = both_marks[chance_() % both_marks.size()];
  room.offered = false;
  ++room.game;
}

void Referee::write_seat(const Room& room, Mark mark) {
  write(unsent_, FMT_COMPILE("SEAT mark={} status=here :{}\r\n"), letter(mark),
        name_of(room, mark));
}

void Referee::write_opening(const Room& room) {
  write(unsent_, FMT_COMPILE("STATE game={} moves=0 cells={}"), room.game, room.cells);
  write_turn(room);
}

void Referee::write_turn(const Room& room) {
  write(unsent_, FMT_COMPILE(" turn={}"), letter(room.turn));
  write_score(room);
  write(unsent_, FMT_COMPILE(" :{}'s turn now!\r\n"), name_of(room, room.turn));
}

void Referee::write_win(const Room& room, Mark winner, unsigned line) {
  write(unsent_, FMT_COMPILE(" winner={} by=line line"), letter(winner));
  char separator = '=';
  for (; line != 0; line &= line - 1) {
    const Cell cell = Cell::at_index(std::countr_zero(line), 3);
    write(unsent_, FMT_COMPILE("{}{}{}"), separator, column_letter(cell), row_digit(cell));
    separator = ',';
  }
  write(unsent_, FMT_COMPILE(" id={}"), ++games_ended_);
  write_score(room);
  write(unsent_, FMT_COMPILE(" :{} won the game!\r\n"), name_of(room, winner));
}

void Referee::write_score(const Room& room) {
  write(unsent_, FMT_COMPILE(" score={}-{}-{}"), room.wins.o, room.wins.x, room.draws);
}

const std::string& Referee::name_of(const Room& room, Mark mark) const {
  return players_[room.sockets[mark == Mark::o ? 0 : 1]].name;
}

void Referee::send_to(int socket) {
  send_all(socket, {unsent_.data(), unsent_.size()});
  unsent_.clear();
}

void Referee::send_to(const Room& room) {
  for (const int socket : room.sockets) send_all(socket, {unsent_.data(), unsent_.size()});
  unsent_.clear();
}

}  // namespace tictactoe::benchmark
