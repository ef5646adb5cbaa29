#pragma once

#include <optional>
#include <vector>

#include "client/core/link/link.hpp"

namespace tictactoe::client {

/// Asks a server for lists and replays, on a connection of its own that needs no name.
class Lookup {
 public:
  Lookup(Transport& transport, std::vector<Command> questions, Time now);
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup() { transport_.hang_up(); }

  /// All lines of all answers, once they are complete. Throws Failure.
  std::optional<std::vector<Message>> update(Time now);
  Time next_deadline() const { return deadline_; }

 private:
  void ask(const message::Hello& hello);
  void take(Message message);

  Transport& transport_;
  std::vector<Command> questions_;
  std::size_t answered_ = 0;
  Time deadline_;
  MessageReader reader_;
  std::vector<Message> lines_;
};

/// Those of one kind.
template <class Wanted>
std::vector<Wanted> only(const std::vector<Message>& lines) {
  std::vector<Wanted> found;
  for (const Message& line : lines) {
    if (const auto* wanted = std::get_if<Wanted>(&line)) found.push_back(*wanted);
  }
  return found;
}

}  // namespace tictactoe::client
