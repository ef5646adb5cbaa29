#include "client/core/controls/escape_sequence.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "common/base/ascii.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

using Size = std::optional<std::size_t>;

constexpr std::string_view mouse_report = "\x1b[<";        // button;column;row, then M or m
constexpr std::string_view old_mouse_report = "\x1b[M";    // three bytes, each 32 too high
constexpr std::string_view linux_function_key = "\x1b[[";  // and one letter

Size exactly(std::size_t size, std::string_view bytes) {
  return bytes.size() >= size ? Size{size} : std::nullopt;
}

Size size_of_character(std::string_view bytes) {
  const auto ones = [&](std::size_t n) {
    return std::countl_one(static_cast<unsigned char>(bytes[n]));
  };
  const auto announced = static_cast<std::size_t>(std::clamp(ones(0), 1, 4));
  std::size_t size = 1;
  while (size < announced && size < bytes.size() && ones(size) == 1) ++size;
  return size < announced && size == bytes.size() ? std::nullopt : Size{size};
}

/// Digits and punctuation, up to a final letter. A control character breaks it off.
Size size_with_parameters(std::string_view bytes) {
  for (std::size_t n = 2; n < bytes.size(); ++n) {
    const auto byte = static_cast<unsigned char>(bytes[n]);
    if (byte < ' ' || byte > '~') return n;
    if (byte >= '@') return n + 1;
    if (byte == '$' && is_digit(bytes[2]) && !bytes.substr(0, n).contains(';'))
      return n + 1;  // rxvt
  }
  return std::nullopt;
}

/// Any text, up to a bell or to ESC and a backslash.
Size size_of_string(std::string_view bytes) {
  const auto end = bytes.find_first_of("\a\x1b", 2);
  if (end == std::string_view::npos) return std::nullopt;
  return bytes[end] == '\a' ? end + 1 : end;  // that ESC starts a sequence without a meaning
}

std::optional<TerminalEvent> meaning_of_character(std::string_view bytes) {
  constexpr char32_t ctrl_u = 0x15;
  if (!normalize(bytes)) return std::nullopt;
  switch (const char32_t typed = decode(bytes).front()) {
    case '\r':
    case '\n': return Key::enter;
    case '\b':
    case '\x7f': return Key::backspace;
    case ctrl_u: return Key::clear_line;
    default: return is_control(typed) ? std::nullopt : std::optional<TerminalEvent>{typed};
  }
}

std::optional<TerminalEvent> meaning_of_key(char introducer, char last) {
  if (last >= 'A' && last <= 'D')
    return std::array{Key::up, Key::down, Key::right, Key::left}[last - 'A'];
  if (last == 'H') return Key::home;
  if (last == 'F') return Key::end;
  if (introducer != 'O') return std::nullopt;
  // The keypad, in application mode.
  if (last == 'M') return Key::enter;
  if (last >= 'j' && last <= 'y') return static_cast<char32_t>(last - 'p' + '0');
  return std::nullopt;
}

std::optional<TerminalEvent> left_press(std::int64_t button, std::int64_t column,
                                        std::int64_t row) {
  if (button != 0 || column < 1 || row < 1) return std::nullopt;
  return MousePress{static_cast<int>(column - 1), static_cast<int>(row - 1)};
}

}  // namespace

Size size_of_first(std::string_view bytes) {
  if (bytes.empty()) return std::nullopt;
  if (bytes.front() != escape_byte) return size_of_character(bytes);
  if (bytes.size() == 1) return std::nullopt;
  if (bytes.starts_with(old_mouse_report)) return exactly(old_mouse_report.size() + 3, bytes);
  if (bytes.starts_with(linux_function_key)) return exactly(linux_function_key.size() + 1, bytes);
  if (bytes[1] == '[' || bytes[1] == 'O') return size_with_parameters(bytes);
  if (std::string_view{"P]X^_"}.contains(bytes[1])) return size_of_string(bytes);
  if (bytes[1] == escape_byte) return 1;
  const Size key = size_of_character(bytes.substr(1));  // with Alt
  return key ? Size{*key + 1} : std::nullopt;
}

std::optional<TerminalEvent> meaning_of(std::string_view bytes) {
  if (bytes.front() != escape_byte) return meaning_of_character(bytes);
  if (bytes.size() == 1) return Key::escape;
  if (bytes.starts_with(old_mouse_report)) {
    const auto number = [&](int n) { return static_cast<unsigned char>(bytes[3 + n]) - ' '; };
    return left_press(number(0), number(1), number(2));
  }
  if (bytes.starts_with(mouse_report) && bytes.ends_with('M')) {
    auto rest = bytes.substr(mouse_report.size(), bytes.size() - mouse_report.size() - 1);
    const auto next = [&] { return parse_number(take_until(rest, ';'), {0, 65535}).value_or(-1); };
    const auto button = next();
    const auto column = next();
    return left_press(button, column, next());
  }
  // As tmux, the Linux console and rxvt send them.
  if (bytes == "\x1b[1~" || bytes == "\x1b[7~") return Key::home;
  if (bytes == "\x1b[4~" || bytes == "\x1b[8~") return Key::end;
  if (bytes.size() == 3 && (bytes[1] == '[' || bytes[1] == 'O')) {
    return meaning_of_key(bytes[1], bytes[2]);
  }
  return std::nullopt;
}

}  // namespace tictactoe::client
