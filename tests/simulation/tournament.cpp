#include <list>
#include <map>
#include <set>

#include "client/core/tournament/tournament_session.hpp"
#include "common/protocol/limits.hpp"
#include "tests/fakes/run_for.hpp"
#include "tests/simulation/schedules.hpp"

namespace tictactoe::simulation {
namespace {

constexpr int seconds_to_finish = 5'000;

auto progress_of(const message::State& state) { return std::pair{state.moves, state.id}; }

struct Participant {
  client::Identity identity;
  client::Retry retry;
  client::SessionSettings settings;
  std::optional<CableTransport> transport;
  std::optional<client::Link> link;
  std::optional<client::TournamentSession> session;
};

class Tournament : Stage {
 public:
  explicit Tournament(std::uint64_t seed) : Stage{seed} {}

  Tally run() {
    open();
    for (int step = 0; step < steps; ++step) {
      take_a_step();
      if (dice.one_in(3)) searcher.finish_one(*core, now);
      update_clients();
    }
    play_to_the_end();
    check_record();
    network.reset_all();
    test::run_for(*core, now, core->limits().grace + Seconds{1});
    require_that_nothing_stays();
    return tally;
  }

 private:
  client::TournamentSession& organiser() { return *participants_.front().session; }

  std::string_view standings() { return core->table_of(name_)->standings; }

  void open() {
    const auto people = 2 + static_cast<std::int64_t>(dice.pick(4));
    terms_ = {.board = board};
    terms_.clock = Seconds{5 + dice.pick(30)};
    terms_.games = dice.one_in(4) ? 4 : 2;
    terms_.pause = Seconds{dice.pick(3)};
    if (dice.one_in(3)) terms_.computers = {Level::easy};
    terms_.entrants = people + std::ssize(terms_.computers);
    add("Teacher", command::Organise{name_, terms_});
    while (network.carry_all()) update_clients();
    for (int n = 0; n < people; ++n) add(fmt::format("Bot {}", n), command::Enter{name_});
  }

  void add(const std::string& name, const Command& entry) {
    const bool person = participants_.empty() || dice.one_in(2);
    const client::SessionSettings settings{
        .entry = entry, .takes_any_board = true, .interactive = person && !participants_.empty()};
    start_client(participants_.emplace_back(
        client::Identity{Name::parse(name).value()},
        person ? client::Retry::until_quit : client::Retry::during_grace, settings));
  }

  void start_client(Participant& participant) {
    participant.transport.emplace([this] {
      auto cable = network.lay_cable();
      cable->eavesdropper = [this, in_room = false](const Message& message) mutable {
        check(message, in_room);
      };
      return cable;
    });
    const auto listener = [&participant](const client::News& news, const client::KnownRoom&) {
      if (const auto* welcome = client::message_in<message::Welcome>(news)) {
        participant.identity.token = welcome->token;
      }
    };
    participant.link.emplace(*participant.transport, participant.identity, participant.retry, now);
    participant.session.emplace(*participant.link, participant.settings, listener);
  }

  void take_a_step() {
    const auto roll = dice.pick(400);
    Participant& entrant = *std::next(participants_.begin(),
                                      1 + static_cast<int>(dice.pick(participants_.size() - 1)));
    if (roll < 1) {
      ask_while_reads_fail();
      test::run_for(*core, now, Seconds{2});  // until a write that failed with it is tried again
    } else if (roll < 100) {
      network.carry_some();
    } else if (roll < 220) {
      network.carry_all();
    } else if (roll < 350) {
      play(*entrant.session);
    } else if (roll < 380) {
      test::run_for(*core, now, Milliseconds{dice.pick(dice.one_in(20) ? 40'000 : 1'000)});
    } else if (roll < 392) {
      dice.one_in(3) ? network.toggle_silence() : network.reset_one();
    } else if (roll < 396) {
      restart_server();
      before_restart_ = latest_;
    } else if (roll < 399) {
      entrant.transport->hang_up();
      start_client(entrant);
    } else {
      dice.one_in(10) ? organiser().quit() : entrant.session->quit();
    }
  }

  void play(client::Session& session) {
    if (!session.room().my_turn()) return;
    dice.one_in(12) ? session.resign() : session.move(any_legal_cell(*session.room().state));
  }

  void update_clients() {
    for (Participant& participant : participants_) participant.session->update(now);
  }

