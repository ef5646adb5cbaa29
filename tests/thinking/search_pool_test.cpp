// With real threads. The threads preset runs these under ThreadSanitizer.

#include "server/thinking/search_pool.hpp"

#include <thread>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <gtest/gtest.h>

namespace tictactoe::server {
namespace {

/// The computer against itself in many rooms, on two pools, so that engines do run side by side.
struct Pool : testing::Test {
  SearchPool& pool_of(RoomId room) { return std::to_underlying(room) % 2 == 0 ? even : odd; }

  void start(RoomId room) {
    pool_of(room).start({room, games.at(room), Level::hard, 1, Seconds{1}});
  }

  void open(int count) {
    const std::array boards{Rules::gomoku(), Rules::ultimate(), *Rules::parse("7x6x4"),
                            *Rules::parse("4x4x3"), Rules::gomoku()};
    for (int n = 0; n < count; ++n) {
      start(games.emplace(RoomId(n), Game{boards[n % boards.size()], Mark::o}).first->first);
    }
  }

  void play(RoomId room, Cell cell) {
    EXPECT_EQ(std::this_thread::get_id(), own_thread);
    Game& game = games.at(room);
    game = game.play(*game.turn(), cell).value();
    game.moves() < 4 ? start(room) : void(++finished);
  }

  void review(int connection, Rules board, int length) {
    std::vector<Cell> moves{{1, 1}, {0, 0}, {2, 0}, {0, 2}, {0, 1}, {2, 1}};
    moves.resize(length);
    even.start_review({ConnectionId(connection), board, Mark::o, moves, 0});
  }

  void note(ConnectionId connection, const Judgement& judgement) {
    EXPECT_EQ(std::this_thread::get_id(), own_thread);
    judged[connection].push_back(judgement.moves);
  }

  void run_until_judged(int connection, std::size_t count) {
    while (judged[ConnectionId(connection)].size() < count) io.run_one();
  }

  void run_until_finished(int count) {
    while (finished < count) io.run_one();
  }

  std::thread::id own_thread = std::this_thread::get_id();
  std::map<RoomId, Game> games;
  int finished = 0;
  asio::io_context io;
  asio::executor_work_guard<asio::io_context::executor_type> keeps_waiting{io.get_executor()};
  std::map<ConnectionId, std::vector<int>> judged;
  SearchPool even{io, std::bind_front(&Pool::play, this), std::bind_front(&Pool::note, this)};
  SearchPool odd{io, std::bind_front(&Pool::play, this), std::bind_front(&Pool::note, this)};
};

TEST_F(Pool, AnswersEveryRoomOnTheAskingThread) {
  open(20);
  run_until_finished(20);
  for (const auto& [room, game] : games) EXPECT_EQ(game.moves(), 4);
}

TEST_F(Pool, NeverAnswersWhatWasCancelled) {
  open(20);
  for (std::int64_t n = 0; n < 10; ++n) pool_of(RoomId{n}).cancel(RoomId{n});
  run_until_finished(10);
  for (const auto& [room, game] : games) EXPECT_EQ(game.moves(), room < RoomId{10} ? 0 : 4);
}

TEST_F(Pool, ForgetsAllInTheMiddleOfThinkingAndGoesOn) {
  open(20);
  run_until_finished(1);
  even.cancel_all();
  odd.cancel_all();
  const auto forgotten = games;
  for (const RoomId room : {RoomId{20}, RoomId{21}}) {
    start(games.emplace(room, Game{*Rules::parse("4x4x3"), Mark::o}).first->first);
  }
  run_until_finished(finished + 2);
  for (const auto& [room, game] : forgotten) EXPECT_EQ(games.at(room), game);
}

TEST_F(Pool, JudgesEachMoveOfEveryReviewOnce) {
  for (int n = 0; n < 100; ++n) review(n, Rules{}, 6);
  for (int n = 0; n < 100; ++n) run_until_judged(n, 6);
  for (const auto& [connection, moves] : judged) EXPECT_EQ(moves, (std::vector{6, 5, 4, 3, 2, 1}));
}

TEST_F(Pool, NeverJudgesForAReviewThatWasCancelledOrReplaced) {
  review(1, Rules::gomoku(), 6);
  review(2, Rules{}, 6);
  review(3, Rules{}, 6);
  run_until_judged(3, 1);
  judged.clear();
  even.cancel_review(ConnectionId{1});
  even.cancel_review(ConnectionId{3});
  review(2, Rules{}, 2);
  review(4, Rules{}, 6);
  run_until_judged(2, 2);
  run_until_judged(4, 6);
  EXPECT_EQ(judged.size(), 2);
  EXPECT_EQ(judged[ConnectionId{2}], (std::vector{2, 1}));
}

TEST_F(Pool, AGameGoesBeforeTheReviewsThatWait) {
  for (int n = 0; n < 1000; ++n) review(n, Rules::gomoku(), 6);
  start(games.emplace(RoomId{0}, Game{*Rules::parse("4x4x3"), Mark::o}).first->first);
  run_until_finished(1);
  EXPECT_LT(judged.size(), 1000);
}

}  // namespace
}  // namespace tictactoe::server
