#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "client/core/link/link.hpp"

namespace tictactoe::client {

/// Asks a server one question, on a connection of its own that needs no name.
class Lookup {
 public:
  Lookup(Transport& transport, Command query, Time now);

  /// Gives the next line of the answer, if one has come. Throws Failure.
  std::optional<Message> next(Time now);
  Time next_deadline() const { return is_done_ ? never : deadline_; }
  bool is_done() const { return is_done_; }

 private:
  std::optional<Message> next_line();
  void on_deadline(Time now);

  Transport& transport_;
  Command query_;
  MessageReader reader_;
  Time deadline_;
  bool may_ping_ = false;
  bool is_done_ = false;
};

/// Sleeps until something has happened, or until the given time. Gives the time, or throws.
using Wait = std::function<Time(Time)>;

/// Waits for the whole answer, and gives its lines. Throws Failure.
std::vector<Message> look_up(Transport& transport, const Command& query, Time now,
                             const Wait& wait);

template <class Wanted>
std::vector<Wanted> only(const std::vector<Message>& lines) {
  std::vector<Wanted> found;
  for (const Message& line : lines) {
    if (const auto* wanted = std::get_if<Wanted>(&line)) found.push_back(*wanted);
  }
  return found;
}

}  // namespace tictactoe::client
