#include "server/core/players/connections.hpp"

#include <utility>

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
}

void Connections::end(Connection& connection) {
  queue_for_flush(connection);
  connection.ended = true;
}

void Connections::dismiss(Connection& connection, ByeReason reason, bool by_earlier) {
  log_(LogLevel::debug, fmt::format("{} dismissed: {}", connection.address, spell(reason)));
  send(connection, message::Bye{reason, wording::why_dismissed(reason, limits_), by_earlier});
  end(connection);
}

void Connections::dismiss_all(ByeReason reason) {
  for (auto& [id, connection] : open_) dismiss(connection, reason);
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
    if (connection.transport->backlog() > max_backlog) dismiss(connection, ByeReason::too_slow);
  }
  return std::nullopt;
}

void Connections::queue_for_flush(const Connection& connection) {
  if (connection.unsent.empty() && !connection.ended) unflushed_.push_back(connection.id);
}

}  // namespace tictactoe::server
