#include <array>

#include "common/protocol/fields.hpp"
#include "tests/fakes/run_for.hpp"
#include "tests/simulation/schedules.hpp"

namespace tictactoe::simulation {
namespace {

constexpr std::array lines{"NAME Ann",
                           "NAME Bob",
                           "NAME Cy",
                           "PLAY",
                           "PLAY room=den clock=2",
                           "PLAY computer=easy",
                           "HOTSEAT :Di",
                           "WATCH den",
                           "TOURNAMENT cup pause=0 entrants=2",
                           "TOURNAMENT mug pause=1 computers=easy",
                           "TOURNAMENT cup minutes=1 games=1 hold=90",
                           "REMOVE cup :Bob",
                           "REMOVE mug :Computer (easy)",
                           "PLAY computer=6 first=X from=5",
                           "AGAIN board=gomoku opening=even",
                           "REVIEW 1",
                           "RATING :Ann",
                           "ENTER cup",
                           "ENTER cup",
                           "ENTER mug",
                           "START mug",
                           "CANCEL cup",
                           "CANCEL mug",
                           "CROSSTABLE cup",
                           "FOLLOW rooms=yes table=cup",
                           "START cup",
                           "HISTORY",
                           "1\n2\n3",
                           "4\n5\n6",
                           "7\n8\n9",
                           "UNDO",
                           "RESIGN",
                           "AGAIN",
                           "AGAIN board=4x4x3",
                           "LEAVE",
                           "QUIT"};

struct RandomClient final : server::Transport {
  void send(std::string_view bytes) override {
    while (!bytes.empty()) {
      const Fields line{take_until(bytes, '\n')};
      if (line.verb() == "WELCOME") token = line.value("token");
    }
  }
  std::size_t backlog() const override { return 0; }
  void close() override { id.reset(); }

  std::optional<server::ConnectionId> id;
  std::string token;
};

class RandomCommands : Stage {
 public:
  explicit RandomCommands(std::uint64_t seed) : Stage{seed} {
    for (auto& client : clients_) client = std::make_shared<RandomClient>();
  }

  Tally run() {
    for (int step = 0; step < steps; ++step) take_a_step(clients_.at(dice.pick(clients_.size())));
    store.is_full = false;
    for (const auto& client : clients_) drop(*client);
    test::run_for(*core, now, std::max(core->limits().grace, Seconds{90}) + Seconds{10});
    require_that_nothing_stays();
    return tally;
  }

 private:
  void take_a_step(const std::shared_ptr<RandomClient>& client) {
    const auto roll = dice.pick(100);
    if (roll < 1) {
      ask_while_reads_fail();
    } else if (roll < 5) {
      searcher.judge_one(*core, now);
    } else if (roll < 85) {
      say(client, lines.at(dice.pick(lines.size())));
    } else if (roll < 91) {
      test::run_for(*core, now, Milliseconds{dice.pick(3000)});
    } else if (roll < 94) {
      drop(*client);
    } else if (roll < 96) {
      store.is_full = dice.one_in(3);
      test::run_for(*core, now, Seconds{2});  // until the core has tried its store again
    } else {
      for (const auto& each : clients_) drop(*each);
      restart_server();
    }
  }

  void say(const std::shared_ptr<RandomClient>& client, const char* line) {
    std::string bytes = fmt::format("{}\n", line);
    if (!client->id) {
      client->id = core->connect(client, "10.0.0.1", now);
      bytes = fmt::format("RESUME {}\n{}", client->token, bytes);
    }
    if (client->id) core->receive(*client->id, bytes, now);
    core->flush();
  }

  void drop(RandomClient& client) {
    if (const auto id = std::exchange(client.id, std::nullopt)) core->disconnect(*id, now);
  }

  std::array<std::shared_ptr<RandomClient>, 4> clients_;
};

}  // namespace

Tally run_random_commands(std::uint64_t seed) { return RandomCommands{seed}.run(); }

}  // namespace tictactoe::simulation
