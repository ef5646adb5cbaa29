// What a tournament does unasked: it wakes, seats its pairs, scores their games, and ends.

#include <algorithm>
#include <utility>

#include "common/protocol/limits.hpp"
#include "server/core/tournaments/tournaments.hpp"
#include "server/engine/openings.hpp"

namespace tictactoe::server {
namespace {

// Two computers, and games that are written off, take no time. Other games get a turn in between.
constexpr Milliseconds time_for_other_games{1};
constexpr int games_written_off_at_once = 100;

/// So much of a time limit can be played again after a crash.
constexpr Seconds time_between_saves{5};

bool has_games_due(const Tournament& tournament, std::size_t entrant) {
  for (std::size_t against = 0; against < tournament.entrants.size(); ++against) {
    if (tournament.results.due(entrant, against) > 0) return true;
  }
  return false;
}

bool has_games_to_play(const Tournament& tournament) {
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    if (tournament.games_to_play(n) > 0) return true;
  }
  return false;
}

/// Each of a pair begins once from the same opening, even if they part in between.
std::vector<Cell> next_opening(const Tournament& tournament, Pairing pair, Mark starter) {
  if (tournament.terms.opening == Opening::none) return {};
  const std::uint64_t meeting = pair.o * entrant_counts.max + pair.x;
  return opening_for_starter(tournament.seed + meeting * games_per_pair.max +
                             tournament.results[pair].begun_by(starter));
}

/// The end waits for an entrant who is away and has only leavers left to play. So of two who go
/// together, neither scores for having held out longer.
bool is_played_out(const Tournament& tournament) {
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    const bool is_playing = tournament.entrants[n].participation == Participation::playing;
    if (is_playing && has_games_due(tournament, n)) return false;
  }
  return true;
}

}  // namespace

void Tournaments::on_game_ended(const event::TournamentGameEnded& ended) {
  Entry& tournament = unfinished_.at(ended.tournament);
  // Within a time limit, a game that was not played counts for nobody.
  if (tournament.terms.minutes && ended.contest != Contest::played && !ended.has_moves) {
    ++tournament.unscored;
    archive_.put(tournament);
  } else {
    score(tournament, ended.pair, ended.starter, ended.result, ended.contest);
  }
  const auto [o, x] = ended.pair;
  if (ended.contest != Contest::walkover) {
    tournament.spent[o] += ended.spent.o;
    tournament.spent[x] += ended.spent.x;
  }
  const bool has_computer = tournament.entrants[o].computer || tournament.entrants[x].computer;
  if (ended.contest == Contest::played && !has_computer) {
    tournament.time_played += ended.spent.o.time + ended.spent.x.time;
    ++tournament.games_timed;
  }
  Milliseconds pause = tournament.terms.pause;
  if (tournament.entrants[o].computer && tournament.entrants[x].computer)
    pause = std::max(pause, time_for_other_games);
  tournament.rests_until[o] = tournament.rests_until[x] = schedule_.now() + pause;
  note_change(tournament);
}

void Tournaments::on_deadline(TournamentId id) {
  Entry& tournament = unfinished_.at(id);
  tournament.slept_at ? finish(tournament, true) : note_change(tournament);
}

bool Tournaments::direct_next() {
  if (to_direct_.empty()) return false;
  const auto found = unfinished_.find(to_direct_.extract(to_direct_.begin()).value());
  if (found != unfinished_.end()) direct(found->second);
  return true;
}

void Tournaments::cancel_all_awake() {
  std::vector<Entry*> awake;
  for (auto& [id, tournament] : unfinished_) {
    if (!tournament.slept_at) awake.push_back(&tournament);
  }
  for (Entry* tournament : awake) finish(*tournament, true);
}

void Tournaments::direct(Entry& tournament) {
  tournament.table.reset();
  const bool is_running = tournament.status == TournamentStatus::running;
  if (is_running) note_who_has_finished(tournament);
  for (const Room* room : rooms_.lobby().of(tournament.id)) {
    const auto [o, x] = room->fixture->pair;
    const bool pair_parts = tournament.terms.minutes || tournament.results.due(o, x) <= 0;
    if (pair_parts && !room->match.running()) rooms_.close(room->id);
  }
  if (tournament.slept_at && has_quorum(tournament)) return wake(tournament);
  if (tournament.slept_at || !is_running) return;
  if (tournament.terms.minutes) return direct_in_time(tournament);
  if (!is_played_out(tournament)) {
    return begin_games(tournament, next_games(tournament.results, availability(tournament)), never);
  }
  if (write_off(tournament)) return finish(tournament, false);
  schedule_.set(tournament.id, schedule_.now() + time_for_other_games);
}

