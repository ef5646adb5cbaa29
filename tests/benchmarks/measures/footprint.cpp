// What players cost while they do nothing, and after they have gone.

#include <deque>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/protocol/fields.hpp"

namespace tictactoe::benchmark {
namespace {

/// Takes a new server each time, because an old one would use its freed memory again.
double bytes_per_player(const Scale& scale, const ServerCommand& command) {
  ServerProcess server{command};
  const Crowd first{server, {.tables = 1}};  // brings in the code, which is no player's cost
  const auto before = server.resident_bytes();
  const Crowd idle{server, {.tables = scale.idle_players / 2}};
  return static_cast<double>(server.resident_bytes() - before) / scale.idle_players;
}

/// Opens a WebSocket, and plays whoever comes next. Its frames are masked with zeros.
void join_as_browser(Client& client) {
  client.send(
      "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  client.wait_for("HELLO");
  for (const std::string line : {"NAME Guest", "PLAY"}) {
    client.send(std::string{'\x81', static_cast<char>(0x80 + line.size()), 0, 0, 0, 0} + line);
  }
  client.wait_for("SEAT");
}

double bytes_per_browser(const Scale& scale) {
  const ServerProcess server{our_server()};
  const auto port = server.web_port();
  std::deque<Client> browsers;
  const auto join = [&](int count) {
    for (int n = 0; n < count; ++n) join_as_browser(browsers.emplace_back(port));
    return server.resident_bytes();
  };
  const auto before = join(2);
  return static_cast<double>(join(scale.idle_players) - before) / scale.idle_players;
}

Samples cpu_while_still(const Scale& scale, const ServerCommand& command) {
  ServerProcess server{command};
  const Crowd idle{server, {.tables = scale.idle_players / 2}};
  Samples used;
  for (int round = 0; round < scale.rounds; ++round) {
    const auto before = server.cpu_time();
    std::this_thread::sleep_for(scale.stillness);
    used.push_back(microseconds(server.cpu_time() - before));
  }
  return used;
}

/// At a steady pace, because the pace sets how many seats are held at once, and so the peak.
void come_play_and_drop(ServerProcess& server, int connections) {
  constexpr int at_once = 100;
  for (int made = 0; made < connections; made += at_once) {
    const Time next = Clock::now() + Milliseconds{25};
    Crowd{server, {.tables = at_once / 2}}.play(6);  // enough for some games to end
    std::this_thread::sleep_until(next);
  }
}

void wait_until_no_room_is_left(Client& observer) {
  for (const Time deadline = Clock::now() + patience; Clock::now() < deadline;) {
    observer.send("STATS\n");
    if (Fields{observer.wait_for_line()}.number("rooms") == 0) return;
    std::this_thread::sleep_for(Milliseconds{20});
  }
  throw std::runtime_error{"The server keeps rooms whose players have dropped."};
}

/// Forfeits without a move have a limit of their own in memory, which a churn is slow to reach.
void fill_history_with_walkovers(const ServerProcess& server) {
  constexpr int entrants = 16;
  Client teacher{server.port()};
  teacher.send(fmt::format("NAME Teacher\nTOURNAMENT cup games=100 entrants={}\nFOLLOW table=cup\n",
                           entrants));
  teacher.wait_for("END");
  std::deque<Client> leavers;
  for (int n = 0; n < entrants; ++n) {
    leavers.emplace_back(server.port()).send(fmt::format("NAME {}\nENTER cup\n", n));
    leavers.back().wait_for("ENTERED");
  }
  for (const Client& leaver : leavers) leaver.send("QUIT\n");
  teacher.wait_for("status=finished");
}

void churn(ServerProcess& server, int connections) {
  come_play_and_drop(server, connections);
  Client observer{server.port()};
  observer.wait_for_line();  // HELLO
  wait_until_no_room_is_left(observer);
}

}  // namespace

Rows measure_memory(const Scale& scale) {
  Row row{.measure = fmt::format("Memory for each of {} idle players", scale.idle_players),
          .unit = "B",
          .judged = Judged::ours,
          .at_most = 2048};
  Row in_browsers{.measure = "The same, over WebSocket", .unit = "B"};
  for (int round = 0; round < scale.rounds; ++round) {
    row.ours.push_back(bytes_per_player(scale, our_server()));
    row.floor.push_back(bytes_per_player(scale, floor_server()));
    in_browsers.ours.push_back(bytes_per_browser(scale));
  }
  return {row, in_browsers};
}

Rows measure_stillness(const Scale& scale) {
  return {{fmt::format("CPU in {} ms, {} players and no move", scale.stillness.count(),
                       scale.idle_players),
           "us", cpu_while_still(scale, our_server()), cpu_while_still(scale, floor_server()),
           Judged::ours, 0}};
}

Rows measure_churn(const Scale& scale) {
  auto command = our_server();
  command.emplace_back("--grace=1");
  ServerProcess server{command};
  fill_history_with_walkovers(server);
  churn(server, scale.settling_connections);
  const auto bytes = server.resident_bytes();
  const auto descriptors = server.open_descriptors();
  churn(server, scale.churn_connections - scale.settling_connections);

  const auto span =
      fmt::format("connection {} to {}", scale.settling_connections, scale.churn_connections);
  const auto kib_gained = static_cast<double>(server.resident_bytes() - bytes) / 1024;
  const auto descriptors_gained = static_cast<double>(server.open_descriptors() - descriptors);
  // The heap never settles to the page. A leak of 32 bytes a room would add 1,400 KiB.
  constexpr double slack_kib = 512;
  return {{"Memory gained, " + span, "KiB", {kib_gained}, {}, Judged::ours, slack_kib},
          {"Descriptors gained, " + span, "", {descriptors_gained}, {}, Judged::ours, 0}};
}

}  // namespace tictactoe::benchmark
