#include "server/core/commands/restart.hpp"

#include "server/core/game_listeners/listeners.hpp"

namespace tictactoe::server {
namespace {

/// One person may hold two seats, or a seat and a part in a tournament.
Player& await_player(Context& context, const PlayerRecord& record) {
  if (Player* known = context.players.find(record.token)) return *known;
  const Away away{.until = context.now() + context.limits.grace, .since_restart = true};
  Player& player = context.players.add(record.name, record.token, away);
  context.admission.add(away.address);
  context.schedule.set(player.id, away.until);
  return player;
}

void reopen(Context& context, const TournamentRecord& record) {
  Tournament& tournament = context.tournaments.reopen(
      {record.id, record.name, record.terms, record.status, record.cancelled});
  if (record.organiser) {
    Player& organiser = await_player(context, *record.organiser);
    organiser.organises = tournament.id;
    tournament.organiser = organiser.id;
  }
  for (const auto& [name, seat, withdrawn] : record.entrants) {
    Entrant entrant{.name = name, .withdrawn = withdrawn};
    if (const auto* person = seat ? std::get_if<PlayerRecord>(&*seat) : nullptr) {
      Player& player = await_player(context, *person);
      player.entered = tournament.id;
      entrant.player = player.id;
    } else if (seat) {
      entrant.computer = std::get<Computer>(*seat).level;
    }
    tournament.entrants.push_back(entrant);
  }
  tournament.clear_results();
  if (tournament.status == TournamentStatus::running) {
    context.tournaments.to_direct.insert(tournament.id);
  }
}

Seat seat_for(Context& context, const SeatRecord& record) {
  if (const auto* computer = std::get_if<Computer>(&record)) return *computer;
  return Person{await_player(context, std::get<PlayerRecord>(record)).id, Attendance::not_back};
}

void rejoin_tournament(Room& room, Tournament& tournament) {
  room.tournament = {tournament.id, tournament.name};
  for (const Mark mark : both_marks) {
    std::ranges::find(tournament.entrants, room.match.names()[mark], &Entrant::name)->room =
        room.id;
  }
  if (room.match.running()) ++tournament.games_begun;
}

void reopen(Context& context, const RoomRecord& record) {
  const PerMark<Seat> seats{seat_for(context, record.seats.o), seat_for(context, record.seats.x)};
  Room& room = context.lobby.reopen(record.id, record.name, Match{record.match, seats});
  room.game_id = record.game_id;
  room.is_stored = true;
  for (const Mark mark : both_marks) {
    const auto* person = std::get_if<Person>(&seats[mark]);
    if (!person) continue;
    const Role role = seats.o == seats.x ? Role::both : role_of(mark);
    context.players.at(person->id).membership = {room.id, role};
    room.members.insert({role, person->id});
  }
  if (record.tournament) rejoin_tournament(room, context.tournaments.at(*record.tournament));
  act(context, room, match::GoOn{});
}

}  // namespace

void take_up(Context& context, const Kept& kept) {
  context.last_game_id = kept.last_game_id;
  context.tournaments = {context.store.lasts() ? tables_kept_with_file : tables_kept_without_file,
                         kept.last_tournament};
  for (const auto& tournament : kept.tournaments) reopen(context, tournament);
  for (const auto& [id, pair, meeting] : kept.meetings) {
    Tournament& tournament = context.tournaments.at(id);
    tournament.results.set(pair, meeting);
    tournament.games_begun += meeting.games();
  }
  for (const auto& room : kept.rooms) reopen(context, room);
}

}  // namespace tictactoe::server
