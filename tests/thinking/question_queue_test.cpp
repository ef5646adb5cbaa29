#include "server/thinking/question_queue.hpp"

#include <gtest/gtest.h>

namespace tictactoe::server {
namespace {

struct Queue : testing::Test {
  void ask(std::uint64_t room, std::optional<Seconds> clock = std::nullopt) {
    queue.add({RoomId{room}, Game{Rules::gomoku(), Mark::o}, Level::hard, 0, clock}, now);
  }

  /// Thinks for as long as it may.
  RoomId think(const QuestionQueue::Job& job) {
    for (const Time began = now; !queue.is_time_to_stop(job, began, now);) now += Milliseconds{1};
    EXPECT_TRUE(queue.finish(job));
    return job.question.room;
  }

  Milliseconds elapsed() const { return duration_cast<Milliseconds>(now - Time{}); }

  QuestionQueue queue{1};
  Time now;
};

TEST_F(Queue, OneQuestionGetsUnderASecondOrAFifthOfItsClock) {
  for (const auto& [clock, time] : {std::pair{600, 900}, std::pair{5, 900}, std::pair{1, 180}}) {
    now = {};
    ask(1, Seconds{clock});
    think(queue.take_most_urgent().value());
    EXPECT_EQ(elapsed(), Milliseconds{time});
  }
}

TEST_F(Queue, FiftyShareThatTimeEvenly) {
  for (std::uint64_t room = 1; room <= 50; ++room) ask(room);
  while (const auto job = queue.take_most_urgent()) {
    const Time began = now;
    think(*job);
    EXPECT_EQ(now - began, Milliseconds{18});
  }
  EXPECT_EQ(elapsed(), Milliseconds{900});
}

TEST_F(Queue, AShortClockGoesFirstAndCutsOthersShort) {
  ask(1);
  const auto running = queue.take_most_urgent().value();
  ask(2);
  ask(3, Seconds{1});
  think(running);
  EXPECT_EQ(think(queue.take_most_urgent().value()), RoomId{3});
  EXPECT_LE(elapsed(), Milliseconds{180});
}

TEST_F(Queue, AForgottenQuestionStopsAndIsNotTakenForTheRoomsNext) {
  ask(1);
  ask(2);
  const auto old = queue.take_most_urgent().value();
  queue.forget(RoomId{1});
  queue.forget(RoomId{2});
  EXPECT_FALSE(queue.take_most_urgent());
  ask(1);
  EXPECT_TRUE(queue.is_time_to_stop(old, now, now));
  EXPECT_FALSE(queue.finish(old));
  EXPECT_EQ(think(queue.take_most_urgent().value()), RoomId{1});
}

TEST_F(Queue, ForgettingAllStopsTheThinkingAtOnce) {
  ask(1);
  const auto job = queue.take_most_urgent().value();
  EXPECT_FALSE(queue.is_time_to_stop(job, now, now));
  queue.forget_all();
  EXPECT_TRUE(queue.is_time_to_stop(job, now, now));
}

}  // namespace
}  // namespace tictactoe::server
