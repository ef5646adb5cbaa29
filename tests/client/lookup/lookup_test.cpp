#include "client/core/lookup/lookup.hpp"

#include "common/base/errors.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

struct Lookup : testing::Test {
  /// The server sends these bytes, and is then silent.
  std::vector<Message> ask(const Command& question, const std::string& bytes) {
    transport.events = {client::Transport::Received{bytes}};
    return look_up(transport, question, {}, [](Time deadline) { return deadline; });
  }

  FakeTransport transport;
};

TEST_F(Lookup, CollectsLinesUntilTheEndOfTheAnswer) {
  const auto lines =
      ask(command::List{.any_board = true},
          "HELLO protocol=1 release=3\nLISTING room=den status=waiting o=Ann\nEND rooms=1\n");
  EXPECT_EQ(transport.sent, "LIST board=any\r\n");
  EXPECT_EQ(client::only<message::Listing>(lines).at(0).names.o, "Ann");
}

TEST_F(Lookup, AsksAnOlderServerNothing) {
  EXPECT_THAT([&] { ask(command::List{}, "HELLO protocol=1 release=2\n"); },
              testing::ThrowsMessage<Failure>(testing::HasSubstr("too old")));
  EXPECT_EQ(transport.sent, "");
}

TEST_F(Lookup, AHistoryThatCannotBeReadIsAFailureAndNoEmptyList) {
  EXPECT_THAT(
      [&] { ask(command::History{}, "ERROR code=unavailable verb=HISTORY :It cannot be read.\n"); },
      testing::ThrowsMessage<Failure>("It cannot be read."));
}

TEST_F(Lookup, AReviewLastsAsLongAsTheServerAnswersAPing) {
  Time now;
  client::Lookup lookup{transport, command::Review{7}, now};
  const auto receive = [&](const char* line) {
    transport.events = {client::Transport::Received{line}};
    lookup.next(now);
  };
  receive("HELLO protocol=1 release=3\n");
  for (int round = 0; round < 2; ++round) {
    EXPECT_FALSE(lookup.next(now = lookup.next_deadline()));
    if (round == 0) receive("PONG\n");
  }
  EXPECT_EQ(transport.sent, "REVIEW 7\r\nPING\r\nPING\r\n");
  EXPECT_THROW(lookup.next(lookup.next_deadline()), Failure);
}

TEST_F(Lookup, KeepsABoundedPartOfAFlood) {
  EXPECT_EQ(ask(command::List{}, repeated("LISTING room=den\n", 5000) + "END rooms=5000\n").size(),
            4000);
}

TEST_F(Lookup, FailsOnAGoodbyeARefusalOrSilence) {
  EXPECT_THROW(ask(command::List{}, "BYE reason=full :Full.\n"), Failure);
  EXPECT_THROW(ask(command::Replay{7}, "ERROR code=no-game :There is none.\n"), Failure);
  EXPECT_THROW(ask(command::List{}, "LISTING room=den\n"), Failure);
}

}  // namespace
}  // namespace tictactoe::test
