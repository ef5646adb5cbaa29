#include "client/core/controls/aim.hpp"

#include <algorithm>

namespace tictactoe::client {
namespace {

constexpr std::size_t most_typed = 8;

/// Gives a letter or a digit of ASCII in lower case, and zero for anything else.
char key_of(const Input& input) {
  const auto* typed = std::get_if<char32_t>(&input);
  const char key = typed && *typed <= U'z' ? to_lower(static_cast<char>(*typed)) : '\0';
  return is_letter(key) || is_digit(key) ? key : '\0';
}

bool is_command(char key) { return std::string_view{"hjklqrtu"}.contains(key); }

}  // namespace

void Aim::point_at(Cell cell) {
  cursor_ = cell;
  typed_.clear();
}

void Aim::step(Key arrow, Rules board) {
  Cell next = cursor_;
  if (arrow == Key::left) --next.column;
  if (arrow == Key::right) ++next.column;
  if (arrow == Key::up) --next.row;
  if (arrow == Key::down) ++next.row;
  point_at({.column = std::clamp(next.column, 0, board.columns() - 1),
            .row = std::clamp(next.row, 0, board.rows() - 1)});
}

void Aim::go_to_last_move(const message::State& state, Rules board) {
  if (state.over() || state.moves == 0) typed_.clear();
  const Cell middle{.column = board.columns() / 2, .row = board.rows() / 2};
  cursor_ = parse_cell(typed_, board).value_or(state.last.value_or(middle));
}

bool Aim::type(const Input& input, const Input& previous, Rules board) {
  const char key = key_of(input);
  if (input == Input{Key::backspace} && !typed_.empty()) {
    typed_.pop_back();
  } else if (key == '\0' || !belongs_to_name(key, previous, board)) {
    return false;
  } else if (typed_.size() < most_typed) {
    typed_ += key;
  }
  cursor_ = parse_cell(typed_, board).value_or(cursor_);
  return true;
}

bool Aim::belongs_to_name(char key, const Input& previous, Rules board) {
  if (is_digit(key)) {
    if (typed_.empty() && is_command(key_of(previous))) typed_ = key_of(previous);
    return !typed_.empty() || !board.has_small_boards();
  }
  // A whole name is followed by a command or by another name. In a word, no letter is a command.
  if (parse_cell(typed_, board)) typed_.clear();
  return !typed_.empty() || !is_command(key);
}

}  // namespace tictactoe::client
