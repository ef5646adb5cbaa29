#include "client/core/setup/setup.hpp"

#include <map>

#include "common/base/errors.hpp"
#include "common/base/take_front.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

namespace request = client::request;
using testing::EndsWith;
using testing::HasSubstr;

message::Listing listing(std::string_view room, bool waiting) {
  return {.room = RoomName::parse(room).value(), .waiting = waiting};
}

struct Setup : testing::Test, client::Prompter {
  std::optional<std::string> ask(const client::Question& question) override {
    asked.push_back(question);
    return take_front(answers).value_or(question.is_the_menu ? std::optional<std::string>{"quit"}
                                                             : std::nullopt);
  }

  std::vector<client::FoundServer> find_servers() override {
    ++searches;
    return servers;
  }

  std::vector<Message> look_up(const client::ServerLocation& server,
                               const Command& query) override {
    if (server.address && server.address->host == "typo") throw Failure{"Cannot find it."};
    if (std::holds_alternative<command::List>(query)) return {rooms.begin(), rooms.end()};
    if (std::holds_alternative<command::Beaten>(query)) return beaten;
    looked_in = server;
    std::vector<Message> lines;
    for (const auto& line : core.connect().ask(to_line(query)))
      lines.push_back(parse_message(line).value());
    return lines;
  }

  bool show(client::Replay replay) override {
    if (replay.game().moves == 0) throw Failure{"It has expired."};
    shown.push_back(std::move(replay));
    return false;
  }

  /// The player tries again from the game's end.
  std::optional<client::Plan> review(const client::ServerLocation&,
                                     client::Replay replay) override {
    return plan_to_try_again({std::move(replay), "Bob"}, {.name = "Bob"}, {}, *this);
  }

  void show(const client::PlayerPage& page) override { pages.push_back(page); }

  std::string local_time(std::int64_t) override { return "noon"; }

  std::string load_choice(const char* what) override { return memory[what]; }
  void save_choice(const char* what, const std::string& line) override { memory[what] = line; }

  std::string plan(const client::Request& request, const client::Preferences& preferences,
                   bool with_person = true) {
    return describe(plan_for(request, preferences, {"login", saved}, *this, with_person));
  }

  /// Gives the plan as "name, where: command".
  std::string describe(const client::Plan& plan) {
    location = plan.server;
    port = plan.host.port;
    const std::string local = location.hosts ? "hosting" : "here";
    return plan.name.str() + ", " + (location.address ? to_string(*location.address) : local) +
           ": " + to_line(plan.entry) + (plan.token ? " again" : "");
  }

  void save(std::string_view entry) {
    saved.push_back({.server = at_server.server,
                     .name = Name::parse("Ann").value(),
                     .entry = parse_command(entry).value(),
                     .token = "abc"});
  }

  std::string plan_from_menu(std::deque<std::optional<std::string>> typed) {
    answers = std::move(typed);
    const auto plan = client::plan_from_menu({}, {.server = {.data_file = "/host.db"}},
                                             {"login", saved}, state, *this);
    return plan ? describe(*plan) : "back";
  }

  std::deque<std::optional<std::string>> answers;
  std::vector<client::Question> asked;
  std::vector<client::FoundServer> servers{{.address = {"10.0.0.1", 7133}}};
  std::vector<message::Listing> rooms;
  std::vector<Message> beaten;
  std::vector<client::Plan> saved;
  TestServer core;  // answers all but LIST
  client::ServerLocation location;
  std::uint16_t port = 0;
  client::ServerLocation looked_in;
  std::vector<client::Replay> shown;
  std::vector<client::PlayerPage> pages;
  std::map<std::string, std::string> memory;
  client::MenuState state;
  int searches = 0;
  request::Meet meet;
  client::Preferences find{.find = true, .name = "Ann"};
  client::Preferences at_server{.server = {servers[0].address}};
  client::Preferences hosting{.server = {.hosts = true}};
};

TEST_F(Setup, EachMenuEntryLeadsToItsGame) {
  rooms = {listing("den", false)};
  EXPECT_EQ(plan_from_menu({"1", "", "1", ""}), "login, hosting: PLAY");
  EXPECT_EQ(plan_from_menu({"1", "Ann", "3", "no good", "host:9", ""}), "Ann, host:9: PLAY");
  EXPECT_EQ(plan_from_menu({"2", "Ann", "", "", ""}), "Ann, here: PLAY computer=medium");
  EXPECT_EQ(plan_from_menu({"4", "Ann", "Bob", ""}), "Ann, here: HOTSEAT :Bob");
  EXPECT_EQ(plan_from_menu({"5", "2", "host", "1", "Ann"}), "Ann, host:7133: WATCH den");
  EXPECT_EQ(searches, 0);
  EXPECT_EQ(plan_from_menu({"1", "", "2", ""}), "login, 10.0.0.1:7133: PLAY");
}

