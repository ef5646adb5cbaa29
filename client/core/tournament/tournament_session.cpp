#include "client/core/tournament/tournament_session.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/protocol/tournament_terms.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

constexpr auto only_for_organisers = "Only the organiser of an unfinished tournament can do that.";
constexpr auto no_longer_in = "The connection is back, but you are no longer in the tournament.";

/// A name that would be too long with its number loses its last characters.
Name with_number(const Name& name, int number) {
  for (std::string stem = name.str();; stem.resize(stem.size() - characters(stem).back().size())) {
    if (const auto numbered = Name::parse(fmt::format("{} {}", stem, number))) return *numbered;
  }
}

}  // namespace

void TournamentSession::start() {
  if (may_organise()) link_.send(command::Start{name_});
}

void TournamentSession::cancel() {
  if (may_organise()) link_.send(command::Cancel{name_});
}

void TournamentSession::remove(std::string_view name) {
  const auto entrant = RecordedName::parse(name);
  if (!entrant) return refuse(entrant.error());
  if (may_organise()) link_.send(command::Remove{name_, *entrant});
}

void TournamentSession::ask_to_remove(Removal removal) {
  if (!may_organise() || !table_) return;
  if (!removal.name.empty()) {
    const auto row = table_->row_of(removal.name);
    if (!row) return refuse("No entrant has that name.");
    removal.name = table_->rows[*row].name;
  }
  removal_ = std::move(removal);
  request(SessionRequest::remove_entrant);
}

void TournamentSession::show_invitation() const {
  is_in_charge() ? emit(InvitationRequested{}) : refuse(only_for_organisers);
}

void TournamentSession::ask_to_download() {
  table_ && !table_->is_open() ? request(SessionRequest::download)
                               : refuse("There is no table to save yet.");
}

void TournamentSession::ask_to_watch(std::size_t row) {
  if (is_entrant() && !settings_.interactive) return refuse(only_for_organisers);
  if (room_.state) return refuse("You can watch others while you wait for your next game.");
  if (table_ && row == table_->own_row) row = table_->awaited_by(row).value_or(table_->rows.size());
  if (table_ && table_->heading.paused) return refuse("Nobody plays while it is paused.");
  if (!table_ || !table_->room_of(row)) return refuse("Choose an entrant who is in a game.");
  game_to_watch_ = {*table_->room_of(row), table_->heading.board};
}

void TournamentSession::show_table() const {
  table_ ? emit(TableRequested{table_->at(now())}) : refuse("There is no table to show yet.");
}

bool TournamentSession::is_in_charge() const {
  return !is_entrant() && membership_ == Membership::member && !(table_ && table_->is_finished());
}

void TournamentSession::on_welcome(bool by_token) {
  if (by_token) {
    room_.pause = Pause::possible;
    if (!is_entrant()) go_to_table();
  } else if (membership_ == Membership::onlooker) {
    go_to_table();
  } else {
    enter(asked_);
  }
}

void TournamentSession::on_token_refused() {
  if (is_entrant()) {
    emit(Notice{"Your place was no longer held, so you enter again."});
  } else {
    membership_ = Membership::onlooker;
  }
  link_.send_name(link_.name());
}

void TournamentSession::on_entry_refused(const message::Error& error) {
  if (membership_ == Membership::member) {
    return link_.close(
        {SessionEnd::Cause::seat_gone, fmt::format("{} {}", no_longer_in, error.text)});
  }
  if (enter_on_other_board(error, "tournament")) return;
  if (error.code == ErrorCode::name_taken && settings_.may_number_name &&
      name_number_ < entrant_counts.max) {
    return link_.send_name(with_number(first_name_, ++name_number_));
  }
  link_.close({SessionEnd::Cause::room_refused,
               error.board ? fmt::format("That tournament plays {}. Give --board {}.",
                                         title_of(*error.board), error.board->name())
                           : error.text});
}

void TournamentSession::on_message(const Message& message) {
  std::visit([this](const auto& one) { read(one); }, message);
}

