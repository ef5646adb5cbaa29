#include "server/core/tournaments/tournaments.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

constexpr auto only_the_organiser = "Only the organiser of an unfinished tournament can do that.";
constexpr auto entry_is_closed = "That tournament has started, or is full.";

bool has_entrant_named(const Tournament& tournament, std::string_view name) {
  return std::ranges::any_of(tournament.entrants, [folded = fold_case(name)](const Entrant& in) {
    return fold_case(in.name) == folded;
  });
}

}  // namespace

void Tournaments::restore(const Snapshot& snapshot) {
  last_finished_.assign(snapshot.last_finished.begin(), snapshot.last_finished.end());
  for (const Tournament& stored : snapshot.tournaments) {
    Entry& tournament = add(stored);
    for (const Entrant& entrant : tournament.entrants) {
      if (entrant.player) by_entrant_[*entrant.player] = &tournament;
    }
    // No game's number may be used twice, and each leaver may have ended one without a result.
    tournament.games_begun = tournament.results.games() +
                             std::ranges::count_if(tournament.entrants, &Entrant::has_withdrawn);
    for (const Room* room : rooms_.lobby().of(tournament.id)) {
      if (room->match.running()) ++tournament.games_begun;
    }
    tournament.slept_at = stored.slept_at.value_or(archive_.unix_time());
    schedule_.set(tournament.id, archive_.end_of_sleep(*tournament.slept_at));
    if (!stored.slept_at) save(tournament, "sleeps until its people are back");
    note_change(tournament);
  }
}

Outcome Tournaments::open(PlayerId organiser, const command::Organise& organise) {
  Entry* namesake = find_entry(organise.tournament);
  const bool is_abandoned = namesake && namesake->slept_at && !namesake->somebody_is_back;
  if (namesake && namesake->status != TournamentStatus::finished && !is_abandoned) {
    return refuse(ErrorCode::tournament_exists,
                  "A tournament of that name is under way. Choose another name.");
  }
  if (organised_by(organiser)) {
    return refuse(ErrorCode::not_allowed, "You organise an unfinished tournament already.");
  }
  if (unfinished_.size() >= max_unfinished_tournaments && !is_abandoned) {
    return refuse(ErrorCode::not_allowed,
                  "This server has as many unfinished tournaments as it takes. Try later.");
  }
  const TournamentId id = archive_.next_tournament_id();
  if (namesake) rename(*namesake);
  if (is_abandoned) finish(*namesake, true);

  Entry& tournament =
      add({.id = id, .name = organise.tournament, .terms = organise.terms, .organiser = organiser});
  archive_.put(presence_.player(organiser));
  save(tournament, fmt::format("opened by {:?}", presence_.player(organiser).name));
  for (const Level level : organise.terms.computers) {
    admit(tournament, {.name = computer_name(level), .computer = level});
  }
  return {};
}

Outcome Tournaments::enter(PlayerId player, const command::Enter& enter) {
  Entry* tournament = find_entry(enter.tournament);
  if (!tournament) return refuse(ErrorCode::no_tournament, no_such_tournament);
  if (tournament->status != TournamentStatus::open ||
      std::ssize(tournament->entrants) >= tournament->terms.entrants.value_or(entrant_counts.max)) {
    return refuse(ErrorCode::entry_closed, entry_is_closed);
  }
  if (const Rules board = tournament->terms.board; board != enter.board) {
    return refuse_other_board(board, command::Enter{enter.tournament, board});
  }
  const PlayerRecord& entrant = presence_.player(player);
  if (has_entrant_named(*tournament, entrant.name)) {
    return refuse(ErrorCode::name_taken, "Another entrant has that name. Choose another.");
  }

  by_entrant_[player] = tournament;
  tournament->somebody_is_back = true;
  archive_.put(entrant);
  presence_.tell(player, message::Entered{tournament->name});
  admit(*tournament, {.name = entrant.name, .player = player});
  return {};
}