TEST_F(Setup, BackingOutOrFailingLeadsBackToTheMenu) {
  servers.clear();
  EXPECT_THROW(plan_from_menu({"10", "1", std::nullopt, std::nullopt, "5", "2", "host", "5", "1"}),
               client::BackedOut);
  EXPECT_THAT(asked.at(1).error, HasSubstr("1 to 7"));
  EXPECT_THAT(asked.at(7).error, HasSubstr("Nobody is playing"));
  EXPECT_THAT(asked.at(9).error, HasSubstr("No server answered"));
}

TEST_F(Setup, ABoardIsChosenWhereItApplies) {
  EXPECT_EQ(plan_from_menu({"1", "", "1", "2"}), "login, hosting: PLAY board=ultimate");
  EXPECT_EQ(plan_from_menu({"4", "Ann", "Bob", "3", "2"}), "Ann, here: HOTSEAT board=gomoku :Bob");
  EXPECT_EQ(plan_from_menu({"2", "Ann", "4", "", "10", ""}),
            "Ann, here: PLAY computer=hard board=7x6x4");
  EXPECT_EQ(plan_from_menu({"2", "Ann", "4", "4x4x5", "4 X 4 X 4", "10", ""}),
            "Ann, here: PLAY computer=hard board=4x4x4");
  rooms = {listing("den", true)};
  EXPECT_EQ(plan_from_menu({"1", "Ann", "2"}), "Ann, 10.0.0.1:7133: PLAY room=den");
}

TEST_F(Setup, GomokuIsOfferedAnEvenOpeningAndTheComputerAChoiceOfWhoBegins) {
  EXPECT_EQ(plan_from_menu({"1", "Ann", "1", "3", ""}),
            "Ann, hosting: PLAY board=gomoku opening=even");
  EXPECT_THAT(asked.back().note, HasSubstr("whoever begins can force a win"));
  EXPECT_EQ(plan_from_menu({"2", "Ann", "3", "1", "6", "2"}),
            "Ann, here: PLAY computer=6 board=gomoku opening=even first=O");
  EXPECT_EQ(plan_from_menu({"2", "Ann", "1", "4", "3"}), "Ann, here: PLAY computer=medium first=X");
}

TEST_F(Setup, TheLevelsShowTheHighestBeatenOnThatBoardAndStartAtTheNext) {
  beaten = {message::Beaten{Rules{}, level_numbered(2)},
            message::Beaten{Rules::ultimate(), level_numbered(6)}};
  EXPECT_EQ(plan_from_menu({"2", "Ann", "2", "", ""}), "Ann, here: PLAY computer=7 board=ultimate");
  EXPECT_EQ(asked.at(3).note, "Your best win without help: level 6.");
}

TEST_F(Setup, TheLevelsStartAtTheLastChoiceOnlyUntilItIsBeaten) {
  beaten = {message::Beaten{Rules{}, level_numbered(5)}};
  memory["last-level"] = "Level 2";
  EXPECT_THAT(plan_from_menu({"2", "Ann", "1", "", ""}), HasSubstr("computer=6"));
  memory["last-level"] = "Level 8";
  EXPECT_THAT(plan_from_menu({"2", "Ann", "1", "", ""}), HasSubstr("computer=8"));
}

TEST_F(Setup, TheWayBackToAnOrganisersTournamentNamesIt) {
  save("TOURNAMENT cup");
  plan_from_menu({"1"});
  EXPECT_THAT(asked.at(0).choices.at(0).detail, testing::StartsWith("cup at "));
}

TEST_F(Setup, AGameOfTheHistoryIsReviewedAndTriedAgainFromTheLosersLastMove) {
  Pair{core}.play("1 4 2 5 3");
  EXPECT_EQ(plan_from_menu({"6", "1", "Review 2", "3"}),
            "Bob, here: PLAY computer=3 first=X from=a1a2b1");
  EXPECT_EQ(asked.back().note, "You make move 4 for X, whose marks become O.");
}

TEST_F(Setup, FindingSomeoneTakesTheirOpeningUnlessOneWasNamed) {
  rooms = {listing("den", true)};
  rooms[0].board = Rules::gomoku();
  rooms[0].opening = Opening::even;
  EXPECT_THAT(plan(meet, find), EndsWith("PLAY room=den board=gomoku opening=even"));
  meet.opening = Opening::none;
  find.board = Rules::gomoku();
  EXPECT_THAT(plan(meet, find), EndsWith("PLAY board=gomoku"));
}

