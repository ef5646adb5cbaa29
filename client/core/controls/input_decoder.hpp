#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "client/core/controls/escape_sequence.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {

/// Turns a terminal's bytes into keys, presses and pastes, however they are split up on the way.
/// No part of a sequence or of a paste ever comes out as a key.
class InputDecoder {
 public:
  void push(std::string_view bytes, Time now);

  /// To be called after push(), and at next_deadline().
  std::optional<TerminalEvent> next(Time now);
  Time next_deadline() const;
  bool has_events() const { return !events_.empty(); }

 private:
  bool is_abandoned(std::string_view next_bytes, Clock::duration pause) const;
  bool take_sequence();
  bool take_pasted();
  bool is_double_click(const TerminalEvent& event);

  std::string unread_;
  std::optional<std::string> pasted_;  // while a paste is arriving
  std::deque<TerminalEvent> events_;
  Time last_arrival_;
  MousePress last_press_;
  Time double_click_until_;

  /// A lone ESC has been given out as a key. It stays, in case the rest of a sequence is only late.
  bool escape_given_ = false;
};

}  // namespace tictactoe::client
