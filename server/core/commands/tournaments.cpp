#include "server/core/commands/tournaments.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/text/unicode.hpp"
#include "server/core/base/wording.hpp"
#include "server/core/commands/director.hpp"
#include "server/core/context/telling.hpp"

namespace tictactoe::server {
namespace {

Outcome not_allowed(std::string_view why) { return std::unexpected{wording::not_allowed(why)}; }

void note_change(Context& context, const Tournament& tournament, std::string_view what) {
  context.unsaved.tournaments.insert(tournament.id);
  context.log(LogLevel::info, fmt::format("tournament {}: {}", tournament.name.str(), what));
}

void begin(Context& context, Tournament& tournament) {
  tournament.status = TournamentStatus::running;
  context.tournaments.to_direct.insert(tournament.id);
  note_change(context, tournament, "started");
}

void admit(Context& context, Tournament& tournament, const Entrant& entrant) {
  tournament.entrants.push_back(entrant);
  tournament.clear_results();
  note_change(context, tournament, fmt::format("{:?} entered", entrant.name));
  if (tournament.terms.entrants == std::ssize(tournament.entrants)) begin(context, tournament);
}

bool has_entrant_named(const Tournament& tournament, const Name& name) {
  return std::ranges::any_of(tournament.entrants, [folded = fold_case(name.str())](const auto& in) {
    return fold_case(in.name) == folded;
  });
}

bool is_organiser(const Connection& sender, const Tournament& tournament) {
  return sender.player && tournament.organiser == sender.player;
}

}  // namespace

Outcome organise(Context& context, Player& player, const command::Organise& organise) {
  Tournament* namesake = context.tournaments.find(organise.tournament);
  if (namesake && namesake->status != TournamentStatus::finished) {
    return refuse(ErrorCode::tournament_exists);
  }
  if (player.organises) return not_allowed(wording::organises_another);
  if (context.tournaments.unfinished_count() >= max_unfinished_tournaments) {
    return not_allowed(wording::too_many_tournaments);
  }
  if (namesake) {
    context.tournaments.rename(*namesake);
    note_change(context, *namesake, "is the last one's new name");
  }

  Tournament& tournament = context.tournaments.open(organise.tournament, organise.terms);
  tournament.organiser = player.id;
  player.organises = tournament.id;
  note_change(context, tournament, fmt::format("opened by {:?}", player.name.str()));
  for (const Level level : organise.terms.computers) {
    admit(context, tournament, {.name = wording::computer_name(level), .computer = level});
  }
  return show_table(context, *context.connection_of(player), tournament.name);
}

Outcome enter(Context& context, Player& player, const command::Enter& enter) {
  Tournament* tournament = context.tournaments.find(enter.tournament);
  if (!tournament) return refuse(ErrorCode::no_tournament);
  if (tournament->status != TournamentStatus::open ||
      std::ssize(tournament->entrants) == entrant_counts.max) {
    return refuse(ErrorCode::entry_closed);
  }
  if (const Rules board = tournament->terms.board; board != enter.board) {
    return std::unexpected{
        wording::other_board(board, to_line(command::Enter{enter.tournament, board}))};
  }
  if (has_entrant_named(*tournament, player.name)) return refuse(ErrorCode::name_taken);

  player.entered = tournament->id;
  tell(context, player, message::Entered{tournament->name});
  admit(context, *tournament, {.name = player.name.str(), .player = player.id});
  return {};
}

Outcome start(Context& context, Connection& sender, const TournamentName& name) {
  Tournament* tournament = context.tournaments.find(name);
  if (!tournament) return refuse(ErrorCode::no_tournament);
  if (tournament->status != TournamentStatus::open) return refuse(ErrorCode::entry_closed);
  if (!is_organiser(sender, *tournament)) return not_allowed(wording::only_the_organiser);
  if (std::ssize(tournament->entrants) < entrant_counts.min) {
    return not_allowed(wording::too_few_entrants);
  }
  begin(context, *tournament);
  return show_table(context, sender, name);
}

Outcome cancel(Context& context, Connection& sender, const TournamentName& name) {
  Tournament* tournament = context.tournaments.find(name);
  if (!tournament) return refuse(ErrorCode::no_tournament);
  if (!is_organiser(sender, *tournament)) return not_allowed(wording::only_the_organiser);
  call_off(context, *tournament);
  return show_table(context, sender, name);
}

Outcome show_table(Context& context, Connection& sender, const TournamentName& name,
                   Detail detail) {
  const Tournament* tournament = context.tournaments.find(name);
  if (!tournament) return refuse(ErrorCode::no_tournament);
  for (const Message& line : table_of(context, *tournament, detail)) {
    context.connections.send(sender, line);
  }
  return {};
}

void list_tournaments(Context& context, Connection& sender) {
  const auto listed = context.tournaments.listed();
  for (const auto* tournament : listed) context.connections.send(sender, heading_of(*tournament));
  context.connections.send(sender, message::End{Listed::tournaments, std::ssize(listed)});
}

void withdraw_entrant(Context& context, Player& player) {
  Tournament& tournament = context.tournaments.at(*std::exchange(player.entered, std::nullopt));
  const auto entrant = std::ranges::find(tournament.entrants, player.id, &Entrant::player);
  note_change(context, tournament, fmt::format("{:?} withdrew", entrant->name));
  if (tournament.status == TournamentStatus::open) {
    tournament.entrants.erase(entrant);
    tournament.clear_results();
  } else {
    entrant->player.reset();
    entrant->withdrawn = true;
    context.tournaments.to_direct.insert(tournament.id);
  }
}

void withdraw_organiser(Context& context, Player& player) {
  Tournament& tournament = context.tournaments.at(*std::exchange(player.organises, std::nullopt));
  tournament.organiser.reset();
  note_change(context, tournament, "its organiser has gone");
  if (tournament.status == TournamentStatus::open) call_off(context, tournament);
}

}  // namespace tictactoe::server
