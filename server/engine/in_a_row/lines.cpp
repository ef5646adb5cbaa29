#include "server/engine/in_a_row/lines.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <mutex>

namespace tictactoe::server::in_a_row {
namespace {

// A shape is what a move makes of one line. Four shapes can be added up and still be told apart.
constexpr int three = 1;
constexpr int open_three = 5 * three;
constexpr int four = 5 * open_three;
constexpr int open_four = 2 * four;
constexpr int five = 4 * open_four + four;

std::string reversed(const std::string& text) { return {text.rbegin(), text.rend()}; }

/// No run holds marks of both players, so nothing counts from the second player's first mark on.
std::string in_sight(const std::string& half) {
  return half.substr(0, std::max(half.find('O'), half.find('X')));
}

/// The result is sorted, for a binary search.
std::vector<std::string> all_halves(int need) {
  std::vector<std::string> halves{""};
  for (std::size_t n = 0; n < halves.size(); ++n) {
    for (const char next : {'.', 'O', 'X'}) {
      const std::string longer = halves[n] + next;
      if (std::ssize(longer) < need && in_sight(longer) == longer) halves.push_back(longer);
    }
  }
  std::ranges::sort(halves);
  return halves;
}

std::size_t index_in(const std::vector<std::string>& sorted, const std::string& text) {
  return std::ranges::lower_bound(sorted, text) - sorted.begin();
}

/// Returns what the mark makes in the middle cell: a five, an open four, a four or nothing.
std::uint8_t direct_shape(std::string_view line, Mark mark, int need) {
  unsigned completing_cells = 0;
  for (const std::string_view run : runs_in(line, need)) {
    if (run.contains(letter(other(mark)))) continue;
    const auto lacking = std::ranges::count(run, '.');
    if (lacking == 0) return five;
    if (lacking == 1) completing_cells |= 1U << (run.begin() - line.begin() + run.find('.'));
  }
  return static_cast<std::uint8_t>(std::min(std::popcount(completing_cells), 2) * four);
}

Threat threat_of(int shapes) {
  if (shapes >= five) return Threat::five;
  if (shapes >= open_four) return Threat::double_four;
  if (shapes > four) return Threat::four_and_three;
  if (shapes == four) return Threat::four;
  return shapes >= 2 * open_three ? Threat::double_three : Threat::none;
}

}  // namespace

const Lines& Lines::for_need(int need) {
  static std::mutex mutex;
  static std::map<int, Lines> made;
  const std::scoped_lock lock{mutex};
  if (!made.contains(need)) made.emplace(need, Lines{need});
  return made.at(need);
}

Lines::Lines(int need)
    : need_{need},
      halves_{all_halves(need)},
      count_{halves_.size() * halves_.size()},
      free_slots_(count_),
      shapes_(count_) {
  for (const Mark mark : both_marks) with_mark_[mark].resize(count_);
  link_lines();
  for (const Mark mark : both_marks) find_shapes(mark);
  for (const Mark mark : both_marks) flag_new_shapes(mark);
  for (int shapes = 0; shapes <= 4 * five; ++shapes) threats_.push_back(threat_of(shapes));
  index_features();
}

Line Lines::empty(int before, int after) const {
  const auto half = [&](int room) {
    return index_in(halves_, std::string(std::min(room, need_ - 1), '.'));
  };
  return join(half(before), half(after));
}

Line Lines::join(std::size_t before, std::size_t after) const {
  return static_cast<Line>(before * halves_.size() + after);
}

std::string Lines::text(std::size_t line) const {
  return reversed(halves_[line / halves_.size()]) + '*' + halves_[line % halves_.size()];
}

void Lines::link_lines() {
  for (std::size_t half = 0; half < halves_.size(); ++half) {
    for (int gap = 0; gap < std::ssize(halves_[half]); ++gap) {
      if (halves_[half][gap] != '.') continue;
      for (const Mark mark : both_marks) {
        std::string marked = halves_[half];
        marked[gap] = letter(mark);
        const auto next = index_in(halves_, in_sight(marked));
        const auto link = [&](Line from, int slot, Line to) {
          with_mark_[mark][from][slot].line = to & 0x7FFF;
          free_slots_[from] |= static_cast<std::uint16_t>(1U << slot);
        };
        for (std::size_t opposite = 0; opposite < halves_.size(); ++opposite) {
          link(join(half, opposite), middle - gap - 1, join(next, opposite));
          link(join(opposite, half), middle + gap + 1, join(opposite, next));
        }
      }
    }
  }
}

/// A three is what one more mark makes a four.
void Lines::find_shapes(Mark mark) {
  std::vector<std::uint8_t> direct;
  for (std::size_t line = 0; line < count_; ++line) {
    direct.push_back(direct_shape(text(line), mark, need_));
  }
  for (std::size_t line = 0; line < count_; ++line) {
    std::uint8_t best_next = 0;
    for (unsigned rest = free_slots_[line]; rest != 0; rest &= rest - 1) {
      best_next = std::max(best_next, direct[with_mark_[mark][line][std::countr_zero(rest)].line]);
    }
    std::uint32_t shape = direct[line];
    if (shape == 0 && best_next != 0) shape = best_next == open_four ? open_three : three;
    shapes_[line] += mark == Mark::o ? shape : shape << 16;
  }
}

void Lines::flag_new_shapes(Mark mark) {
  for (std::size_t line = 0; line < count_; ++line) {
    for (Successor& next : with_mark_[mark][line]) {
      next.has_new_shape = shapes_[next.line] != shapes_[line];
    }
  }
}

void Lines::index_features() {
  std::map<std::string, std::uint16_t> numbers;
  const auto number_of = [&](const std::string& seen) {
    const bool has_marks = seen.find_first_of("OX") != std::string::npos;
    const auto [place, is_new] =
        numbers.try_emplace(has_marks ? std::min(seen, reversed(seen)) : "*",
                            static_cast<std::uint16_t>(features_.size()));
    if (is_new) features_.push_back(place->first);
    return place->second;
  };
  for (std::size_t line = 0; line < count_; ++line) {
    feature_indices_.push_back({number_of(text(line)), number_of(with_sides_swapped(text(line)))});
  }
}

std::vector<std::string_view> runs_in(std::string_view feature, int need) {
  std::vector<std::string_view> runs;
  for (; std::ssize(feature) >= need; feature.remove_prefix(1))
    runs.push_back(feature.substr(0, need));
  return runs;
}

double run_score(std::string_view feature, int need) {
  double sum = 0;
  for (const std::string_view run : runs_in(feature, need)) {
    if (run.contains('X') || !run.contains('O')) continue;
    sum += std::pow(5.0, std::min<std::ptrdiff_t>(1 - std::ranges::count(run, '.'), 0));
  }
  return sum;
}

std::string with_sides_swapped(std::string feature) {
  for (char& cell : feature) {
    if (cell == 'O' || cell == 'X') cell = cell == 'O' ? 'X' : 'O';
  }
  return feature;
}

}  // namespace tictactoe::server::in_a_row
