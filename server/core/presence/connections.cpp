#include "server/core/presence/connections.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/base/take_front.hpp"
#include "common/protocol/board_text.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::server {
namespace {

constexpr std::string_view line_end = "\r\n";

std::string why_dismissed(ByeReason reason, const Limits& limits) {
  switch (reason) {
    case ByeReason::quit: return "Goodbye.";
    case ByeReason::replaced: return "Your seat was resumed from another connection.";
    case ByeReason::too_long:
      return fmt::format("A line can have at most {} bytes.", max_line_bytes);
    case ByeReason::too_many_errors:
      return fmt::format("{} lines in a row were refused.", max_refusals_in_a_row);
    case ByeReason::not_this_protocol:
      return "This is the game's port, not HTTP. The page is usually one port higher.";
    case ByeReason::no_name:
      return fmt::format("No NAME came within {} seconds.", limits.name_timeout.count());
    case ByeReason::silent: return "Nothing came within the time that PING within= set.";
    case ByeReason::too_slow: return "Too much was waiting for you to read it.";
    case ByeReason::full:
      return fmt::format("The server is full: it takes {} players, {} from one address. Try later.",
                         limits.max_players,
                         limits.max_per_address == 0
                             ? limits.max_players
                             : std::min(limits.max_per_address, limits.max_players));
    case ByeReason::shutdown: return "The server is stopping.";
    case ByeReason::server_error: return "The server failed on your last line. Its log says why.";
  }
  std::unreachable();
}

}  // namespace

std::string to_lines(const std::vector<Message>& messages) {
  std::string lines;
  for (const Message& message : messages) lines.append(to_line(message)).append(line_end);
  return lines;
}

std::vector<Message> drawing_of(const message::State& state) {
  std::vector<Message> rows;
  const Grid& grid = state.cells;
  if (!is_on(state, Rules{})) {
    for (auto& line : lettered_board(state)) rows.emplace_back(message::Info{std::move(line)});
    return rows;
  }
  rows.emplace_back(message::Info{"     a   b   c"});
  for (int row = 0; row < grid.rows(); ++row) {
    const auto shown = [&](int column) {
      const Cell cell{.column = column, .row = row};
      const auto mark = grid.at(cell);
      return mark ? std::string{spell(*mark)} : std::to_string(cell.index(grid.columns()) + 1);
    };
    rows.emplace_back(
        message::Info{fmt::format("{}    {} | {} | {}", row + 1, shown(0), shown(1), shown(2))});
  }
  return rows;
}

Connection& Connections::add(const std::shared_ptr<Transport>& transport, std::string address) {
  log_(LogLevel::debug, fmt::format("{} connected", address));
  const ConnectionId id{++last_id_};
  Connection& connection =
      open_.emplace(id, Connection{id, transport, std::move(address)}).first->second;
  if (has_room_for(connection.address)) {
    admit(connection);
  } else {
    overflow_.insert(id);
    // The oldest goes, so a crowd that waits in silence cannot keep out a player who resumes.
    if (std::ssize(overflow_) > limits_.max_overflow)
      dismiss(at(*overflow_.begin()), ByeReason::full);
  }
  connection.name_due =
      schedule_.now() + (connection.admitted ? limits_.name_timeout : overflow_timeout);
  note_input(connection);
  return connection;
}

Connection* Connections::find(ConnectionId id) {
  const auto found = open_.find(id);
  return found == open_.end() || found->second.ended ? nullptr : &found->second;
}

void Connections::admit(Connection& connection) {
  if (!std::exchange(connection.admitted, true)) take_place(connection.address);
  overflow_.erase(connection.id);
}

void Connections::take_place(const std::string& address) {
  ++place_count_;
  ++places_[address];
}

void Connections::free_place(const std::string& address) {
  --place_count_;
  if (--places_.at(address) == 0) places_.erase(address);
}

void Connections::note_input(const Connection& connection) {
  const Time name_due = connection.needs_name() ? connection.name_due : never;
  const auto& silence = connection.silence_limit;
  schedule_.set(connection.id, std::min(name_due, silence ? schedule_.now() + *silence : never));
}

void Connections::on_deadline(ConnectionId id) {
  Connection& late = at(id);
  const bool is_silent = !late.needs_name() || schedule_.now() < late.name_due;
  const auto unnamed = late.admitted ? ByeReason::no_name : ByeReason::full;
  dismiss(late, is_silent ? ByeReason::silent : unnamed);
}

void Connections::send(Connection& connection, const Formatted& formatted) {
  if (connection.ended) return;
  const auto* state = std::get_if<message::State>(&formatted.message);
  if (state && connection.wants_boards_drawn) {
    if (formatted.drawing.empty()) formatted.drawing = to_lines(drawing_of(*state));
    send_lines(connection, formatted.drawing);
  }
  queue_for_flush(connection);
  connection.unsent.reserve(connection.unsent.size() + formatted.line.size() + line_end.size());
  connection.unsent.append(formatted.line).append(line_end);
  ++lines_sent_;
}

void Connections::send_lines(Connection& connection, std::string_view lines) {
  if (connection.ended || lines.empty()) return;
  queue_for_flush(connection);
  connection.unsent.append(lines);
  for (; !lines.empty(); ++lines_sent_) take_until(lines, '\n');
}

void Connections::end(Connection& connection) {
  queue_for_flush(connection);
  note_backlog(connection, 0);
  connection.ended = true;
}

void Connections::dismiss(Connection& connection, ByeReason reason, bool by_earlier) {
  log_(LogLevel::debug, fmt::format("{} dismissed: {}", connection.address, spell(reason)));
  send(connection, message::Bye{reason, why_dismissed(reason, limits_), by_earlier});
  end(connection);
}

void Connections::dismiss_all(std::optional<Seconds> resume) {
  const Message bye = message::Bye{
      .reason = ByeReason::shutdown,
      .text = resume ? "The server is restarting." : why_dismissed(ByeReason::shutdown, limits_),
      .resume = resume};
  const Formatted formatted{bye};
  for (auto& [id, connection] : open_) {
    send(connection, formatted);
    end(connection);
  }
}

std::optional<Connection> Connections::flush() {
  while (const auto id = take_front(unflushed_)) {
    Connection& connection = at(*id);
    if (!connection.unsent.empty()) connection.transport->send(connection.unsent);
    std::string{}.swap(connection.unsent);  // an idle connection keeps no buffer

    if (connection.ended) return remove(connection);
    note_backlog(connection, connection.transport->backlog());
    if (connection.backlog > max_backlog) dismiss(connection, ByeReason::too_slow);
    if (backlogs_ > max_open_backlogs) dismiss_slowest();
  }
  return std::nullopt;
}

bool Connections::has_room_for(const std::string& address) const {
  const auto taken = places_.find(address);
  return place_count_ < limits_.max_players &&
         (limits_.max_per_address == 0 || taken == places_.end() ||
          taken->second < limits_.max_per_address);
}

Connection Connections::remove(Connection& connection) {
  connection.transport->close();
  schedule_.cancel(connection.id);
  overflow_.erase(connection.id);
  if (connection.admitted) free_place(connection.address);
  return std::move(open_.extract(connection.id).mapped());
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
