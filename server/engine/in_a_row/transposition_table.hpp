#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe::server::in_a_row {

inline constexpr int no_move = -1;

/// Remembers search results by Zobrist key, so that a position reached in two ways is searched
/// once. It has a fixed size, and a position replaces any other in the same slot.
class TranspositionTable {
 public:
  /// An exact value is both a lower and an upper bound.
  struct Entry {
    std::int16_t value = 0;
    std::int16_t depth = 0;
    std::int16_t move = no_move;
    bool is_lower_bound = false;
    bool is_upper_bound = false;
  };

  explicit TranspositionTable(std::size_t max_bytes)
      : slots_(std::bit_floor(std::max<std::size_t>(max_bytes / sizeof(Slot), 1))) {}

  std::optional<Entry> probe(std::uint64_t key) const {
    const Slot& slot = slots_[index_of(key)];
    return slot.check == check_of(key) ? std::optional{slot.entry} : std::nullopt;
  }

  void store(std::uint64_t key, Entry entry) { slots_[index_of(key)] = {check_of(key), entry}; }
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[index_of(key)]); }

 private:
  struct Slot {
    std::uint32_t check = 0;
    Entry entry;
  };

  static std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }
  std::size_t index_of(std::uint64_t key) const { return key & (slots_.size() - 1); }

  std::vector<Slot> slots_;
};

}  // namespace tictactoe::server::in_a_row
