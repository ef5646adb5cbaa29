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

struct Babbler final : server::Transport {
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

class Babble : Stage {
 public:
  explicit Babble(std::uint64_t seed) : Stage{seed} {
    for (auto& babbler : babblers_) babbler = std::make_shared<Babbler>();
  }

  Tally run() {
    for (int step = 0; step < steps; ++step) take_a_step(babblers_.at(dice.pick(babblers_.size())));
    store.is_full = false;
    for (const auto& babbler : babblers_) drop(*babbler);
    test::run_for(*core, now, core->limits().grace + Seconds{10});
    require_that_nothing_stays();
    return tally;
  }

 private:
  void take_a_step(const std::shared_ptr<Babbler>& babbler) {
    const auto roll = dice.pick(100);
    if (roll < 1) {
      ask_while_reads_fail();
    } else if (roll < 85) {
      say(babbler, lines.at(dice.pick(lines.size())));
    } else if (roll < 91) {
      test::run_for(*core, now, Milliseconds{dice.pick(3000)});
    } else if (roll < 94) {
      drop(*babbler);
    } else if (roll < 96) {
      store.is_full = dice.one_in(3);
      test::run_for(*core, now, Seconds{2});  // until the core has tried its store again
    } else {
      for (const auto& each : babblers_) drop(*each);
      restart_server();
    }
  }

  void say(const std::shared_ptr<Babbler>& babbler, const char* line) {
    std::string bytes = fmt::format("{}\n", line);
    if (!babbler->id) {
      babbler->id = core->connect(babbler, "10.0.0.1", now);
      bytes = fmt::format("RESUME {}\n{}", babbler->token, bytes);
    }
    if (babbler->id) core->receive(*babbler->id, bytes, now);
    core->flush();
  }

  void drop(Babbler& babbler) {
    if (const auto id = std::exchange(babbler.id, std::nullopt)) core->disconnect(*id, now);
  }

  std::array<std::shared_ptr<Babbler>, 4> babblers_;
};

}  // namespace

Tally run_babble(std::uint64_t seed) { return Babble{seed}.run(); }

}  // namespace tictactoe::simulation
