#include <list>
#include <map>

#include "client/core/tournament/tournament_session.hpp"
#include "common/protocol/limits.hpp"
#include "tests/fakes/run_for.hpp"
#include "tests/simulation/schedules.hpp"

namespace tictactoe::simulation {
namespace {

constexpr int seconds_to_finish = 5'000;

auto progress_of(const message::State& state) { return std::pair{state.moves, state.id}; }

/// One entrant's recorded games against another.
struct Encounter {
  std::int64_t games = 0;
  std::int64_t begun = 0;
  std::int64_t played = 0;
  std::int64_t wins = 0;
  std::int64_t free_wins = 0;
};

Encounter encounter_in(const std::vector<server::GameRecord>& games, const std::string& name,
                       const std::string& opponent) {
  Encounter met;
  for (const auto& game : games) {
    const Mark mark = game.names.o == name ? Mark::o : Mark::x;
    if (game.names[mark] != name || game.names[other(mark)] != opponent) continue;
    const bool has_won = game.result.winner == mark;
    ++met.games;
    if (game.starter == mark) ++met.begun;
    if (!game.is_walkover() && (has_won || game.cause != "away")) ++met.played;
    if (has_won) ++met.wins;
    if (has_won && game.is_walkover()) ++met.free_wins;
  }
  return met;
}

bool may_have_left(const message::Standing& row) {
  return row.cross->status != EntrantStatus::here;
}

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

  const message::Tournament& heading() { return core->table_of(name_)->heading; }

  void open() {
    const auto people = 2 + static_cast<std::int64_t>(dice.pick(4));
    terms_ = {.board = board};
    terms_.clock = Seconds{5 + dice.pick(30)};
    terms_.games = 1 + static_cast<std::int64_t>(dice.pick(4));
    if (dice.one_in(3)) terms_.minutes = Minutes{1 + dice.pick(2)};
    terms_.pause = Seconds{dice.pick(3)};
    if (dice.one_in(3)) terms_.computers = {Level::easy};
    if (dice.one_in(2)) terms_.entrants = people + std::ssize(terms_.computers);
    add("Teacher", command::Organise{name_, terms_});
    while (network.carry_all()) update_clients();
    for (int n = 0; n < people; ++n) add_entrant();
    if (terms_.entrants) return;
    while (network.carry_all()) update_clients();
    organiser().start();
  }

  void add_entrant() { add(fmt::format("Bot {}", participants_.size()), command::Enter{name_}); }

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
    const auto listener = [&participant](const client::SessionEvent& event,
                                         const client::KnownRoom&) {
      if (const auto* welcome = client::message_in<message::Welcome>(event)) {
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
    } else if (roll < 3) {
      if (participants_.size() < 8) add_entrant();
    } else if (roll < 4) {
      send_as_organiser(
          command::Remove{name_, RecordedName::parse(entrant.identity.name.str()).value()});
    } else if (roll < 8) {
      entrant.transport->hang_up();
      entrant.identity.token.reset();
      start_client(entrant);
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

  void send_as_organiser(const Command& command) {
    if (organiser().is_in_charge()) participants_.front().link->send(command);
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
    if (!heading().paused) return;
    require(organiser().end() || !organiser().is_in_charge(), "START wakes it");
    test::run_for(*core, now, longest_sleep);
  }

  /// For each line that the server sends on a connection.
  void check(const Message& message, bool& in_room) {
    if (std::holds_alternative<message::Room>(message)) {
      require(!std::exchange(in_room, true), "nobody is in two rooms");
    }
    if (const auto* finished = std::get_if<message::Finished>(&message)) {
      if (finished->removed) ++tally.removals;
    }
    if (std::holds_alternative<message::Entered>(message) && !latest_.empty()) ++tally.late_entries;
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

  /// With their games in the order of the table.
  std::vector<message::Standing> cross_table() {
    std::vector<message::Standing> rows;
    for (std::string_view rest = core->table_of(name_)->cross_table; !rest.empty();) {
      const auto line = parse_message(take_until(rest, '\r'));
      rest.remove_prefix(1);
      if (const auto* row = std::get_if<message::Standing>(&*line)) rows.push_back(*row);
    }
    return rows;
  }

  void check_record() {
    auto games = core->games_after(0, core->table_of(name_)->tournament);
    while (!games.empty()) {
      const auto more = core->games_after(games.back().id, core->table_of(name_)->tournament);
      if (more.empty()) break;
      games.insert(games.end(), more.begin(), more.end());
    }
    for (const auto& [number, state] : latest_) {
      const auto game = std::ranges::find(games, state.id, &server::GameRecord::id);
      require(!state.id || (game != games.end() && game->result.winner == state.winner &&
                            std::ssize(game->moves) == state.moves),
              "each game is recorded as it was told");
    }
    std::erase_if(games, [this](const server::GameRecord& game) {
      const bool was_missed = game.cause == "away" && std::ssize(game.moves) == game.laid;
      return terms_.minutes && (game.is_walkover() || was_missed);
    });
    require(heading().played == std::ssize(games), "each game is counted once");

    const auto table = cross_table();
    for (const auto& row : table) check_row(row, table, games);
    if (heading().cancelled) return;
    require(terms_.minutes || heading().played == heading().total, "every game has a result");
    ++tally.tournaments;
    if (heading().played < heading().total) ++tally.time_limits;
  }

  void check_row(const message::Standing& row, const std::vector<message::Standing>& table,
                 const std::vector<server::GameRecord>& games) {
    const bool is_played_out = !heading().cancelled && !terms_.minutes;
    std::int64_t all = 0;
    std::int64_t played = 0;
    std::int64_t wins = 0;
    std::int64_t free_wins = 0;
    for (const auto& opponent : table) {
      if (&opponent == &row) continue;
      const Encounter met = encounter_in(games, row.name, opponent.name);
      require(met.games <= terms_.games, "no pair plays too often");
      require(met.games == terms_.games || !is_played_out || may_have_left(row) ||
                  may_have_left(opponent),
              "every pair has met, unless one had left before the other came");
      require(terms_.minutes || std::abs(2 * met.begun - met.games) <= 1,
              "each begins half of a pair's games");
      all += met.games;
      played += met.played;
      if (row.annulled || opponent.annulled) continue;
      wins += met.wins;
      free_wins += met.free_wins;
    }
    require(row.outcomes.won == wins && row.unplayed == free_wins,
            "the table counts the recorded games");
    require(
        heading().cancelled || row.annulled == (is_played_out && row.withdrawn && 2 * played < all),
        "a leaver counts only after half of their games, or within a time limit");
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
