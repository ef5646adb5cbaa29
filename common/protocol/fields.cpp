#include "common/protocol/fields.hpp"

#include <boost/url/decode_view.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/grammar/lut_chars.hpp>

#include "common/text/unicode.hpp"

namespace tictactoe {

LineWriter::LineWriter(std::string_view verb) {
  constexpr std::size_t usual_size = 127;  // one allocation holds most STATE lines
  line_.reserve(usual_size);
  line_ += verb;
}

LineWriter& LineWriter::word(std::string_view word) {
  line_ += ' ';
  line_ += word;
  return *this;
}

LineWriter& LineWriter::key(std::string_view key, std::string_view value) {
  word(key);
  line_ += '=';
  line_ += value;
  return *this;
}

LineWriter& LineWriter::key(std::string_view name, std::int64_t value) {
  return key(name, std::to_string(value));
}

LineWriter& LineWriter::name(std::string_view key, std::string_view name) {
  constexpr auto unchanged = ~boost::urls::grammar::lut_chars{" %="};
  return this->key(key, boost::urls::encode(name, unchanged));
}

LineWriter& LineWriter::text(std::string_view text) {
  line_ += " :";
  line_ += text;
  return *this;
}

Fields::Fields(std::string_view line) {
  constexpr std::string_view text_marker = " :";
  const auto marker = line.find(text_marker);
  if (marker != std::string_view::npos) text_ = line.substr(marker + text_marker.size());
  pairs_ = line.substr(0, marker);
  verb_ = take_word(pairs_);
}

std::string_view Fields::value(std::string_view key) const {
  for (auto start = pairs_.find(key); start != std::string_view::npos;
       start = pairs_.find(key, start + 1)) {
    auto rest = pairs_.substr(start + key.size());
    if ((start > 0 && pairs_[start - 1] != ' ') || !rest.starts_with('=')) continue;
    rest.remove_prefix(1);
    return take_until(rest, ' ');
  }
  return {};
}

std::string Fields::name(std::string_view key) const {
  const auto encoded = boost::urls::make_pct_string_view(value(key));
  return encoded ? printable(encoded->decode()) : "";
}

std::string Fields::text() const { return printable(text_); }

}  // namespace tictactoe
