#include "server/core/commands/director.hpp"

#include <utility>

#include <fmt/format.h>

#include "server/core/commands/membership.hpp"
#include "server/core/context/tables.hpp"
#include "server/core/context/telling.hpp"
#include "server/core/game_listeners/recorder.hpp"
#include "server/core/game_listeners/scorer.hpp"
#include "server/core/tournaments/pairings.hpp"

namespace tictactoe::server {
namespace {

constexpr Milliseconds time_between_turns{5};

class Director {
 public:
  Director(Context& context, Tournament& tournament)
      : context_{context}, tournament_{tournament}, entrants_{tournament.entrants} {}

  /// What is still due after the game of that id is left to the next turn.
  void direct(std::int64_t last_of_turn) {
    if (context_.last_game_id >= last_of_turn) return give_way();
    for (std::size_t n = 0; n < entrants_.size(); ++n) {
      if (entrants_[n].room) continue_match(n);
    }
    const auto available = availability();
    for (const Pairing pair : pairs_to_forfeit(results(), available)) {
      if (context_.last_game_id >= last_of_turn) return give_way();
      write_off(pair);
    }
    if (results().played() == results().total()) return finish();
    for (const Pairing pair : pairs_to_seat(results(), available)) seat(pair);
    context_.schedule.set(tournament_.id, end_of_next_pause());
  }

  void finish() {
    for (const Entrant& entrant : entrants_) {
      if (entrant.room) close_room(context_, context_.lobby.at(*entrant.room), std::nullopt);
    }
    context_.tournaments.finish(tournament_);
    context_.schedule.cancel(tournament_.id);
    context_.unsaved.tournaments.insert(tournament_.id);
    context_.log(LogLevel::info, fmt::format("tournament {}: {}", tournament_.name.str(),
                                             tournament_.cancelled ? "cancelled" : "finished"));

    if (const auto id = std::exchange(tournament_.organiser, std::nullopt)) {
      context_.players.at(*id).organises.reset();
      say_farewell(context_.players.at(*id), {});
    }
    auto farewell =
        tournament_.cancelled ? std::vector<Message>{} : table_of(context_, tournament_);
    farewell.emplace_back(message::Finished{tournament_.name, tournament_.cancelled});
    for (Entrant& entrant : entrants_) {
      if (const auto id = std::exchange(entrant.player, std::nullopt)) {
        context_.players.at(*id).entered.reset();
        say_farewell(context_.players.at(*id), farewell);
      }
    }
  }

 private:
  const Results& results() const { return tournament_.results; }
  bool rests(std::size_t entrant) const { return entrants_[entrant].rests_until > context_.now(); }

  void give_way() { context_.schedule.set(tournament_.id, context_.now() + time_between_turns); }

  std::vector<Availability> availability() const {
    std::vector<Availability> all;
    for (std::size_t n = 0; n < entrants_.size(); ++n) {
      all.push_back({status_of(context_, entrants_[n]), entrants_[n].room || rests(n)});
    }
    return all;
  }

  Time end_of_next_pause() const {
    Time next = never;
    for (std::size_t n = 0; n < entrants_.size(); ++n) {
      if (rests(n)) next = std::min(next, entrants_[n].rests_until);
    }
    return next;
  }

  void continue_match(std::size_t entrant) {
    Room& room = context_.lobby.at(*entrants_[entrant].room);
    if (room.match.running()) return;
    const Pairing pair = tournament_.pair_in(room.id);
    if (!results().is_due(pair.o, pair.x)) {
      close_room(context_, room, std::nullopt);
    } else if (!rests(entrant)) {
      arrange_game(room, pair);
    }
  }

  void arrange_game(Room& room, Pairing pair) {
    act(context_, room,
        match::Arrange{++tournament_.games_begun, results().of(pair).next_starter()});
  }

  void seat(Pairing pair) {
    Room& room = open_unnamed(context_, {tournament_.terms.board, tournament_.terms.clock});
    room.tournament = {tournament_.id, tournament_.name};
    entrants_[pair.o].room = entrants_[pair.x].room = room.id;
    arrange_game(room, pair);
    for (const Mark mark : both_marks) {
      const Entrant& entrant = entrants_[pair[mark]];
      if (entrant.computer) {
        act(context_, room, match::Sit{mark, Computer{*entrant.computer}, entrant.name});
      } else {
        enter_room(context_, context_.players.at(*entrant.player), room, role_of(mark));
      }
    }
  }

  void write_off(Pairing pair) {
    Result result{.by = Ending::forfeit};
    for (const Mark mark : both_marks) {
      if (!entrants_[pair[mark]].withdrawn) result.winner = mark;
    }
    while (results().is_due(pair.o, pair.x)) {
      record_game(context_, {.board = tournament_.terms.board,
                             .names = {entrants_[pair.o].name, entrants_[pair.x].name},
                             .starter = results().of(pair).next_starter(),
                             .result = result,
                             .tournament = OfTournament{tournament_.id, tournament_.name},
                             .was_played = false});
      score_game(context_, tournament_, pair, result);
    }
  }

  /// Whoever may be away can still resume, and is told then.
  void say_farewell(Player& player, const std::vector<Message>& messages) {
    for (const Message& message : messages) tell(context_, player, message);
    if (!context_.may_be_away(player)) return;
    if (!player.missed_ending) player.missed_ending = std::make_unique<MissedEnding>();
    auto& missed = player.missed_ending->messages;
    missed.insert(missed.end(), messages.begin(), messages.end());
  }

  Context& context_;
  Tournament& tournament_;
  std::vector<Entrant>& entrants_;
};

}  // namespace

void direct_tournaments(Context& context) {
  const auto last_of_turn = context.last_game_id + games_per_turn;
  for (auto& due = context.tournaments.to_direct; !due.empty();) {
    Tournament& tournament = context.tournaments.at(due.extract(due.begin()).value());
    if (tournament.status != TournamentStatus::running) continue;
    Director{context, tournament}.direct(last_of_turn);
  }
}

void call_off(Context& context, Tournament& tournament) {
  tournament.cancelled = true;
  Director{context, tournament}.finish();
}

}  // namespace tictactoe::server
