#include "client/core/controls/table_controls.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::client {

void TableControls::press(const Input& input, TournamentSession& session) {
  const Input key = as_command(input);
  const Table& table = *session.table();
  const std::size_t row = selected_row(table);
  refusal_.clear();

  if (const Asking asked = std::exchange(asking_, Asking::nothing); asked != Asking::nothing) {
    if (key != Input{U'y'}) return;
    asked == Asking::whether_to_cancel ? session.cancel() : session.quit();
  } else if (key == Input{U'q'}) {
    asking_ = Asking::whether_to_quit;
    if (table.is_finished()) session.quit();
  } else if (key == Input{Key::down}) {
    select(table, row + 1);
  } else if (key == Input{Key::up}) {
    select(table, row - 1);
  } else if (const auto* click = std::get_if<RowClick>(&key)) {
    select(table, click->index);
  } else if (!session.is_entrant() && !table.is_finished()) {
    lead(key, session);
  }
}

void TableControls::hear(const News& news) {
  if (const auto* refusal = std::get_if<Refusal>(&news)) refusal_ = refusal->why;
  const auto* change = std::get_if<TableChanged>(&news);
  const bool is_new_stage =
      change && (!change->before || change->before->heading.status != change->table.heading.status);
  if (is_new_stage || message_in<message::State>(news)) {
    asking_ = Asking::nothing;
    refusal_.clear();
  }
}

std::size_t TableControls::selected_row(const Table& table) const {
  const auto found = std::ranges::find(table.rows, selected_name_, &message::Standing::name);
  return found == table.rows.end() ? table.own_row.value_or(0) : found - table.rows.begin();
}

void TableControls::select(const Table& table, std::size_t row) {
  if (row < table.rows.size()) selected_name_ = table.rows[row].name;
}

void TableControls::lead(const Input& input, TournamentSession& session) {
  const Table& table = *session.table();
  if (input == Input{U'c'} && session.is_in_charge()) asking_ = Asking::whether_to_cancel;
  if (table.can_be_started() && input == Input{U's'}) session.start();
  if (!table.is_open() && input == Input{U'w'}) session.ask_to_watch(selected_row(table));
}

}  // namespace tictactoe::client
