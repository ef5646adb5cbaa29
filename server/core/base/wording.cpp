#include "server/core/base/wording.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/protocol/board_text.hpp"
#include "common/protocol/limits.hpp"

namespace tictactoe::server::wording {
namespace {

constexpr std::string_view help_text =
    R"(Type NAME and your name, then BOARD, then PLAY. On your turn, type a cell.
NAME Ann            give your name
BOARD               draw the grid after every move
PLAY                play whoever comes next; add clock=30 for 30 seconds a move
PLAY room=den       meet a friend in that room
PLAY computer=easy  play the computer: easy, medium, hard or perfect
PLAY board=gomoku   another board: gomoku, ultimate, or a size such as 7x6x4
HOTSEAT Bob         two players on this connection; Bob is X
LIST, WATCH den     list the classic rooms; watch one
LIST board=any      list all rooms; add board= to play or watch in one
MOVE 5              or just 5, or b2; on other boards only like b2
UNDO, HINT          when playing alone: take a move back; ask for a good one
RESIGN, AGAIN       give up this game; ask for another
SAY hello           talk to the room
LEAVE, QUIT         leave the room; leave the server
RESUME token        after a lost connection, with the token from WELCOME
HISTORY, REPLAY 7   list past games; show one, with moves=3 after three moves
TALLY :Ann          that player's score of all time
TOURNAMENTS         list the tournaments; ENTER cup plays in one
STANDINGS cup       show its table; CROSSTABLE cup shows more
FOLLOW table=cup    show that table whenever it changes; FOLLOW alone stops
TOURNAMENT cup      organise one; then START cup, or CANCEL cup
STATS, PING, HELP   count games; test the connection; show this
The classic cells, of which three in a row win:)";

std::string why_refused(ErrorCode code) {
  switch (code) {
    case ErrorCode::no_name: return "Give your name first, such as NAME Ann.";
    case ErrorCode::in_room: return "You are in a room. LEAVE it first.";
    case ErrorCode::no_room: return "You are in no room. PLAY enters one.";
    case ErrorCode::not_playing: return "That needs a seat and an opponent. PLAY finds you both.";
    case ErrorCode::bad_argument: return "RESUME works only on a new connection, before NAME.";
    case ErrorCode::bad_token: return "No seat is held for that token. Start afresh with NAME.";
    case ErrorCode::room_full: return "Both seats in that room are taken. Watch, or try another.";
    case ErrorCode::game_over: return "The game is over. Type AGAIN to play again.";
    case ErrorCode::game_running: return "The game is still running. Finish it, or RESIGN.";
    case ErrorCode::stale: return "That move was meant for another position. Look, and move again.";
    case ErrorCode::not_your_turn: return "It is not your turn. Wait for the other player's move.";
    case ErrorCode::taken: return "This position is taken. Please try other position.";
    case ErrorCode::no_game: return "No game is recorded under that number.";
    case ErrorCode::no_tournament: return "There is no tournament of that name.";
    case ErrorCode::tournament_exists:
      return "A tournament of that name is under way. Choose another name.";
    case ErrorCode::entry_closed: return "That tournament has started, or is full.";
    case ErrorCode::name_taken: return "Another entrant has that name. Choose another.";
    case ErrorCode::too_fast:
      return fmt::format("At most {} messages in {} seconds. Wait a moment.", max_chats_per_window,
                         chat_window.count());
    case ErrorCode::unavailable:
    case ErrorCode::not_allowed:
    case ErrorCode::other_board:
    case ErrorCode::wrong_small:
    case ErrorCode::unknown_command:
    case ErrorCode::bad_name:
    case ErrorCode::bad_text:
    case ErrorCode::bad_cell: break;  // these are worded where their details are known
  }
  std::unreachable();
}

}  // namespace