  void play_to_the_end() {
    const auto has_ended = [](const Participant& one) { return one.session->end() != nullptr; };
    for (int second = 0; !std::ranges::all_of(participants_, has_ended); ++second) {
      require(second < seconds_to_finish, "it ends, and everyone learns so");
      if (second == 200) let_sleep_end();
      test::run_for(*core, now, Seconds{1});
      // Some of those for whom it waits have given up.
      if (second == 30) organiser().start();
      if (second == 60 && organiser().table() && organiser().table()->is_open()) organiser().quit();
      if (second == 90) network.reset_silent();
      do {
        update_clients();
        for (Participant& participant : participants_) play(*participant.session);
      } while (network.carry_all() || searcher.finish_one(*core, now));
    }
    network.reset_all();
    test::run_for(*core, now, core->limits().grace + Seconds{1});
    let_sleep_end();
  }

  /// With its organiser and half of its entrants gone for good, it sleeps out its seven days.
  void let_sleep_end() {
    if (!standings().contains("paused=yes")) return;
    require(organiser().end() || !organiser().is_in_charge(), "START wakes it");
    test::run_for(*core, now, longest_sleep);
  }

  /// For each line that the server sends on a connection.
  void check(const Message& message, bool& in_room) {
    if (std::holds_alternative<message::Room>(message)) {
      require(!std::exchange(in_room, true), "nobody is in two rooms");
    }
    if (std::holds_alternative<message::Closed>(message)) in_room = false;
    const auto* state = std::get_if<message::State>(&message);
    if (!state) return;
    require(progress_of(*state) >= progress_of(before_restart_[state->game]),
            "no move or result is lost once its STATE was sent");
    message::State& latest = latest_[state->game];
    if (progress_of(*state) <= progress_of(latest)) return;
    tally.moves += state->moves - latest.moves;
    latest = *state;
  }

  std::set<std::string> early_leavers(const std::vector<message::Standing>& table,
                                      const std::vector<server::GameRecord>& games) const {
    std::set<std::string> annulled;
    for (const auto& row : table) {
      const auto played = std::ranges::count_if(games, [&](const server::GameRecord& game) {
        const bool was_absent = game.cause == "away" && game.names[*game.result.winner] != row.name;
        return (game.names.o == row.name || game.names.x == row.name) && !game.is_walkover() &&
               !was_absent;
      });
      const bool is_early = row.withdrawn && 2 * played < terms_.games * (std::ssize(table) - 1);
      require(row.annulled == is_early, "a leaver counts only after half of their games");
      if (is_early) annulled.insert(row.name);
    }
    return annulled;
  }

  void check_record() {
    const auto table = core->table_of(name_)->rows;
    const auto games = core->games_after(0, core->table_of(name_)->tournament);
    for (const auto& [number, state] : latest_) {
      const auto game = std::ranges::find(games, state.id, &server::GameRecord::id);
      require(!state.id || (game != games.end() && game->result.winner == state.winner &&
                            std::ssize(game->moves) == state.moves),
              "each game is recorded as it was told");
    }

    const auto annulled = early_leavers(table, games);
    std::map<std::string, std::int64_t> wins;
    std::map<std::string, std::int64_t> free_wins;
    std::map<std::pair<std::string, std::string>, std::int64_t> starts;  // against whom
    for (const auto& game : games) {
      const bool counts = !annulled.contains(game.names.o) && !annulled.contains(game.names.x);
      if (counts && game.result.winner) {
        ++wins[game.names[*game.result.winner]];
        if (game.is_walkover()) ++free_wins[game.names[*game.result.winner]];
      }
      ++starts[{game.names[game.starter], game.names[other(game.starter)]}];
    }
    for (const auto& row : table)
      require(row.outcomes.won == wins[row.name] && row.unplayed == free_wins[row.name],
              "the table counts the recorded games");

    if (standings().contains("reason=cancelled")) return;
    require(starts.size() == table.size() * (table.size() - 1), "every pair has met");
    for (const auto& [pair, count] : starts)
      require(2 * count == terms_.games, "each begins half of a pair's games");
    ++tally.tournaments;
  }

  TournamentName name_ = TournamentName::parse("cup").value();
  TournamentTerms terms_;
  std::list<Participant> participants_;            // the organiser first
  std::map<std::int64_t, message::State> latest_;  // of each game
  std::map<std::int64_t, message::State> before_restart_;
};

}  // namespace

Tally run_tournament(std::uint64_t seed) { return Tournament{seed}.run(); }

}  // namespace tictactoe::simulation
