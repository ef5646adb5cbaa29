#include "common/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "common/base/ascii.hpp"

namespace tictactoe {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t braille_blank = 0x2800;  // a symbol by category, but it draws nothing

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& property(char32_t code_point) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point));
}

std::optional<std::string> map_to_nfc(std::string_view text, int more_options) {
  const auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options);
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{mapped, std::free};
  if (size < 0) return std::nullopt;
  return std::string(mapped, mapped + size);
}

bool is_plain_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; });
}

char32_t take_code_point(std::string_view& bytes) {
  utf8proc_int32_t code_point = 0;
  const auto size = utf8proc_iterate(bytes_of(bytes), std::ssize(bytes), &code_point);
  bytes.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? static_cast<char32_t>(code_point) : replacement_character;
}

}  // namespace

std::optional<std::string> normalize(std::string_view bytes) { return map_to_nfc(bytes, 0); }

std::string fold_case(std::string_view text) {
  if (is_plain_ascii(text)) return to_lower(text);
  // Turkish pairs I with ı and İ with i, and other languages I with i, so all four are one letter.
  constexpr char32_t dotless_i = 0x131;
  constexpr char32_t dot_above = 0x307;
  std::string folded;
  for (const char32_t next : decode(map_to_nfc(text, UTF8PROC_CASEFOLD).value_or(""))) {
    if (next != dot_above || !folded.ends_with('i'))
      folded += encode(next == dotless_i ? 'i' : next);
  }
  return folded;
}

std::u32string decode(std::string_view bytes) {
  std::u32string code_points;
  while (!bytes.empty()) code_points += take_code_point(bytes);
  return code_points;
}

std::string encode(char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

bool is_white_space(char32_t code_point) {
  const auto category = property(code_point).category;
  return code_point == '\t' || category == UTF8PROC_CATEGORY_ZS ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool is_visible(char32_t code_point) {
  const auto& traits = property(code_point);
  const bool needs_a_base =
      traits.category == UTF8PROC_CATEGORY_MN || traits.category == UTF8PROC_CATEGORY_ME;
  return !is_ignorable(code_point) && !needs_a_base && !is_white_space(code_point) &&
         code_point != braille_blank;
}

bool is_ignorable(char32_t code_point) { return property(code_point).ignorable != 0; }

bool is_control(char32_t code_point) {
  const bool separates_or_overrides = code_point >= 0x2028 && code_point <= 0x202E;
  const bool isolates = code_point >= 0x2066 && code_point <= 0x2069;
  return property(code_point).category == UTF8PROC_CATEGORY_CC || separates_or_overrides ||
         isolates;
}

std::string printable(std::string_view bytes) {
  if (is_plain_ascii(bytes)) return std::string{bytes};
  std::string text;
  for (const char32_t code_point : decode(bytes)) {
    text += encode(is_control(code_point) ? replacement_character : code_point);
  }
  return text;
}

std::string with_plain_spaces(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto rest = bytes;
    text +=
        is_white_space(take_code_point(bytes)) ? " " : rest.substr(0, rest.size() - bytes.size());
  }
  return text;
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> clusters;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    const char* start = text.data();
    const auto next = static_cast<utf8proc_int32_t>(take_code_point(text));
    if (!clusters.empty() && !utf8proc_grapheme_break_stateful(previous, next, &state)) {
      start = clusters.back().data();
      clusters.pop_back();
    }
    clusters.emplace_back(start, text.data());
    previous = next;
  }
  return clusters;
}

int columns(char32_t code_point) {
  const auto& traits = property(code_point);
  // utf8proc gives a spacing mark no width, but terminals give it a column.
  return traits.category == UTF8PROC_CATEGORY_MC ? 1 : static_cast<int>(traits.charwidth);
}

}  // namespace tictactoe
