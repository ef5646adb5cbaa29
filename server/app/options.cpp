#include "server/app/options.hpp"

#include <algorithm>
#include <array>

#include "common/cli/command_line.hpp"
#include "common/cli/state_folder.hpp"
#include "common/protocol/vocabulary.hpp"

namespace tictactoe::server {
namespace {

constexpr ProgramText program{.name = program_name,
                              .usage = R"(Usage: tictactoe-server [OPTIONS]

Referees any number of tic-tac-toe games, for terminals and browsers.
)",
                              .examples = R"(Examples:
  tictactoe-server                     serve this network, on ports 7133 and 7134
  tictactoe-server --backup copy.db    copy the games, also while a server runs
  tictactoe-server --port 9000         the game on port 9000, the page on 9001
  tictactoe-server --bind 127.0.0.1    this machine only, as behind an SSH tunnel

Exit status: 0 after SIGINT, SIGTERM or SIGHUP, 1 for a failure or a stop that loses games,
2 for a wrong command line.
)"};

CommandLine describe_options() {
  CommandLine line{0, "Games"};
  line.add_option("clock", "SECONDS", "The time for a move in a room for two that asks for none.");
  line.add_option("grace", "SECONDS", "How long a dropped player's seat is held. Default: 60.");
  line.add_heading("The data file");
  line.add_option("data", "FILE",
                  "Keep games in this SQLite file. Default: tictactoe/server.db under "
                  "$XDG_STATE_HOME, but none with --port 0.");
  line.add_flag("no-data", "Keep games only until the server stops.");
  line.add_option("backup", "COPY", "Write a copy of the data file, and exit.");
  line.add_option("restore", "COPY", "Put that copy in the data file's place, and exit.");
  line.add_option("forget", "NAME", "Replace that name with one like Player 7, and exit.");
  line.add_heading("Network");
  line.add_option("port,p", "N", "TCP port of the game; 0 picks a free one. Default: 7133.");
  line.add_option("bind", "ADDRESS", "Listen on this IP address only. Default: all.");
  line.add_option("web-port", "N", "Port of the browser page. Default: the game's port + 1.");
  line.add_list("web-host", "NAME", "Serve the page under this public name too. May be repeated.");
  line.add_flag("no-web", "Serve no browser page.");
  line.add_flag("no-discovery", "Do not answer clients that look for a server.");
  line.add_heading("Rarely needed");
  line.add_option("name-timeout", "SECONDS",
                  "How long a connection may stay without a name. Default: 120.");
  line.add_option("max-players", "N", "Most connections plus held seats. Default: 10000.");
  line.add_option("max-per-address", "N",
                  "The same for one IP address; 0 for no limit. Default: 256.");
  line.add_option("seed", "N", "Make first turns and the levels below 10 repeatable.");
  line.add_option("log-level", "LEVEL",
                  "What goes to standard error: debug, info, warn, error or off. Default: info.");
  return line;
}

Limits read_limits(const CommandLine& line) {
  constexpr std::int64_t most = 1'000'000'000;
  Limits limits;
  if (const auto n = line.number("grace", grace_seconds)) limits.grace = Seconds{*n};
  if (const auto n = line.number("clock", clock_seconds)) limits.clock = Seconds{*n};
  if (const auto n = line.number("name-timeout", {1, most / 1000}))
    limits.name_timeout = Seconds{*n};
  if (const auto n = line.number("max-players", {1, most})) limits.max_players = *n;
  if (const auto n = line.number("max-per-address", {0, most})) limits.max_per_address = *n;
  return limits;
}

NetworkSettings read_network(const CommandLine& line) {
  if (line.has("no-web") && line.has("web-port")) {
    throw UsageError{"Give --web-port or --no-web, not both."};
  }
  return {.bind = line.ip_address("bind"),
          .port = line.port("port").value_or(default_port),
          .web_port = line.port("web-port"),
          .web = !line.has("no-web"),
          .discovery = !line.has("no-discovery"),
          .web_hosts = line.host_names("web-host")};
}

LogLevel read_log_level(const CommandLine& line) {
  const auto level = parse_word<LogLevel>(line.text("log-level").value_or("info"));
  if (!level) throw UsageError{"--log-level takes debug, info, warn, error or off."};
  return *level;
}

std::optional<Task> read_upkeep(const CommandLine& line, const std::filesystem::path& file) {
  const auto count = std::ranges::count_if(std::array{"backup", "restore", "forget"},
                                           [&](const char* option) { return line.has(option); });
  if (count == 0) return std::nullopt;
  if (count > 1) throw UsageError{"Give only one of --backup, --restore and --forget."};
  if (file.empty()) throw UsageError{"--backup, --restore and --forget need a file. Give --data."};
  if (const auto copy = line.file("backup")) return Backup{file, *copy};
  if (const auto copy = line.file("restore")) return Restore{file, *copy, !line.has("data")};
  const auto name = RecordedName::parse(*line.text("forget"));
  if (!name) throw UsageError{name.error()};
  return Forget{file, *name};
}

}  // namespace

Task parse_options(Arguments arguments) {
  CommandLine line = describe_options();
  line.parse(arguments);
  if (auto information = line.information(program)) return *information;
  if (line.has("data") && line.has("no-data")) {
    throw UsageError{"Give --data or --no-data, not both."};
  }
  Options options{.game = {.limits = read_limits(line), .seed = line.number("seed", {})},
                  .network = read_network(line),
                  .log_level = read_log_level(line)};
  const std::filesystem::path file =
      line.has("no-data") ? "" : line.file("data").value_or(state_path("server.db"));
  if (auto upkeep = read_upkeep(line, file)) return *upkeep;

  // Nobody can find a server on a free port again, to resume a game there.
  options.has_default_file = !line.has("data") && !file.empty() && options.network.port != 0;
  if (line.has("data") || options.has_default_file) options.game.data = {file};
  return options;
}

}  // namespace tictactoe::server
