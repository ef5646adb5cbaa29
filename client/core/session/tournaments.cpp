// The part of a session that follows a tournament, as an entrant or as its organiser.

#include "client/core/session/session.hpp"

namespace tictactoe::client {
namespace {

constexpr Seconds time_between_looks{1};
constexpr auto only_for_organisers = "Only the organiser of an unfinished tournament can do that.";

}  // namespace

void Session::start_tournament() {
  if (!leads_unfinished_tournament()) return refuse(only_for_organisers);
  if (!is<AtTable>()) return refuse(no_connection);
  link_.send(command::Start{*tournament_of(entry_)});
  look_at_table();  // the answer to START does not say who plays whom
}

void Session::cancel_tournament() {
  if (!leads_unfinished_tournament()) return refuse(only_for_organisers);
  if (!is<AtTable>()) return refuse(no_connection);
  link_.send(command::Cancel{*tournament_of(entry_)});
}

void Session::ask_to_watch(std::size_t row) {
  if (!is_organiser()) return refuse(only_for_organisers);
  if (!table_ || !table_->room_of(row)) return refuse("Choose an entrant who is in a game.");
  game_to_watch_ = {*table_->room_of(row), table_->heading.board};
}

void Session::recall_table() const {
  table_ ? tell(TableRecalled{*table_}) : refuse("There is no tournament's table to show.");
}

void Session::react(const message::Tournament& heading) {
  if (is<Joining>() && is_organiser() && heading.status != TournamentStatus::finished)
    go_to_table();
}

void Session::react(const message::Entered&) {
  if (const auto* joining = std::get_if<Joining>(&state_)) entry_ = joining->entry;
  if (is_entrant() && !is_ending()) go_to_table();
}

void Session::react(const message::Finished& finished) {
  if (finished.cancelled) tell(Notice{"The tournament was cancelled."});
  leave({SessionEnd::Cause::tournament_over});
}

void Session::go_to_table() {
  room_.clear();
  unanswered_ = {};
  has_been_at_table_ = true;
  state_ = AtTable{.next_look = is_organiser() || keeps_informed_ ? now_ : never};
}

void Session::look_at_table() {
  const bool is_final = table_ && table_->is_finished();
  state_ = AtTable{.next_look = is_final ? never : now_ + time_between_looks};
  if (!is_final) link_.send(command::CrossTable{*tournament_of(entry_)});
}

void Session::follow_table(const Message& message) {
  const auto table = table_reader_.read(message, is_entrant() ? name_ : "");
  if (!table || table == table_ || (table_ && table_->is_finished()) || is<Joining>()) return;
  const bool is_first_look = looks_on_ && !table_;
  if (is_first_look && table->heading.status != TournamentStatus::running &&
      table->heading.played == 0) {
    return open_anew();
  }
  tell(TableChanged{table_, *table});
  if (is_first_look) {
    tell(Notice{
        table->is_finished()
            ? "The tournament has ended without you. The same command holds the next one."
            : "The tournament has gone on without you. You can follow it, but not cancel it."});
  }
  table_ = table;
  // A person stays, to read the table and to keep a hosted page open for the others.
  if (table->is_finished() && is_organiser() && !keeps_informed_) {
    leave({SessionEnd::Cause::tournament_over,
           table->heading.cancelled ? "The tournament was cancelled." : ""});
  }
}

void Session::miss_tournament() {
  if (is<Joining>()) return;  // the answer to an earlier look
  if (looks_on_ && !table_) return open_anew();
  leave({SessionEnd::Cause::seat_gone, "The server no longer has the tournament."});
}

void Session::open_anew() {
  if (is_ending()) return;
  looks_on_ = has_been_at_table_ = false;
  enter(entry_);
}

bool Session::leads_unfinished_tournament() const {
  return is_organiser() && !looks_on_ && has_been_at_table_ && !(table_ && table_->is_finished());
}

}  // namespace tictactoe::client
