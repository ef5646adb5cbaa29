#include "server/thinking/search_queue.hpp"

#include <gtest/gtest.h>

namespace tictactoe::server {
namespace {

struct Queue : testing::Test {
  void start(std::int64_t room, std::optional<Seconds> clock = std::nullopt) {
    queue.add({RoomId{room}, Game{Rules::gomoku(), Mark::o}, Level::hard, 0, clock}, now);
  }

  /// Thinks for as long as it may.
  RoomId think(const SearchQueue::Job& job) {
    for (const Time began = now; !queue.is_time_to_stop(job, began, now);) now += Milliseconds{1};
    EXPECT_TRUE(queue.finish(job));
    return job.request.room;
  }

  Milliseconds elapsed() const { return duration_cast<Milliseconds>(now - Time{}); }

  SearchQueue queue{1};
  Time now;
};

TEST_F(Queue, OneRequestGetsUnderASecondOrAFifthOfItsClock) {
  for (const auto& [clock, time] : {std::pair{600, 900}, std::pair{5, 900}, std::pair{1, 180}}) {
    now = {};
    start(1, Seconds{clock});
    think(queue.take_most_urgent().value());
    EXPECT_EQ(elapsed(), Milliseconds{time});
  }
}

TEST_F(Queue, ALevelBelowHardIsStoppedOnlyByItsOwnClock) {
  const Game game{Rules::gomoku(), Mark::o};
  queue.add({RoomId{1}, game, Level{9}, 0, Seconds{1}}, now);
  queue.add({RoomId{2}, game, Level{9}, 0, std::nullopt}, now);
  for (std::int64_t room = 3; room <= 50; ++room) start(room);
  think(queue.take_most_urgent().value());
  EXPECT_EQ(elapsed(), Milliseconds{750});

  const auto without_clock = queue.take_most_urgent().value();
  EXPECT_FALSE(queue.is_time_to_stop(without_clock, now, now + Seconds{60}));
  queue.cancel(RoomId{2});
  EXPECT_TRUE(queue.is_time_to_stop(without_clock, now, now));
}

TEST_F(Queue, FiftyShareThatTimeEvenly) {
  for (std::int64_t room = 1; room <= 50; ++room) start(room);
  while (const auto job = queue.take_most_urgent()) {
    const Time began = now;
    think(*job);
    EXPECT_EQ(now - began, Milliseconds{18});
  }
  EXPECT_EQ(elapsed(), Milliseconds{900});
}

TEST_F(Queue, AShortClockGoesFirstAndCutsOthersShort) {
  start(1);
  const auto running = queue.take_most_urgent().value();
  start(2);
  start(3, Seconds{1});
  think(running);
  EXPECT_EQ(think(queue.take_most_urgent().value()), RoomId{3});
  EXPECT_LE(elapsed(), Milliseconds{180});
}

TEST_F(Queue, ACancelledRequestStopsAndIsNotTakenForTheRoomsNext) {
  start(1);
  start(2);
  const auto old = queue.take_most_urgent().value();
  queue.cancel(RoomId{1});
  queue.cancel(RoomId{2});
  EXPECT_FALSE(queue.take_most_urgent());
  start(1);
  EXPECT_TRUE(queue.is_time_to_stop(old, now, now));
  EXPECT_FALSE(queue.finish(old));
  EXPECT_EQ(think(queue.take_most_urgent().value()), RoomId{1});
}

TEST_F(Queue, ForgettingAllStopsTheThinkingAtOnce) {
  start(1);
  const auto job = queue.take_most_urgent().value();
  EXPECT_FALSE(queue.is_time_to_stop(job, now, now));
  queue.cancel_all();
  EXPECT_TRUE(queue.is_time_to_stop(job, now, now));
}

}  // namespace
}  // namespace tictactoe::server
