#include "tests/simulation/stage.hpp"

#include <array>

#include "common/protocol/fields.hpp"

namespace tictactoe::simulation {
namespace {

constexpr std::array other_boards{"4x4x3",   "7x6x4",    "3x9x5",   "gomoku",
                                  "20x20x6", "ultimate", "ultimate"};

}  // namespace

Stage::Stage(std::uint64_t seed)
    : dice{seed}, store{dice.one_in(3) ? test::Keeping::in_memory : test::Keeping::as_in_a_file} {
  if (dice.one_in(2)) board = Rules::parse(other_boards[dice.pick(other_boards.size())]).value();
  start_server({.grace = Seconds{dice.one_in(2) ? 60 : dice.pick(20)},
                .max_players = dice.one_in(4) ? 5 : 100});
}

void Stage::start_server(const server::Limits& limits) {
  core.emplace(limits, dice, thinker, store, [](server::LogLevel, std::string_view) {}, now);
}

void Stage::restart_server() {
  if (!store.lasts()) return;
  auto before = rooms_with_games();
  if (dice.one_in(3)) {
    core->shut_down(false);
  } else if (dice.one_in(2)) {
    crash_while_answering();
    before.reset();
  }
  network.lose_server();
  thinker.forget_all();
  start_server(server::Limits{core->limits()});
  ++tally.restarts;

  const auto after = rooms_with_games();
  require(!before || !after || std::ranges::includes(*after, *before),
          "a restart loses no room that has a game");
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

/// Nothing if the server is too full to say, or its disk too full to keep them.
std::optional<std::set<std::string>> Stage::rooms_with_games() {
  const std::string answer = ask("LIST board=any");
  if (!answer.contains("END") || store.is_full) return std::nullopt;
  std::set<std::string> rooms;
  for (std::string_view rest = answer; !rest.empty();) {
    const Fields line{take_until(rest, '\n')};
    if (line.value("status") == "playing") rooms.emplace(line.value("room"));
  }
  return rooms;
}

void Stage::require_that_nothing_stays() {
  require(core->empty() && thinker.open.empty(), "at the end nothing is left in the server");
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
