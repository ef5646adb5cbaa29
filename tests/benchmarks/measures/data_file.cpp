// What a large data file costs: to ask, to download and to start from.

#include <sys/socket.h>

#include <future>
#include <random>
#include <utility>

#include <fmt/format.h>

#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"
#include "server/store/database.hpp"
#include "server/store/sqlite_store.hpp"

namespace tictactoe::benchmark {
namespace {

constexpr int questions_per_round = 300;

/// At the pace of these writes, the disk can be behind for a while.
void write_patiently(server::Store& store, const server::Changes& changes) {
  for (const Time deadline = Clock::now() + patience; true;) {
    try {
      return store.write(changes);
    } catch (const server::StoreError&) {
      if (Clock::now() > deadline) throw;
    }
  }
}

/// A server whose file has that many games, between that many players.
struct Archive {
  explicit Archive(int games, int players = 100) : games{games}, players{players} {
    fill();
    server.emplace(file.server());
  }

  void fill() {
    server::SqliteStore store{server::DataSettings{file.path()}, [](auto, auto) {}};
    server::Changes batch;
    for (int id = 1; id <= games; ++id) {
      batch.games.push_back({.id = id,
                             .names = {any_player(), any_player()},
                             .moves = {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}},
                             .result = {Mark::o, Ending::line}});
      if (id % 10'000 == 0 || id == games) write_patiently(store, std::exchange(batch, {}));
    }
  }

  std::string any_player() { return fmt::format("Player {}", chance() % players); }
  std::uint64_t any_id() { return 1 + chance() % games; }