void Tournaments::direct_in_time(Entry& tournament) {
  const Seconds left = *time_left_of(tournament);
  const Seconds unsaved = *tournament.time_left - left;
  const bool is_up = is_time_up(tournament);
  if (unsaved >= (is_up ? Seconds{1} : time_between_saves)) {
    tournament.time_left = left;
    archive_.put(tournament);
  }
  if (!is_up && has_games_to_play(tournament)) {
    begin_games(tournament, next_games_in_time(tournament.results, availability(tournament)),
                std::min(tournament.ends_at, schedule_.now() + time_between_saves));
  } else if (rooms_.lobby().of(tournament.id).empty()) {
    finish(tournament, false);
  }
}

void Tournaments::start_minutes(Entry& tournament) {
  if (tournament.time_left) tournament.ends_at = schedule_.now() + *tournament.time_left;
}

bool Tournaments::has_quorum(const Entry& tournament) const {
  if (tournament.status == TournamentStatus::open) {
    return presence_.attendance(*tournament.organiser) == Attendance::here;
  }
  const auto all = availability(tournament);
  int needed = 0;
  int back = 0;
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    const bool has_games =
        is_time_up(tournament) ? all[n].opponent.has_value() : tournament.games_to_play(n) > 0;
    if (tournament.entrants[n].computer || !has_games) continue;
    ++needed;
    if (is_here(tournament.entrants[n])) ++back;
  }
  return needed == 0 || 2 * back > needed;
}

void Tournaments::wake(Entry& tournament) {
  tournament.slept_at.reset();
  schedule_.cancel(tournament.id);
  if (tournament.organiser) presence_.start_grace(*tournament.organiser);
  for (const Entrant& entrant : tournament.entrants) {
    if (entrant.player) presence_.start_grace(*entrant.player);
  }
  for (const Room* room : rooms_.lobby().of(tournament.id)) rooms_.wake(room->id);
  save(tournament, "goes on");
  tournament.status == TournamentStatus::running ? start_minutes(tournament)
                                                 : begin_if_full(tournament);
}

/// One who is away has finished only if their games are over, and were not mostly lost by being
/// away. Else they have yet to come back, or to withdraw. During a sleep, being away is no fault.
void Tournaments::note_who_has_finished(Entry& tournament) {
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    Entrant& entrant = tournament.entrants[n];
    if (entrant.participation != Participation::playing || tournament.games_to_play(n) > 0)
      continue;
    const bool is_excused = has_games_due(tournament, n) ? tournament.slept_at.has_value()
                                                         : tournament.results.has_played_half(n);
    if (is_here(entrant) || is_excused) {
      entrant.participation = Participation::finished;
      archive_.put(tournament);
    }
  }
}

std::vector<Availability> Tournaments::availability(const Entry& tournament) const {
  std::vector<Availability> all;
  for (std::size_t n = 0; n < tournament.entrants.size(); ++n) {
    const Entrant& entrant = tournament.entrants[n];
    const auto present = is_here(entrant) ? EntrantStatus::here : EntrantStatus::away;
    all.push_back({entrant.has_withdrawn() ? EntrantStatus::withdrawn : present,
                   tournament.rests_until[n] > schedule_.now()});
  }
  for (const Room* room : rooms_.lobby().of(tournament.id)) {
    const auto [o, x] = room->fixture->pair;
    all[o].opponent = x;
    all[x].opponent = o;
    if (room->match.running()) all[o].busy = all[x].busy = true;
  }
  return all;
}

