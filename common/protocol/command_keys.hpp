#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/ascii.hpp"
#include "common/base/time.hpp"
#include "common/protocol/start_terms.hpp"

namespace tictactoe {

/// The sentence that shows how a command is written.
std::string usage_text(std::string_view form);

/// Reads the `key=value` words of a command, and notes the first thing that is wrong with them.
/// So a command is read straight through, and checked once at the end.
class CommandKeys {
 public:
  /// A word that is none of `keys`, or repeats one, is refused with the command's `form`.
  CommandKeys(std::string_view words, std::initializer_list<std::string_view> keys,
              std::string_view form);

  bool has(std::string_view key) const { return value(key).has_value(); }
  bool is(std::string_view key, std::string_view word) const {
    return equal_ignoring_case(value(key).value_or(""), word);
  }

  /// For a key that takes only `yes`.
  bool flag(std::string_view key);

  /// Each gives nothing for a key that is absent, or whose value breaks the rule.
  template <class Parse>
  auto read(std::string_view key, const Parse& parse, std::string_view rule) {
    const auto typed = value(key);
    decltype(parse(*typed)) parsed;
    if (typed) parsed = parse(*typed);
    if (typed && !parsed) refuse(rule);
    return parsed;
  }
  std::optional<std::int64_t> number(std::string_view key, Range range = {});
  template <class Unit>
  std::optional<Unit> duration(std::string_view key, Range range) {
    const auto count = number(key, range);
    return count ? std::optional{Unit{*count}} : std::nullopt;
  }

  /// None for a key that is absent.
  std::vector<Cell> moves(std::string_view key, Rules board);

  Rules board() { return read("board", Rules::parse, Rules::rule).value_or(Rules{}); }

  std::optional<Opening> opening() { return read("opening", parse_word<Opening>, opening_rule); }

  void refuse(std::string_view why);
  const std::optional<std::string>& objection() const { return objection_; }

 private:
  std::optional<std::string_view> value(std::string_view key) const;

  std::vector<std::pair<std::string_view, std::string_view>> pairs_;
  std::string_view form_;
  std::optional<std::string> objection_;
};

}  // namespace tictactoe
