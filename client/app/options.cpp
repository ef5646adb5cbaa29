#include "client/app/options.hpp"

#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "client/storage/user_state.hpp"
#include "common/cli/command_line.hpp"
#include "common/protocol/gomocup.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::client {
namespace {

constexpr ProgramText program{.name = program_name,
                              .usage = R"(Usage: tictactoe [ADDRESS] [OPTIONS]

Plays tic-tac-toe across a network. With no arguments, shows a menu.
ADDRESS is host, host:port, [IPv6]:port or a bare IPv6 address.
)",
                              .examples = R"(Examples:
  tictactoe --host                     start a game, and show how to join it
  tictactoe --find                     join a game on this network
  tictactoe 192.168.1.20 --room den    meet a friend on that server
  tictactoe --computer perfect         play the computer
  tictactoe --host --board gomoku      start a game of five in a row
  tictactoe --host --tournament cup    hold a tournament
  printf '%s\n' 1 2 3 | tictactoe localhost --name Ann
                                       play moves from a script

Exit status: 0 for a normal end, 1 for a failure, 2 for a wrong command line.
)"};

CommandLine describe_options() {
  CommandLine line{1, "Ways to play"};
  line.add_flag("host", "Run the server in this process, and take the first seat.");
  line.add_flag("find", "Look for a server on the local network, in place of ADDRESS.");
  line.add_option("computer", "[LEVEL]",
                  "Play the computer: 1 to 10, easy (1), medium (4, the default), hard (10) or "
                  "perfect. Needs no server.",
                  "medium");
  line.add_option("hotseat", "NAME", "Two at one keyboard; NAME is X. Needs no server.");
  line.add_option("enter", "WORD", "Play in that tournament.");

  line.add_heading("The game");
  line.add_option("name,n", "NAME", "Your name. Without it, you are asked.");
  line.add_option("board", "BOARD",
                  "classic (default), ultimate, gomoku (five in a row), or a size such as 7x6x4: "
                  "columns, rows, and how many in a row win.");
  line.add_option("room", "WORD", "Meet a friend in that room.");
  line.add_option("clock", "SECONDS", "Time for each move, from 1 to 600.");
  line.add_option("opening", "KIND",
                  "On gomoku: even, to begin from a few marks that favour neither side, or none. "
                  "Default: none, but even in a tournament.");
  line.add_option("from", "MOVES",
                  "With --computer or --hotseat: begin after these, such as h8,i9.");
  line.add_option("first", "WHO",
                  "With --computer or --hotseat: the first move is for me or other.");

  line.add_heading("Looking on");
  line.add_flag("list", "Print the server's rooms, and exit.");
  line.add_option("watch", "ROOM", "Watch the game in that room.");
  line.add_flag("history",
                "List past games: the server's, or without one, those of this machine. With "
                "--tournament, only its games.");
  line.add_flag("ratings", "Print the ratings on the board of --board, and exit.");
  line.add_option("of", "NAME", "With --history or --ratings: only that player's.");
  line.add_option("replay", "ID", "Step through the past game of that number.");
  line.add_option("review", "ID", "Show the chances in that game, and the move that lost it.");

  line.add_heading("Holding a tournament");
  line.add_option(
      "tournament", "WORD",
      "Organise one, with --host or on a server. It takes --board and --clock (default: 10).");
  line.add_option("games", "N", "Games for each pair. Default: 2.");
  line.add_option("minutes", "N", "No game begins later than this after the start.");
  line.add_option("pause", "SECONDS", "Time between a player's games. Default: 3.");
  line.add_option("entrants", "N", "Start when so many are in, computers included.");
  line.add_option("computers", "LEVELS", "Levels that take part, such as easy,6,hard.");
  line.add_option("csv", "FILE", "Write the final standings there.");

  line.add_heading("Rarely needed");
  line.add_flag("plain", "Line by line, with no cursor movement.");
  line.add_option("engine", "PROGRAM",
                  "Let this Gomocup engine make your moves, at five in a row.");
  line.add_option("port,p", "N", "Port, where ADDRESS has none, or to host on. Default: 7133.");
  line.add_option("data", "FILE",
                  "Without ADDRESS: the file in which games are kept. At a terminal, there is "
                  "one by default.");
  line.add_option("bind", "ADDRESS", "With --host: listen on this IP address only.");
  line.add_option("grace", "SECONDS",
                  "With --host: how long a dropped player's seat is held. Default: 60.");
  line.add_list("web-host", "NAME",
                "With --host: also serve the page under this name. May be repeated.");
  line.add_flag("no-web", "With --host: serve no browser page.");
  line.add_flag("no-discovery", "With --host: do not answer --find.");
  return line;
}