/// It is directed again at the end of each pause, and by `latest_call`.
void Tournaments::begin_games(Entry& tournament, const std::vector<NextGame>& games,
                              Time latest_call) {
  const auto rooms = rooms_.lobby().of(tournament.id);
  const auto seat = [&](std::size_t n) {
    const Entrant& entrant = tournament.entrants[n];
    return entrant.computer ? Seat{*entrant.computer} : Seat{*entrant.player};
  };
  for (const auto& [pair, starter] : games) {
    const match::Arrange game{++tournament.games_begun, starter,
                              next_opening(tournament, pair, starter)};
    const auto room =
        std::ranges::find(rooms, pair, [](const Room* one) { return one->fixture->pair; });
    if (room != rooms.end()) {
      rooms_.act((*room)->id, game);
    } else {
      rooms_.open_fixture(
          {tournament.id, tournament.name, pair},
          {tournament.terms.board, tournament.terms.clock, tournament.terms.opening},
          {seat(pair.o), seat(pair.x)}, game);
    }
  }

  Time next = latest_call;
  for (const Time end_of_pause : tournament.rests_until) {
    if (end_of_pause > schedule_.now()) next = std::min(next, end_of_pause);
  }
  schedule_.set(tournament.id, next);
}

/// Forfeits the leavers' games. False if some are left for the next turn.
bool Tournaments::write_off(Entry& tournament) {
  const auto& entrants = tournament.entrants;
  int allowed = games_written_off_at_once;
  for (std::size_t x = 0; x < entrants.size(); ++x) {
    for (Pairing pair{0, x}; pair.o < x; ++pair.o) {
      Result result{.by = Ending::forfeit};
      for (const Mark mark : both_marks) {
        if (!entrants[pair[mark]].has_withdrawn()) result.winner = mark;
      }
      while (tournament.results.due(pair.o, pair.x) > 0) {
        if (allowed-- == 0) return false;
        const Mark starter = next_starter(tournament.results, pair);
        archive_.record({.board = tournament.terms.board,
                         .names = {entrants[pair.o].name, entrants[pair.x].name},
                         .starter = starter,
                         .result = result,
                         .tournament = GameRecord::Tournament{tournament.id, tournament.name}});
        score(tournament, pair, starter, result, Contest::walkover);
      }
    }
  }
  return true;
}

void Tournaments::score(Entry& tournament, Pairing pair, Mark starter, Result result,
                        Contest contest) {
  tournament.results[pair].add(starter, result, contest);
  archive_.put(tournament.id, pair, tournament.results[pair]);
}

/// At the end, those who are away do not come back.
void Tournaments::note_who_has_gone(Entry& tournament) {
  for (Entrant& entrant : tournament.entrants) {
    if (!entrant.player || is_here(entrant)) continue;
    const bool is_early =
        entrant.participation == Participation::playing && !tournament.terms.minutes;
    entrant.participation = is_early ? Participation::withdrawn : Participation::left;
  }
}

void Tournaments::finish(Entry& tournament, bool cancelled) {
  const TournamentId id = tournament.id;
  for (const Room* room : rooms_.lobby().of(id)) rooms_.close(room->id);
  schedule_.cancel(id);

  // Whoever has slept until now gets a grace, in which to learn of the end.
  const bool has_slept = std::exchange(tournament.slept_at, std::nullopt).has_value();
  const auto organiser = std::exchange(tournament.organiser, std::nullopt);
  if (organiser && has_slept) presence_.start_grace(*organiser);
  if (!cancelled) note_who_has_gone(tournament);
  std::vector<PlayerId> people;
  for (Entrant& entrant : tournament.entrants) {
    if (entrant.player) people.push_back(*std::exchange(entrant.player, std::nullopt));
    entrant.address.clear();
  }
  tournament.status = TournamentStatus::finished;
  tournament.cancelled = cancelled;
  save(tournament, cancelled ? "cancelled" : "finished");

  std::vector<Message> farewell;
  if (!cancelled) {
    farewell = with_end(table(id)->rows);
    farewell.insert(farewell.begin(), heading_of(tournament));
  }
  farewell.emplace_back(message::Finished{tournament.name, cancelled});
  for (const PlayerId player : people) {
    by_entrant_.erase(player);
    for (const Message& message : farewell) presence_.tell(player, message);
    presence_.keep_ending(player, farewell);
    if (has_slept) presence_.start_grace(player);
  }
  if (organiser) presence_.keep_ending(*organiser, {});

  last_finished_.emplace_front(id, heading_of(tournament));
  if (last_finished_.size() > max_listed) last_finished_.pop_back();
  finished_.push_back(std::move(unfinished_.extract(id).mapped()));
}

}  // namespace tictactoe::server
