#include "client/core/lookup/lookup.hpp"

#include "common/base/errors.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

struct Lookup : testing::Test {
  std::optional<std::vector<Message>> after(const std::string& bytes) {
    transport.events = {client::Transport::Received{bytes}};
    return lookup->update({});
  }

  void ask(Command question) { lookup.emplace(transport, std::move(question), Time{}); }

  FakeTransport transport;
  std::optional<client::Lookup> lookup;
};

TEST_F(Lookup, CollectsLinesUntilTheEndOfTheAnswer) {
  ask(command::List{.any_board = true});
  EXPECT_FALSE(after("HELLO protocol=1 release=3\nLISTING room=den status=waiting o=Ann\n"));
  EXPECT_EQ(transport.sent, "LIST board=any\r\n");
  EXPECT_EQ(client::only<message::Listing>(after("END rooms=1\n").value()).at(0).names.o, "Ann");
}

TEST_F(Lookup, AsksAnOlderServerNothing) {
  ask(command::List{});
  EXPECT_THAT([&] { after("HELLO protocol=1 release=2\n"); },
              testing::ThrowsMessage<Failure>(testing::HasSubstr("too old")));
  EXPECT_EQ(transport.sent, "");
}

TEST_F(Lookup, AHistoryThatCannotBeReadIsAFailureAndNoEmptyList) {
  ask(command::History{});
  EXPECT_THAT([&] { after("ERROR code=unavailable verb=HISTORY :It cannot be read.\n"); },
              testing::ThrowsMessage<Failure>("It cannot be read."));
}

TEST_F(Lookup, KeepsABoundedPartOfAFlood) {
  ask(command::List{});
  EXPECT_EQ(after(repeated("LISTING room=den\n", 5000) + "END rooms=5000\n").value().size(), 4000);
}

TEST_F(Lookup, FailsOnAGoodbyeARefusalOrSilence) {
  ask(command::List{});
  EXPECT_THROW(after("BYE reason=full :Full.\n"), Failure);
  ask(command::Replay{7});
  EXPECT_THROW(after("ERROR code=no-game :There is none.\n"), Failure);
  ask(command::List{});
  EXPECT_THROW(lookup->update(lookup->next_deadline()), Failure);
}

}  // namespace
}  // namespace tictactoe::test
