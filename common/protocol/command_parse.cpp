#include <array>

#include <fmt/format.h>

#include "common/protocol/command.hpp"
#include "common/protocol/limits.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe {
namespace {

using namespace command;
using Parsed = std::expected<Command, message::Error>;
using Value = std::optional<std::string_view>;

Parsed refuse(ErrorCode code, std::string_view why) {
  return std::unexpected{message::Error{.code = code, .text = std::string{why}}};
}

Parsed usage(std::string_view form) {
  return refuse(ErrorCode::bad_argument, fmt::format("The form is: {}", form));
}

Parsed out_of_range(std::string_view key, Range range) {
  return refuse(ErrorCode::bad_argument,
                fmt::format("{}= takes {} to {} seconds.", key, range.min, range.max));
}

/// The values of `keys`, in that order. Nothing if a word is none of them, or repeats one.
template <std::size_t count>
std::optional<std::array<Value, count>> read_keys(std::string_view words,
                                                  const std::array<const char*, count>& keys) {
  std::array<Value, count> values;
  for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
    const auto key = take_until(word, '=');
    std::size_t n = 0;
    while (n < count && !equal_ignoring_case(keys[n], key)) ++n;
    if (n == count || values[n] || word.empty()) return std::nullopt;
    values[n] = word;
  }
  return values;
}

std::optional<Seconds> read_seconds(Value value, Range range) {
  const auto number = parse_number(value.value_or(""), range);
  return number ? std::optional{Seconds{*number}} : std::nullopt;
}

std::optional<Rules> read_board(Value value) { return value ? Rules::parse(*value) : Rules{}; }

/// Where the colon that starts a word is.
std::size_t find_text_marker(std::string_view words) {
  for (auto rest = words; !rest.empty();) {
    const auto word = take_word(rest);
    if (word.starts_with(':')) return word.data() - words.data();
  }
  return std::string_view::npos;
}

Parsed read(As<SetName>, std::string_view rest) {
  auto name = Name::parse(rest);
  if (!name) return refuse(ErrorCode::bad_name, name.error());
  return SetName{std::move(*name)};
}

Parsed read(As<Play>, std::string_view rest) {
  const auto values = read_keys(rest, std::array{"room", "computer", "board", "clock"});
  if (!values) return usage("PLAY [room=WORD | computer=LEVEL] [board=BOARD] [clock=SECONDS]");
  const auto& [room, computer, board_name, clock] = *values;
  const auto board = read_board(board_name);
  if (!board) return refuse(ErrorCode::bad_argument, Rules::rule);

  Play play{.room = RoomName::parse(room.value_or("")),
            .computer = parse_word<Level>(computer.value_or("")),
            .clock = read_seconds(clock, clock_seconds),
            .board = *board};
  if (room && computer)
    return refuse(ErrorCode::bad_argument, "Give room= or computer=, not both.");
  if (room && !play.room) return refuse(ErrorCode::bad_argument, RoomName::rule);
  if (computer && !play.computer) return usage("PLAY computer=easy, medium, hard or perfect");
  if (clock && !play.clock) return out_of_range("clock", clock_seconds);
  if (computer && !exists_on(*play.computer, *board)) {
    return refuse(
        ErrorCode::bad_argument,
        fmt::format("The computer is perfect on up to {} cells, as on 4x4x4. Try computer=hard.",
                    max_perfect_cells));
  }
  return play;
}

Parsed read(As<Hotseat>, std::string_view rest) {
  const auto marker = find_text_marker(rest);
  const bool has_keys = marker != std::string_view::npos;
  auto name = Name::parse(has_keys ? rest.substr(marker + 1) : rest);
  if (!name) return refuse(ErrorCode::bad_name, name.error());

  const auto values =
      read_keys(has_keys ? rest.substr(0, marker) : "", std::array{"board", "clock"});
  if (!values) return usage("HOTSEAT [board=BOARD] [clock=SECONDS] :name");
  const auto& [board_name, seconds] = *values;
  const auto board = read_board(board_name);
  if (!board) return refuse(ErrorCode::bad_argument, Rules::rule);
  const auto clock = read_seconds(seconds, clock_seconds);
  if (seconds && !clock) return out_of_range("clock", clock_seconds);
  return Hotseat{.x_name = std::move(*name), .clock = clock, .board = *board};
}

