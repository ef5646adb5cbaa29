#include "client/core/lookup/lookup.hpp"

#include <utility>

#include "common/base/errors.hpp"

namespace tictactoe::client {

Lookup::Lookup(Transport& transport, Command query, Time now)
    : transport_{transport}, query_{std::move(query)}, deadline_{now + silence_limit} {
  transport_.dial();
}

std::optional<Message> Lookup::next(Time now) {
  if (is_done_) return std::nullopt;
  while (auto message = next_line()) {
    if (const auto* bye = std::get_if<message::Bye>(&*message)) throw Failure{bye->text};
    if (const auto* error = std::get_if<message::Error>(&*message)) throw Failure{error->text};
    // A review may wait long for its turn, so it lasts as long as the server shows signs of life.
    may_ping_ = std::holds_alternative<command::Review>(query_);
    if (may_ping_) deadline_ = now + silence_limit;
    if (const auto* hello = std::get_if<message::Hello>(&*message)) {
      if (const auto objection = objection_to(*hello)) throw Failure{objection->failure};
      send(transport_, query_);
      continue;
    }
    is_done_ = std::holds_alternative<message::End>(*message) ||
               std::holds_alternative<message::Reviewed>(*message) ||
               std::holds_alternative<message::Estimate>(*message);
    return message;
  }
  if (now >= deadline_) on_deadline(now);
  return std::nullopt;
}

std::optional<Message> Lookup::next_line() {
  while (true) {
    if (auto message = reader_.next()) return message;
    const auto event = transport_.next_event();
    if (!event) return std::nullopt;
    if (const auto* broke = std::get_if<Transport::Broke>(&*event)) throw Failure{broke->cause};
    reader_.push(std::get<Transport::Received>(*event).bytes);
  }
}

void Lookup::on_deadline(Time now) {
  if (!std::exchange(may_ping_, false)) throw Failure{no_answer_from(transport_)};
  send(transport_, command::Ping{});
  deadline_ = now + silence_limit;
}

std::vector<Message> look_up(Transport& transport, const Command& query, Time now,
                             const Wait& wait) {
  constexpr std::size_t most_lines = 4000;  // far more than a server of ours sends
  std::vector<Message> lines;
  for (Lookup lookup{transport, query, now}; !lookup.is_done();) {
    if (auto line = lookup.next(now)) {
      if (lines.size() < most_lines) lines.push_back(std::move(*line));
    } else {
      now = wait(lookup.next_deadline());
    }
  }
  return lines;
}

}  // namespace tictactoe::client
