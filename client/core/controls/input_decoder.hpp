#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "client/core/controls/input.hpp"
#include "common/base/time.hpp"

namespace tictactoe::client {

inline constexpr char escape_byte = '\x1b';

/// This is a press of the left button, counted from zero at the top left of the window.
struct MousePress {
  int column = 0;
  int row = 0;

  bool operator==(const MousePress&) const = default;
};

using TerminalEvent = std::variant<Input, MousePress>;

/// Gives the size of the first character or ECMA-48 sequence, or nothing while more of it is due.
std::optional<std::size_t> size_of_first(std::string_view bytes);

/// Reads one whole character or sequence. Gives nothing for one that has no meaning here.
std::optional<TerminalEvent> meaning_of(std::string_view bytes);

/// Turns a terminal's bytes into keys, presses and pastes, however they are split up on the way.
/// No part of a sequence or of a paste ever comes out as a key.
class InputDecoder {
 public:
  void push(std::string_view bytes, Time now);

  /// Call this after push(), and at next_deadline().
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
