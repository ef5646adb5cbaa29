#include <array>
#include <list>

#include "client/core/room/room_session.hpp"
#include "tests/simulation/referee.hpp"
#include "tests/simulation/schedules.hpp"

namespace tictactoe::simulation {
namespace {

constexpr std::size_t visitors_at_once = 4;

constexpr std::array entries{
    "PLAY",         "PLAY",      "PLAY clock=8",      "PLAY room=den", "PLAY room=den clock=20",
    "HOTSEAT :Bob", "WATCH den", "PLAY computer=easy"};

struct Visitor {
  client::SessionSettings settings;
  client::Identity identity{Name::parse("Ann").value()};
  Visit visit;
  std::optional<CableTransport> transport;
  std::optional<client::Link> link;
  std::optional<client::RoomSession> session;
  int refusals = 0;
};

class Rooms : Stage {
 public:
  explicit Rooms(std::uint64_t seed) : Stage{seed} {}

  Tally run() {
    for (int step = 0; step < steps; ++step) {
      std::erase_if(present_, [](const Visitor* visitor) { return visitor->session->end(); });
      if (present_.size() < visitors_at_once) add_visitor();
      take_a_step();
      if (dice.one_in(3)) searcher.finish_one(*core, now);
      update_clients();
    }
    calm_down();
    everyone_leaves();
    tally.moves = referee_.moves();
    tally.returns = referee_.returns();
    return tally;
  }

 private:
  void take_a_step() {
    const auto roll = dice.pick(100);
    Visitor& visitor = *present_[dice.pick(present_.size())];
    if (roll < 35) {
      network.carry_some();
    } else if (roll < 55) {
      network.carry_all();
    } else if (roll < 85) {
      act(visitor);
    } else if (roll < 86) {
      restart_server();
      referee_.server_restarts();
    } else if (roll < 93) {
      pass(Milliseconds{dice.pick(dice.one_in(12) ? 40'000 : 1'000)});
    } else if (roll < 96) {
      network.reset_one();
    } else if (roll < 98) {
      network.toggle_silence();
    } else if (roll < 99) {
      dice.one_in(3) ? add_impostor() : kill_and_start_again(visitor);
    } else {
      calm_down();
    }
  }

  std::shared_ptr<Cable> lay_cable_for(const Visit& visit) {
    auto cable = network.lay_cable();
    cable->eavesdropper = referee_.eavesdropper(visit);
    return cable;
  }

  void add_visitor() {
    const std::string_view entry = entries[dice.pick(entries.size())];
    const bool person = !dice.one_in(4);
    const bool names_board = !dice.one_in(4);
    Visitor& visitor = visitors_.emplace_back(client::SessionSettings{
        .entry = client::on_board(parse_command(entry).value(), names_board ? board : Rules{}),
        .takes_any_board = !names_board,
        .seeks_opponents = person});
    visitor.visit.against_computer = entry.contains("computer");
    start_client(visitor);
    present_.push_back(&visitor);
  }

  void start_client(Visitor& visitor) {
    visitor.transport.emplace([this, &visitor] { return lay_cable_for(visitor.visit); });
    const auto listener = [&visitor](const client::SessionEvent& event, const client::KnownRoom&) {
      if (std::holds_alternative<client::Refusal>(event)) ++visitor.refusals;
      if (const auto* welcome = client::message_in<message::Welcome>(event)) {
        visitor.identity.token = visitor.visit.token = welcome->token;
      }
    };
    const auto retry =
        visitor.settings.seeks_opponents ? client::Retry::until_quit : client::Retry::during_grace;
    visitor.link.emplace(*visitor.transport, visitor.identity, retry, now);
    visitor.session.emplace(*visitor.link, visitor.settings, listener);
  }

  /// All that the new client knows is the token that the old one had kept.
  void kill_and_start_again(Visitor& visitor) {
    visitor.transport->hang_up();
    referee_.player_forgets(visitor.visit);
    start_client(visitor);
  }

  /// Tries a token that is one digit short of a real one.
  void add_impostor() {
    const auto cable = lay_cable_for(impostor_);
    cable->to_server = fmt::format("RESUME {:.31}\nQUIT\n", referee_.latest_token());
  }

  void act(Visitor& visitor) {
    client::RoomSession& session = *visitor.session;
    const auto& state = session.room().state;
    if (dice.one_in(60)) {
      session.quit();
    } else if (dice.one_in(30)) {
      dice.one_in(2) ? session.resign() : void(session.say("hello"));
    } else if (!session.room().others.empty() && dice.one_in(3)) {
      session.go_to(session.room().others.front());
    } else if (session.room().over()) {
      session.play_again();
    } else if (dice.one_in(15)) {
      session.ask_for_hint();
    } else if (state) {
      const Cell cell = any_legal_cell(*state);
      const int refusals = visitor.refusals;
      session.move(cell);
      if (visitor.refusals == refusals) referee_.player_moves(visitor.visit, *state, cell);
    }
  }

  void pass(Clock::duration time) {
    dice.one_in(2) ? run_server_for(time) : stall_server_for(time);
  }

  void run_server_for(Clock::duration time) {
    const Time end = now + time;
    const auto run_until = [&](Time next) {
      referee_.server_runs_for(next - now);
      now = next;
    };
    while (core->next_deadline() <= end) {
      run_until(std::max(now, core->next_deadline()));
      core->advance_to(now);
    }
    run_until(end);
  }

  /// Its clients go on meanwhile: they take the silence for a cut, and dial again and again.
  void stall_server_for(Clock::duration time) {
    constexpr Clock::duration unnoticed = Milliseconds{500};
    referee_.server_runs_for(std::min(time, unnoticed));
    for (const Time end = now + time; now < end;) {
      now = std::min(end, now + Seconds{4});
      update_clients();
    }
  }

  void update_clients() {
    for (Visitor* visitor : present_) {
      visitor->session->update(now);
      referee_.check_board_was_sent(visitor->visit, visitor->session->room());
      const auto* end = visitor->session->end();
      require(!end || end->cause != client::SessionEnd::Cause::replaced,
              "no client is thrown out by its own late RESUME");
    }
  }

  /// The network works, for long enough that every client has noticed a dead link and is back.
  void calm_down() {
    for (int second = 0; second < 12; ++second) {
      run_server_for(Seconds{1});
      update_clients();
      while (network.carry_all() || searcher.finish_one(*core, now)) update_clients();
    }
    for (const Visitor* visitor : present_) {
      if (visitor->session->end()) continue;
      require(visitor->session->settled(), "nobody waits for ever");
      referee_.check_up_to_date(visitor->visit, visitor->session->room());
    }
  }

  void everyone_leaves() {
    for (Visitor* visitor : present_)
      dice.one_in(2) ? visitor->session->quit() : visitor->transport->hang_up();
    while (network.carry_all()) update_clients();
    network.reset_all();
    run_server_for(core->limits().grace + Seconds{1});
    require_that_nothing_stays();
  }

  Referee referee_;
  std::list<Visitor> visitors_;  // all that ever came: the server may still write to them
  std::vector<Visitor*> present_;
  Visit impostor_;
};

}  // namespace

Tally run_rooms(std::uint64_t seed) { return Rooms{seed}.run(); }

}  // namespace tictactoe::simulation
