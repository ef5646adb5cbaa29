#include "common/protocol/command.hpp"
#include "common/protocol/fields.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe {
namespace {

using namespace command;

void write(LineWriter& line, const SetName& set) { line.word(set.name.str()); }

void write(LineWriter& line, const Play& play) {
  line.key("room", play.room)
      .key("computer", play.computer)
      .board(play.board)
      .key("clock", play.clock);
}

void write(LineWriter& line, const Hotseat& hotseat) {
  line.board(hotseat.board).key("clock", hotseat.clock).text(hotseat.x_name.str());
}

void write(LineWriter& line, const Watch& watch) { line.word(watch.room.str()).board(watch.board); }

void write(LineWriter& line, const Guards& guards) {
  line.key("game", guards.game).key("moves", guards.moves);
}

void write(LineWriter& line, const Move& move) {
  write(line.word(cell_name(move.cell)), move.guards);
}

void write(LineWriter& line, const Undo& undo) { write(line, undo.guards); }

void write(LineWriter& line, const Say& say) { line.word(say.text.str()); }

void write(LineWriter& line, const Resume& resume) { line.word(resume.token); }

void write(LineWriter& line, const List& list) {
  if (list.any_board) line.key("board", "any");
}

void write(LineWriter& line, const Ping& ping) { line.key("within", ping.within); }

template <class BareVerb>
  requires std::is_empty_v<BareVerb>
void write(LineWriter&, const BareVerb&) {}

}  // namespace

std::string to_line(const Command& command) {
  LineWriter line{verb_of(command)};
  std::visit([&](const auto& alternative) { write(line, alternative); }, command);
  return line.finish();
}

}  // namespace tictactoe