Outcome Tournaments::start(std::optional<PlayerId> sender, const TournamentName& name) {
  Entry* tournament = find_entry(name);
  if (!tournament) return refuse(ErrorCode::no_tournament, no_such_tournament);
  if (tournament->status != TournamentStatus::open && !tournament->slept_at) {
    return refuse(ErrorCode::entry_closed, entry_is_closed);
  }
  if (!sender || tournament->organiser != sender) {
    return refuse(ErrorCode::not_allowed, only_the_organiser);
  }
  if (std::ssize(tournament->entrants) < entrant_counts.min) {
    return refuse(ErrorCode::not_allowed, "It takes at least two entrants.");
  }
  tournament->slept_at ? wake(*tournament) : begin(*tournament);
  return {};
}

Outcome Tournaments::cancel(std::optional<PlayerId> sender, const TournamentName& name) {
  Entry* tournament = find_entry(name);
  if (!tournament) return refuse(ErrorCode::no_tournament, no_such_tournament);
  if (!sender || tournament->organiser != sender) {
    return refuse(ErrorCode::not_allowed, only_the_organiser);
  }
  finish(*tournament, true);
  return {};
}

void Tournaments::withdraw_entrant(PlayerId player) {
  Entry& tournament = *by_entrant_.extract(player).mapped();
  const auto entrant = std::ranges::find(tournament.entrants, player, &Entrant::player);
  const bool has_finished = entrant->participation == Participation::finished;
  const auto news = fmt::format("{:?} {}", entrant->name, has_finished ? "left" : "withdrew");
  if (tournament.status == TournamentStatus::open) {
    tournament.entrants.erase(entrant);
    tournament.results = {tournament.entrants.size(), tournament.terms.games};
  } else {
    entrant->player.reset();
    entrant->participation = has_finished ? Participation::left : Participation::withdrawn;
  }
  save(tournament, news);
}

void Tournaments::withdraw_organiser(PlayerId player) {
  Entry& tournament = unfinished_.at(organised_by(player)->id);
  tournament.organiser.reset();
  save(tournament, "its organiser has gone");
  if (tournament.status == TournamentStatus::open) finish(tournament, true);
}

void Tournaments::on_drop(PlayerId player) {
  if (entered_by(player)) note_change(*by_entrant_.at(player));
}

void Tournaments::on_return(PlayerId player) {
  const Tournament* entered = entered_by(player);
  if (entered && !rooms_.room_of(player)) presence_.tell(player, message::Entered{entered->name});
  for (const Tournament* part : {entered, organised_by(player)}) {
    if (!part) continue;
    unfinished_.at(part->id).somebody_is_back = true;
    note_change(unfinished_.at(part->id));
  }
}

const Tournament* Tournaments::entered_by(PlayerId player) const {
  const auto found = by_entrant_.find(player);
  return found == by_entrant_.end() ? nullptr : found->second;
}

const Tournament* Tournaments::organised_by(PlayerId player) const {
  for (const auto& [id, tournament] : unfinished_) {
    if (tournament.organiser == player) return &tournament;
  }
  return nullptr;
}

const Table* Tournaments::table(TournamentId id) {
  Entry* tournament = find_entry(id);
  if (!tournament) return nullptr;
  if (tournament->table) return &*tournament->table;

  auto rows = standings_of(*tournament);
  std::vector<const Room*> rooms(rows.size());
  for (const Room* room : rooms_.lobby().of(id)) {
    rooms[room->fixture->pair.o] = rooms[room->fixture->pair.x] = room;
  }
  for (auto& row : rows) {
    const auto number = static_cast<std::size_t>(row.cross->entrant - 1);
    const Entrant& entrant = tournament->entrants[number];
    if (entrant.player && !is_here(entrant)) row.cross->status = EntrantStatus::away;
    if (rooms[number]) row.cross->room = rooms[number]->name;
  }
  Table& table =
      tournament->table.emplace(Table{.tournament = id,
                                      .is_final = tournament->status == TournamentStatus::finished,
                                      .cross_table = to_lines(table_messages(*tournament, rows))});
  for (auto& row : rows) row.cross.reset();
  table.standings = to_lines(table_messages(*tournament, rows));
  table.rows = std::move(rows);
  return &table;
}

