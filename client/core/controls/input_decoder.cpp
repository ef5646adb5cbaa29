#include "client/core/controls/input_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "common/base/ascii.hpp"
#include "common/base/take_front.hpp"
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

/// It has digits and punctuation, up to a final letter. A control character breaks it off.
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

/// It has any text, up to a bell or to ESC and a backslash.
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
    case '\t': return Key::tab;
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
  // The keypad sends these in application mode.
  if (last == 'M') return Key::enter;
  if (last >= 'j' && last <= 'y') return static_cast<char32_t>(last - 'p' + '0');
  return std::nullopt;
}

std::optional<TerminalEvent> left_press(std::int64_t button, std::int64_t column,
                                        std::int64_t row) {
  if (button != 0 || column < 1 || row < 1) return std::nullopt;
  return MousePress{static_cast<int>(column - 1), static_cast<int>(row - 1)};
}

constexpr std::string_view lone_escape = "\x1b";
constexpr std::string_view paste_begin = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t max_unread_bytes = 4096;

// These say how long to wait for more. The first byte of a sequence is also the Esc key, and its
// first two are also a key with Alt. Nothing else begins like a longer one.
constexpr Milliseconds escape_time{80};
constexpr Milliseconds alt_time{300};
constexpr Seconds sequence_time{3};
constexpr Seconds paste_time{10};

constexpr Milliseconds double_click_time{450};

std::string as_one_line(std::string_view pasted) {
  std::string line;
  for (const char32_t character : decode(pasted)) {
    line += is_control(character) ? " " : encode(character);
  }
  return line;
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
  // tmux, the Linux console and rxvt send these.
  if (bytes == "\x1b[1~" || bytes == "\x1b[7~") return Key::home;
  if (bytes == "\x1b[4~" || bytes == "\x1b[8~") return Key::end;
  if (bytes.size() == 3 && (bytes[1] == '[' || bytes[1] == 'O')) {
    return meaning_of_key(bytes[1], bytes[2]);
  }
  return std::nullopt;
}

void InputDecoder::push(std::string_view bytes, Time now) {
  if (bytes.empty()) return;
  if (is_abandoned(bytes, now - last_arrival_)) {
    if (next_deadline() != never) events_.emplace_back(Key::escape);
    unread_.clear();
    pasted_.reset();
  }
  last_arrival_ = now;
  escape_given_ = false;
  unread_ += bytes;
  while (pasted_ ? take_pasted() : take_sequence()) {
  }
}

std::optional<TerminalEvent> InputDecoder::next(Time now) {
  if (next_deadline() <= now) {
    events_.emplace_back(Key::escape);
    escape_given_ = true;
  }
  return take_front(events_);
}

Time InputDecoder::next_deadline() const {
  return unread_ == lone_escape && !pasted_ && !escape_given_ ? last_arrival_ + escape_time : never;
}

bool InputDecoder::is_abandoned(std::string_view next_bytes, Clock::duration pause) const {
  if (pasted_) return pause > paste_time;
  if (pause > sequence_time) return true;
  if (unread_ == lone_escape) {
    const bool typed_o = next_bytes == "O" && pause > alt_time;
    const bool goes_on = next_bytes.starts_with('[') || (next_bytes.starts_with('O') && !typed_o);
    return pause >= escape_time && !goes_on;
  }
  return unread_.size() == 2 && pause > alt_time &&
         !size_of_first(unread_ + std::string{next_bytes});
}

bool InputDecoder::take_sequence() {
  const auto size = size_of_first(unread_);
  if (!size) {
    // Only the start and the end of an endless sequence matter.
    if (unread_.size() > max_unread_bytes) unread_.resize(max_unread_bytes);
    return false;
  }
  const auto sequence = std::string_view{unread_}.substr(0, *size);
  if (sequence == paste_begin) pasted_.emplace();
  if (auto event = meaning_of(sequence); event && !is_double_click(*event))
    events_.push_back(std::move(*event));
  unread_.erase(0, *size);
  return true;
}

/// Its second press would land on whatever the first has brought up.
bool InputDecoder::is_double_click(const TerminalEvent& event) {
  const auto* press = std::get_if<MousePress>(&event);
  if (!press) return false;
  const bool same_place =
      press->row == last_press_.row && std::abs(press->column - last_press_.column) <= 1;
  if (same_place && last_arrival_ < double_click_until_) return true;
  last_press_ = *press;
  double_click_until_ = last_arrival_ + double_click_time;
  return false;
}

bool InputDecoder::take_pasted() {
  const auto end = unread_.find(paste_end);
  const bool ended = end != std::string::npos;
  // The last bytes may be the first of the end.
  const auto text_size = ended ? end : unread_.size() - std::min(unread_.size(), paste_end.size());
  pasted_->append(unread_, 0, std::min(text_size, max_unread_bytes - pasted_->size()));
  unread_.erase(0, ended ? end + paste_end.size() : text_size);
  if (ended) events_.emplace_back(Paste{as_one_line(*std::exchange(pasted_, std::nullopt))});
  return ended;
}

}  // namespace tictactoe::client
