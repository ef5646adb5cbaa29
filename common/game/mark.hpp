#pragma once

#include <array>
#include <cstdint>

namespace tictactoe {

enum class Mark : std::uint8_t { o, x };

inline constexpr std::array both_marks{Mark::o, Mark::x};

constexpr Mark other(Mark mark) { return mark == Mark::o ? Mark::x : Mark::o; }
constexpr char letter(Mark mark) { return mark == Mark::o ? 'O' : 'X'; }

/// One value for O and one for X.
template <class Value>
struct PerMark {
  Value o{};
  Value x{};

  constexpr Value& operator[](Mark mark) { return mark == Mark::o ? o : x; }
  constexpr const Value& operator[](Mark mark) const { return mark == Mark::o ? o : x; }
  bool operator==(const PerMark&) const = default;
};

}  // namespace tictactoe
