#include <fmt/format.h>

#include "common/protocol/fields.hpp"
#include "common/protocol/message.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe {
namespace {

using namespace message;

std::string cell_names(const std::vector<Cell>& cells) {
  std::string names;
  for (const Cell cell : cells) {
    if (!names.empty()) names += ',';
    names += cell_name(cell);
  }
  return names;
}

void write(LineWriter& line, const Hello& hello) {
  line.key("protocol", hello.protocol).key("release", hello.release).text(hello.text);
}

void write(LineWriter& line, const Welcome& welcome) {
  line.key("token", welcome.token).key("grace", welcome.grace).text(welcome.name);
}

void write(LineWriter& line, const Room& room) {
  line.key("room", room.room).key("you", room.you).board(room.board);
  if (!room.board.is_classic()) line.key("need", room.board.need());
  line.key("clock", room.clock);
}

void write(LineWriter& line, const Seat& seat) {
  line.key("mark", seat.mark).key("status", seat.grace ? "away" : "here");
  line.key("grace", seat.grace).key("computer", seat.computer).text(seat.name);
}

void write(LineWriter& line, const Waiting& waiting) { line.text(waiting.text); }

void write(LineWriter& line, const State& state) {
  line.key("game", state.game).key("moves", state.moves).key("cells", state.cells.str());
  if (state.last) line.key("last", cell_name(*state.last));
  if (const auto& smalls = state.smalls) {
    line.key("smalls", smalls->grid.str());
    if (!state.over()) line.key("next", smalls->next ? cell_name(*smalls->next) : "any");
  }
  if (state.over()) {
    line.key("winner", state.winner ? spell(*state.winner) : "none").key("by", state.by);
    if (!state.line.empty()) line.key("line", cell_names(state.line));
  } else {
    line.key("turn", state.turn).key("left", state.left);
  }
  const auto& [wins, draws] = state.score;
  line.key("score", fmt::format("{}-{}-{}", wins.o, wins.x, draws)).text(state.text);
}

void write(LineWriter& line, const Hint& hint) {
  line.key("cell", cell_name(hint.cell)).key("game", hint.game).key("moves", hint.moves);
}

void write(LineWriter& line, const Offer& offer) { line.key("mark", offer.mark).text(offer.text); }

void write(LineWriter& line, const Chat& chat) { line.key("from", chat.from).text(chat.text); }

void write(LineWriter& line, const Closed& closed) {
  line.key("reason", closed.reason).text(closed.text);
}

void write(LineWriter& line, const Listing& listing) {
  line.key("room", listing.room).key("status", listing.waiting ? "waiting" : "playing");
  line.key("watchers", listing.watchers).board(listing.board).key("clock", listing.clock);
  if (listing.open_to_anyone) line.key("open", "anyone");
  line.text(listing.names);
}

void write(LineWriter& line, const End& end) { line.key("rooms", end.rooms); }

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
  line.text(bye.text);
}

}  // namespace

message::State state_of(const Game& game) {
  State state{.moves = game.moves(),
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
  std::visit([&](const auto& alternative) { write(line, alternative); }, message);
  return line.finish();
}

}  // namespace tictactoe
