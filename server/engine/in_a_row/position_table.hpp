#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe::server::in_a_row {

inline constexpr int no_move = -1;

/// What a search found out about a position.
struct Finding {
  int worth = 0;
  int depth = 0;
  int move = no_move;
  bool may_be_more = true;
  bool may_be_less = true;
};

/// Findings by the key of their position, so that one that is reached in two ways is searched once.
/// It has a fixed size: a position takes the place of any other that has the same slot.
class PositionTable {
 public:
  explicit PositionTable(std::size_t max_bytes)
      : slots_(std::bit_floor(std::max<std::size_t>(max_bytes / sizeof(Slot), 1))) {}

  std::optional<Finding> find(std::uint64_t key) const {
    const Slot& slot = slots_[index_of(key)];
    if (slot.check != check_of(key)) return std::nullopt;
    return Finding{slot.worth, slot.depth, slot.move, slot.may_be_more, slot.may_be_less};
  }

  void keep(std::uint64_t key, const Finding& found) {
    const auto narrow = [](int number) { return static_cast<std::int16_t>(number); };
    slots_[index_of(key)] = {check_of(key),      narrow(found.worth), narrow(found.depth),
                             narrow(found.move), found.may_be_more,   found.may_be_less};
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[index_of(key)]); }

 private:
  struct Slot {
    std::uint32_t check = 0;
    std::int16_t worth = 0;
    std::int16_t depth = 0;
    std::int16_t move = no_move;
    bool may_be_more = true;
    bool may_be_less = true;
  };

  static std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }
  std::size_t index_of(std::uint64_t key) const { return key & (slots_.size() - 1); }

  std::vector<Slot> slots_;
};

}  // namespace tictactoe::server::in_a_row