void refuse_together(const CommandLine& line, const char* option,
                     std::initializer_list<const char*> others) {
  for (const char* other : others) {
    if (line.has(option) && line.has(other)) {
      throw UsageError{fmt::format("Give --{} or --{}, not both.", option, other)};
    }
  }
}

void require_with(const CommandLine& line, const char* needed,
                  std::initializer_list<const char*> options) {
  for (const char* option : options) {
    if (line.has(option) && !line.has(needed))
      throw UsageError{fmt::format("--{} goes with --{}.", option, needed)};
  }
}

void check_combinations(const CommandLine& line) {
  refuse_together(line, "host", {"find", "computer", "hotseat", "watch", "list", "enter"});
  refuse_together(line, "computer", {"find", "hotseat", "watch", "list", "room"});
  refuse_together(line, "hotseat", {"find", "watch", "list", "room"});
  refuse_together(line, "watch", {"list", "room", "clock"});
  refuse_together(line, "list", {"room", "clock", "board"});
  refuse_together(line, "engine", {"hotseat", "watch", "list", "tournament"});
  refuse_together(line, "enter", {"tournament", "clock"});
  refuse_together(line, "replay", {"history", "tournament"});
  refuse_together(line, "review", {"history", "tournament", "replay"});
  refuse_together(
      line, "ratings",
      {"history", "tournament", "replay", "review", "host", "enter", "engine", "clock", "opening"});
  refuse_together(line, "opening", {"watch", "list", "enter"});
  for (const char* option : {"enter", "tournament", "history", "replay", "review", "ratings"}) {
    refuse_together(line, option, {"computer", "hotseat", "watch", "list", "room"});
  }
  for (const char* option : {"history", "replay", "review"}) {
    refuse_together(line, option,
                    {"host", "enter", "engine", "board", "clock", "games", "pause", "entrants",
                     "computers", "csv", "opening", "minutes"});
  }
  for (const char* option : {"from", "first"}) {
    if (line.has(option) && !line.has("computer") && !line.has("hotseat"))
      throw UsageError{fmt::format("--{} goes with --computer or --hotseat.", option)};
  }
  require_with(line, "host", {"bind", "grace", "web-host", "no-web", "no-discovery"});
  require_with(line, "tournament", {"games", "minutes", "pause", "entrants", "computers", "csv"});
  if (line.has("of") && !line.has("history") && !line.has("ratings"))
    throw UsageError{"--of goes with --history or --ratings."};
}

void check_server(const CommandLine& line) {
  const bool has_address = !line.words().empty();
  if (has_address && (line.has("host") || line.has("find"))) {
    throw UsageError{"--host and --find take no ADDRESS."};
  }
  if (has_address || line.has("find")) {
    if (line.has("data"))
      throw UsageError{"--data is for games on this machine. A server keeps its own."};
  } else if (line.has("watch") || line.has("list") || line.has("enter")) {
    throw UsageError{"--watch, --list and --enter need the server's ADDRESS, or --find."};
  } else if (line.has("tournament") && !line.has("host") && !line.has("history")) {
    throw UsageError{"--tournament needs --host, the server's ADDRESS, or --find."};
  }
}

