#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/protocol/vocabulary.hpp"
#include "server/core/base/ids.hpp"
#include "server/core/base/limits.hpp"
#include "server/core/players/line_reader.hpp"
#include "server/core/players/transport.hpp"

namespace tictactoe::server {

struct Connection {
  ConnectionId id{};
  std::shared_ptr<Transport> transport;
  std::string address;
  Time name_due;
  bool counted = false;            // by Admission
  std::optional<PlayerId> player;  // none while unnamed

  LineReader reader;
  std::optional<Seconds> silence_limit;
  int refusals_in_a_row = 0;
  bool awaits_first_line = true;
  bool wants_boards_drawn = false;

  // Kept by Connections.
  std::string unsent;
  std::size_t backlog = 0;  // the transport's, when it was last asked

  bool ended = false;

  /// For its name, or for any byte after those that it sent at `heard`.
  Time deadline(Time heard) const {
    return std::min(player ? never : name_due, silence_limit ? heard + *silence_limit : never);
  }

  /// Whether so many answers wait that no more commands should be read for now.
  bool backed_up() const { return unsent.size() + transport->backlog() >= max_backlog / 16; }
};

}  // namespace tictactoe::server
