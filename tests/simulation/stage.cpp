#include "tests/simulation/stage.hpp"

#include <array>

#include "common/protocol/limits.hpp"
#include "tests/fakes/run_for.hpp"

namespace tictactoe::simulation {
namespace {

constexpr std::array other_boards{"4x4x3",   "7x6x4",    "3x9x5",   "gomoku",
                                  "20x20x6", "ultimate", "ultimate"};

/// The core survives an exception and passes over a senseless row, so only its log shows them.
void fail_on_faults(server::LogLevel level, std::string_view line) {
  if (level == server::LogLevel::error || line.contains("is passed over")) {
    throw std::logic_error{fmt::format("the log has no faults, but it says: {}", line)};
  }
}

}  // namespace

Stage::Stage(std::uint64_t seed)
    : dice{seed},
      store{dice.one_in(3) ? test::Storage::in_memory : test::Storage::as_in_a_file,
            fail_on_faults} {
  if (dice.one_in(2)) board = Rules::parse(other_boards[dice.pick(other_boards.size())]).value();
  start_server({.grace = Seconds{dice.one_in(2) ? 60 : dice.pick(20)},
                .max_players = dice.one_in(4) ? 5 : 100});
}

void Stage::start_server(const server::Limits& limits) {
  core.emplace(limits, dice, searcher, store, fail_on_faults, now);
}

void Stage::restart_server() {
  if (!store.is_durable()) return;
  auto before = rooms_with_games();
  if (dice.one_in(3)) {
    core->shut_down(false);
  } else if (dice.one_in(2)) {
    crash_while_answering();
    before.reset();
  }
  network.lose_server();
  searcher.cancel_all();
  start_server(server::Limits{core->limits()});
  ++tally.restarts;
  if (dice.one_in(4)) wait_for_anyone();

  const auto after = rooms_with_games();
  require(!before || !after || std::ranges::includes(*after, *before),
          "a restart loses no room that has a game, however late its people are");
}

/// Nobody reaches the server for up to a night.
void Stage::wait_for_anyone() {
  const std::chrono::minutes outage{2 + dice.pick(720)};
  test::run_for(*core, now, outage);
  store.date += outage;
  ++tally.outages;
}

void Stage::ask_while_reads_fail() {
  store.set_broken(true);
  const auto answer = ask(dice.one_in(2) ? "HISTORY" : "TALLY :Ann");
  store.set_broken(false);
  require(!answer.contains("END"), "a read that fails gives no answer");
  if (answer.contains("code=unavailable")) ++tally.failed_reads;
}

void Stage::crash_while_answering() {
  network.carry_unanswered();
  store.crashes = true;
  try {
    core->flush();
  } catch (const test::Crash&) {
    ++tally.cut_writes;
  }
  store.crashes = false;
}

std::string Stage::ask(std::string_view line) {
  const auto cable = std::make_shared<Cable>();
  cable->eavesdropper = [](const Message&) {};
  const auto id = core->connect(cable, "10.0.0.2", now);
  core->receive(id, line, now);
  core->end_of_input(id, now);
  return cable->to_client;
}

/// Outside tournaments, which end their rooms by themselves. Nothing if the disk is too full for
/// them.
std::optional<std::set<server::RoomId>> Stage::rooms_with_games() const {
  if (core->save_failure()) return std::nullopt;
  std::set<server::RoomId> rooms;
  for (const server::Room* room : core->lobby().all()) {
    if (!room->match.waiting() && !room->fixture) rooms.insert(room->id);
  }
  return rooms;
}

void Stage::require_that_nothing_stays() {
  // What sleeps takes a week to end.
  if (!core->empty() && tally.restarts > 0) {
    for (const auto& room : core->lobby().all())
      require(room->match.asleep(), "only what sleeps is left");
    test::run_for(*core, now, longest_sleep + core->limits().grace + Seconds{1});
  }
  require(core->empty() && searcher.open.empty() && searcher.reviews.empty(),
          "at the end nothing is left in the server");
  restart_server();
  require(core->empty(), "nor in its file");
}

Cell Stage::any_legal_cell(const message::State& state) {
  auto cells = state.cells.free_cells();
  std::erase_if(cells, [&](Cell cell) {
    return state.smalls && !state.smalls->is_due(SmallBoards::board_of(cell));
  });
  return cells[dice.pick(cells.size())];
}

}  // namespace tictactoe::simulation
