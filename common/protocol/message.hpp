#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/small_boards.hpp"
#include "common/protocol/cell_names.hpp"
#include "common/protocol/room_name.hpp"
#include "common/protocol/vocabulary.hpp"

// What a server sends. docs/protocol.md says what each one means.
// A code, ending or reason is optional because a newer server may send one that is unknown here.

namespace tictactoe {

struct Score {
  PerMark<std::int64_t> wins;
  std::int64_t draws = 0;

  bool operator==(const Score&) const = default;
};

/// One player's games.
struct Outcomes {
  std::int64_t won = 0;
  std::int64_t drawn = 0;
  std::int64_t lost = 0;

  std::int64_t games() const { return won + drawn + lost; }
  std::int64_t half_points() const { return 2 * won + drawn; }
  bool operator==(const Outcomes&) const = default;
};

/// Such as `Ann vs Bob`, or `Ann` while she waits.
std::string versus(const PerMark<std::string>& names);

/// Such as `+16`, `-3` or `0`.
std::string change_text(std::int64_t change);

/// Such as `7` or `7.5`.
std::string points_text(std::int64_t half_points);

/// What an entrant has made of the games against one other.
struct CrossCell {
  std::int64_t half_points = 0;
  std::int64_t games = 0;

  bool operator==(const CrossCell&) const = default;
};

/// What CROSSTABLE adds to a STANDING.
struct CrossRow {
  std::int64_t entrant = 0;
  EntrantStatus status{};
  std::optional<RoomName> room;
  std::vector<CrossCell> results;  // in the order of the table
  std::int64_t due = 0;            // the games still to be played, against those who are still in
  std::optional<std::int64_t> awaits;  // the entrant for whom this one waits
  std::optional<Milliseconds> pace;    // the mean time for a move

  bool operator==(const CrossRow&) const = default;
};

/// What is ahead of an unfinished tournament.
struct Forecast {
  std::int64_t due = 0;   // the games still to be played, by those who are still in
  std::int64_t each = 0;  // the games that an entrant can expect in all
  Minutes estimate{};     // until the end

  bool operator==(const Forecast&) const = default;
};

struct RatingAt {
  std::int64_t at = 0;  // Unix time
  std::int64_t rating = 0;

  bool operator==(const RatingAt&) const = default;
};

namespace message {

struct Hello {
  static constexpr std::string_view verb = "HELLO";
  std::int64_t protocol = 0;
  std::string text;
  std::int64_t release = 1;
  std::optional<std::uint16_t> web_port;
  std::optional<std::uint16_t> port;  // the game's
  bool operator==(const Hello&) const = default;
};

struct Welcome {
  static constexpr std::string_view verb = "WELCOME";
  std::string token;
  Seconds grace{};
  std::string name;
  bool operator==(const Welcome&) const = default;
};

struct Room {
  static constexpr std::string_view verb = "ROOM";
  RoomName room;
  Role you{};
  std::optional<Seconds> clock;
  Rules board;
  std::optional<TournamentName> tournament;
  Opening opening = Opening::none;
  bool operator==(const Room&) const = default;
};

struct Seat {
  static constexpr std::string_view verb = "SEAT";
  Mark mark{};
  std::optional<Seconds> grace;  // set while the player is away
  std::string name;
  std::optional<Level> computer;
  bool operator==(const Seat&) const = default;
};

struct Waiting {
  static constexpr std::string_view verb = "WAITING";
  std::string text;
  bool operator==(const Waiting&) const = default;
};

struct State {
  static constexpr std::string_view verb = "STATE";
  std::int64_t game = 0;
  std::int64_t moves = 0;
  Grid cells;
  std::optional<Cell> last;
  std::optional<SmallBoards> smalls;  // their `next` only while the game runs
  Score score;
  // While the game runs:
  std::optional<Mark> turn;
  std::optional<Milliseconds> left;
  // When it is over:
  std::optional<Mark> winner;
  std::optional<Ending> by;
  std::vector<Cell> line;  // of small boards, where there are any
  std::optional<std::int64_t> id;
  std::string text;
  std::int64_t laid = 0;  // how many of the moves were on the board at the start

