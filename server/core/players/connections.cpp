#include "server/core/players/connections.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/base/take_front.hpp"
#include "server/core/base/wording.hpp"

namespace tictactoe::server {

Connection& Connections::add(Connection connection) {
  const ConnectionId id = connection.id;
  return open_.emplace(id, std::move(connection)).first->second;
}

Connection* Connections::find(ConnectionId id) {
  const auto found = open_.find(id);
  return found == open_.end() || found->second.ended ? nullptr : &found->second;
}

void Connections::send_line(Connection& connection, std::string_view line) {
  if (connection.ended) return;
  queue_for_flush(connection);
  constexpr std::string_view line_end = "\r\n";
  connection.unsent.reserve(connection.unsent.size() + line.size() + line_end.size());
  connection.unsent.append(line).append(line_end);
  ++lines_sent_;
}

void Connections::end(Connection& connection) {
  queue_for_flush(connection);
  note_backlog(connection, 0);
  connection.ended = true;
}

void Connections::dismiss(Connection& connection, ByeReason reason, bool by_earlier) {
  log_(LogLevel::debug, fmt::format("{} dismissed: {}", connection.address, spell(reason)));
  send(connection, message::Bye{reason, wording::why_dismissed(reason, limits_), by_earlier});
  end(connection);
}

void Connections::shut_down(std::optional<Seconds> resume) {
  const std::string line =
      to_line(message::Bye{.reason = ByeReason::shutdown,
                           .text = resume ? std::string{wording::restarting}
                                          : wording::why_dismissed(ByeReason::shutdown, limits_),
                           .resume = resume});
  for (auto& [id, connection] : open_) {
    send_line(connection, line);
    end(connection);
  }
}

std::optional<Connection> Connections::flush() {
  while (const auto id = take_front(unflushed_)) {
    Connection& connection = at(*id);
    if (!connection.unsent.empty()) connection.transport->send(connection.unsent);
    std::string{}.swap(connection.unsent);  // an idle connection keeps no buffer

    if (connection.ended) {
      connection.transport->close();
      return std::move(open_.extract(*id).mapped());
    }
    note_backlog(connection, connection.transport->backlog());
    if (connection.backlog > max_backlog) dismiss(connection, ByeReason::too_slow);
    if (backlogs_ > max_open_backlogs) dismiss_slowest();
  }
  return std::nullopt;
}

void Connections::queue_for_flush(const Connection& connection) {
  if (connection.unsent.empty() && !connection.ended) unflushed_.push_back(connection.id);
}

void Connections::note_backlog(Connection& connection, std::size_t backlog) {
  backlogs_ = backlogs_ - std::exchange(connection.backlog, backlog) + backlog;
}

void Connections::dismiss_slowest() {
  std::vector<Connection*> behind;
  for (auto& [id, connection] : open_) {
    // It may have caught up since it was last sent anything.
    if (connection.backlog > 0) note_backlog(connection, connection.transport->backlog());
    if (connection.backlog > 0) behind.push_back(&connection);
  }
  std::ranges::sort(behind, std::greater{}, &Connection::backlog);
  for (Connection* connection : behind) {
    if (backlogs_ <= max_open_backlogs / 16 * 15) break;  // with room to spare, so this is rare
    dismiss(*connection, ByeReason::too_slow);
  }
}

}  // namespace tictactoe::server
