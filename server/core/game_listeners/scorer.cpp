#include "server/core/game_listeners/scorer.hpp"

namespace tictactoe::server {

void score(Context& context, const Room& room, const match::Event& event) {
  const auto* ended = std::get_if<match::GameEnded>(&event);
  if (!ended || !room.tournament) return;
  Tournament& tournament = context.tournaments.at(room.tournament->id);
  const Pairing pair = tournament.pair_in(room.id);
  score_game(context, tournament, pair, ended->result);
  for (const Mark mark : both_marks) {
    tournament.entrants[pair[mark]].rests_until = context.now() + tournament.terms.pause;
  }
  context.tournaments.to_direct.insert(tournament.id);
}

void score_game(Context& context, Tournament& tournament, Pairing pair, Result result) {
  tournament.results.add(pair, result);
  if (context.store.lasts()) context.unsaved.meetings.emplace(tournament.id, pair);
}

}  // namespace tictactoe::server
