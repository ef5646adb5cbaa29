#include "server/core/context/saving.hpp"

#include <utility>

#include <fmt/format.h>

namespace tictactoe::server {
namespace {

/// Where nothing outlives the process, writing can wait, and is cheaper for many games at once.
constexpr std::size_t games_in_a_batch = 64;

/// A try that fails can take as long as one that works, so the more there is, the rarer they are.
constexpr std::chrono::microseconds pause_for_each_game{100};
constexpr Seconds longest_pause{1};

PlayerRecord record_of(Context& context, PlayerId id) {
  const Player& player = context.players.at(id);
  return {player.name, player.token};
}

RoomRecord record_of(Context& context, const Room& room) {
  const auto seat = [&](Mark mark) {
    const auto* person = std::get_if<Person>(&room.match.seat(mark));
    return person ? SeatRecord{record_of(context, person->id)}
                  : SeatRecord{std::get<Computer>(room.match.seat(mark))};
  };
  return {.id = room.id,
          .name = room.name,
          .tournament = room.tournament ? std::optional{room.tournament->id} : std::nullopt,
          .game_id = room.game_id,
          .seats = {seat(Mark::o), seat(Mark::x)},
          .match = room.match.record()};
}

TournamentRecord record_of(Context& context, const Tournament& tournament) {
  TournamentRecord record{tournament.id, tournament.name, tournament.terms, tournament.status,
                          tournament.cancelled};
  if (tournament.organiser) record.organiser = record_of(context, *tournament.organiser);
  for (const Entrant& entrant : tournament.entrants) {
    EntrantRecord entry{.name = entrant.name, .withdrawn = entrant.withdrawn};
    if (entrant.computer) entry.seat = Computer{*entrant.computer};
    if (entrant.player) entry.seat = record_of(context, *entrant.player);
    record.entrants.push_back(std::move(entry));
  }
  return record;
}

Changes changes_of(Context& context) {
  Unsaved& unsaved = context.unsaved;
  const auto has_expired = [&](TournamentId id) { return !context.tournaments.find(id); };
  std::erase_if(unsaved.tournaments, has_expired);
  std::erase_if(unsaved.meetings, [&](const auto& meeting) { return has_expired(meeting.first); });

  Changes changes{.games = unsaved.games, .closed_rooms = unsaved.closed_rooms};
  changes.rooms.reserve(unsaved.rooms.size());
  for (const RoomId id : unsaved.rooms) {
    changes.rooms.push_back(record_of(context, context.lobby.at(id)));
  }
  for (const TournamentId id : unsaved.tournaments) {
    changes.tournaments.push_back(record_of(context, context.tournaments.at(id)));
  }
  for (const auto& [id, pair] : unsaved.meetings) {
    changes.meetings.push_back({id, pair, context.tournaments.at(id).results.of(pair)});
  }
  return changes;
}

void note_success(Context& context) {
  Unsaved& unsaved = context.unsaved;
  for (const RoomId id : unsaved.rooms) context.lobby.at(id).is_stored = true;
  unsaved.games.clear();
  unsaved.rooms.clear();
  unsaved.closed_rooms.clear();
  unsaved.tournaments.clear();
  unsaved.meetings.clear();
  if (const auto trouble = std::exchange(unsaved.trouble, std::nullopt)) {
    context.schedule.cancel(Schedule::SaveAgain{});
    context.log(LogLevel::info, fmt::format("Games are being saved again; {} had to be left out.",
                                            trouble->games_dropped));
  }
}

void note_failure(Context& context, std::string_view cause) {
  Unsaved& unsaved = context.unsaved;
  if (!unsaved.trouble) {
    context.log(LogLevel::warn, fmt::format("Games go on unsaved for now. {}", cause));
    unsaved.trouble = Unsaved::Trouble{std::string{cause}};
  }
  for (; unsaved.games.size() > games_kept_without_file; unsaved.games.pop_front()) {
    ++unsaved.trouble->games_dropped;
  }
  const auto waiting = unsaved.games.size() + unsaved.rooms.size();
  unsaved.trouble->next_try =
      context.now() + std::min<Clock::duration>(waiting * pause_for_each_game, longest_pause);
  context.schedule.set(Schedule::SaveAgain{}, context.now() + longest_pause);
}

void save(Context& context) {
  const Unsaved& unsaved = context.unsaved;
  if (unsaved.trouble ? context.now() < unsaved.trouble->next_try : unsaved.empty()) return;
  const auto written = context.store.write(changes_of(context));
  written ? note_success(context) : note_failure(context, written.error());
}

}  // namespace

void save_before_sending(Context& context) {
  const Unsaved& unsaved = context.unsaved;
  const bool has_batch = unsaved.games.size() + unsaved.tournaments.size() >= games_in_a_batch;
  if (has_batch || context.store.lasts()) save(context);
}

Store& store_after_saving(Context& context) {
  save(context);
  return context.store;
}

void save_at_last(Context& context) {
  Unsaved& unsaved = context.unsaved;
  if (unsaved.trouble) unsaved.trouble->next_try = {};
  save(context);
  if (!unsaved.trouble) return;
  context.log(LogLevel::error,
              fmt::format("Stopping unsaved. Finished games lost: {}. Rooms that will start from "
                          "an older position, or not at all: {}.",
                          std::ssize(unsaved.games) + unsaved.trouble->games_dropped,
                          unsaved.rooms.size()));
}

}  // namespace tictactoe::server
