#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

/// Which board a game is played on: what `board=` names. Only boards that exist can be made.
class Rules {
 public:
  static constexpr std::string_view rule =
      "A board is classic, gomoku, ultimate, or a size such as 7x6x4: 3 to 20 columns, "
      "3 to 20 rows, and 3 to 6 in a row, which must fit.";
  static constexpr int max_side = 20;
  static constexpr int max_need = 6;

  /// The classic board.
  constexpr Rules() = default;
  static constexpr Rules gomoku() { return {Kind::in_a_row, 15, 15, 5}; }
  static constexpr Rules ultimate() { return {Kind::ultimate, 9, 9, 3}; }

  /// It has every cell that any board has.
  static constexpr Rules largest() { return {Kind::in_a_row, max_side, max_side, max_need}; }

  /// A name or a size, in any letter case, with any blanks around its parts.
  static std::optional<Rules> parse(std::string_view typed);

  /// The one way in which this board is reported: `gomoku`, never `15x15x5`.
  std::string name() const;

  constexpr int columns() const { return columns_; }
  constexpr int rows() const { return rows_; }
  constexpr int cell_count() const { return columns_ * rows_; }

  /// How many in a row win.
  constexpr int need() const { return need_; }

  constexpr bool is_classic() const { return *this == Rules{}; }
  constexpr bool has_small_boards() const { return kind_ == Kind::ultimate; }

  /// Otherwise each game's starter is drawn.
  constexpr bool starts_alternate() const { return !is_classic(); }

  auto operator<=>(const Rules&) const = default;

 private:
  enum class Kind : std::uint8_t { in_a_row, ultimate };

  constexpr Rules(Kind kind, std::uint8_t columns, std::uint8_t rows, std::uint8_t need)
      : kind_{kind}, columns_{columns}, rows_{rows}, need_{need} {}

  Kind kind_ = Kind::in_a_row;
  std::uint8_t columns_ = 3;
  std::uint8_t rows_ = 3;
  std::uint8_t need_ = 3;
};

}  // namespace tictactoe
