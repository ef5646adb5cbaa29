#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/base/time.hpp"
#include "common/protocol/message.hpp"
#include "common/protocol/room_name.hpp"
#include "common/protocol/tournament_terms.hpp"
#include "common/protocol/vocabulary.hpp"
#include "common/text/player_text.hpp"

// What a client may send. docs/protocol.md says what each one does.

namespace tictactoe {
namespace command {

struct SetName {
  static constexpr std::string_view verb = "NAME";
  Name name;
  bool operator==(const SetName&) const = default;
};

struct Play {
  static constexpr std::string_view verb = "PLAY";
  std::optional<RoomName> room;
  std::optional<Level> computer;  // never together with a room
  std::optional<Seconds> clock;
  Rules board;
  StartTerms start;  // without the computer, only its opening
  bool operator==(const Play&) const = default;
};

struct Hotseat {
  static constexpr std::string_view verb = "HOTSEAT";
  Name x_name;
  std::optional<Seconds> clock;
  Rules board;
  StartTerms start;
  bool operator==(const Hotseat&) const = default;
};

struct Watch {
  static constexpr std::string_view verb = "WATCH";
  RoomName room;
  Rules board;
  bool operator==(const Watch&) const = default;
};

struct Reserve {
  static constexpr std::string_view verb = "RESERVE";
  bool operator==(const Reserve&) const = default;
};

/// Which position a command was meant for. In any other it is refused as stale.
struct Guards {
  std::optional<std::int64_t> game;
  std::optional<std::int64_t> moves;
  bool operator==(const Guards&) const = default;
};

struct Move {
  static constexpr std::string_view verb = "MOVE";
  Cell cell;
  Guards guards;
  bool operator==(const Move&) const = default;
};

struct Undo {
  static constexpr std::string_view verb = "UNDO";
  Guards guards;
  bool operator==(const Undo&) const = default;
};

struct Hint {
  static constexpr std::string_view verb = "HINT";
  bool operator==(const Hint&) const = default;
};

struct Again {
  static constexpr std::string_view verb = "AGAIN";
  std::optional<Rules> board;      // without one, the room's
  std::optional<Opening> opening;  // only with a board
  bool operator==(const Again&) const = default;
};

struct Resign {
  static constexpr std::string_view verb = "RESIGN";
  bool operator==(const Resign&) const = default;
};

struct Say {
  static constexpr std::string_view verb = "SAY";
  ChatText text;
  bool operator==(const Say&) const = default;
};

struct Leave {
  static constexpr std::string_view verb = "LEAVE";
  bool operator==(const Leave&) const = default;
};

struct Resume {
  static constexpr std::string_view verb = "RESUME";
  std::string token;
  bool operator==(const Resume&) const = default;
};

struct List {
  static constexpr std::string_view verb = "LIST";
  bool any_board = false;  // else only the classic one
  bool operator==(const List&) const = default;
};

struct History {
  static constexpr std::string_view verb = "HISTORY";
  std::optional<std::int64_t> before;
  std::optional<TournamentName> tournament;
  std::optional<std::int64_t> against;  // an entrant's number; only with the other two
  std::optional<RecordedName> name;
  bool operator==(const History&) const = default;
};

struct Replay {
  static constexpr std::string_view verb = "REPLAY";
  std::int64_t id = 0;
  std::optional<std::int64_t> moves;
  bool all_moves = false;  // every position, in place of one
  std::vector<Cell> then;  // other moves than the game's, from there on
  bool operator==(const Replay&) const = default;
};

struct Review {
  static constexpr std::string_view verb = "REVIEW";
  std::int64_t id = 0;
  bool operator==(const Review&) const = default;
};

struct Tally {
  static constexpr std::string_view verb = "TALLY";
  std::optional<RecordedName> name;
  bool operator==(const Tally&) const = default;
};

struct Names {
  static constexpr std::string_view verb = "NAMES";
  RecordedName prefix;
  bool operator==(const Names&) const = default;
};

struct Ratings {
  static constexpr std::string_view verb = "RATINGS";
  Rules board;
  bool operator==(const Ratings&) const = default;
};

struct Rating {
  static constexpr std::string_view verb = "RATING";
  RecordedName name;
  Rules board;
  bool operator==(const Rating&) const = default;
};

struct Beaten {
  static constexpr std::string_view verb = "BEATEN";
  RecordedName name;
  bool operator==(const Beaten&) const = default;
};

/// Asks what a tournament on these terms would be like. It has minutes, entrants or both.
struct Estimate {
  static constexpr std::string_view verb = "ESTIMATE";
  Rules board;
  std::optional<Minutes> minutes;
  std::optional<std::int64_t> entrants;
  std::int64_t games = TournamentTerms{}.games;
  Seconds pause = TournamentTerms{}.pause;
  bool operator==(const Estimate&) const = default;
};

struct Organise {
  static constexpr std::string_view verb = "TOURNAMENT";
  TournamentName tournament;
  TournamentTerms terms;
  bool operator==(const Organise&) const = default;
};

struct Enter {
  static constexpr std::string_view verb = "ENTER";
  TournamentName tournament;
  Rules board;
  bool operator==(const Enter&) const = default;
};

struct Start {
  static constexpr std::string_view verb = "START";
  TournamentName tournament;
  bool operator==(const Start&) const = default;
};

struct Cancel {
  static constexpr std::string_view verb = "CANCEL";
  TournamentName tournament;
  bool operator==(const Cancel&) const = default;
};

struct Remove {
  static constexpr std::string_view verb = "REMOVE";
  TournamentName tournament;
  RecordedName name;
  bool operator==(const Remove&) const = default;
};

struct Standings {
  static constexpr std::string_view verb = "STANDINGS";
  TournamentName tournament;
  bool operator==(const Standings&) const = default;
};

struct CrossTable {
  static constexpr std::string_view verb = "CROSSTABLE";
  TournamentName tournament;
  bool operator==(const CrossTable&) const = default;
};

struct ListTournaments {
  static constexpr std::string_view verb = "TOURNAMENTS";
  bool operator==(const ListTournaments&) const = default;
};

/// Replaces what the connection has followed so far.
struct Follow {
  static constexpr std::string_view verb = "FOLLOW";
  bool rooms = false;
  bool tournaments = false;
  std::optional<TournamentName> table;
  bool operator==(const Follow&) const = default;
};

/// A command that takes only a tournament's name.
template <class Which>
concept AboutTournament = std::same_as<Which, Start> || std::same_as<Which, Cancel> ||
                          std::same_as<Which, Standings> || std::same_as<Which, CrossTable>;

struct Addresses {
  static constexpr std::string_view verb = "ADDRESSES";
  bool operator==(const Addresses&) const = default;
};

struct Stats {
  static constexpr std::string_view verb = "STATS";
  bool operator==(const Stats&) const = default;
};

struct Ping {
  static constexpr std::string_view verb = "PING";
  std::optional<Seconds> within;
  bool operator==(const Ping&) const = default;
};

struct Help {
  static constexpr std::string_view verb = "HELP";
  bool operator==(const Help&) const = default;
};

struct DrawBoards {
  static constexpr std::string_view verb = "BOARD";
  bool operator==(const DrawBoards&) const = default;
};

struct Quit {
  static constexpr std::string_view verb = "QUIT";
  bool operator==(const Quit&) const = default;
};

}  // namespace command

using Command =
    std::variant<command::SetName, command::Play, command::Hotseat, command::Watch,
                 command::Reserve, command::Move, command::Undo, command::Hint, command::Again,
                 command::Resign, command::Say, command::Leave, command::Resume, command::List,
                 command::History, command::Replay, command::Review, command::Tally, command::Names,
                 command::Ratings, command::Rating, command::Beaten, command::Estimate,
                 command::Organise, command::Enter, command::Start, command::Cancel,
                 command::Remove, command::Standings, command::CrossTable, command::ListTournaments,
                 command::Follow, command::Addresses, command::Stats, command::Ping, command::Help,
                 command::DrawBoards, command::Quit>;

/// The command, or the answer that a line of the wrong form gets. A cell must be on `board`.
std::expected<Command, message::Error> parse_command(std::string_view line, Rules board = {});

/// Without a line end.
std::string to_line(const Command& command);

}  // namespace tictactoe