  int games;
  int players;
  std::minstd_rand chance;
  ScratchFile file;
  std::optional<ServerProcess> server;
};

using Question = std::string (*)(Archive&);

double time_to_answer(Archive& archive, Question question) {
  Client client{archive.server->port()};
  Samples times;
  for (int n = 0; n < questions_per_round; ++n) {
    const Time asked = Clock::now();
    client.send(question(archive) + "\nPING\n");
    for (std::string_view line; line != "PONG"; line = client.wait_for_line()) {
      if (line.starts_with("ERROR") || line.ends_with("=0"))
        throw std::runtime_error{std::string{line}};
    }
    times.push_back(microseconds(Clock::now() - asked));
  }
  return median(times);
}

std::int64_t lines_of_download(std::uint16_t web_port) {
  const Client client{web_port};
  client.send("GET /games.csv HTTP/1.0\r\nHost: localhost\r\n\r\n");
  std::int64_t lines = 0;
  std::vector<char> bytes(65'536);
  while (const auto size = checked(recv(client.socket(), bytes.data(), bytes.size(), 0), "recv")) {
    lines += std::count(bytes.begin(), bytes.begin() + size, '\n');
  }
  return lines;
}

Rows cost_of_download(Archive& archive) {
  ServerProcess& server = *archive.server;
  Samples delays;
  Crowd game{server, {.tables = 1}, {.on_move_seen = [&](auto delay) {
               delays.push_back(microseconds(delay));
             }}};
  const auto before = server.resident_bytes();
  const Time start = Clock::now();
  auto download = std::async(std::launch::async, lines_of_download, server.web_port());
  do {
    game.play(1);
  } while (download.wait_for(Milliseconds{5}) != std::future_status::ready);
  const double seconds = microseconds(Clock::now() - start) / 1e6;
  if (download.get() < archive.games) throw std::runtime_error{"games.csv was cut short."};
  const double megabytes = static_cast<double>(server.peak_resident_bytes() - before) / 1e6;
  return {{fmt::format("games.csv of {} games", archive.games), "s", {seconds}},
          {"Memory that it adds, at the peak", "MB", {megabytes}, {}, Judged::ours, 20},
          {"Move to opponent beside it, 99th percentile", "us", {quantile(delays, 0.99)}}};
}

Samples times_to_start(const Scale& scale, int rooms) {
  const ScratchFile file;
  {
    ServerProcess server{file.server()};
    Crowd{server, {.tables = rooms}}.play(4);
  }
  Samples times;
  for (int round = 0; round < scale.rounds; ++round) {
    const Time start = Clock::now();
    const ServerProcess server{file.server()};
    Client client{server.port()};
    client.send("STATS\n");
    client.wait_for(fmt::format(" rooms={} ", rooms));
    times.push_back(microseconds(Clock::now() - start) / 1e3);
  }
  return times;
}

/// Each pair of each tournament has won a game and lost one.
void fill_with_tables(const ScratchFile& file, int count, int entrants) {
  {
    const ServerProcess makes_the_tables{file.server()};
  }
  server::Database{file.path()}.exec(fmt::format(R"(
      PRAGMA journal_mode = OFF;
      CREATE TEMP TABLE numbers AS WITH RECURSIVE up (n) AS
        (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < max({0}, {1})) SELECT n FROM up;
      INSERT INTO tournaments (name, board, clock, games, pause, status, cancelled)
        SELECT 'cup-' || n, 'classic', 10, 2, 3, 'finished', 0 FROM numbers WHERE n < {0};
      DELETE FROM numbers WHERE n >= {1};
      INSERT INTO entrants (tournament, number, name, participation)
        SELECT id, n, 'Player ' || n, 'finished' FROM tournaments NOT INDEXED CROSS JOIN numbers;
      INSERT INTO meetings (tournament, o, x, o_wins, x_wins, draws, lost_by_both)
        SELECT tournament, number, n, 1, 1, 0, 0 FROM entrants CROSS JOIN numbers WHERE number < n)",
                                                 count, entrants));
}

}  // namespace

Rows measure_tables(const Scale& scale) {
  const ScratchFile file;
  fill_with_tables(file, scale.finished_tournaments, scale.entrants);
  Samples seconds;
  Samples megabytes;
  for (int round = 0; round < scale.rounds; ++round) {
    const Time start = Clock::now();
    const ServerProcess server{file.server()};
    Client client{server.port()};
    client.send(fmt::format("CROSSTABLE cup-{}\n", round));
    client.wait_for(fmt::format("END entrants={}", scale.entrants));
    seconds.push_back(microseconds(Clock::now() - start) / 1e6);
    megabytes.push_back(static_cast<double>(server.peak_resident_bytes()) / 1e6);
  }
  return {{fmt::format("Start with {} finished tournaments of {}, and one table",
                       scale.finished_tournaments, scale.entrants),
           "s",
           seconds,
           {},
           Judged::ours,
           1},
          {"Its memory, at the peak", "MB", megabytes, {}, Judged::ours, 50}};
}

Rows measure_history(const Scale& scale) {
  Archive small{scale.stored_games / 10};
  Archive large{scale.stored_games};
  Rows rows;
  const auto compare = [&](std::string_view what, Question question) {
    Row& row =
        rows.emplace_back(fmt::format("{}, {} games against {}", what, large.games, small.games),
                          "x", Samples{}, Samples{}, Judged::ours, 2);
    for (int round = 0; round < scale.rounds; ++round) {
      row.ours.push_back(time_to_answer(large, question) / time_to_answer(small, question));
    }
  };
  compare("HISTORY", [](Archive& in) { return fmt::format("HISTORY before={}", in.any_id() + 1); });
  compare("HISTORY by name", [](Archive& in) { return "HISTORY :" + in.any_player(); });
  compare("REPLAY", [](Archive& in) { return fmt::format("REPLAY {}", in.any_id()); });
  compare("TALLY", [](Archive& in) { return "TALLY :" + in.any_player(); });
  std::ranges::copy(cost_of_download(large), std::back_inserter(rows));
  return rows;
}

Rows measure_ratings(const Scale& scale) {
  Archive archive{scale.stored_games, scale.stored_games / 100};
  const ScratchFile empty;
  const auto seconds_to_start = [](const ScratchFile& file, std::optional<ServerProcess>& server) {
    server.reset();
    const Time start = Clock::now();
    Client client{server.emplace(file.server()).port()};
    client.send("RATINGS\n");
    client.wait_for("END players=");
    return microseconds(Clock::now() - start) / 1e6;
  };
  Samples longer;
  Samples megabytes;
  Samples list;
  Samples page;
  for (int round = 0; round < scale.rounds; ++round) {
    std::optional<ServerProcess> bare;
    longer.push_back(seconds_to_start(archive.file, archive.server) -
                     seconds_to_start(empty, bare));
    megabytes.push_back(
        static_cast<double>(archive.server->resident_bytes() - bare->resident_bytes()) / 1e6);
    list.push_back(time_to_answer(archive, [](Archive&) { return std::string{"RATINGS"}; }) / 1e3);
    page.push_back(
        time_to_answer(archive, [](Archive& in) { return "RATING :" + in.any_player(); }) / 1e3);
  }
  return {{fmt::format("RATINGS, with {} games of {} players", archive.games, archive.players),
           "ms",
           list,
           {},
           Judged::ours,
           20},
          {"RATING of one of them", "ms", page, {}, Judged::ours, 20},
          {"Time that those games add to the start", "s", longer, {}, Judged::ours, 2},
          {"Memory that they add", "MB", megabytes}};
}

Rows measure_start(const Scale& scale) {
  const Samples few = times_to_start(scale, scale.open_rooms / 10);
  const Samples many = times_to_start(scale, scale.open_rooms);
  return {{fmt::format("Start with {} open rooms", scale.open_rooms), "ms", many},
          {fmt::format("The same, against {}", scale.open_rooms / 10),
           "x",
           ratios(many, few),
           {},
           Judged::ours,
           12}};
}

}  // namespace tictactoe::benchmark