std::string why_dismissed(ByeReason reason, const Limits& limits) {
  switch (reason) {
    case ByeReason::quit: return "Goodbye.";
    case ByeReason::replaced: return "Your seat was resumed from another connection.";
    case ByeReason::too_long:
      return fmt::format("A line can have at most {} bytes.", max_line_bytes);
    case ByeReason::too_many_errors:
      return fmt::format("{} lines in a row were refused.", max_refusals_in_a_row);
    case ByeReason::not_this_protocol:
      return "This is the game's port, not HTTP. The page is usually one port higher.";
    case ByeReason::no_name:
      return fmt::format("No NAME came within {} seconds.", limits.name_timeout.count());
    case ByeReason::silent: return "Nothing came within the time that PING within= set.";
    case ByeReason::too_slow: return "Too much was waiting for you to read it.";
    case ByeReason::full:
      return fmt::format("The server is full: it takes {} players, {} from one address. Try later.",
                         limits.max_players,
                         limits.max_per_address == 0
                             ? limits.max_players
                             : std::min(limits.max_per_address, limits.max_players));
    case ByeReason::server_error: return "The server failed while serving you.";
    case ByeReason::shutdown: return "The server is stopping.";
  }
  std::unreachable();
}

message::Hello hello(std::optional<std::uint16_t> web_port) {
  return {.protocol = protocol_version,
          .text = "Tic-tac-toe. Type NAME and your name, or HELP.",
          .release = protocol_release,
          .web_port = web_port};
}

message::Waiting waiting() { return {"Waiting for an opponent."}; }

message::Offer offer(Mark mark, std::string_view name) {
  return {.mark = mark, .text = fmt::format("{} wants to play again.", name)};
}

message::Closed you_left(std::string_view place) {
  return {.reason = ClosedReason::left, .text = fmt::format("You left the {}.", place)};
}

message::Closed closed_by(std::string_view leaver, Role listener) {
  return {
      .reason = listener == Role::watcher ? ClosedReason::player_left : ClosedReason::opponent_left,
      .text = fmt::format("{} left the room.", leaver)};
}

message::Closed match_over() {
  return {.reason = ClosedReason::match_over, .text = "This match is over."};
}

message::Error error(ErrorCode code) { return {.code = code, .text = why_refused(code)}; }

message::Error not_allowed(std::string_view why) {
  return {.code = ErrorCode::not_allowed, .text = std::string{why}};
}

message::Error past_the_end(std::size_t moves) {
  return {.code = ErrorCode::bad_argument,
          .text = fmt::format("For that game, moves= takes 0 to {}.", moves)};
}

message::Error no_such_room() {
  return {.code = ErrorCode::no_room, .text = "There is no such room. LIST shows the rooms."};
}

message::Error other_board(Rules board, std::string_view line_to_send) {
  return {
      .code = ErrorCode::other_board,
      .text = fmt::format("The board there is {}. To enter, send: {}", board.name(), line_to_send),
      .board = board};
}

message::Error wrong_small(const Game& game) {
  return {.code = ErrorCode::wrong_small,
          .text = fmt::format("{} Try {}.", where_due(*game.position().smalls()),
                              cell_name(game.legal_moves().front()))};
}

std::string computer_name(Level level) { return fmt::format("Computer ({})", spell(level)); }

std::string status(const Game& game, const PerMark<std::string>& names) {
  if (const auto turn = game.turn()) return names[*turn] + "'s turn now!";
  const Result result = *game.result();
  const auto conceded = [&](std::string_view how) {
    return fmt::format("{} {}. {} wins!", names[other(*result.winner)], how, names[*result.winner]);
  };
  switch (result.by) {
    case Ending::line: return names[*result.winner] + " won the game!";
    case Ending::full: return "Match Drawn!";
    case Ending::resign: return conceded("resigned");
    case Ending::forfeit: return conceded("forfeited");
    case Ending::timeout: return conceded("ran out of time");
  }
  std::unreachable();
}

std::string result_for_log(const RoomName& room, const PerMark<std::string>& names, Result result) {
  if (!result.winner)
    return fmt::format("room {}: {:?} and {:?} drew", room.str(), names.o, names.x);
  return fmt::format("room {}: {:?} won against {:?} by {}", room.str(), names[*result.winner],
                     names[other(*result.winner)], spell(result.by));
}

std::vector<message::Info> help() {
  std::vector<message::Info> lines;
  for (auto rest = help_text; !rest.empty();)
    lines.push_back({std::string{take_until(rest, '\n')}});

  return lines;
}

message::Info boards_will_be_drawn() {
  return {"The grid is drawn before each STATE from now on."};
}

}  // namespace tictactoe::server::wording
