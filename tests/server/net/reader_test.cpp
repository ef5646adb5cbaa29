#include "server/net/reader.hpp"

#include <gtest/gtest.h>

namespace tictactoe::server {
namespace {

using State = Reader::State;
using Step = Reader::Step;

constexpr bool backlog = true;
constexpr bool no_backlog = false;

struct Reading : testing::Test {
  Reading() { EXPECT_EQ(reader.on_input("1\n2\n3\n", no_backlog), Step::feed); }

  Reader reader;
};

TEST_F(Reading, FeedsAllThatHasComeBeforeItReadsMore) {
  EXPECT_EQ(reader.on_fed({.taken = 2}, no_backlog), Step::feed);
  EXPECT_EQ(reader.unread(), "2\n3\n");
  EXPECT_EQ(reader.on_fed({.taken = 4}, no_backlog), Step::read);
  EXPECT_EQ(reader.state(), State::waiting_for_input);
  EXPECT_EQ(reader.on_backlog_sent(), Step::none);  // which would start a second read
}

TEST_F(Reading, AClientThatDoesNotReadIsNotRead) {
  EXPECT_EQ(reader.on_fed({.taken = 2}, backlog), Step::none);
  EXPECT_EQ(reader.state(), State::output_backed_up);
  EXPECT_EQ(reader.on_backlog_sent(), Step::feed);
  EXPECT_EQ(reader.on_fed({.taken = 4}, backlog), Step::none);
  EXPECT_EQ(reader.on_backlog_sent(), Step::read);
}

TEST_F(Reading, InputWaitsForABacklogThatOthersHaveCaused) {
  reader.on_fed({.taken = 6}, no_backlog);
  EXPECT_EQ(reader.on_input("4\n", backlog), Step::none);
  EXPECT_EQ(reader.on_backlog_sent(), Step::feed);
  EXPECT_EQ(reader.unread(), "4\n");
}

TEST_F(Reading, GivesWayAfterATurnThatIsUsedUp) {
  EXPECT_EQ(reader.on_fed({.taken = 2, .turn_is_used_up = true}, backlog), Step::give_way);
  EXPECT_EQ(reader.state(), State::giving_way);
  EXPECT_EQ(reader.on_backlog_sent(), Step::none);
  EXPECT_EQ(reader.on_turn(no_backlog), Step::feed);
  EXPECT_EQ(reader.unread(), "2\n3\n");
}

TEST_F(Reading, AClientThatHasGoneGetsTheRestOfItsTurnAndNoOther) {
  reader.on_write_failed();
  EXPECT_EQ(reader.on_fed({.taken = 2}, no_backlog), Step::feed);
  EXPECT_EQ(reader.on_fed({.taken = 2, .turn_is_used_up = true}, no_backlog), Step::disconnect);
}

TEST_F(Reading, NothingFollowsTheClose) {
  reader.on_close();
  EXPECT_EQ(reader.on_fed({.taken = 2, .turn_is_used_up = true}, no_backlog), Step::none);
  EXPECT_EQ(reader.on_turn(no_backlog), Step::none);
  EXPECT_EQ(reader.on_backlog_sent(), Step::none);
  EXPECT_EQ(reader.on_input("4\n", no_backlog), Step::none);
  EXPECT_EQ(reader.state(), State::closing);
}

}  // namespace
}  // namespace tictactoe::server
