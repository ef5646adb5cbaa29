#include "client/app/options.hpp"

#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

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
  printf '%s\n' 1 2 3 | tictactoe localhost --name Ann
                                       play moves from a script

Exit status: 0 for a normal end, 1 for a failure, 2 for a wrong command line.
)"};

CommandLine describe_options() {
  CommandLine line{1};
  line.add_option("name,n", "NAME", "Your name. Without it, you are asked.");
  line.add_flag("host", "Run the server in this process, and take the first seat.");
  line.add_flag("find", "Look for a server on the local network, in place of ADDRESS.");
  line.add_option("computer", "[LEVEL]",
                  "Play the computer: easy, medium (default), hard or perfect. Needs no server.",
                  "medium");
  line.add_option("hotseat", "NAME", "Two players at this keyboard; NAME is X. Needs no server.");
  line.add_option("watch", "ROOM", "Watch the game in that room.");
  line.add_flag("list", "Print the server's rooms, and exit.");
  line.add_option("board", "BOARD",
                  "classic (default), ultimate, gomoku (five in a row), or a size such as 7x6x4: "
                  "columns, rows, and how many in a row win.");
  line.add_option("room", "WORD", "Meet a friend in that room.");
  line.add_option("clock", "SECONDS", "Time for each move, from 1 to 600.");
  line.add_option("engine", "PROGRAM",
                  "Let this Gomocup engine make your moves, for one game of five in a row.");
  line.add_option("port,p", "N", "Port, where ADDRESS has none, or to host on. Default: 7133.");
  line.add_option("bind", "ADDRESS", "With --host: listen on this IP address only.");
  line.add_option("grace", "SECONDS",
                  "With --host: how long a dropped player's seat is held. Default: 60.");
  line.add_flag("no-web", "With --host: serve no browser page.");
  line.add_flag("no-discovery", "With --host: do not answer --find.");
  line.add_flag("plain", "Line by line, with no cursor movement.");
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

void check_combinations(const CommandLine& line) {
  refuse_together(line, "host", {"find", "computer", "hotseat", "watch", "list"});
  refuse_together(line, "computer", {"find", "hotseat", "watch", "list", "room"});
  refuse_together(line, "hotseat", {"find", "watch", "list", "room"});
  refuse_together(line, "watch", {"list", "room", "clock"});
  refuse_together(line, "list", {"room", "clock", "board"});
  refuse_together(line, "engine", {"hotseat", "watch", "list"});

  const bool has_address = !line.words().empty();
  if (has_address && (line.has("host") || line.has("find"))) {
    throw UsageError{"--host and --find take no ADDRESS."};
  }
  if ((line.has("watch") || line.has("list")) && !has_address && !line.has("find")) {
    throw UsageError{"--watch and --list need the server's ADDRESS, or --find."};
  }
  for (const char* option : {"bind", "grace", "no-web", "no-discovery"}) {
    if (line.has(option) && !line.has("host")) {
      throw UsageError{fmt::format("--{} goes with --host.", option)};
    }
  }
}

std::optional<Mode> read_mode(const CommandLine& line) {
  if (line.has("host")) return Mode::host;
  if (line.has("computer")) return Mode::computer;
  if (line.has("hotseat")) return Mode::hotseat;
  if (line.has("watch")) return Mode::watch;
  if (line.has("find") || !line.words().empty()) return Mode::join;
  return std::nullopt;
}

/// Nothing for text that was not given. Text that `parse` refuses is a mistake against `rule`.
template <class Parse>
auto read(const std::optional<std::string>& typed, const Parse& parse, std::string_view rule) {
  auto value = parse(trim(with_plain_spaces(typed.value_or(""))));
  if (typed && !value) throw UsageError{fmt::format("'{}' will not do. {}", *typed, rule)};
  return value;
}

Request read_request(const CommandLine& line) {
  const auto port = line.port("port").value_or(default_port);
  const auto address = line.words().empty() ? std::nullopt : std::optional{line.words().front()};
  if (address && port == 0) throw UsageError{"--port 0 picks a free port, so it goes with --host."};
  const auto clock = line.number("clock", clock_seconds);
  return {
      .mode = read_mode(line),
      .address = read(
          address, [&](auto typed) { return parse_address(typed, port); }, address_rule),
      .find = line.has("find"),
      .port = port,
      .name = line.text("name"),
      .x_name = line.text("hotseat"),
      .room =
          read(line.text(line.has("watch") ? "watch" : "room"), RoomName::parse, RoomName::rule),
      .clock = clock ? std::optional{Seconds{*clock}} : std::nullopt,
      .level =
          read(line.text("computer"), parse_word<Level>,
               "The level is easy, medium, hard or perfect; an ADDRESS goes before --computer."),
      .board = read(line.text("board"), Rules::parse, Rules::rule),
      .engine = line.text("engine"),
  };
}

void settle_level(Request& request) {
  const Level strongest = strongest_on(request.board_or_usual());
  // Where they are the same, older servers know only `perfect`.
  if (request.level == Level::hard) request.level = strongest;
  if (request.level == Level::perfect && strongest != Level::perfect) {
    throw UsageError{fmt::format("The perfect computer plays boards of up to {} cells. Try hard.",
                                 max_perfect_cells)};
  }
}

void settle_engine(Request& request) {
  if (!request.engine) return;
  if (!request.mode) throw UsageError{"--engine needs an ADDRESS, --host, --find or --computer."};
  if (!gomocup::is_played_on(request.board_or_usual())) {
    throw UsageError{"An engine plays only where five in a row win, as on gomoku or 20x20x5."};
  }
  const std::string file = std::filesystem::path{*request.engine}.filename();
  if (!request.name) request.name = Name::parse(file) ? file : "Engine";
}

HostSettings read_host_settings(const CommandLine& line) {
  const auto grace = line.number("grace", grace_seconds);
  return {.bind = line.ip_address("bind"),
          .port = line.port("port").value_or(default_port),
          .grace = grace ? std::optional{Seconds{*grace}} : std::nullopt,
          .web = !line.has("no-web"),
          .discovery = !line.has("no-discovery")};
}

}  // namespace

std::variant<Options, Information> parse_options(Arguments arguments, bool with_person) {
  CommandLine line = describe_options();
  line.parse(arguments);
  if (auto information = line.information(program)) return *information;

  check_combinations(line);
  Options options{.request = read_request(line),
                  .list = line.has("list"),
                  .plain = line.has("plain"),
                  .host = read_host_settings(line)};
  Request& request = options.request;
  settle_level(request);
  settle_engine(request);
  if (!request.mode && !with_person) {
    throw UsageError{
        "The menu needs a terminal. Usage: tictactoe ADDRESS, --host, --find, --computer or "
        "--hotseat NAME."};
  }
  return options;
}

}  // namespace tictactoe::client
