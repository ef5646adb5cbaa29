#include "client/core/interview.hpp"

#include "client/core/room_lookup.hpp"
#include "common/base/errors.hpp"
#include "common/base/take_front.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using client::Mode;
using testing::HasSubstr;

message::Listing listing(std::string_view room, bool waiting) {
  return {.room = RoomName::parse(room).value(), .waiting = waiting};
}

struct Interview : testing::Test, client::Informant {
  std::optional<std::string> ask(const client::Question& question) override {
    asked.push_back(question);
    return take_front(answers).value_or(std::nullopt);
  }

  std::vector<client::FoundServer> find_servers() override {
    ++searches;
    return servers;
  }

  client::RoomList list_rooms(const Address&) override { return {.rooms = rooms}; }

  /// The plan as "name, where: command".
  std::string plan(const client::Request& request, bool with_person = true) {
    const auto plan = client::Interview{*this, with_person, "login"}.plan(request);
    const std::string local = plan.host ? "hosting" : "here";
    return plan.name.str() + ", " + (plan.server ? to_string(*plan.server) : local) + ": " +
           to_line(plan.entry);
  }

  std::string plan_from_menu(std::deque<std::optional<std::string>> typed) {
    answers = std::move(typed);
    return plan({});
  }

  std::deque<std::optional<std::string>> answers;
  std::vector<client::Question> asked;
  std::vector<client::FoundServer> servers{{.address = {"10.0.0.1", 7133}}};
  std::vector<message::Listing> rooms;
  int searches = 0;
  client::Request find{.mode = Mode::join, .find = true, .name = "Ann"};
};

TEST_F(Interview, EachMenuEntryLeadsToItsGame) {
  rooms = {listing("den", false)};
  EXPECT_EQ(plan_from_menu({"1", ""}), "login, hosting: PLAY");
  EXPECT_EQ(plan_from_menu({"3", "Ann", "no good", "host:9"}), "Ann, host:9: PLAY");
  EXPECT_EQ(plan_from_menu({"4", "Ann", ""}), "Ann, here: PLAY computer=medium");
  EXPECT_EQ(plan_from_menu({"5", "Ann", "Bob"}), "Ann, here: HOTSEAT :Bob");
  EXPECT_EQ(plan_from_menu({"6", "Ann", "2", "host", "1"}), "Ann, host:7133: WATCH den");
  EXPECT_EQ(searches, 0);
  EXPECT_EQ(plan_from_menu({"2", ""}), "login, 10.0.0.1:7133: PLAY");
}

TEST_F(Interview, BackingOutOrFailingLeadsBackToTheMenu) {
  servers.clear();
  EXPECT_THROW(plan_from_menu({"7", "3", "", std::nullopt, "6", "", "2", "host", "2", "", "quit"}),
               client::Cancelled);
  EXPECT_THAT(asked.at(1).complaint, HasSubstr("1 to 6"));
  EXPECT_THAT(asked.at(8).complaint, HasSubstr("Nobody is playing"));
  EXPECT_THAT(asked.at(10).complaint, HasSubstr("No server answered"));
}

TEST_F(Interview, APersonIsAskedAgainForARefusedName) {
  answers = {"Ann"};
  EXPECT_EQ(plan({.mode = Mode::host, .name = repeated("x", 25)}), "Ann, hosting: PLAY");
  EXPECT_THAT(asked.at(0).complaint, HasSubstr("24 characters"));
  EXPECT_EQ(asked.at(0).last_answer, repeated("x", 25));
}

TEST_F(Interview, AScriptIsNot) {
  EXPECT_THROW(plan({.mode = Mode::host, .name = ""}, false), UsageError);
  EXPECT_EQ(plan({.mode = Mode::host}, false), "login, hosting: PLAY");
}

TEST_F(Interview, FindingJoinsTheOnlyWaitingRoom) {
  rooms = {listing("den", true), listing("busy", false)};
  EXPECT_EQ(plan(find), "Ann, 10.0.0.1:7133: PLAY room=den");
  find.clock = Seconds{5};
  EXPECT_EQ(plan(find), "Ann, 10.0.0.1:7133: PLAY clock=5");
  EXPECT_TRUE(asked.empty());
}

TEST_F(Interview, FindingOffersAChoiceOfServersAndOfRooms) {
  servers.push_back({.address = {"10.0.0.2", 9000}});
  rooms = {listing("one", true), listing("two", true)};
  answers = {"2", "2"};
  EXPECT_EQ(plan(find), "Ann, 10.0.0.2:9000: PLAY room=two");
  EXPECT_THROW(plan(find, false), Failure);
}

TEST(RoomLookup, CollectsListingsUntilTheEnd) {
  FakeTransport transport;
  client::RoomLookup lookup{transport, {}};
  transport.events = {
      client::Transport::Received{"HELLO protocol=1\nLISTING room=den status=waiting :Ann\n"}};
  EXPECT_FALSE(lookup.update({}));
  EXPECT_EQ(transport.sent, "LIST\r\n");
  transport.events = {client::Transport::Received{"END rooms=70\n"}};
  const auto list = lookup.update({}).value();
  EXPECT_EQ(list.rooms.at(0).names, "Ann");
  EXPECT_EQ(list.total, 70);
}

TEST(RoomLookup, FailsOnAGoodbyeOrOnSilence) {
  FakeTransport transport;
  client::RoomLookup dismissed{transport, {}};
  transport.events = {client::Transport::Received{"BYE reason=full :Full.\n"}};
  EXPECT_THROW(dismissed.update({}), Failure);
  client::RoomLookup ignored{transport, {}};
  EXPECT_THROW(ignored.update(ignored.next_deadline()), Failure);
}

}  // namespace
}  // namespace tictactoe::test
