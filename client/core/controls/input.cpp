#include "client/core/controls/input.hpp"

#include "common/base/ascii.hpp"
#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {

Input as_command(const Input& input) {
  const auto* typed = std::get_if<char32_t>(&input);
  if (!typed || *typed > U'~') return input;
  switch (const char letter = to_lower(static_cast<char>(*typed))) {
    case 'h': return Key::left;
    case 'j': return Key::down;
    case 'k': return Key::up;
    case 'l': return Key::right;
    case ' ': return Key::enter;
    default: return static_cast<char32_t>(letter);
  }
}

int digit_of(const Input& input) {
  const auto* typed = std::get_if<char32_t>(&input);
  return typed && *typed >= U'1' && *typed <= U'9' ? static_cast<int>(*typed - U'0') : 0;
}

std::optional<Step> step_of(const Input& input) {
  if (input == Input{Key::home}) return Step::first;
  if (input == Input{Key::left}) return Step::back;
  if (input == Input{Key::right}) return Step::next;
  if (input == Input{Key::end}) return Step::last;
  return std::nullopt;
}

void edit_line(std::string& line, const Input& input) {
  const auto add = [&](char32_t character) {
    if (line.size() < max_line_bytes) line += with_plain_spaces(encode(character));
  };
  if (const auto* typed = std::get_if<char32_t>(&input)) {
    add(*typed);
  } else if (const auto* paste = std::get_if<Paste>(&input)) {
    for (const char32_t character : decode(paste->text)) add(character);
  } else if (input == Input{Key::clear_line}) {
    line.clear();
  } else if (input == Input{Key::backspace} && !line.empty()) {
    line.resize(line.size() - characters(line).back().size());
  }
}

}  // namespace tictactoe::client
