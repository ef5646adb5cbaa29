#include "common/game/rules.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "common/base/ascii.hpp"

namespace tictactoe {
namespace {

constexpr std::array<std::pair<std::string_view, Rules>, 3> named{
    {{"classic", Rules{}}, {"gomoku", Rules::gomoku()}, {"ultimate", Rules::ultimate()}}};

std::optional<std::uint8_t> read_count(std::string_view text, int most) {
  const auto count = parse_number(trim(text), {.min = 3, .max = most});
  return count ? std::optional{static_cast<std::uint8_t>(*count)} : std::nullopt;
}

}  // namespace

std::optional<Rules> Rules::parse(std::string_view typed) {
  const std::string lower = to_lower(trim(typed));
  for (const auto& [name, rules] : named) {
    if (lower == name) return rules;
  }
  std::string_view rest = lower;
  const auto columns = read_count(take_until(rest, 'x'), max_side);
  const auto rows = read_count(take_until(rest, 'x'), max_side);
  const auto need = read_count(rest, max_need);
  if (!columns || !rows || !need || *need > std::max(*columns, *rows)) return std::nullopt;
  return Rules{Kind::in_a_row, *columns, *rows, *need};
}

std::string Rules::name() const {
  for (const auto& [name, rules] : named) {
    if (*this == rules) return std::string{name};
  }
  return fmt::format("{}x{}x{}", columns(), rows(), need());
}

}  // namespace tictactoe
