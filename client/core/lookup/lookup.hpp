#pragma once

#include <optional>
#include <vector>

#include "client/core/link/link.hpp"

namespace tictactoe::client {

/// Asks a server for a list or a replay, on a connection of its own that needs no name.
class Lookup {
 public:
  Lookup(Transport& transport, Command question, Time now);
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup() { transport_.hang_up(); }

  /// Gives the lines of the answer, once its END has come. Throws Failure.
  std::optional<std::vector<Message>> update(Time now);
  Time next_deadline() const { return deadline_; }

 private:
  void take(const Message& message);

  Transport& transport_;
  Command question_;
  Time deadline_;
  MessageReader reader_;
  std::vector<Message> lines_;
};

template <class Wanted>
std::vector<Wanted> only(const std::vector<Message>& lines) {
  std::vector<Wanted> found;
  for (const Message& line : lines) {
    if (const auto* wanted = std::get_if<Wanted>(&line)) found.push_back(*wanted);
  }
  return found;
}

}  // namespace tictactoe::client
