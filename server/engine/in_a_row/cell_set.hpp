#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/game/rules.hpp"

namespace tictactoe::server::in_a_row {

/// The search knows a cell by its index in reading order.
inline constexpr int max_cells = Rules::max_side * Rules::max_side;

/// Unlike a std::bitset, it can list its members quickly.
class CellSet {
 public:
  bool contains(int cell) const { return (words_[cell / 64] >> cell % 64 & 1) != 0; }
  void add(int cell) { words_[cell / 64] |= std::uint64_t{1} << cell % 64; }
  void remove(int cell) { words_[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }

  CellSet& operator|=(const CellSet& other) {
    for (int n = 0; n < word_count; ++n) words_[n] |= other.words_[n];
    return *this;
  }

  CellSet& operator&=(const CellSet& other) {
    for (int n = 0; n < word_count; ++n) words_[n] &= other.words_[n];
    return *this;
  }

  void for_each(const auto& visit) const {
    for (int n = 0; n < word_count; ++n) {
      for (auto rest = words_[n]; rest != 0; rest &= rest - 1) {
        visit(n * 64 + std::countr_zero(rest));
      }
    }
  }

  bool operator==(const CellSet&) const = default;

 private:
  static constexpr int word_count = (max_cells + 63) / 64;

  std::array<std::uint64_t, word_count> words_{};
};

}  // namespace tictactoe::server::in_a_row
