// The server's core, fed by four connections. A line's first byte says who sends the rest, or
// what else happens.

#include <array>

#include "common/protocol/limits.hpp"
#include "common/text/unicode.hpp"
#include "fuzz.hpp"
#include "tests/fakes/counting_chance.hpp"
#include "tests/fakes/fake_searcher.hpp"
#include "tests/fakes/run_for.hpp"
#include "tests/fakes/test_store.hpp"

namespace {

using namespace tictactoe;

struct CheckingTransport final : server::Transport {
  void send(std::string_view lines) override {
    require(!closed && lines.ends_with("\r\n"));
    while (!lines.empty()) {
      auto line = take_until(lines, '\n');
      line.remove_suffix(1);
      require(line.size() <= max_line_bytes && printable(line) == line && parse_message(line));
    }
  }
  std::size_t backlog() const override { return 0; }
  void close() override { require(!std::exchange(closed, true)); }

  server::ConnectionId id{};
  bool closed = false;
};

class Run {
 public:
  explicit Run(test::Storage storage) : store_{storage} { start(); }

  void take(std::string_view line) {
    const auto what = line.substr(1);
    const auto sender = connection_of(line.front());
    if (what == "drop") {
      core_->disconnect(sender, now_);
    } else if (what == "wait") {
      test::run_for(*core_, now_, Seconds{4});
    } else if (what == "think") {
      searcher_.finish_one(*core_, now_);
      searcher_.judge_one(*core_, now_, Verdict::loses);
    } else if (what == "stall") {
      now_ += Seconds{4};
    } else if (what == "crash" && store_.is_durable()) {
      has_restarted_ = true;
      start();
    } else if (what == "disk") {
      store_.is_full = !store_.is_full;
    } else {
      if (to_lower(what).contains("hold=")) has_been_told_to_hold_ = true;
      core_->receive(sender, std::string{what} + '\n', now_);
      if (line.size() % 2 == 0) core_->flush();
    }
  }

  /// Returns whether nothing is left in the server.
  bool let_everyone_go() {
    store_.is_full = false;
    for (const auto& transport : transports_) {
      if (transport) core_->end_of_input(transport->id, now_);
    }
    test::run_for(*core_, now_, core_->limits().grace + Seconds{1});
    if (!core_->empty()) test::run_for(*core_, now_, longest_wait());
    return core_->empty() && searcher_.open.empty() && searcher_.reviews.empty();
  }

 private:
  /// For what sleeps, and for an organiser who has asked to be held.
  Seconds longest_wait() const {
    return (has_restarted_ ? longest_sleep + Minutes{1} : Minutes{}) +
           Seconds{has_been_told_to_hold_ ? hold_seconds.max : 0};
  }

  void start() {
    searcher_.cancel_all();
    transports_ = {};
    core_.emplace(
        server::Limits{.grace = Seconds{10}, .max_players = 4}, chance_, searcher_, store_,
        [](server::LogLevel level, auto) { require(level != server::LogLevel::error); }, now_);
  }

  server::ConnectionId connection_of(char who) {
    auto& transport = transports_[static_cast<unsigned char>(who) % transports_.size()];
    if (!transport || transport->closed) {
      transport = std::make_shared<CheckingTransport>();
      transport->id = core_->connect(transport, "address", now_);
    }
    return transport->id;
  }

  test::CountingChance chance_;
  test::FakeSearcher searcher_;
  test::TestStore store_;
  std::optional<server::Core> core_;
  std::array<std::shared_ptr<CheckingTransport>, 4> transports_;
  Time now_;
  bool has_restarted_ = false;
  bool has_been_told_to_hold_ = false;
};

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Run run{size % 2 == 0 ? test::Storage::as_in_a_file : test::Storage::in_memory};
  for (auto rest = as_text(data, size); !rest.empty();) {
    if (const auto line = take_until(rest, '\n'); !line.empty()) run.take(line);
  }
  // Two computers go on with their tournament when all people have left.
  const bool may_list_computers = as_text(data, size).contains(',');
  require(run.let_everyone_go() || may_list_computers);
  return 0;
}
