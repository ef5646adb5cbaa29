#include "tests/support/lines.hpp"

#include <algorithm>

#include "common/protocol/fields.hpp"

namespace tictactoe::test {
namespace {

MATCHER_P(lines_fit, patterns, "fit " + testing::PrintToString(patterns)) {
  return std::ranges::equal(arg, patterns, fits);
}

}  // namespace

Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    const auto line = take_until(text, '\n');
    lines.emplace_back(line.substr(0, line.find('\r')));
  }
  return lines;
}

bool fits(std::string_view line, std::string_view pattern) {
  const Fields actual{line};
  if (pattern.contains(" :") && Fields{pattern}.text() != actual.text()) return false;
  auto wanted = pattern.substr(0, pattern.find(" :"));
  if (take_word(wanted) != actual.verb()) return false;

  const auto words = std::string{line.substr(0, line.find(" :"))} + ' ';
  while (!wanted.empty()) {
    if (!words.contains(' ' + std::string{take_word(wanted)} + ' ')) return false;
  }
  return true;
}

testing::Matcher<const Lines&> are(const Lines& patterns) { return lines_fit(patterns); }

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace tictactoe::test
