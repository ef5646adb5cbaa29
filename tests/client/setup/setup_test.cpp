#include "client/core/setup/setup.hpp"

#include "common/base/errors.hpp"
#include "common/base/take_front.hpp"
#include "tests/support/test_server.hpp"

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

  std::vector<Message> look_up(const client::Venue& venue,
                               std::vector<Command> questions) override {
    if (venue.server && venue.server->host == "typo") throw Failure{"Cannot find it."};
    if (std::holds_alternative<command::List>(questions.at(0))) return {rooms.begin(), rooms.end()};
    looked_in = venue;
    std::vector<Message> lines;
    for (const Command& question : questions) {
      for (const auto& line : core.connect().ask(to_line(question)))
        lines.push_back(parse_message(line).value());
    }
    return lines;
  }

  void show(client::Replay replay) override {
    if (replay.moves() == 0) throw Failure{"It has expired."};
    shown.push_back(std::move(replay));
  }

  /// The plan as "name, where: command".
  std::string plan(const client::Request& request, bool with_person = true) {
    const auto plan =
        client::Setup{*this, with_person, {"login", "last", "/host.db", kept}}.plan(request);
    venue = plan.venue;
    port = plan.host.port;
    const std::string local = venue.hosts ? "hosting" : "here";
    return plan.name.str() + ", " + (venue.server ? to_string(*venue.server) : local) + ": " +
           to_line(plan.entry) + (plan.kept ? " again" : "");
  }

  void keep(std::string_view entry) {
    kept.push_back(
        {{servers[0].address}, Name::parse("Ann").value(), parse_command(entry).value()});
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
  TestServer core;  // answers all but LIST
  client::Venue venue;
  std::uint16_t port = 0;
  client::Venue looked_in;
  std::vector<client::Replay> shown;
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
  EXPECT_THROW(plan_from_menu({"10", "3", "", std::nullopt, "6", "", "2", "host", "2", "", "quit"}),
               client::Cancelled);
  EXPECT_THAT(asked.at(1).complaint, HasSubstr("1 to 9"));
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
  kept[0].host.port = 9000;
  EXPECT_EQ(plan_from_menu({""}), "Ann, 10.0.0.1:7133: PLAY room=den again");
  EXPECT_EQ(port, 9000);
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

TEST_F(Setup, TheLastServerIsSuggested) {
  EXPECT_EQ(plan_from_menu({"3", "", ""}), "login, last:7133: PLAY");
}

TEST_F(Setup, OnlyAPersonWhoHostsGetsAFileUnasked) {
  const auto file_of = [&](const client::Request& request, bool with_person) {
    plan(request, with_person);
    return venue.data_file;
  };
  EXPECT_EQ(file_of({.mode = Mode::host, .name = "Ann"}, true), "/host.db");
  EXPECT_EQ(file_of({.mode = Mode::host, .name = "Ann"}, false), "");
  client::Request alone{.mode = Mode::computer, .name = "Ann", .level = Level::easy};
  EXPECT_EQ(file_of(alone, true), "");
  alone.data_file = "/mine.db";
  EXPECT_EQ(file_of(alone, false), "/mine.db");
}

TEST_F(Setup, TheMenuLeadsToHoldingATournamentAndToEnteringAnOpenOne) {
  EXPECT_THAT(plan_from_menu({"9", "3", "no good", "Lunch"}),
              HasSubstr("hosting: TOURNAMENT lunch"));
  core.player("Teacher").ask("TOURNAMENT cup board=ultimate");
  core.player("Teacher").ask("TOURNAMENT begun entrants=2 computers=easy,medium board=gomoku");
  EXPECT_EQ(plan_from_menu({"9", "1", "Ann", ""}), "Ann, 10.0.0.1:7133: ENTER cup board=ultimate");
  EXPECT_EQ(asked.back().choices.size(), 1);
}

TEST_F(Setup, TheSameCommandTakesATournamentUpAgain) {
  keep("TOURNAMENT cup games=4");
  client::Request request{.mode = Mode::join, .address = servers[0].address};
  request.to_organise = std::get<command::Organise>(kept[0].entry);
  EXPECT_THAT(plan(request), EndsWith("again"));
  request.to_organise->terms.games = 2;
  EXPECT_THAT(plan(request), EndsWith("again"));
  request.to_organise->tournament = TournamentName::parse("mug").value();
  EXPECT_THAT(plan(request), testing::Not(EndsWith("again")));
}

TEST_F(Setup, TheSameCommandTakesAnEntryBack) {
  keep("ENTER cup");
  client::Request request{.mode = Mode::enter, .address = servers[0].address, .name = "Ann"};
  request.to_enter = TournamentName::parse("cup");
  EXPECT_THAT(plan(request), EndsWith("ENTER cup again"));
  request.to_enter = TournamentName::parse("mug");
  EXPECT_THAT(plan(request), EndsWith("ENTER mug"));
}

TEST_F(Setup, WithNoOpenTournamentTheMenuSaysSo) {
  EXPECT_THROW(plan_from_menu({"9", "1", "Ann"}), client::Cancelled);
  EXPECT_THAT(asked.back().complaint, HasSubstr("No tournament is open"));
}

TEST_F(Setup, PastGamesAreListedPageByPageAndByName) {
  Pair{core}.play("1 4 2 5 3");
  const Peer cy = core.player("Cy");
  cy.ask("HOTSEAT :Di");
  for (int game = 0; game < 50; ++game) cy.ask("RESIGN\nAGAIN");

  EXPECT_THROW(plan_from_menu({"8", "1", "52", "52", "2", "1", "ANN"}), client::Cancelled);
  EXPECT_EQ(looked_in.data_file, "/host.db");
  EXPECT_EQ(asked.at(2).choices.back().label, "Older games");
  EXPECT_THAT(asked.at(3).choices.back().label, EndsWith("Ann vs Bob"));
  EXPECT_EQ(shown.at(0).position()->moves, 5);
  EXPECT_EQ(asked.at(5).complaint, "It has expired.");
  EXPECT_EQ(asked.at(7).title, "Games of ANN");
  EXPECT_EQ(asked.at(7).choices.size(), 2);
}

}  // namespace
}  // namespace tictactoe::test
