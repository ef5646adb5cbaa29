#include "client/core/setup/setup.hpp"

#include "client/core/setup/room_lookup.hpp"
#include "common/base/errors.hpp"
#include "common/base/take_front.hpp"
#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using client::Mode;
using testing::EndsWith;
using testing::HasSubstr;

message::Listing listing(std::string_view room, bool waiting) {
  return {.room = RoomName::parse(room).value(), .waiting = waiting};
}

struct Setup : testing::Test, client::Prompter {
  std::optional<std::string> ask(const client::Question& question) override {
    asked.push_back(question);
    return take_front(answers).value_or(std::nullopt);
  }

  std::vector<client::FoundServer> find_servers() override {
    ++searches;
    return servers;
  }

  client::RoomList list_rooms(const Address& server) override {
    if (server.host == "typo") throw Failure{"Cannot find it."};
    return {.rooms = rooms};
  }

  /// The plan as "name, where: command".
  std::string plan(const client::Request& request, bool with_person = true) {
    const auto plan = client::Setup{*this, with_person, "login", kept}.plan(request);
    const std::string local = plan.host ? "hosting" : "here";
    return plan.name.str() + ", " + (plan.server ? to_string(*plan.server) : local) + ": " +
           to_line(plan.entry) + (plan.kept ? " again" : "");
  }

  void keep(std::string_view entry) {
    kept.push_back({servers[0].address, Name::parse("Ann").value(), parse_command(entry).value()});
  }

  std::string plan_from_menu(std::deque<std::optional<std::string>> typed) {
    answers = std::move(typed);
    return plan({});
  }

  std::deque<std::optional<std::string>> answers;
  std::vector<client::Question> asked;
  std::vector<client::FoundServer> servers{{.address = {"10.0.0.1", 7133}}};
  std::vector<message::Listing> rooms;
  std::vector<client::KeptSeat> kept;
  int searches = 0;
  client::Request find{.mode = Mode::join, .find = true, .name = "Ann"};
};

TEST_F(Setup, EachMenuEntryLeadsToItsGame) {
  rooms = {listing("den", false)};
  EXPECT_EQ(plan_from_menu({"1", ""}), "login, hosting: PLAY");
  EXPECT_EQ(plan_from_menu({"3", "Ann", "no good", "host:9"}), "Ann, host:9: PLAY");
  EXPECT_EQ(plan_from_menu({"4", "Ann", ""}), "Ann, here: PLAY computer=medium");
  EXPECT_EQ(plan_from_menu({"5", "Ann", "Bob"}), "Ann, here: HOTSEAT :Bob");
  EXPECT_EQ(plan_from_menu({"6", "Ann", "2", "host", "1"}), "Ann, host:7133: WATCH den");
  EXPECT_EQ(searches, 0);
  EXPECT_EQ(plan_from_menu({"2", ""}), "login, 10.0.0.1:7133: PLAY");
}

TEST_F(Setup, BackingOutOrFailingLeadsBackToTheMenu) {
  servers.clear();
  EXPECT_THROW(plan_from_menu({"8", "3", "", std::nullopt, "6", "", "2", "host", "2", "", "quit"}),
               client::Cancelled);
  EXPECT_THAT(asked.at(1).complaint, HasSubstr("1 to 7"));
  EXPECT_THAT(asked.at(8).complaint, HasSubstr("Nobody is playing"));
  EXPECT_THAT(asked.at(10).complaint, HasSubstr("No server answered"));
}

TEST_F(Setup, ABoardIsChosenInTheMenuForAnyWayToPlay) {
  EXPECT_EQ(plan_from_menu({"7", "2", "", ""}), "login, hosting: PLAY board=ultimate");
  EXPECT_EQ(plan_from_menu({"7", "3", "5", "Ann", "Bob"}), "Ann, here: HOTSEAT board=gomoku :Bob");
  EXPECT_EQ(plan_from_menu({"7", "4", "4x4x5", "4 X 4 X 4", "4", "Ann", "3"}),
            "Ann, here: PLAY computer=perfect board=4x4x4");
  EXPECT_EQ(plan_from_menu({"7", "4", "", "4", "Ann", "3"}),
            "Ann, here: PLAY computer=hard board=7x6x4");
}

TEST_F(Setup, FindingTakesAnyBoardUnlessOneWasNamedOrAScriptCanHaveTheClassic) {
  rooms = {listing("den", true)};
  rooms[0].board = Rules::gomoku();
  EXPECT_THAT(plan(find), EndsWith("PLAY room=den board=gomoku"));
  rooms.push_back(listing("attic", true));
  EXPECT_THAT(plan(find, false), EndsWith("PLAY room=attic"));
  find.board = Rules::ultimate();
  EXPECT_THAT(plan(find), EndsWith("PLAY board=ultimate"));
}

