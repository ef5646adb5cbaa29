#include "server/core/tournaments/tournaments.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include <fmt/format.h>

namespace tictactoe::server {
namespace {

constexpr auto only_the_organiser = "Only the organiser of an unfinished tournament can do that.";
constexpr std::size_t most_names_removed = 256;

}  // namespace

void Tournaments::restore(const Snapshot& snapshot) {
  last_finished_.assign(snapshot.last_finished.begin(), snapshot.last_finished.end());
  for (const Tournament& stored : snapshot.tournaments) {
    Entry& tournament = add(stored, archive_.typical_game(stored.terms.board).length);
    for (const Entrant& entrant : tournament.entrants) {
      if (entrant.player) by_entrant_[*entrant.player] = &tournament;
    }
    // No game's number may be used twice.
    tournament.games_begun = tournament.results.games() + tournament.unscored;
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
  const auto is_waiting = [this](const Entrant& one) { return one.player && is_here(one); };
  const bool is_abandoned = namesake && namesake->slept_at && !namesake->somebody_is_back &&
                            std::ranges::none_of(namesake->entrants, is_waiting);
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
  const Seconds typical_game = archive_.typical_game(organise.terms.board).length;
  const TournamentId id = archive_.next_tournament_id();
  if (namesake) rename(*namesake);
  if (is_abandoned) finish(*namesake, true);

  Entry& tournament = add({.id = id,
                           .name = organise.tournament,
                           .terms = organise.terms,
                           .organiser = organiser,
                           .results = {0, organise.terms.games},
                           .time_left = organise.terms.minutes},
                          typical_game);
  if (organise.terms.opening == Opening::even) tournament.seed = chance_.pick(UINT_MAX);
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
  if (tournament->status == TournamentStatus::finished) {
    return refuse(ErrorCode::entry_closed, "That tournament is over.");
  }
  if (is_time_up(*tournament)) {
    return refuse(ErrorCode::entry_closed,
                  "That tournament's time is up. Its last games are running.");
  }
  const PlayerRecord& entrant = presence_.player(player);
  const auto place = tournament->entrant_named(entrant.name);
  const bool is_removed = tournament->has_removed(entrant.name);
  const auto most = tournament->terms.entrants.value_or(entrant_counts.max);
  if (!place && !is_removed && std::ssize(tournament->entrants) >= most) {
    return refuse(ErrorCode::entry_closed,
                  fmt::format("That tournament is full, with {} entrants.", most));
  }
  if (const Rules board = tournament->terms.board; board != enter.board) {
    return refuse_other_board(board, command::Enter{enter.tournament, board});
  }
  if (is_removed) {
    return refuse(ErrorCode::not_allowed,
                  "The organiser has removed that name from the tournament.");
  }
  if (place && !may_take_place_of(tournament->entrants[*place], player)) {
    return refuse(ErrorCode::name_taken, "Another entrant has that name. Choose another.");
  }

  by_entrant_[player] = tournament;
  archive_.put(entrant);
  presence_.tell(player, message::Entered{tournament->name});
  if (place) {
    hand_over(*tournament, *place, player);
  } else {
    admit(*tournament,
          {.name = entrant.name, .player = player, .address = presence_.address_of(player)});
  }
  return {};
}

Outcome Tournaments::start(std::optional<PlayerId> sender, const TournamentName& name) {
  Entry* tournament = find_entry(name);
  if (!tournament) return refuse(ErrorCode::no_tournament, no_such_tournament);
  if (tournament->status != TournamentStatus::open && !tournament->slept_at) {
    return refuse(ErrorCode::entry_closed, "That tournament has started already.");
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

Outcome Tournaments::remove(std::optional<PlayerId> sender, const command::Remove& remove) {
  Entry* tournament = find_entry(remove.tournament);
  if (!tournament) return refuse(ErrorCode::no_tournament, no_such_tournament);
  if (!sender || tournament->organiser != sender) {
    return refuse(ErrorCode::not_allowed, only_the_organiser);
  }
  const auto place = tournament->entrant_named(remove.name.str());
  if (!place) return refuse(ErrorCode::no_entrant, "No entrant has that name.");
  const Entrant entrant = tournament->entrants[*place];
  if (tournament->has_removed(entrant.name)) return {};

  for (const Room* room : rooms_.lobby().of(tournament->id)) {
    const auto [o, x] = room->fixture->pair;
    if (o == place || x == place) rooms_.give_up_seat(room->id, o == place ? Mark::o : Mark::x);
  }
  if (entrant.player) {
    const Message farewell = message::Finished{.tournament = tournament->name, .removed = true};
    presence_.tell(*entrant.player, farewell);
    presence_.keep_ending(*entrant.player, {farewell});
    if (tournament->slept_at) presence_.start_grace(*entrant.player);
  }
  auto& removed = tournament->removed;
  if (removed.size() == most_names_removed) removed.erase(removed.begin());
  removed.push_back(entrant.name);
  depart(*tournament, *place, Participation::withdrawn, "was removed");
  return {};
}

void Tournaments::withdraw_entrant(PlayerId player) {
  Entry& tournament = *by_entrant_.at(player);
  const auto& entrants = tournament.entrants;
  const std::size_t place =
      std::ranges::find(entrants, player, &Entrant::player) - entrants.begin();
  if (entrants[place].participation == Participation::finished || is_time_up(tournament)) {
    depart(tournament, place, Participation::left, "left");
  } else {
    depart(tournament, place, Participation::withdrawn, "withdrew");
  }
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
  if (entered) {
    Entry& tournament = *by_entrant_.at(player);
    const auto entrant = std::ranges::find(tournament.entrants, player, &Entrant::player);
    entrant->address = presence_.address_of(player);
    if (entrant->participation == Participation::finished) {
      update_games_due(tournament, entrant - tournament.entrants.begin());
    }
    archive_.put(tournament);
  }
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

void Tournaments::trim_cache() {
  constexpr std::size_t most = 16;
  while (finished_.size() > most && archive_.has_saved_tournaments()) finished_.pop_front();
}

Tournaments::Entry& Tournaments::add(const Tournament& tournament, Seconds typical_game) {
  return unfinished_.emplace(tournament.id, Entry{tournament, typical_game}).first->second;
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
  tournament.results.add_entrant();
  update_games_due(tournament, tournament.entrants.size() - 1);
  save(tournament, fmt::format("{:?} entered", entrant.name));
  if (!tournament.slept_at) begin_if_full(tournament);
}

/// A name is no secret. So while its owner may come back with a token, it takes their address too.
bool Tournaments::may_take_place_of(const Entrant& entrant, PlayerId player) {
  return entrant.has_withdrawn() ||
         (!is_here(entrant) && entrant.address == presence_.address_of(player));
}

void Tournaments::hand_over(Entry& tournament, std::size_t entrant, PlayerId player) {
  Entrant& place = tournament.entrants[entrant];
  tournament.somebody_is_back = true;
  place.participation = Participation::playing;
  place.address = presence_.address_of(player);
  if (const auto before = std::exchange(place.player, player)) {
    by_entrant_.erase(*before);
    rooms_.hand_over(*before, player);
    if (tournament.slept_at) presence_.start_grace(*before);
  }
  update_games_due(tournament, entrant);
  save(tournament, fmt::format("{:?} entered again", place.name));
}

/// For an entrant who is new or back. Those who have gone with no game due owe it none.
void Tournaments::update_games_due(Entry& tournament, std::size_t entrant) {
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    const Entrant& opponent = tournament.entrants[n];
    if (n == entrant || opponent.has_withdrawn()) continue;
    const bool has_finished = opponent.participation == Participation::finished ||
                              opponent.participation == Participation::left;
    const Pairing pair = Pairing::of(n, entrant);
    Meeting& meeting = tournament.results[pair];
    const bool is_void =
        has_finished && !is_here(opponent) && meeting.games() < tournament.terms.games;
    if (std::exchange(meeting.is_void, is_void) != is_void)
      archive_.put(tournament.id, pair, meeting);
  }
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    Participation& participation = tournament.entrants[n].participation;
    if (participation == Participation::finished && tournament.games_to_play(n) > 0) {
      participation = Participation::playing;
    }
  }
}

/// Before the start, the entry is gone.
void Tournaments::depart(Entry& tournament, std::size_t entrant, Participation how,
                         std::string_view news) {
  Entrant& leaver = tournament.entrants[entrant];
  const auto line = fmt::format("{:?} {}", leaver.name, news);
  if (const auto player = std::exchange(leaver.player, std::nullopt)) by_entrant_.erase(*player);
  leaver.participation = how;
  if (tournament.status == TournamentStatus::open) {
    tournament.entrants.erase(tournament.entrants.begin() + static_cast<std::ptrdiff_t>(entrant));
    tournament.results = {tournament.entrants.size(), tournament.terms.games};
  } else {
    ++tournament.unscored;  // after a restart, it may close a room without a result
  }
  save(tournament, line);
}

void Tournaments::begin(Entry& tournament) {
  tournament.status = TournamentStatus::running;
  start_minutes(tournament);
  save(tournament, "started");
}

void Tournaments::begin_if_full(Entry& tournament) {
  const bool is_full = tournament.terms.entrants == std::ssize(tournament.entrants);
  if (tournament.status == TournamentStatus::open && is_full) begin(tournament);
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