TEST_F(Setup, ASavedGameIsNotTakenForOneThatBeginsElsewhere) {
  save("PLAY computer=easy from=b2");
  at_server.name = "Ann";
  EXPECT_THAT(plan(request::Computer{Level::easy}, at_server), EndsWith("computer=easy"));
  EXPECT_THAT(plan(request::Computer{.level = Level::easy, .start = {.from = {{1, 1}}}}, at_server),
              EndsWith("again"));
}

TEST_F(Setup, TheMenuRemembersTheLastChoices) {
  const auto first = plan_from_menu({"2", "", "4", "9x9x5", "7", "3"});
  EXPECT_EQ(plan_from_menu({"", "", "", "", "", ""}), first);
}

TEST_F(Setup, TheOpenSessionAndTheServerOfTheEveningComeFirst) {
  state = {.way_back = client::Choice{"Back"}, .server = Address{"ann", 9}};
  EXPECT_EQ(plan_from_menu({""}), "back");
  EXPECT_EQ(plan_from_menu({std::nullopt}), "back");
  EXPECT_EQ(plan_from_menu({"2", "Bob", "", ""}), "Bob, ann:9: PLAY");
}

TEST_F(Setup, ASeatThatHasLapsedIsNotOfferedButStillTried) {
  save("PLAY");
  saved[0].has_lapsed = true;
  EXPECT_THAT(plan_from_menu({"1", "Ann", "2", ""}), EndsWith("PLAY again"));
  EXPECT_EQ(asked.at(0).choices.at(0).label, "Play a friend");
}

TEST_F(Setup, FindingTakesAnyBoardUnlessOneWasNamedOrAScriptCanHaveTheClassic) {
  rooms = {listing("den", true)};
  rooms[0].board = Rules::gomoku();
  EXPECT_THAT(plan(meet, find), EndsWith("PLAY room=den board=gomoku"));
  rooms.push_back(listing("attic", true));
  EXPECT_THAT(plan(meet, find, false), EndsWith("PLAY room=attic"));
  find.board = Rules::ultimate();
  EXPECT_THAT(plan(meet, find), EndsWith("PLAY board=ultimate"));
}

TEST_F(Setup, AMistypedHostIsAskedForAgain) {
  EXPECT_EQ(plan_from_menu({"1", "Ann", "3", "typo", "host", ""}), "Ann, host:7133: PLAY");
  EXPECT_EQ(asked.at(4).error, "Cannot find it.");
  EXPECT_EQ(asked.at(4).draft, "typo");
}

TEST_F(Setup, ASavedSeatIsTheMenusFirstRow) {
  save("PLAY room=den");
  saved[0].host.port = 9000;
  EXPECT_EQ(plan_from_menu({""}), "Ann, 10.0.0.1:7133: PLAY room=den again");
  EXPECT_EQ(port, 9000);
  EXPECT_EQ(plan_from_menu({"2", "", "1", ""}), "login, hosting: PLAY");
}

TEST_F(Setup, TheSameCommandTakesASavedSeatBackUnasked) {
  save("HOTSEAT :Bob");
  save("PLAY room=den clock=5");
  save("PLAY computer=easy");
  EXPECT_THAT(plan(request::Meet{RoomName::parse("den"), Seconds{5}}, at_server),
              EndsWith("clock=5 again"));
  EXPECT_THAT(plan(meet, find), EndsWith("clock=5 again"));
  EXPECT_THAT(plan(request::Hotseat{"Bob"}, at_server), EndsWith(":Bob again"));
  EXPECT_THAT(plan(request::Computer{Level::easy}, at_server), EndsWith("easy again"));
  EXPECT_TRUE(asked.empty());
}

TEST_F(Setup, AnotherCommandLeavesItAlone) {
  save("PLAY room=den");
  servers[0].address = {"10.0.0.2", 7133};
  const request::Meet den{RoomName::parse("den")};
  const client::Preferences ann{.server = at_server.server, .name = "Ann"};
  for (const auto& [request, preferences] :
       std::vector<std::pair<client::Request, client::Preferences>>{
           {meet, find},
           {den, {.server = hosting.server, .name = "Ann"}},
           {den, {.server = {servers[0].address}, .name = "Ann"}},
           {meet, ann},
           {den, {.server = ann.server, .name = "Bob"}},
           {den, {.server = ann.server, .name = "Ann", .board = Rules::gomoku()}},
           {request::Meet{RoomName::parse("attic")}, ann},
           {request::Computer{Level::easy}, ann},
           {request::Watch{*den.room}, ann}}) {
    EXPECT_THAT(plan(request, preferences), testing::Not(EndsWith("again")));
  }
}

