// What many thinking computers cost each other, and a classic game beside them. What reviews cost.

#include <deque>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks/driver/crowd.hpp"
#include "benchmarks/measures/measures.hpp"
#include "common/protocol/cell_names.hpp"
#include "common/protocol/message.hpp"
#include "server/engine/engine.hpp"
#include "server/engine/openings.hpp"

namespace tictactoe::benchmark {
namespace {

void await_own_turn(Client& client) {
  while (true) {
    const auto message = parse_message(client.wait_for_line());
    const auto* state = message ? std::get_if<message::State>(&*message) : nullptr;
    if (state && state->over()) throw std::runtime_error{"A game against hard ended early."};
    if (state && state->turn == Mark::o) return;
  }
}

std::deque<Client> players_against_hard(const ServerProcess& server, int count) {
  std::deque<Client> players;
  while (std::ssize(players) < count) {
    players.emplace_back(server.port())
        .send("NAME Ann\nPLAY computer=hard board=gomoku clock=10\n");
    await_own_turn(players.back());
  }
  return players;
}

double seconds_since(Time start) { return microseconds(Clock::now() - start) / 1e6; }

/// Returns the first moves of a game of level 8 against itself that lasted longer.
std::vector<Cell> long_game(int length, server::Random& random) {
  server::Engine engine;
  while (true) {
    auto moves = server::opening(random() % server::opening_count());
    for (Game game = *play_out(Rules::gomoku(), Mark::o, moves); game.turn();) {
      if (game.moves() >= length) return moves;
      auto effort = server::Effort::unlimited();
      moves.push_back(engine.choose(server::Turn::of(game), Level{8}, effort, random()));
      game = *game.play(*game.turn(), moves.back());
    }
  }
}

/// Plays those moves at one keyboard and resigns. Returns the command that reviews that game.
std::string review_of(const ServerProcess& server, const std::vector<Cell>& moves) {
  Client player{server.port()};
  player.send(fmt::format("NAME Ann\nHOTSEAT board=gomoku first=O :Bob\n{}\nRESIGN\n",
                          cell_names(moves, '\n')));
  while (true) {
    const auto message = parse_message(player.wait_for_line());
    const auto* state = message ? std::get_if<message::State>(&*message) : nullptr;
    if (state && state->over()) return fmt::format("REVIEW {}\n", *state->id);
  }
}

}  // namespace

Rows measure_review(const Scale& scale) {
  const auto row = [](std::string what, std::string_view unit, double limit) {
    return Row{.measure = std::move(what), .unit = unit, .judged = Judged::ours, .at_most = limit};
  };
  const std::string beside = fmt::format("{} reviews", scale.reviews);
  Row first = row("First judgement of a review", "s", 1);
  Row whole = row(fmt::format("Review of {} moves of gomoku", scale.reviewed_moves), "s", 10);
  Row answer = row("Wait for a move of hard, beside " + beside, "s", 1);
  Row memory = row("Memory gained with " + beside, "MB", 5);

  server::Random random{7133};
  for (int round = 0; round < scale.rounds; ++round) {
    ServerProcess server{our_server()};
    const std::string review = review_of(server, long_game(scale.reviewed_moves, random));
    Client student{server.port()};
    const Time asked = Clock::now();
    student.send(review);
    student.wait_for("JUDGED");
    first.ours.push_back(seconds_since(asked));
    student.wait_for("REVIEWED");
    whole.ours.push_back(seconds_since(asked));

    auto players = players_against_hard(server, 1);
    const auto bytes_before = server.resident_bytes();
    std::deque<Client> students;
    while (std::ssize(students) < scale.reviews) students.emplace_back(server.port()).send(review);
    students.front().wait_for("JUDGED");
    const Time moved = Clock::now();
    players.front().send("e5\n");
    await_own_turn(players.front());
    answer.ours.push_back(seconds_since(moved));
    memory.ours.push_back(static_cast<double>(server.resident_bytes() - bytes_before) / 1e6);
  }
  return {first, whole, answer, memory};
}

Rows measure_thinking(const Scale& scale) {
  ServerProcess server{our_server()};
  Samples delays;
  Crowd classic{server, {.tables = 1}, {.on_move_seen = [&](auto delay) {
                  delays.push_back(microseconds(delay));
                }}};
  const auto median_delay = [&] {
    delays.clear();
    classic.play(scale.moves_per_slice);
    return median(delays);
  };

  Samples slowdowns;
  Samples waits;
  for (int round = 0; round < scale.rounds; ++round) {
    auto players = players_against_hard(server, scale.thinking_rooms);
    const double alone = median_delay();
    const Time asked = Clock::now();
    for (const Client& player : players) player.send("e5\n");
    slowdowns.push_back(median_delay() / alone);
    for (Client& player : players) await_own_turn(player);
    waits.push_back(seconds_since(asked));
  }
  const auto row = [&](std::string_view what, std::string_view unit, Samples figures,
                       double limit) {
    return Row{fmt::format("{} {} hard rooms", what, scale.thinking_rooms),
               unit,
               std::move(figures),
               {},
               Judged::ours,
               limit};
  };
  return {row("Longest wait for a move in", "s", waits, 3),
          row("Median delay of a classic move, beside", "x", slowdowns, 2)};
}

}  // namespace tictactoe::benchmark
