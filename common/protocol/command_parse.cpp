#include <fmt/format.h>

#include "common/protocol/command.hpp"
#include "common/protocol/command_keys.hpp"
#include "common/protocol/limits.hpp"
#include "common/protocol/verbs.hpp"

namespace tictactoe {
namespace command {
namespace {

using Parsed = std::expected<Command, message::Error>;

Parsed refuse(ErrorCode code, std::string_view why) {
  return std::unexpected{message::Error{.code = code, .text = std::string{why}}};
}

Parsed usage(std::string_view form) { return refuse(ErrorCode::bad_argument, reminder_of(form)); }

Parsed checked(const CommandKeys& keys, Command command) {
  if (keys.objection()) return refuse(ErrorCode::bad_argument, *keys.objection());
  return command;
}

/// Removes from `words` the colon that starts a word, and gives all that follows it.
std::optional<std::string_view> take_text(std::string_view& words) {
  for (auto rest = words; !rest.empty();) {
    const auto word = take_word(rest);
    if (!word.starts_with(':')) continue;
    const std::size_t colon = word.data() - words.data();
    const auto text = words.substr(colon + 1);
    words = words.substr(0, colon);
    return text;
  }
  return std::nullopt;
}

Parsed read(As<SetName>, std::string_view rest) {
  auto name = Name::parse(rest);
  if (!name) return refuse(ErrorCode::bad_name, name.error());
  return SetName{std::move(*name)};
}

Parsed read(As<Play>, std::string_view rest) {
  CommandKeys keys{rest,
                   {"room", "computer", "board", "clock"},
                   "PLAY [room=WORD | computer=LEVEL] [board=BOARD] [clock=SECONDS]"};
  if (keys.has("room") && keys.has("computer")) keys.refuse("Give room= or computer=, not both.");
  const Play play{.room = keys.read("room", RoomName::parse, RoomName::rule),
                  .computer = keys.read("computer", parse_word<Level>,
                                        "computer= takes easy, medium, hard or perfect."),
                  .clock = keys.seconds("clock", clock_seconds),
                  .board = keys.board()};
  if (const auto objection = objection_to(play.computer.value_or(Level::easy), play.board)) {
    keys.refuse(*objection);
  }
  return checked(keys, play);
}

Parsed read(As<Hotseat>, std::string_view rest) {
  const auto text = take_text(rest);
  const auto name = Name::parse(text.value_or(rest));
  if (!name) return refuse(ErrorCode::bad_name, name.error());
  CommandKeys keys{
      text ? rest : "", {"board", "clock"}, "HOTSEAT [board=BOARD] [clock=SECONDS] :name"};
  return checked(keys, Hotseat{*name, keys.seconds("clock", clock_seconds), keys.board()});
}

Parsed read(As<Watch>, std::string_view rest) {
  constexpr std::string_view form = "WATCH room [board=BOARD], with a room's name from LIST";
  const auto room = RoomName::parse(take_word(rest));
  if (!room) return usage(form);
  CommandKeys keys{rest, {"board"}, form};
  return checked(keys, Watch{*room, keys.board()});
}

Parsed read(As<List>, std::string_view rest) {
  if (!rest.empty() && !equal_ignoring_case(rest, "board=any")) return usage("LIST [board=any]");
  return List{.any_board = !rest.empty()};
}

Parsed read(As<Move>, std::string_view rest, Rules board) {
  const auto cell = parse_cell(take_word(rest), board);
  if (!cell) return refuse(ErrorCode::bad_cell, cell_rule(board));
  CommandKeys keys{rest, {"game", "moves"}, "MOVE cell [game=NUMBER moves=NUMBER]"};
  return checked(keys, Move{*cell, {keys.number("game"), keys.number("moves")}});
}

Parsed read(As<Undo>, std::string_view rest) {
  CommandKeys keys{rest, {"game", "moves"}, "UNDO [game=NUMBER moves=NUMBER]"};
  return checked(keys, Undo{{keys.number("game"), keys.number("moves")}});
}

Parsed read(As<Again>, std::string_view rest) {
  CommandKeys keys{rest, {"board"}, "AGAIN [board=BOARD]"};
  return checked(keys, Again{keys.read("board", Rules::parse, Rules::rule)});
}

Parsed read(As<Names>, std::string_view rest) {
  const auto text = take_text(rest);
  if (!text || !rest.empty()) return usage("NAMES :beginning");
  const auto prefix = RecordedName::parse(*text);
  return prefix ? Parsed{Names{*prefix}} : refuse(ErrorCode::bad_name, prefix.error());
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

Parsed read(As<History>, std::string_view rest) {
  History history;
  if (const auto text = take_text(rest)) {
    const auto name = RecordedName::parse(*text);
    if (!name) return refuse(ErrorCode::bad_name, name.error());
    history.name = *name;
  }
  CommandKeys keys{rest,
                   {"before", "tournament", "against"},
                   "HISTORY [before=ID] [tournament=WORD [against=ENTRANT]] [:name]"};
  history.before = keys.number("before");
  history.tournament = keys.read("tournament", TournamentName::parse, tournament_name_rule);
  history.against = keys.number("against", {1, entrant_counts.max});
  if (history.against && !(history.tournament && history.name)) {
    keys.refuse("against= needs tournament= and a name.");
  }
  return checked(keys, history);
}

Parsed read(As<Replay>, std::string_view rest) {
  constexpr std::string_view form = "REPLAY id [moves=NUMBER | moves=all], with an id from HISTORY";
  const auto id = parse_number(take_word(rest));
  if (!id) return usage(form);
  CommandKeys keys{rest, {"moves"}, form};
  if (keys.is("moves", "all")) return checked(keys, Replay{.id = *id, .all_moves = true});
  return checked(keys, Replay{*id, keys.number("moves")});
}

Parsed read(As<Tally>, std::string_view rest) {
  const auto text = take_text(rest);
  if (!rest.empty()) return usage("TALLY :name, or in a room only TALLY");
  if (!text) return Tally{};
  const auto name = RecordedName::parse(*text);
  return name ? Parsed{Tally{*name}} : refuse(ErrorCode::bad_name, name.error());
}

Parsed read(As<Organise>, std::string_view rest) {
  const auto name = TournamentName::parse(take_word(rest));
  if (!name) return refuse(ErrorCode::bad_argument, tournament_name_rule);
  CommandKeys keys{rest,
                   {"board", "clock", "games", "pause", "entrants", "computers"},
                   "TOURNAMENT word [board=BOARD] [clock=SECONDS] [games=NUMBER] [pause=SECONDS] "
                   "[entrants=NUMBER] [computers=LEVEL,...]"};
  const TournamentTerms usual;
  const TournamentTerms terms{
      .board = keys.board(),
      .clock = keys.seconds("clock", clock_seconds).value_or(usual.clock),
      .games = keys.number("games", games_per_pair).value_or(usual.games),
      .pause = keys.seconds("pause", pause_seconds).value_or(usual.pause),
      .entrants = keys.number("entrants", entrant_counts),
      .computers = keys.read("computers", parse_levels, levels_rule).value_or(usual.computers)};
  if (const auto objection = objection_to(terms)) keys.refuse(*objection);
  return checked(keys, Organise{*name, terms});
}

Parsed read(As<Enter>, std::string_view rest) {
  const auto name = TournamentName::parse(take_word(rest));
  if (!name) return refuse(ErrorCode::bad_argument, tournament_name_rule);
  CommandKeys keys{rest, {"board"}, "ENTER word [board=BOARD]"};
  return checked(keys, Enter{*name, keys.board()});
}

template <AboutTournament About>
Parsed read(As<About>, std::string_view rest) {
  const auto name = TournamentName::parse(rest);
  if (!name) return usage(fmt::format("{} word, with a tournament's name", About::verb));
  return About{*name};
}

Parsed read(As<Follow>, std::string_view rest) {
  CommandKeys keys{
      rest, {"rooms", "tournaments", "table"}, "FOLLOW [rooms=yes] [tournaments=yes] [table=WORD]"};
  return checked(keys, Follow{keys.flag("rooms"), keys.flag("tournaments"),
                              keys.read("table", TournamentName::parse, tournament_name_rule)});
}

Parsed read(As<Ping>, std::string_view rest) {
  CommandKeys keys{rest, {"within"}, "PING [within=SECONDS]"};
  return checked(keys, Ping{keys.seconds("within", silence_seconds)});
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
}  // namespace command

std::expected<Command, message::Error> parse_command(std::string_view line, Rules board) {
  auto rest = trim(line);
  const auto verb = looks_like_cell(rest) ? command::Move::verb : take_word(rest);
  auto parsed = with_verb<Command, command::Parsed>(verb, [&]<class Known>(As<Known> known) {
    auto answer = command::read(known, rest, board);
    if (!answer) answer.error().refused_verb = Known::verb;
    return answer;
  });
  if (!parsed)
    return command::refuse(ErrorCode::unknown_command, "No such command. HELP lists them.");
  return std::move(*parsed);
}

}  // namespace tictactoe
