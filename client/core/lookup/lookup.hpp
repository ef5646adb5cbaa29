#pragma once

#include <functional>
#include <vector>

#include "client/core/link/link.hpp"

namespace tictactoe::client {

/// Sleeps until something has happened, or until the given time. Gives the time, or throws.
using Wait = std::function<Time(Time)>;

/// Asks a server for a list or a replay, on a connection of its own that needs no name. Gives the
/// lines of the answer, or throws Failure.
std::vector<Message> look_up(Transport& transport, const Command& question, Time now,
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