/// Gives nothing for text that was not given. Text that `parse` refuses has broken `rule`.
template <class Parse>
auto read(const std::optional<std::string>& typed, const Parse& parse, std::string_view rule) {
  auto value = parse(trim(with_plain_spaces(typed.value_or(""))));
  if (typed && !value) throw UsageError{fmt::format("'{}' will not do. {}", *typed, rule)};
  return value;
}

HostSettings read_host_settings(const CommandLine& line) {
  const auto grace = line.number("grace", grace_seconds);
  return {.bind = line.ip_address("bind"),
          .port = line.port("port").value_or(default_port),
          .grace = grace ? std::optional{Seconds{*grace}} : std::nullopt,
          .web = !line.has("no-web"),
          .discovery = !line.has("no-discovery"),
          .web_hosts = line.host_names("web-host")};
}

/// A seat that is taken back from another folder must find the file too.
std::optional<std::string> whole_path(const std::optional<std::string>& file) {
  if (!file) return std::nullopt;
  return std::filesystem::absolute(*file).lexically_normal();
}

ServerLocation read_location(const CommandLine& line, bool has_default_file) {
  if (line.has("find")) return {};
  if (line.words().empty()) {
    return {
        .hosts = line.has("host"),
        .data_file =
            whole_path(line.file("data")).value_or(has_default_file ? default_data_file() : "")};
  }
  const auto port = line.port("port").value_or(default_port);
  if (port == 0) throw UsageError{"--port 0 picks a free port, so it goes with --host."};
  return {read(
      line.words().front(), [&](auto typed) { return parse_address(typed, port); }, address_rule)};
}

std::optional<TournamentName> read_tournament_name(const CommandLine& line, const char* option) {
  return read(line.text(option), TournamentName::parse, tournament_name_rule);
}

std::optional<Opening> read_opening(const CommandLine& line, Rules board) {
  const auto opening = read(line.text("opening"), parse_word<Opening>, opening_rule);
  if (const auto objection = objection_to(opening.value_or(Opening::none), board))
    throw UsageError{*objection + " Give --board gomoku."};
  return opening;
}

/// Whoever runs the program is O.
std::optional<Mark> parse_first(std::string_view word) {
  if (equal_ignoring_case(word, "me")) return Mark::o;
  return equal_ignoring_case(word, "other") ? std::optional{Mark::x} : std::nullopt;
}

StartTerms read_start(const CommandLine& line, Rules board) {
  const auto from = parse_moves(with_plain_spaces(line.text("from").value_or("")), board);
  if (!from) throw UsageError{from.error()};
  const StartTerms start{
      .opening = read_opening(line, board).value_or(Opening::none),
      .from = *from,
      .first = read(line.text("first"), parse_first, "--first takes me or other.")};
  if (const auto objection = objection_to(start, board)) throw UsageError{*objection};
  return start;
}

TournamentTerms read_terms(const CommandLine& line, Rules board, std::optional<Seconds> clock) {
  TournamentTerms terms{.board = board, .entrants = line.number("entrants", entrant_counts)};
  terms.clock = clock.value_or(terms.clock);
  terms.opening = read_opening(line, board).value_or(terms.opening);
  terms.games = line.number("games", games_per_pair).value_or(terms.games);
  if (const auto minutes = line.number("minutes", limit_minutes)) terms.minutes = Minutes{*minutes};
  terms.pause = Seconds{line.number("pause", pause_seconds).value_or(terms.pause.count())};
  terms.computers =
      read(line.text("computers"), parse_levels, levels_rule).value_or(terms.computers);
  if (const auto objection = objection_to(terms)) throw UsageError{*objection};
  return terms;
}

Level read_level(const CommandLine& line, Rules board) {
  const Level level = *read(line.text("computer"), parse_word<Level>,
                            fmt::format("{} An ADDRESS goes before --computer.", level_rule));
  if (const auto objection = objection_to(level, board)) throw UsageError{*objection};
  return level;
}