std::vector<Message> Tournaments::list() const {
  std::vector<Message> lines;
  for (const auto status : {TournamentStatus::open, TournamentStatus::running}) {
    for (const auto& [id, tournament] : std::views::reverse(unfinished_)) {
      if (tournament.status == status) lines.emplace_back(heading_of(tournament));
    }
  }
  for (const auto& [id, heading] : last_finished_) lines.emplace_back(heading);
  lines.resize(std::min(lines.size(), max_listed));
  lines.emplace_back(message::End{Listed::tournaments, std::ssize(lines)});
  return lines;
}

void Tournaments::trim_cache() {
  constexpr std::size_t most = 16;
  while (finished_.size() > most && archive_.has_saved_tournaments()) finished_.pop_front();
}

Tournaments::Entry& Tournaments::add(const Tournament& tournament) {
  const std::vector<Time> rested(entrant_counts.max);
  return unfinished_.emplace(tournament.id, Entry{tournament, rested}).first->second;
}

Tournaments::Entry* Tournaments::find_entry(const TournamentName& name) {
  for (auto& [id, tournament] : unfinished_) {
    if (tournament.name == name) return &tournament;
  }
  const auto found = std::ranges::find(finished_, name, &Entry::name);
  if (found != finished_.end()) return &*found;
  const auto id = archive_.finished_tournament_named(name);
  Entry* stored = id ? find_entry(*id) : nullptr;
  return stored && stored->name == name ? stored : nullptr;  // its new name may be unsaved
}

Tournaments::Entry* Tournaments::find_entry(TournamentId id) {
  if (const auto found = unfinished_.find(id); found != unfinished_.end()) return &found->second;
  const auto found = std::ranges::find(finished_, id, &Entry::id);
  if (found != finished_.end()) return &*found;
  const auto stored = archive_.finished_tournament(id);
  return stored ? &finished_.emplace_back(Entry{*stored}) : nullptr;
}

/// Frees its name, by putting a number after it.
void Tournaments::rename(Entry& tournament) {
  const auto is_taken = [this](const TournamentName& name) {
    const auto has_it = [&](const auto& other) { return other.second.name == name; };
    return std::ranges::any_of(unfinished_, has_it) ||
           std::ranges::count(finished_, name, &Entry::name) > 0 ||
           archive_.finished_tournament_named(name);
  };
  TournamentName name = tournament.name;
  for (int number = 1; is_taken(name); ++number) {
    const auto suffix = fmt::format("-{}", number);
    const auto stem = tournament.name.str().substr(0, TournamentName::max_size - suffix.size());
    name = *TournamentName::parse(stem + suffix);
  }
  tournament.name = name;
  for (auto& [id, heading] : last_finished_) {
    if (id == tournament.id) heading.name = name;
  }
  save(tournament, "is the last one's new name");
}

void Tournaments::admit(Entry& tournament, const Entrant& entrant) {
  tournament.entrants.push_back(entrant);
  tournament.results = {tournament.entrants.size(), tournament.terms.games};
  save(tournament, fmt::format("{:?} entered", entrant.name));
  if (!tournament.slept_at && tournament.terms.entrants == std::ssize(tournament.entrants))
    begin(tournament);
}

void Tournaments::begin(Entry& tournament) {
  tournament.status = TournamentStatus::running;
  save(tournament, "started");
}

void Tournaments::note_change(Entry& tournament) {
  tournament.table.reset();
  to_direct_.insert(tournament.id);
}

void Tournaments::save(Entry& tournament, std::string_view news) {
  log_(LogLevel::info, fmt::format("tournament {}: {}", tournament.name.str(), news));
  archive_.put(tournament);
  note_change(tournament);
}

bool Tournaments::is_here(const Entrant& entrant) const {
  return entrant.computer ||
         (entrant.player && presence_.attendance(*entrant.player) == Attendance::here);
}

}  // namespace tictactoe::server
