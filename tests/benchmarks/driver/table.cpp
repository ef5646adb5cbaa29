#include "benchmarks/driver/table.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "common/protocol/command.hpp"

namespace tictactoe::benchmark {

Table::Table(Venue& venue, int number, int watchers)
    : venue_{venue}, number_{number}, size_{2 + watchers}, chance_(number) {
  ++venue_.busy_tables;
  admit_next();
}

/// O ends its input first, so that the server meets both ways of dropping.
Table::~Table() { seat(Mark::o).client.stop_sending(); }

void Table::play(int moves) {
  ++venue_.busy_tables;
  moves_left_ = moves;
  proceed();
}

void Table::read(Member& member) {
  member.client.receive();
  if (&member == opponent_) {
    opponent_ = nullptr;
    if (venue_.on_move_seen) venue_.on_move_seen(Clock::now() - move_sent_);
  }
  while (const auto line = member.client.take_line()) take_line(member, *line);
}

void Table::take_line(const Member& member, std::string_view line) {
  if (venue_.on_line) venue_.on_line(member.index, line);
  const auto verb = line.substr(0, line.find(' '));
  if (verb == message::State::verb) {
    take_state(line);
  } else if (verb == message::Waiting::verb) {
    admit_next();
  } else if (verb == message::Offer::verb && &member == &seat(Mark::x)) {
    member.client.send("AGAIN\n");
  } else if (verb == message::Error::verb || verb == message::Bye::verb) {
    throw std::runtime_error{fmt::format("The server refused: {}", line)};
  }
}

void Table::take_state(std::string_view line) {
  scoresheet_.check(line);
  if (--states_awaited_ == 0) proceed();
}

void Table::proceed() {
  if (std::ssize(members_) < size_) {
    states_awaited_ = 1;
    admit_next();
  } else if (scoresheet_.game().result()) {
    offer_again();
  } else if (moves_left_ > 0) {
    move();
  } else {
    --venue_.busy_tables;
  }
}

void Table::admit_next() {
  const auto index = static_cast<int>(members_.size());
  Member& member = members_.emplace_back(*this, index);
  venue_.poller.watch(member.client.socket(), {.events = EPOLLIN, .data = {.ptr = &member}});
  const auto room = *RoomName::parse(fmt::format("table-{}", number_));
  const auto enter = index < 2 ? Command{command::Play{.room = room, .board = venue_.board}}
                               : command::Watch{room, venue_.board};
  member.client.send(fmt::format("NAME Guest {}\n{}\n", index, to_line(enter)));
}

void Table::move() {
  const Mark mover = *scoresheet_.game().turn();
  const auto choices = scoresheet_.game().legal_moves();
  const Cell cell = choices[chance_() % choices.size()];
  const auto line = fmt::format("MOVE {}\n", cell_name(cell));
  scoresheet_.record_move(cell);
  --moves_left_;
  states_awaited_ = members_.size();
  opponent_ = &seat(other(mover));
  move_sent_ = Clock::now();
  seat(mover).client.send(line);
}

void Table::offer_again() {
  scoresheet_.start_next_game();
  states_awaited_ = members_.size();
  seat(Mark::o).client.send("AGAIN\n");
}

}  // namespace tictactoe::benchmark