Request read_request(const CommandLine& line, Rules board) {
  const auto seconds = line.number("clock", clock_seconds);
  const auto clock = seconds ? std::optional{Seconds{*seconds}} : std::nullopt;
  const auto room =
      read(line.text(line.has("watch") ? "watch" : "room"), RoomName::parse, RoomName::rule);
  if (line.has("computer"))
    return request::Computer{read_level(line, board), clock, read_start(line, board)};
  if (line.has("hotseat"))
    return request::Hotseat{*line.text("hotseat"), clock, read_start(line, board)};
  if (line.has("watch")) return request::Watch{*room};
  if (line.has("enter")) return request::Enter{*read_tournament_name(line, "enter")};
  if (line.has("tournament") && !line.has("history")) {
    return request::Organise{
        {*read_tournament_name(line, "tournament"), read_terms(line, board, clock)},
        whole_path(line.file("csv")).value_or("")};
  }
  const request::Meet meet{room, clock, read_opening(line, board)};
  const bool has_server = line.has("host") || line.has("find") || !line.words().empty();
  return has_server ? Request{meet} : request::Menu{meet};
}

std::optional<RecordedName> read_recorded_name(const CommandLine& line) {
  if (!line.has("of")) return std::nullopt;
  const auto name = RecordedName::parse(*line.text("of"));
  if (!name) throw UsageError{name.error()};
  return *name;
}

std::optional<Command> read_query(const CommandLine& line) {
  if (line.has("list")) return command::List{.any_board = true};
  if (const auto id = line.number("replay", {.min = 1})) return command::Replay{*id};
  if (const auto id = line.number("review", {.min = 1})) return command::Review{*id};
  const auto name = read_recorded_name(line);
  if (line.has("history"))
    return command::History{.tournament = read_tournament_name(line, "tournament"), .name = name};
  if (!line.has("ratings")) return std::nullopt;
  const Rules board = read(line.text("board"), Rules::parse, Rules::rule).value_or(Rules{});
  return name ? Command{command::Rating{*name, board}} : command::Ratings{board};
}

void settle_engine(Options& options) {
  Preferences& preferences = options.preferences;
  if (std::holds_alternative<request::Menu>(options.request))
    throw UsageError{"--engine needs an ADDRESS, --host, --find or --computer."};
  if (!gomocup::is_played_on(preferences.board_or_usual())) {
    throw UsageError{"An engine plays only where five in a row win, as on gomoku or 20x20x5."};
  }
  const std::string file = std::filesystem::path{*options.engine}.filename();
  options.name_is_engines = !preferences.name;
  if (options.name_is_engines) preferences.name = Name::parse(file) ? file : "Engine";
}

}  // namespace

std::variant<Options, Information> parse_options(Arguments arguments, bool at_terminal) {
  CommandLine line = describe_options();
  line.parse(arguments);
  if (auto information = line.information(program)) return *information;

  check_combinations(line);
  check_server(line);
  Options options{.query = read_query(line),
                  .engine = line.text("engine"),
                  .names_data_file = line.has("data"),
                  .with_person = at_terminal && !line.has("engine"),
                  .plain = line.has("plain") || line.has("list") || line.has("ratings")};
  options.preferences = {.server = read_location(line, options.with_person || options.query),
                         .find = line.has("find"),
                         .host = read_host_settings(line),
                         .name = line.text("name"),
                         .board = read(line.text("board"), Rules::parse, Rules::rule),
                         .for_engine = line.has("engine")};
  options.request = read_request(line, options.preferences.board_or_usual());
  if (options.engine) settle_engine(options);
  auto* organise = std::get_if<request::Organise>(&options.request);
  if (organise && at_terminal) organise->command.terms.hold = organisers_hold;
  if (at_terminal) return options;
  if (std::holds_alternative<request::Menu>(options.request) && !options.query) {
    throw UsageError{
        "The menu needs a terminal. Usage: tictactoe ADDRESS, --host, --find, --computer or "
        "--hotseat NAME."};
  }
  if (organise && !line.has("entrants")) {
    throw UsageError{"Without a terminal, --tournament needs --entrants, to know when to start."};
  }
  return options;
}

}  // namespace tictactoe::client
