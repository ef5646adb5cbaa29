// How well the computer plays, how even its openings are, and whether its reviews are true.

#include <algorithm>

#include <fmt/format.h>

#include "benchmarks/strength/arena.hpp"
#include "benchmarks/strength/plain_uct.hpp"
#include "common/cli/command_line.hpp"
#include "server/engine/openings.hpp"
#include "server/engine/review.hpp"

namespace tictactoe::benchmark {
namespace {

using namespace server;

constexpr ProgramText program{.name = "strength",
                              .usage = R"(Usage: scripts/strength [PART] [OPTIONS]

Measures one of these parts, or all. A missed target does not fail the run.

  levels    Each level plays the one below it.
  openings  Hard plays itself ten times from each even opening.
  review    Games of gomoku are reviewed, and each claimed win is played out against hard.
  ultimate  Hard plays plain UCT on Ultimate.
)",
                              .examples = ""};

void measure_levels(Arena& arena, Rules board, std::int64_t games, int from, int up_to) {
  const bool is_tuned = board == Rules::gomoku() || board == Rules::ultimate();
  for (int number = from; number <= up_to; ++number) {
    const Player upper = arena.computer(level_numbered(number));
    const Player lower = arena.computer(level_numbered(number - 1));
    report(fmt::format("{}, {} against {}", board.name(), upper.name, lower.name),
           arena.match(board, games, upper, lower), is_tuned ? 60 : 50, is_tuned ? 90 : 100);
  }
}

void measure_openings(Arena& arena, std::size_t at_most) {
  const std::size_t count = std::min(opening_count() / symmetry_count, at_most);
  constexpr int replays = 10;
  std::vector<double> points;
  int one_sided = 0;
  for (std::size_t number = 0; number < count; ++number) {
    double sum = 0;
    for (int n = 0; n < replays; ++n) {
      Game game = *play_out(Rules::gomoku(), Mark::o,
                            opening(number * symmetry_count + n % symmetry_count));
      const Mark to_move = *game.turn();
      play_on(game, arena.computer(Level::hard), arena.computer(Level::hard));
      sum += points.emplace_back(points_of(to_move, game));
    }
    if (sum != 0 && sum != replays) continue;
    ++one_sided;
    print_now(fmt::format("One side won every replay of opening {}.\n", number));
  }
  report("Openings, the side to move", points, 45, 55);
  print_now(fmt::format("Openings that one side always won: {} of {}; target none{}\n", one_sided,
                        count, one_sided > 0 ? ", MISSED" : ""));
}

/// Returns the points of the player to whom a `loses` or a `missed` gives a forced win. That player
/// makes the first move of the line, and is then `hard` too. If that fails, the claim may only have
/// been beyond the winner, so both play again with as many positions as `hard` has in a second.
double play_out_claim(Arena& arena, std::vector<Cell> moves, const Judgement& judgement) {
  if (judgement.line.empty()) return 0;
  moves.resize(judgement.verdict == Verdict::loses ? judgement.moves : judgement.moves - 1);
  const Mark winner = both_marks[moves.size() % 2];
  moves.push_back(judgement.line.front());
  const auto points_with = [&](Arena& both) {
    Game game = *play_out(Rules::gomoku(), Mark::o, moves);
    play_on(game, both.computer(Level::hard), both.computer(Level::hard));
    return points_of(winner, game);
  };
  if (points_with(arena) == 1) return 1;
  print_now(fmt::format("The win claimed at move {} needs a longer search.\n", judgement.moves));
  Arena patient{1'000'000, {}};
  return points_with(patient);
}

/// The games are between neighbouring levels from 3 to 8, who make the mistakes that people make.
void measure_review(Arena& arena, std::int64_t games) {
  Engine engine;
  std::vector<double> claims;
  std::vector<double> explained;
  for (int n = 0; n < games; ++n) {
    auto moves = opening(arena.random()() % opening_count());
    const int laid = static_cast<int>(moves.size());
    Game game = *play_out(Rules::gomoku(), Mark::o, moves);
    const auto played = play_on(game, arena.computer(level_numbered(3 + n % 5)),
                                arena.computer(level_numbered(4 + n % 5)));
    moves.insert(moves.end(), played.begin(), played.end());

    PerMark<bool> has_verdict;
    for (Review review{Rules::gomoku(), Mark::o, moves, laid}; !review.is_done();) {
      Effort effort = Effort::unlimited();
      const Judgement judgement = review.judge_next(engine, effort);
      if (!judgement.verdict) continue;
      has_verdict[both_marks[(judgement.moves - 1) % 2]] = true;
      if (judgement.verdict != Verdict::mistake) {
        claims.push_back(play_out_claim(arena, moves, judgement));
      }
    }
    if (const auto winner = game.result()->winner) explained.push_back(has_verdict[other(*winner)]);
  }
  report("Claimed wins that were won against hard", claims, 100);
  report("Lost games in which a move of the loser has a verdict", explained, 95);
}

void measure_ultimate(Arena& arena, std::int64_t games) {
  const auto against_uct = [&](const std::string& what, const auto& make_effort, int target) {
    const Player uct{"UCT", [&](const Turn& turn) {
                       Effort effort = make_effort();
                       return plain_uct(turn, effort, arena.random());
                     }};
    report("ultimate, hard against UCT with " + what,
           arena.match(Rules::ultimate(), games, arena.computer(Level::hard), uct), target);
  };
  against_uct("10,000 playouts", [] { return Effort::of_positions(10'000); }, 90);
  against_uct("equal effort", [&] { return arena.effort(); }, 70);
}

std::vector<Rules> boards_of(const CommandLine& line) {
  const auto name = line.text("board");
  if (!name) return {Rules::gomoku(), Rules::ultimate(), Rules{}, *Rules::parse("7x6x4")};
  if (const auto board = Rules::parse(*name)) return {*board};
  throw UsageError{std::string{Rules::rule}};
}

void run(Arguments arguments) {
  CommandLine line{1};
  line.add_option("games", "N", "For each pair, to review, or openings to try. Default: 200.");
  line.add_option("ms", "N", "Milliseconds for each move of hard. Default: 180.");
  line.add_option("positions", "N", "Positions for each move of hard, instead of a time.");
  line.add_option("board", "BOARD", "For the levels. Default: four boards in turn.");
  line.add_option("from", "LEVEL", "The lowest level to measure. Default: 2.");
  line.add_option("up-to", "LEVEL", "The highest level to measure. Default: 10.");
  line.parse(arguments);
  if (const auto information = line.information(program)) return print_now(information->text);
  std::vector<std::string> parts{"levels", "openings", "review", "ultimate"};
  if (!line.words().empty()) {
    if (std::ranges::count(parts, line.words().front()) == 0) {
      throw UsageError{"The parts are levels, openings, review and ultimate."};
    }
    parts = {line.words().front()};
  }
  const auto games = line.number("games", {1, 1'000'000}).value_or(200);
  const auto from = static_cast<int>(line.number("from", {2, 10}).value_or(2));
  const auto up_to = static_cast<int>(line.number("up-to", {2, 10}).value_or(10));
  Arena arena{line.number("positions", {1, 1'000'000'000}),
              Milliseconds{line.number("ms", {0, 60'000}).value_or(180)}};
  for (const std::string& part : parts) {
    if (part == "levels") {
      for (const Rules board : boards_of(line)) measure_levels(arena, board, games, from, up_to);
    }
    if (part == "openings") measure_openings(arena, games);
    if (part == "review") measure_review(arena, games);
    if (part == "ultimate") measure_ultimate(arena, games);
  }
}

}  // namespace
}  // namespace tictactoe::benchmark

int main(int argc, char** argv) {
  using namespace tictactoe;
  return run_program(benchmark::program.name, argc, argv, benchmark::run);
}
