#include "server/core/connection.hpp"

#include <utility>

#include <fmt/core.h>

#include "server/core/player.hpp"
#include "server/core/wording.hpp"

namespace tictactoe::server {

Connection::Connection(ConnectionId id, std::shared_ptr<Transport> transport, Context& context,
                       Unflushed& unflushed)
    : id{id},
      transport_{std::move(transport)},
      context_{context},
      unflushed_{unflushed},
      unnamed_alarm_{context.schedule},
      silence_alarm_{context.schedule} {}

void Connection::greet() {
  if (!place) {
    dismiss(ByeReason::full);
    return;
  }
  send(wording::hello());
  if (place->is_overflow()) {
    unnamed_alarm_.set(overflow_timeout, [this] { dismiss(ByeReason::full); });
  } else {
    unnamed_alarm_.set(context_.limits.name_timeout, [this] { dismiss(ByeReason::no_name); });
  }
}

void Connection::send_line(std::string_view line) {
  if (ended_) return;
  constexpr std::string_view line_end = "\r\n";
  unsent_.reserve(unsent_.size() + line.size() + line_end.size());
  unsent_.append(line).append(line_end);
  queue_for_flush();
}

void Connection::send_state(const StateLines& lines) {
  if (wants_boards_drawn) {
    for (const auto& row : lines.drawing()) send_line(row);
  }
  send_line(lines.state());
}

bool Connection::backed_up() const {
  constexpr std::size_t enough = std::size_t{16} * 1024;  // far enough below the too-slow limit
  return unsent_.size() + transport_->backlog() >= enough;
}

void Connection::attach(Player& owner) {
  player = &owner;
  owner.connection = this;
  unnamed_alarm_.cancel();
}

void Connection::expect_to_hear_within(Seconds limit) {
  silence_limit_ = limit;
  heard();
}

void Connection::heard() {
  if (silence_limit_) silence_alarm_.set(*silence_limit_, [this] { dismiss(ByeReason::silent); });
}

void Connection::refuse_line(const message::Error& error) {
  send(error);
  if (++refusals_in_a_row_ == max_refusals_in_a_row) dismiss(ByeReason::too_many_errors);
}

void Connection::dismiss(ByeReason reason, bool by_earlier) {
  context_.log(LogLevel::debug, fmt::format("{} dismissed: {}", address, spell(reason)));
  auto bye = wording::bye(reason, context_.limits);
  bye.by_earlier = by_earlier;
  send(bye);
  end();
}

void Connection::end() {
  if (!std::exchange(ended_, true)) queue_for_flush();
}

bool Connection::flush() {
  queued_ = false;
  if (!unsent_.empty()) transport_->send(unsent_);
  std::string{}.swap(unsent_);  // an idle connection keeps no buffer

  if (ended_) {
    transport_->close();
    return false;
  }
  if (transport_->backlog() > max_backlog_kib * 1024) dismiss(ByeReason::too_slow);
  return true;
}

void Connection::queue_for_flush() {
  if (!std::exchange(queued_, true)) unflushed_.push_back(this);
}

}  // namespace tictactoe::server