/// An entrant in a running game needs the table only to learn what is left once the tournament has
/// begun, and whether a restart has paused it.
command::Follow TournamentSession::to_follow() const {
  const bool is_out_of_date = room_.over() || (room_.state && (!table_ || table_->is_open()));
  const bool is_read =
      (is(State::between_games) || is_out_of_date) && (settings_.interactive || !is_entrant());
  const bool is_final = table_ && table_->is_finished();
  if (is(State::joining) || is_final || (!is_read && room_.pause == Pause::none)) return {};
  return {.table = name_};
}

std::optional<Command> TournamentSession::before_quit() const {
  return is_in_charge() ? std::optional<Command>{command::Cancel{name_}} : std::nullopt;
}

void TournamentSession::read(const message::Tournament& heading) {
  if (is(State::joining) && !is_entrant() && heading.status != TournamentStatus::finished)
    go_to_table();
  arriving_ = Table{.heading = heading, .seen = now()};
}

void TournamentSession::read(const message::Standing& row) {
  if (!arriving_ || std::ssize(arriving_->rows) == entrant_counts.max) return;
  if (is_entrant() && row.name == link_.name().str()) arriving_->own_row = arriving_->rows.size();
  arriving_->rows.push_back(row);
}

void TournamentSession::read(const message::End&) {
  const auto table = std::exchange(arriving_, {});
  if (!table || is_removed_ || is(State::joining) || (table_ && table_->is_finished())) return;
  room_.pause = table->heading.paused ? Pause::confirmed : Pause::none;
  room_.has_time_limit = table->heading.minutes.has_value();
  // The answer to START does not say who plays whom, and the followed table comes right after it.
  const bool is_brief = !table->is_finished() && !table->rows.empty() && !table->rows[0].cross;
  if (table != table_ && !(table_ && is_brief)) show(*table);
}

void TournamentSession::read(const message::Entered&) {
  if (is(State::joining)) settings_.entry = asked_;
  go_to_table();
}

void TournamentSession::read(const message::Finished& finished) {
  if (finished.cancelled) emit(Notice{"The tournament was cancelled."});
  is_removed_ = finished.removed;
  if (is_removed_) emit(Notice{removed_by_organiser});
  link_.quit({SessionEnd::Cause::tournament_over});
}

void TournamentSession::read(const message::Error& error) {
  if (error.refused_verb != command::Follow::verb || is(State::joining) || is_ending()) return;
  if (error.code != ErrorCode::no_tournament) {
    // An entrant can play without the table, but an organiser has nothing else.
    is_entrant() ? refuse(error.text) : link_.close({SessionEnd::Cause::unreachable, error.text});
  } else if (membership_ == Membership::onlooker && !table_) {
    open_anew();
  } else {
    link_.quit({SessionEnd::Cause::seat_gone, "The server no longer has the tournament."});
  }
}

void TournamentSession::go_to_table() {
  if (is_ending()) return;
  forget_room();
  if (membership_ == Membership::none) membership_ = Membership::member;
  state_ = State::between_games;
}

void TournamentSession::show(const Table& table) {
  const bool is_first_look = membership_ == Membership::onlooker && !table_;
  if (is_first_look && table.heading.status != TournamentStatus::running &&
      table.heading.played == 0) {
    return open_anew();
  }
  emit(TableChanged{table_, table});
  if (is_first_look) {
    emit(Notice{
        table.is_finished()
            ? "The tournament has ended without you. The same command holds the next one."
            : "The tournament has gone on without you. You can follow it, but not cancel it."});
  }
  table_ = table;
  // A person stays, to read the table and to keep a hosted page open for the others.
  if (table.is_finished() && !is_entrant() && !settings_.interactive) {
    link_.quit({SessionEnd::Cause::tournament_over,
                table.heading.cancelled ? "The tournament was cancelled." : ""});
  }
}

void TournamentSession::open_anew() {
  membership_ = Membership::none;
  enter(entry());
}

bool TournamentSession::may_organise() const {
  const bool may = is_in_charge() && is(State::between_games);
  if (!may) refuse(is_in_charge() ? no_connection : only_for_organisers);
  return may;
}

}  // namespace tictactoe::client