Parsed read(As<Watch>, std::string_view rest) {
  auto room = RoomName::parse(take_word(rest));
  const auto values = read_keys(rest, std::array{"board"});
  if (!room || !values) return usage("WATCH room [board=BOARD], with a room's name from LIST");
  const auto board = read_board(values->front());
  if (!board) return refuse(ErrorCode::bad_argument, Rules::rule);
  return Watch{.room = std::move(*room), .board = *board};
}

Parsed read(As<List>, std::string_view rest) {
  if (!rest.empty() && !equal_ignoring_case(rest, "board=any")) return usage("LIST [board=any]");
  return List{.any_board = !rest.empty()};
}

std::optional<Guards> read_guards(std::string_view words) {
  const auto values = read_keys(words, std::array{"game", "moves"});
  if (!values) return std::nullopt;
  const auto& [game, moves] = *values;
  const Guards guards{.game = parse_number(game.value_or("")),
                      .moves = parse_number(moves.value_or(""))};
  if ((game && !guards.game) || (moves && !guards.moves)) return std::nullopt;
  return guards;
}

Parsed read(As<Move>, std::string_view rest, Rules board) {
  const auto cell = parse_cell(take_word(rest), board);
  if (!cell) return refuse(ErrorCode::bad_cell, cell_rule(board));
  const auto guards = read_guards(rest);
  if (!guards) return usage("MOVE cell [game=NUMBER moves=NUMBER]");
  return Move{*cell, *guards};
}

Parsed read(As<Undo>, std::string_view rest) {
  const auto guards = read_guards(rest);
  if (!guards) return usage("UNDO [game=NUMBER moves=NUMBER]");
  return Undo{*guards};
}

Parsed read(As<Say>, std::string_view rest) {
  auto text = ChatText::parse(rest);
  if (!text) return refuse(ErrorCode::bad_text, text.error());
  return Say{std::move(*text)};
}

Parsed read(As<Resume>, std::string_view rest) {
  const auto token = take_word(rest);
  if (token.empty() || !rest.empty()) return usage("RESUME token, with the token from WELCOME");
  return Resume{to_lower(token)};
}

Parsed read(As<Ping>, std::string_view rest) {
  const auto values = read_keys(rest, std::array{"within"});
  if (!values) return usage("PING [within=SECONDS]");
  const auto within = read_seconds(values->front(), silence_seconds);
  if (values->front() && !within) return out_of_range("within", silence_seconds);
  return Ping{within};
}

template <class BareVerb>
  requires std::is_empty_v<BareVerb>
Parsed read(As<BareVerb>, std::string_view rest) {
  if (!rest.empty()) return usage(fmt::format("{}, with nothing after it", BareVerb::verb));
  return BareVerb{};
}

/// Only a move depends on the board.
template <class Known>
Parsed read(As<Known> known, std::string_view rest, Rules) {
  return read(known, rest);
}

}  // namespace

std::expected<Command, message::Error> parse_command(std::string_view line, Rules board) {
  auto rest = trim(line);
  const auto verb = looks_like_cell(rest) ? Move::verb : take_word(rest);
  auto parsed = with_verb<Command, Parsed>(verb, [&]<class Known>(As<Known> known) {
    Parsed command = read(known, rest, board);
    if (!command) command.error().refused_verb = Known::verb;
    return command;
  });
  if (!parsed) return refuse(ErrorCode::unknown_command, "No such command. HELP lists them.");
  return std::move(*parsed);
}

}  // namespace tictactoe
