#include "client/core/controls/input_decoder.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/base/take_front.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

constexpr std::string_view lone_escape = "\x1b";
constexpr std::string_view paste_begin = "\x1b[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t max_kept_bytes = 4096;

// How long to wait for more. The first byte of a sequence is also the Esc key, and its first two
// are also a key with Alt. Nothing else begins like a longer one.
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
    if (unread_.size() > max_kept_bytes) unread_.resize(max_kept_bytes);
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
  pasted_->append(unread_, 0, std::min(text_size, max_kept_bytes - pasted_->size()));
  unread_.erase(0, ended ? end + paste_end.size() : text_size);
  if (ended) events_.emplace_back(Paste{as_one_line(*std::exchange(pasted_, std::nullopt))});
  return ended;
}

}  // namespace tictactoe::client
