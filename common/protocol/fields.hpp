#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/protocol/cell_names.hpp"
#include "common/protocol/room_name.hpp"
#include "common/protocol/vocabulary.hpp"

// The shape that all lines share: `VERB word key=value ... :text`.

namespace tictactoe {

class LineWriter {
 public:
  explicit LineWriter(std::string_view verb);

  LineWriter& word(std::string_view word);
  LineWriter& key(std::string_view key, std::string_view value);
  LineWriter& key(std::string_view name, std::int64_t value);
  LineWriter& key(std::string_view name, const RoomName& value) { return key(name, value.str()); }
  LineWriter& key(std::string_view name, Spelled auto value) { return key(name, spell(value)); }

  template <class Rep, class Period>
  LineWriter& key(std::string_view name, std::chrono::duration<Rep, Period> value) {
    return key(name, value.count());
  }

  /// Writes nothing for an absent value.
  template <class Value>
  LineWriter& key(std::string_view name, const std::optional<Value>& value) {
    return value ? key(name, *value) : *this;
  }

  /// `key=yes`, or nothing.
  LineWriter& flag(std::string_view name, bool is_set) { return is_set ? key(name, "yes") : *this; }

  /// A player's name, with each space, `%` and `=` percent-encoded.
  LineWriter& name(std::string_view key, std::string_view name);

  /// Writes nothing for the classic board, so its lines suit programs that know no other.
  LineWriter& board(Rules board) { return board.is_classic() ? *this : key("board", board.name()); }

  /// Writes nothing for an empty board.
  LineWriter& opening(Opening value) {
    return value == Opening::none ? *this : key("opening", value);
  }

  /// With commas between them, or nothing if there are none.
  LineWriter& cells(std::string_view name, std::span<const Cell> cells) {
    return cells.empty() ? *this : key(name, cell_names(cells, ','));
  }

  /// Must come last.
  LineWriter& text(std::string_view text);

  std::string finish() { return std::move(line_); }

 private:
  std::string line_;
};

/// Reads a line from a server, passing over keys that nobody asks for. It points into the line.
class Fields {
 public:
  explicit Fields(std::string_view line);

  std::string_view verb() const { return verb_; }

  /// Empty when the key is absent.
  std::string_view value(std::string_view key) const;

  std::optional<std::int64_t> number(std::string_view key, Range range = {}) const {
    return parse_number(value(key), range);
  }

  template <Spelled Enum>
  std::optional<Enum> word(std::string_view key) const {
    return parse_word<Enum>(value(key));
  }

  bool flag(std::string_view key) const { return value(key) == "yes"; }

  // These are made safe for a terminal, because a server may be anyone's.
  std::string name(std::string_view key) const;
  std::string text() const;

 private:
  std::string_view verb_;
  std::string_view pairs_;
  std::string_view text_;
};

}  // namespace tictactoe
