#include <fmt/format.h>

#include "common/protocol/fields.hpp"
#include "common/protocol/message.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe {
namespace message {
namespace {

void write(LineWriter& line, const Hello& hello) {
  line.key("protocol", hello.protocol)
      .key("release", hello.release)
      .key("port", hello.port)
      .key("web", hello.web_port)
      .text(hello.text);
}

void write(LineWriter& line, const Welcome& welcome) {
  line.key("token", welcome.token).key("grace", welcome.grace).text(welcome.name);
}

void write(LineWriter& line, const Room& room) {
  line.key("room", room.room).key("you", room.you).board(room.board);
  if (!room.board.is_classic()) line.key("need", room.board.need());
  line.key("clock", room.clock).opening(room.opening).key("tournament", room.tournament);
}

void write(LineWriter& line, const Seat& seat) {
  line.key("mark", seat.mark).key("status", seat.grace ? "away" : "here");
  line.key("grace", seat.grace).key("computer", seat.computer).text(seat.name);
}

void write(LineWriter& line, const Waiting& waiting) { line.text(waiting.text); }

void write_position(LineWriter& line, const State& state) {
  line.key("moves", state.moves).key("cells", state.cells.str());
  if (state.last) line.key("last", cell_name(*state.last));
  if (const auto& smalls = state.smalls) {
    line.key("smalls", smalls->grid.str());
    if (!state.over()) line.key("next", smalls->next ? cell_name(*smalls->next) : "any");
  }
  line.key("turn", state.turn);
  if (state.over()) line.key("winner", spell_winner(state.winner)).key("by", state.by);
  line.cells("line", state.line);
}

void write(LineWriter& line, const State& state) {
  write_position(line.key("game", state.game), state);
  if (state.laid > 0) line.key("laid", state.laid);
  line.key("left", state.left).key("id", state.id);
  const auto& [wins, draws] = state.score;
  line.key("score", fmt::format("{}-{}-{}", wins.o, wins.x, draws)).text(state.text);
}

void write(LineWriter& line, const Hint& hint) {
  line.key("cell", cell_name(hint.cell)).key("game", hint.game).key("moves", hint.moves);
}

void write(LineWriter& line, const Offer& offer) {
  line.key("mark", offer.mark);
  if (offer.board) line.key("board", offer.board->name()).opening(offer.opening);
  line.text(offer.text);
}

void write(LineWriter& line, const Chat& chat) { line.key("from", chat.from).text(chat.text); }

void write(LineWriter& line, const Closed& closed) {
  line.key("reason", closed.reason).text(closed.text);
}

/// The two names end the line: as keys for programs, and as a text for people.
void write(LineWriter& line, const PerMark<std::string>& names) {
  line.name("o", names.o);
  if (!names.x.empty()) line.name("x", names.x);
  line.text(versus(names));
}

void write(LineWriter& line, const Listing& listing) {
  line.key("room", listing.room).key("status", listing.waiting ? "waiting" : "playing");
  line.key("watchers", listing.watchers).board(listing.board).key("clock", listing.clock);
  if (listing.open_to_anyone) line.key("open", "anyone");
  write(line.opening(listing.opening), listing.names);
}

void write(LineWriter& line, const PastGame& game) {
  line.key("id", game.id).key("at", game.at).key("board", game.board.name());
  line.key("moves", game.moves).key("winner", spell_winner(game.winner)).key("by", game.by);
  if (!game.cause.empty()) line.key("cause", game.cause);
  if (game.refused) line.key("refused", cell_name(*game.refused));
  if (game.laid > 0) line.key("laid", game.laid);
  line.flag("helped", game.helped);
  write(line.key("tournament", game.tournament), game.names);
}

void write(LineWriter& line, const PastPlayer& player) {
  line.key("mark", player.mark).text(player.name);
}

void write(LineWriter& line, const PastPosition& position) { write_position(line, position.state); }

void write(LineWriter& line, const Judged& judged) {
  const auto& [moves, cell, chance, best, verdict, forced_win] = judged.judgement;
  line.key("id", judged.id).key("moves", moves).key("cell", cell_name(cell)).key("chance", chance);
  line.key("best", cell_name(best)).key("verdict", verdict).cells("line", forced_win);
}

void write(LineWriter& line, const Reviewed& reviewed) {
  line.key("id", reviewed.id).key("turning", reviewed.turning);
}

void write(LineWriter& line, const Rating& rating) {
  line.key("rank", rating.rank).key("rating", rating.rating).key("games", rating.games);
  line.key("change", change_text(rating.change)).key("id", rating.id).text(rating.name);
}

void write(LineWriter& line, const Progress& progress) {
  std::string ratings;
  for (const auto& [at, rating] : progress.ratings) {
    ratings += fmt::format("{}{}:{}", ratings.empty() ? "" : ",", at, rating);
  }
  line.key("ratings", ratings);
}

void write(LineWriter& line, const Beaten& beaten) {
  line.key("board", beaten.board.name()).key("level", beaten.level);
}

void write(LineWriter& line, const Estimate& estimate) {
  line.key("seconds", estimate.game).key("measured", estimate.measured);
  line.key("each", estimate.each).key("minutes", estimate.minutes);
}

void write(LineWriter& line, const Outcomes& outcomes) {
  line.key("won", outcomes.won).key("drawn", outcomes.drawn).key("lost", outcomes.lost);
}

void write(LineWriter& line, const Tally& tally) {
  write(line, tally.outcomes);
  line.text(tally.opponent);
}

void write(LineWriter& line, const Tournament& tournament) {
  line.key("tournament", tournament.name).key("status", tournament.status);
  if (tournament.cancelled) line.key("reason", "cancelled");
  line.key("board", tournament.board.name()).key("clock", tournament.clock);
  line.key("games", tournament.games).key("entrants", tournament.entrants);
  line.key("played", tournament.played).key("total", tournament.total);
  line.flag("paused", tournament.paused).opening(tournament.opening);
  line.key("minutes", tournament.minutes).key("left", tournament.left);
  if (const auto& forecast = tournament.forecast) {
    line.key("due", forecast->due).key("each", forecast->each).key("estimate", forecast->estimate);
  }
  if (!tournament.organiser.empty()) line.name("organiser", tournament.organiser);
}

void write(LineWriter& line, const CrossRow& row) {
  std::string results;
  for (const auto& [half_points, games] : row.results) {
    if (!results.empty()) results += ',';
    results.append(points_text(half_points)).append("/").append(std::to_string(games));
  }
  line.key("entrant", row.entrant).key("status", row.status).key("room", row.room);
  line.key("results", results).key("due", row.due).key("awaits", row.awaits).key("pace", row.pace);
}

void write(LineWriter& line, const Standing& standing) {
  line.key("rank", standing.rank).key("points", points_text(standing.outcomes.half_points()));
  write(line, standing.outcomes);
  line.key("unplayed", standing.unplayed).flag("withdrawn", standing.withdrawn);
  line.flag("annulled", standing.annulled).flag("removed", standing.removed);
  if (standing.cross) write(line, *standing.cross);
  line.text(standing.name);
}

void write(LineWriter& line, const Entered& entered) { line.key("tournament", entered.tournament); }

void write(LineWriter& line, const Finished& finished) {
  line.key("tournament", finished.tournament);
  if (finished.cancelled) line.key("reason", "cancelled");
  if (finished.removed) line.key("reason", "removed");
}

void write(LineWriter& line, const End& end) { line.key(spell(end.what), end.count); }

void write(LineWriter& line, const Played& played) { line.text(played.name); }

void write(LineWriter& line, const Address& address) {
  line.key("host", address.host).key("port", address.port).key("web", address.web_port);
}

void write(LineWriter& line, const Stats& stats) {
  line.key("connections", stats.connections).key("rooms", stats.rooms);
  line.key("games", stats.games).key("moves", stats.moves);
}

void write(LineWriter&, const Pong&) {}

void write(LineWriter& line, const Info& info) { line.text(info.text); }

void write(LineWriter& line, const Error& error) {
  line.key("code", error.code);
  if (!error.refused_verb.empty()) line.key("verb", error.refused_verb);
  if (error.board) line.key("board", error.board->name());
  line.text(error.text);
}

void write(LineWriter& line, const Bye& bye) {
  line.key("reason", bye.reason);
  if (bye.by_earlier) line.key("by", "earlier");
  line.key("resume", bye.resume).text(bye.text);
}

}  // namespace
}  // namespace message

std::string versus(const PerMark<std::string>& names) {
  return names.x.empty() ? names.o : names.o + " vs " + names.x;
}

std::string change_text(std::int64_t change) {
  return (change > 0 ? "+" : "") + std::to_string(change);
}

std::string points_text(std::int64_t half_points) {
  return std::to_string(half_points / 2) + (half_points % 2 == 0 ? "" : ".5");
}

message::State state_of(const Game& game) {
  message::State state{.moves = game.moves(),
                       .cells = game.position().cells(),
                       .last = game.last_move(),
                       .smalls = game.position().smalls(),
                       .turn = game.turn()};
  if (const auto result = game.result()) {
    state.winner = result->winner;
    state.by = result->by;
    state.line = game.line();
    if (state.smalls) state.smalls->next.reset();
  }
  return state;
}

std::string to_line(const Message& message) {
  LineWriter line{verb_of(message)};
  std::visit([&](const auto& alternative) { message::write(line, alternative); }, message);
  return line.finish();
}

}  // namespace tictactoe