  bool over() const { return !turn; }
  bool operator==(const State&) const = default;
};

struct Hint {
  static constexpr std::string_view verb = "HINT";
  Cell cell;
  std::int64_t game = 0;
  std::int64_t moves = 0;
  bool operator==(const Hint&) const = default;
};

struct Offer {
  static constexpr std::string_view verb = "OFFER";
  Mark mark{};
  std::string text;
  std::optional<Rules> board;  // if it or the opening is another than the room's
  Opening opening = Opening::none;
  bool operator==(const Offer&) const = default;
};

struct Chat {
  static constexpr std::string_view verb = "CHAT";
  Role from{};
  std::string text;
  bool operator==(const Chat&) const = default;
};

struct Closed {
  static constexpr std::string_view verb = "CLOSED";
  std::optional<ClosedReason> reason;
  std::string text;
  bool operator==(const Closed&) const = default;
};

struct Listing {
  static constexpr std::string_view verb = "LISTING";
  RoomName room;
  bool waiting = false;
  std::int64_t watchers = 0;
  PerMark<std::string> names;  // X's is empty while the room waits
  std::optional<Seconds> clock;
  bool open_to_anyone = false;  // a PLAY without a room, on the same terms, is seated here
  Rules board;
  Opening opening = Opening::none;
  bool operator==(const Listing&) const = default;
};

struct PastGame {
  static constexpr std::string_view verb = "GAME";
  std::int64_t id = 0;
  std::int64_t at = 0;  // Unix time
  Rules board;
  std::int64_t moves = 0;
  std::optional<Mark> winner;
  std::optional<Ending> by;
  std::string cause;  // of a timeout: a Lateness, or an ErrorCode
  std::optional<TournamentName> tournament;
  PerMark<std::string> names;
  std::optional<Cell> refused;  // the move whose refusal is that cause
  std::int64_t laid = 0;
  bool helped = false;  // by given moves, an undo or a hint
  bool operator==(const PastGame&) const = default;
};

struct PastPlayer {
  static constexpr std::string_view verb = "PLAYER";
  Mark mark{};
  std::string name;
  bool operator==(const PastPlayer&) const = default;
};

struct PastPosition {
  static constexpr std::string_view verb = "POSITION";
  State state;  // only what state_of() gives
  bool operator==(const PastPosition&) const = default;
};

struct Judged {
  static constexpr std::string_view verb = "JUDGED";
  std::int64_t id = 0;
  Judgement judgement;
  bool operator==(const Judged&) const = default;
};

struct Reviewed {
  static constexpr std::string_view verb = "REVIEWED";
  std::int64_t id = 0;
  std::optional<std::int64_t> turning;  // the loser's last move with a verdict
  bool operator==(const Reviewed&) const = default;
};

struct Rating {
  static constexpr std::string_view verb = "RATING";
  std::int64_t rank = 0;
  std::int64_t rating = 0;
  std::int64_t games = 0;
  std::int64_t change = 0;  // by the last of those games,
  std::int64_t id = 0;      // which is this one
  std::string name;
  bool operator==(const Rating&) const = default;
};

struct Progress {
  static constexpr std::string_view verb = "PROGRESS";
  std::vector<RatingAt> ratings;  // oldest first
  bool operator==(const Progress&) const = default;
};

struct Beaten {
  static constexpr std::string_view verb = "BEATEN";
  Rules board;
  Level level = Level::easy;
  bool operator==(const Beaten&) const = default;
};

struct Estimate {
  static constexpr std::string_view verb = "ESTIMATE";
  Seconds game{};             // a typical one,
  std::int64_t measured = 0;  // going by so many past games; with none it is a default
  std::int64_t each = 0;      // games for each player
  Minutes minutes{};
  bool operator==(const Estimate&) const = default;
};

struct Tally {
  static constexpr std::string_view verb = "TALLY";
  Outcomes outcomes;
  std::string opponent;
  bool operator==(const Tally&) const = default;
};

struct Played {
  static constexpr std::string_view verb = "PLAYED";
  std::string name;
  bool operator==(const Played&) const = default;
};

struct Tournament {
  static constexpr std::string_view verb = "TOURNAMENT";
  TournamentName name;
  TournamentStatus status{};
  bool cancelled = false;
  Rules board;
  Seconds clock{};
  std::int64_t games = 0;  // of each pair
  std::int64_t entrants = 0;
  std::int64_t played = 0;
  std::int64_t total = 0;
  bool paused = false;  // it sleeps after a restart, until its people are back
  Opening opening = Opening::none;
  std::optional<Minutes> minutes;
  std::optional<Seconds> left;  // of those minutes, while it runs
  std::optional<Forecast> forecast;
  std::string organiser;  // empty if there is none any more
  bool operator==(const Tournament&) const = default;
};

struct Standing {
  static constexpr std::string_view verb = "STANDING";
  std::int64_t rank = 0;
  Outcomes outcomes;
  std::optional<CrossRow> cross;
  std::string name;
  std::int64_t unplayed = 0;  // of the wins, those that were forfeited without a move
  bool withdrawn = false;
  bool annulled = false;  // withdrew so early that none of their games counts for anybody
  bool removed = false;   // withdrawn by the organiser
  bool operator==(const Standing&) const = default;
};

struct Entered {
  static constexpr std::string_view verb = "ENTERED";
  TournamentName tournament;
  bool operator==(const Entered&) const = default;
};

struct Finished {
  static constexpr std::string_view verb = "FINISHED";
  TournamentName tournament;
  bool cancelled = false;
  bool removed = false;  // it goes on, without this entrant
  bool operator==(const Finished&) const = default;
};

struct End {
  static constexpr std::string_view verb = "END";
  Listed what{};
  std::int64_t count = 0;
  bool operator==(const End&) const = default;
};

struct Address {
  static constexpr std::string_view verb = "ADDRESS";
  std::string host;
  std::uint16_t port = 0;
  std::optional<std::uint16_t> web_port;
  bool operator==(const Address&) const = default;
};

struct Stats {
  static constexpr std::string_view verb = "STATS";
  std::int64_t connections = 0;
  std::int64_t rooms = 0;
  std::int64_t games = 0;
  std::int64_t moves = 0;
  bool operator==(const Stats&) const = default;
};

struct Pong {
  static constexpr std::string_view verb = "PONG";
  bool operator==(const Pong&) const = default;
};

struct Info {
  static constexpr std::string_view verb = "INFO";
  std::string text;
  bool operator==(const Info&) const = default;
};

struct Error {
  static constexpr std::string_view verb = "ERROR";
  std::optional<ErrorCode> code;
  std::string refused_verb;  // empty for an unknown one
  std::string text;
  std::optional<Rules> board;  // the room's, for other-board
  bool operator==(const Error&) const = default;
};

struct Bye {
  static constexpr std::string_view verb = "BYE";
  std::optional<ByeReason> reason;
  std::string text;
  bool by_earlier = false;        // replaced by a connection that was opened before this one
  std::optional<Seconds> resume;  // for how long a server that stops is worth trying again
  bool operator==(const Bye&) const = default;
};

}  // namespace message

using Message =
    std::variant<message::Hello, message::Welcome, message::Room, message::Seat, message::Waiting,
                 message::State, message::Hint, message::Offer, message::Chat, message::Closed,
                 message::Listing, message::PastGame, message::PastPlayer, message::PastPosition,
                 message::Judged, message::Reviewed, message::Rating, message::Progress,
                 message::Beaten, message::Estimate, message::Tally, message::Played,
                 message::Tournament, message::Standing, message::Entered, message::Finished,
                 message::End, message::Address, message::Stats, message::Pong, message::Info,
                 message::Error, message::Bye>;

/// What a STATE takes from the game itself.
message::State state_of(const Game& game);

/// Whether the state could be one of that board. A server may be anyone's.
inline bool is_on(const message::State& state, Rules board) {
  return state.cells.columns() == board.columns() && state.cells.rows() == board.rows() &&
         state.smalls.has_value() == board.has_small_boards();
}

/// Nothing for a line that a client should pass over: an unknown verb or board, or a key missing.
std::optional<Message> parse_message(std::string_view line);

/// Without a line end.
std::string to_line(const Message& message);

}  // namespace tictactoe