TEST_F(Setup, APersonIsAskedAgainForARefusedName) {
  answers = {"computer (HARD)", "Ann"};
  hosting.name = repeated("x", 25);
  EXPECT_EQ(plan(meet, hosting), "Ann, hosting: PLAY");
  EXPECT_THAT(asked.at(0).error, HasSubstr("24 characters"));
  EXPECT_EQ(asked.at(0).draft, repeated("x", 25));
  EXPECT_THAT(asked.at(1).error, HasSubstr("belongs to the computer"));
}

TEST_F(Setup, AScriptIsNot) {
  EXPECT_EQ(plan(meet, hosting, false), "login, hosting: PLAY");
  hosting.name = "";
  EXPECT_THROW(plan(meet, hosting, false), UsageError);
}

TEST_F(Setup, FindingJoinsTheOnlyWaitingRoom) {
  rooms = {listing("den", true), listing("busy", false)};
  EXPECT_EQ(plan(meet, find), "Ann, 10.0.0.1:7133: PLAY room=den");
  meet.clock = Seconds{5};
  EXPECT_EQ(plan(meet, find), "Ann, 10.0.0.1:7133: PLAY clock=5");
  EXPECT_TRUE(asked.empty());
}

TEST_F(Setup, FindingSomeoneWhoNamedNoRoomAsksAsTheyDidSoThatTheyMeetAgain) {
  rooms = {{.room = RoomName::parse("r1").value(),
            .waiting = true,
            .clock = Seconds{30},
            .open_to_anyone = true}};
  EXPECT_EQ(plan(meet, find), "Ann, 10.0.0.1:7133: PLAY clock=30");
}

TEST_F(Setup, FindingOffersAChoiceOfServersAndOfRooms) {
  servers.push_back({.address = {"10.0.0.2", 9000}});
  rooms = {listing("one", true), listing("two", true)};
  answers = {"2", "2"};
  EXPECT_EQ(plan(meet, find), "Ann, 10.0.0.2:9000: PLAY room=two");
  EXPECT_THROW(plan(meet, find, false), Failure);
}

TEST_F(Setup, TheLastServerIsSuggested) {
  memory["last-server"] = "last";
  EXPECT_EQ(plan_from_menu({"1", "", "3", "", ""}), "login, last:7133: PLAY");
}

TEST_F(Setup, EachGameOnThisMachineGetsItsFile) {
  for (const char* row : {"1", "2", "4"}) {
    plan_from_menu({row, "", "", "", ""});
    EXPECT_EQ(location.data_file, "/host.db");
  }
  plan_from_menu({"1", "", "2", ""});
  EXPECT_EQ(location.data_file, "");
}

TEST_F(Setup, TheMenuLeadsToHoldingATournamentAndToEnteringAnOpenOne) {
  EXPECT_THAT(plan_from_menu({"3", "1", "no good", "Lunch", "", "", ""}),
              HasSubstr("hosting: TOURNAMENT lunch"));
  core.player("Teacher").ask("TOURNAMENT cup board=ultimate");
  core.player("Teacher").ask("TOURNAMENT begun entrants=2 computers=easy,medium board=gomoku");
  EXPECT_EQ(plan_from_menu({"3", "2", "", "Ann"}), "Ann, 10.0.0.1:7133: ENTER cup board=ultimate");
  EXPECT_EQ(plan_from_menu({"3", "2", "2", "Ann"}), "Ann, 10.0.0.1:7133: ENTER begun board=gomoku");
  EXPECT_EQ(asked.at(asked.size() - 2).choices.at(1).label, "begun (has begun)");
}

TEST_F(Setup, ATournamentIsSetUpByQuestionsWithTermsThatSuitPeople) {
  EXPECT_EQ(
      plan_from_menu({"3", "1", "", "3", "", ""}),
      "login, hosting: TOURNAMENT cup board=gomoku clock=30 games=1 pause=3 minutes=30 hold=3600");
  EXPECT_EQ(asked.at(4).title, "How long do you have?");
  EXPECT_THAT(
      asked.back().note,
      testing::ContainsRegex("games for each player, in about [0-9]+ minutes.*is a default"));
}

