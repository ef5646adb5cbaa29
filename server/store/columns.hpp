#pragma once

#include <utility>

#include "server/core/keeping/records.hpp"
#include "server/store/sql.hpp"

// Takes the values that several tables hold. Anyone may have edited the file, so each is checked.

namespace tictactoe::server {

inline void require(bool holds) {
  if (!holds) throw SqlError{"it is damaged: a row holds what no server has written"};
}

template <class Value>
Value required(std::optional<Value> value) {
  require(value.has_value());
  return *std::move(value);
}

inline std::int64_t take_number(Rows& row, Range range) {
  const auto number = row.take_number();
  require(number >= range.min && number <= range.max);
  return number;
}

template <class Enum>
Enum take_word(Rows& row) {
  return required(parse_word<Enum>(row.take_text()));
}

/// A board, or the name of a player, a room or a tournament.
template <class Value>
Value take_parsed(Rows& row) {
  const auto value = Value::parse(row.take_text());
  require(value.has_value());
  return *value;
}

inline std::vector<Cell> take_moves(Rows& row, Rules board) {
  return required(parse_cell_names(row.take_text(), ' ', board.columns(), board.rows()));
}

/// From two columns: the winner and the ending.
inline Result take_result(Rows& row) {
  return {.winner = parse_word<Mark>(row.take_text()), .by = take_word<Ending>(row)};
}

/// From two columns: the name and the token.
inline std::optional<PlayerRecord> take_player(Rows& row) {
  if (!row.take_null()) return PlayerRecord{take_parsed<Name>(row), row.take_text()};
  require(row.take_null());
  return std::nullopt;
}

/// The three columns of a seat, to be written.
struct SeatColumns {
  std::optional<std::string_view> computer;
  std::optional<std::string_view> player;
  std::optional<std::string_view> token;
};

inline SeatColumns columns_of(const PlayerRecord& person) {
  return {.player = person.name.str(), .token = person.token};
}

inline SeatColumns columns_of(const SeatRecord& seat) {
  const auto* computer = std::get_if<Computer>(&seat);
  return computer ? SeatColumns{.computer = spell(computer->level)}
                  : columns_of(std::get<PlayerRecord>(seat));
}

}  // namespace tictactoe::server