TEST_F(Setup, AMistypedHostIsAskedForAgain) {
  EXPECT_EQ(plan_from_menu({"3", "Ann", "typo", "host"}), "Ann, host:7133: PLAY");
  EXPECT_EQ(asked.at(3).complaint, "Cannot find it.");
  EXPECT_EQ(asked.at(3).last_answer, "typo");
}

TEST_F(Setup, AKeptSeatIsTheMenusFirstRow) {
  keep("PLAY room=den");
  EXPECT_EQ(plan_from_menu({""}), "Ann, 10.0.0.1:7133: PLAY room=den again");
  EXPECT_EQ(plan_from_menu({"2", ""}), "login, hosting: PLAY");
}

TEST_F(Setup, TheSameCommandTakesAKeptSeatBackUnasked) {
  keep("HOTSEAT :Bob");
  keep("PLAY room=den clock=5");
  const Address& server = servers[0].address;
  EXPECT_THAT(plan({.mode = Mode::join,
                    .address = server,
                    .room = RoomName::parse("den"),
                    .clock = Seconds{5}}),
              EndsWith("clock=5 again"));
  EXPECT_THAT(plan(find), EndsWith("clock=5 again"));
  EXPECT_THAT(plan({.mode = Mode::hotseat, .address = server, .x_name = "Bob"}),
              EndsWith(":Bob again"));
  EXPECT_TRUE(asked.empty());
}

TEST_F(Setup, AnotherCommandLeavesItAlone) {
  keep("PLAY room=den");
  const Address server = std::exchange(servers[0].address, {"10.0.0.2", 7133});
  for (const client::Request& request : std::initializer_list<client::Request>{
           find,
           {.mode = Mode::host, .name = "Ann"},
           {.mode = Mode::join, .address = servers[0].address, .name = "Ann"},
           {.mode = Mode::join, .address = server, .name = "Ann"},
           {.mode = Mode::join, .address = server, .name = "Bob", .room = RoomName::parse("den")},
           {.mode = Mode::join,
            .address = server,
            .name = "Ann",
            .room = RoomName::parse("den"),
            .board = Rules::gomoku()},
           {.mode = Mode::join, .address = server, .name = "Ann", .room = RoomName::parse("attic")},
           {.mode = Mode::computer, .address = server, .name = "Ann", .level = Level::easy},
           {.mode = Mode::watch,
            .address = server,
            .name = "Ann",
            .room = RoomName::parse("den")}}) {
    EXPECT_THAT(plan(request), testing::Not(EndsWith("again")));
  }
}

TEST_F(Setup, APersonIsAskedAgainForARefusedName) {
  answers = {"Ann"};
  EXPECT_EQ(plan({.mode = Mode::host, .name = repeated("x", 25)}), "Ann, hosting: PLAY");
  EXPECT_THAT(asked.at(0).complaint, HasSubstr("24 characters"));
  EXPECT_EQ(asked.at(0).last_answer, repeated("x", 25));
}

TEST_F(Setup, AScriptIsNot) {
  EXPECT_THROW(plan({.mode = Mode::host, .name = ""}, false), UsageError);
  EXPECT_EQ(plan({.mode = Mode::host}, false), "login, hosting: PLAY");
}

TEST_F(Setup, FindingJoinsTheOnlyWaitingRoom) {
  rooms = {listing("den", true), listing("busy", false)};
  EXPECT_EQ(plan(find), "Ann, 10.0.0.1:7133: PLAY room=den");
  find.clock = Seconds{5};
  EXPECT_EQ(plan(find), "Ann, 10.0.0.1:7133: PLAY clock=5");
  EXPECT_TRUE(asked.empty());
}

TEST_F(Setup, FindingSomeoneWhoNamedNoRoomAsksAsTheyDidSoThatTheyMeetAgain) {
  rooms = {{.room = RoomName::parse("r1").value(),
            .waiting = true,
            .clock = Seconds{30},
            .open_to_anyone = true}};
  EXPECT_EQ(plan(find), "Ann, 10.0.0.1:7133: PLAY clock=30");
}

TEST_F(Setup, FindingOffersAChoiceOfServersAndOfRooms) {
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

TEST(RoomLookup, KeepsABoundedPartOfAFlood) {
  FakeTransport transport;
  client::RoomLookup lookup{transport, {}};
  transport.events = {
      client::Transport::Received{repeated("LISTING room=den\n", 1500) + "END rooms=1500\n"}};
  EXPECT_EQ(lookup.update({}).value().rooms.size(), 1000);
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
