#include "common/protocol/command.hpp"
#include "common/protocol/fields.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe {
namespace command {
namespace {

void write(LineWriter& line, const SetName& set) { line.word(set.name.str()); }

void write(LineWriter& line, const StartTerms& start) {
  line.opening(start.opening).key("first", start.first);
  std::string from = cell_names(start.from, ',');
  std::erase(from, ',');  // so that a long game fits into a line
  if (!from.empty()) line.key("from", from);
}

void write(LineWriter& line, const Play& play) {
  line.key("room", play.room).key("computer", play.computer);
  write(line.board(play.board).key("clock", play.clock), play.start);
}

void write(LineWriter& line, const Hotseat& hotseat) {
  write(line.board(hotseat.board).key("clock", hotseat.clock), hotseat.start);
  line.text(hotseat.x_name.str());
}

void write(LineWriter& line, const Watch& watch) { line.word(watch.room.str()).board(watch.board); }

void write(LineWriter& line, const Guards& guards) {
  line.key("game", guards.game).key("moves", guards.moves);
}

void write(LineWriter& line, const Move& move) {
  write(line.word(cell_name(move.cell)), move.guards);
}

void write(LineWriter& line, const Undo& undo) { write(line, undo.guards); }

void write(LineWriter& line, const Again& again) {
  if (again.board) line.key("board", again.board->name()).key("opening", again.opening);
}

void write(LineWriter& line, const Names& names) { line.text(names.prefix.str()); }

void write(LineWriter& line, const Say& say) { line.word(say.text.str()); }

void write(LineWriter& line, const Resume& resume) { line.word(resume.token); }

void write(LineWriter& line, const List& list) {
  if (list.any_board) line.key("board", "any");
}

void write(LineWriter& line, const History& history) {
  line.key("before", history.before).key("tournament", history.tournament);
  line.key("against", history.against);
  if (history.name) line.text(history.name->str());
}

void write(LineWriter& line, const Replay& replay) {
  line.word(std::to_string(replay.id)).key("moves", replay.moves);
  if (replay.all_moves) line.key("moves", "all");
  line.cells("then", replay.then);
}

void write(LineWriter& line, const Review& review) { line.word(std::to_string(review.id)); }

void write(LineWriter& line, const Ratings& ratings) { line.board(ratings.board); }

void write(LineWriter& line, const Rating& rating) {
  line.board(rating.board).text(rating.name.str());
}

void write(LineWriter& line, const Beaten& beaten) { line.text(beaten.name.str()); }

void write(LineWriter& line, const Estimate& estimate) {
  line.board(estimate.board).key("minutes", estimate.minutes).key("entrants", estimate.entrants);
  line.key("games", estimate.games).key("pause", estimate.pause);
}

void write(LineWriter& line, const Remove& remove) {
  line.word(remove.tournament.str()).text(remove.name.str());
}

void write(LineWriter& line, const Tally& tally) {
  if (tally.name) line.text(tally.name->str());
}

void write(LineWriter& line, const Organise& organise) {
  const auto& [board, clock, games, pause, entrants, computers, opening, minutes, hold] =
      organise.terms;
  line.word(organise.tournament.str()).board(board).key("clock", clock).key("games", games);
  line.key("pause", pause).key("entrants", entrants);
  std::string levels;
  for (const Level level : computers) levels.append(levels.empty() ? "" : ",").append(spell(level));
  if (!levels.empty()) line.key("computers", levels);
  if (opening != tournament_opening(board)) line.key("opening", opening);
  line.key("minutes", minutes).key("hold", hold);
}

void write(LineWriter& line, const Enter& enter) {
  line.word(enter.tournament.str()).board(enter.board);
}

void write(LineWriter& line, const AboutTournament auto& about) {
  line.word(about.tournament.str());
}

void write(LineWriter& line, const Follow& follow) {
  line.flag("rooms", follow.rooms).flag("tournaments", follow.tournaments);
  line.key("table", follow.table);
}

void write(LineWriter& line, const Ping& ping) { line.key("within", ping.within); }

template <class BareVerb>
  requires std::is_empty_v<BareVerb>
void write(LineWriter&, const BareVerb&) {}

}  // namespace
}  // namespace command

std::string to_line(const Command& command) {
  LineWriter line{verb_of(command)};
  std::visit([&](const auto& alternative) { command::write(line, alternative); }, command);
  return line.finish();
}

}  // namespace tictactoe
