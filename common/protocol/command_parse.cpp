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

Parsed usage(std::string_view form) { return refuse(ErrorCode::bad_argument, usage_text(form)); }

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

StartTerms read_start(CommandKeys& keys, Rules board) {
  const StartTerms start{.opening = keys.opening().value_or(Opening::none),
                         .from = keys.moves("from", board),
                         .first = keys.read("first", parse_word<Mark>, "first= takes O or X.")};
  if (const auto objection = objection_to(start, board)) keys.refuse(*objection);
  return start;
}

Parsed read(As<Play>, std::string_view rest) {
  CommandKeys keys{rest,
                   {"room", "computer", "board", "clock", "opening", "from", "first"},
                   "PLAY [room=WORD | computer=LEVEL [from=MOVES] [first=MARK]] [board=BOARD] "
                   "[clock=SECONDS] [opening=even]"};
  if (keys.has("room") && keys.has("computer")) keys.refuse("Give room= or computer=, not both.");
  if (!keys.has("computer") && (keys.has("from") || keys.has("first"))) {
    keys.refuse("from= and first= are for a game against the computer, or on a hot seat.");
  }
  const Play play{.room = keys.read("room", RoomName::parse, RoomName::rule),
                  .computer = keys.read("computer", parse_word<Level>, level_rule),
                  .clock = keys.duration<Seconds>("clock", clock_seconds),
                  .board = keys.board(),
                  .start = read_start(keys, keys.board())};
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
      text ? rest : "",
      {"board", "clock", "opening", "from", "first"},
      "HOTSEAT [board=BOARD] [clock=SECONDS] [opening=even | from=MOVES] [first=MARK] :name"};
  return checked(keys, Hotseat{*name, keys.duration<Seconds>("clock", clock_seconds), keys.board(),
                               read_start(keys, keys.board())});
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
  CommandKeys keys{rest, {"board", "opening"}, "AGAIN [board=BOARD [opening=even]]"};
  const Again again{keys.read("board", Rules::parse, Rules::rule), keys.opening()};
  if (again.opening && !again.board) keys.refuse("opening= needs board=.");
  if (const auto objection = objection_to(again.opening.value_or(Opening::none), keys.board())) {
    keys.refuse(*objection);
  }
  return checked(keys, again);
}

/// For a command that ends in a name. `read_rest` gets the name, and what stands before it.
Parsed read_named(std::string_view rest, std::string_view form, const auto& read_rest) {
  const auto text = take_text(rest);
  if (!text) return usage(form);
  const auto name = RecordedName::parse(*text);
  return name ? read_rest(*name, rest) : refuse(ErrorCode::bad_name, name.error());
}

template <class OfName>
Parsed read_only_name(std::string_view rest, std::string_view form) {
  return read_named(rest, form, [form](const RecordedName& name, std::string_view words) {
    return words.empty() ? Parsed{OfName{name}} : usage(form);
  });
}

Parsed read(As<Names>, std::string_view rest) {
  return read_only_name<Names>(rest, "NAMES :beginning");
}

Parsed read(As<Beaten>, std::string_view rest) {
  return read_only_name<Beaten>(rest, "BEATEN :name");
}

Parsed read(As<Ratings>, std::string_view rest) {
  CommandKeys keys{rest, {"board"}, "RATINGS [board=BOARD]"};
  return checked(keys, Ratings{keys.board()});
}

Parsed read(As<Rating>, std::string_view rest) {
  static constexpr std::string_view form = "RATING [board=BOARD] :name";
  return read_named(rest, form, [](const RecordedName& name, std::string_view words) {
    CommandKeys keys{words, {"board"}, form};
    return checked(keys, Rating{name, keys.board()});
  });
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
  constexpr std::string_view form =
      "REPLAY id [moves=NUMBER [then=MOVES] | moves=all], with an id from HISTORY";
  const auto id = parse_number(take_word(rest));
  if (!id) return usage(form);
  CommandKeys keys{rest, {"moves", "then"}, form};
  if (keys.is("moves", "all") && !keys.has("then")) {
    return checked(keys, Replay{.id = *id, .all_moves = true});
  }
  return checked(keys, Replay{.id = *id,
                              .moves = keys.number("moves"),
                              .then = keys.moves("then", Rules::largest())});
}

Parsed read(As<Review>, std::string_view rest) {
  const auto id = parse_number(rest);
  return id ? Parsed{Review{*id}} : usage("REVIEW id, with an id from HISTORY");
}

Parsed read(As<Tally>, std::string_view rest) {
  if (rest.empty()) return Tally{};
  return read_only_name<Tally>(rest, "TALLY :name, or in a room only TALLY");
}

Parsed read(As<Estimate>, std::string_view rest) {
  CommandKeys keys{
      rest,
      {"board", "minutes", "entrants", "games", "pause"},
      "ESTIMATE [board=BOARD] [minutes=NUMBER] [entrants=NUMBER] [games=NUMBER] [pause=SECONDS]"};
  if (!keys.has("minutes") && !keys.has("entrants"))
    keys.refuse("Give minutes=, entrants= or both.");
  const Estimate usual;
  return checked(
      keys,
      Estimate{.board = keys.board(),
               .minutes = keys.duration<Minutes>("minutes", limit_minutes),
               .entrants = keys.number("entrants", entrant_counts),
               .games = keys.number("games", games_per_pair).value_or(usual.games),
               .pause = keys.duration<Seconds>("pause", pause_seconds).value_or(usual.pause)});
}

Parsed read(As<Organise>, std::string_view rest) {
  const auto name = TournamentName::parse(take_word(rest));
  if (!name) return refuse(ErrorCode::bad_argument, tournament_name_rule);
  CommandKeys keys{
      rest,
      {"board", "clock", "games", "pause", "entrants", "computers", "opening", "minutes", "hold"},
      "TOURNAMENT word [board=BOARD] [clock=SECONDS] [games=NUMBER] [pause=SECONDS] "
      "[entrants=NUMBER] [computers=LEVEL,...] [opening=even|none] [minutes=NUMBER] "
      "[hold=SECONDS]"};
  const TournamentTerms usual{.board = keys.board()};
  const TournamentTerms terms{
      .board = usual.board,
      .clock = keys.duration<Seconds>("clock", clock_seconds).value_or(usual.clock),
      .games = keys.number("games", games_per_pair).value_or(usual.games),
      .pause = keys.duration<Seconds>("pause", pause_seconds).value_or(usual.pause),
      .entrants = keys.number("entrants", entrant_counts),
      .computers = keys.read("computers", parse_levels, levels_rule).value_or(usual.computers),
      .opening = keys.opening().value_or(usual.opening),
      .minutes = keys.duration<Minutes>("minutes", limit_minutes),
      .hold = keys.duration<Seconds>("hold", hold_seconds)};
  if (const auto objection = objection_to(terms)) keys.refuse(*objection);
  return checked(keys, Organise{*name, terms});
}

Parsed read(As<Remove>, std::string_view rest) {
  static constexpr std::string_view form = "REMOVE word :name, with a tournament and an entrant";
  return read_named(rest, form, [](const RecordedName& name, std::string_view words) {
    const auto tournament = TournamentName::parse(trim(words));
    return tournament ? Parsed{Remove{*tournament, name}} : usage(form);
  });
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
  return checked(keys, Ping{keys.duration<Seconds>("within", silence_seconds)});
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