TEST_F(Setup, EachTermCanBeChangedAndTheEstimateFollows) {
  EXPECT_EQ(plan_from_menu({"3", "2", "1", "", "1", "5", "0", " 25", "2", "6", "3", "3", "4", "2",
                            "5", std::nullopt, "1"}),
            "login, 10.0.0.1:7133: TOURNAMENT cup clock=30 games=2 pause=3 hold=3600");
  EXPECT_EQ(asked.at(7).error, "Type a number from 1 to 1440.");
  EXPECT_EQ(asked.at(8).choices.at(1).label, "Time: 25 minutes");
  EXPECT_THAT(asked.back().note, testing::StartsWith("4 games for each player"));
}

TEST_F(Setup, TheListForARemovalStartsAtTheRowAndLeavesOutThoseRemoved) {
  const client::Table table{
      .heading = {.name = *TournamentName::parse("cup")},
      .rows = {{.name = "Bob", .removed = true}, {.name = "Cy"}, {.name = "Di"}}};
  answers = {""};
  EXPECT_EQ(ask_whom_to_remove(*this, table, 2), "Di");
  EXPECT_EQ(asked.at(0).choices.size(), 2);
}

TEST_F(Setup, TheRatingsLeadToAPlayersPage) {
  Pair{core}.play("1 4 2 5 3");
  EXPECT_THROW(plan_from_menu({"7", "1", "1", "2", "3", "nobody", std::nullopt, "7", "1", "2"}),
               client::BackedOut);
  EXPECT_EQ(asked.at(3).choices.at(0).label, "1516  Ann");
  EXPECT_EQ(pages.at(0).rating.rating, 1484);
  EXPECT_EQ(pages.at(0).progress.front().rating, 1500);
  EXPECT_EQ(pages.at(0).opponents.at(0).opponent, "Ann");
  EXPECT_EQ(asked.at(6).error, "nobody has no rated game at Classic.");
  EXPECT_EQ(asked.back().error, "Nobody has a rating at Ultimate yet.");
}

TEST_F(Setup, TheSameCommandTakesATournamentUpAgain) {
  save("TOURNAMENT cup games=4");
  request::Organise organise{std::get<command::Organise>(saved[0].entry)};
  EXPECT_THAT(plan(organise, at_server), EndsWith("again"));
  organise.command.terms.games = 2;
  EXPECT_THAT(plan(organise, at_server), EndsWith("again"));
  organise.command.tournament = TournamentName::parse("mug").value();
  EXPECT_THAT(plan(organise, at_server), testing::Not(EndsWith("again")));
}

TEST_F(Setup, TheSameCommandTakesAnEntryBack) {
  save("ENTER cup");
  at_server.name = "Ann";
  EXPECT_THAT(plan(request::Enter{*TournamentName::parse("cup")}, at_server),
              EndsWith("ENTER cup again"));
  EXPECT_THAT(plan(request::Enter{*TournamentName::parse("mug")}, at_server),
              EndsWith("ENTER mug"));
}

TEST_F(Setup, AnyRecordedNameCanBeSearchedFor) {
  for (const std::string& name : {repeated("x", 24) + " (2)", std::string{"Computer (hard)"}}) {
    asked.clear();
    EXPECT_THROW(plan_from_menu({"6", "1", "1", name}), client::BackedOut);
    EXPECT_EQ(asked.at(4).title, "Games of " + name);
  }
}

TEST_F(Setup, WithNoOpenTournamentTheMenuSaysSo) {
  EXPECT_THROW(plan_from_menu({"3", "2"}), client::BackedOut);
  EXPECT_THAT(asked.at(2).note, HasSubstr("No tournament is open"));
}

TEST_F(Setup, PastGamesAreListedPageByPageAndByName) {
  Pair{core}.play("1 4 2 5 3");
  const Peer cy = core.player("Cy");
  cy.ask("HOTSEAT :Di");
  for (int game = 0; game < 50; ++game) cy.ask("RESIGN\nAGAIN");

  EXPECT_THROW(plan_from_menu({"6", "1", "52", "52", "2", "1", "ANN"}), client::BackedOut);
  EXPECT_EQ(looked_in.data_file, "/host.db");
  EXPECT_EQ(asked.at(2).choices.back().label, "Older games");
  EXPECT_THAT(asked.at(3).choices.back().label, EndsWith("Ann vs Bob"));
  EXPECT_EQ(shown.at(0).position()->moves, 5);
  EXPECT_EQ(asked.at(5).error, "It has expired.");
  EXPECT_EQ(asked.at(7).title, "Games of ANN");
  EXPECT_EQ(asked.at(7).choices.size(), 2);
}

}  // namespace
}  // namespace tictactoe::test
