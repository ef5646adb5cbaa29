#include <array>

#include "client/core/controls/instruction.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/words.hpp"
#include "tests/support/keyboard_client.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ann's client, joined to a real core.
struct InATournament : TestClient {
  explicit InATournament(std::string_view entry)
      : TestClient{client::SessionSettings{
            .entry = parse_command(entry).value(), .interactive = true, .may_number_name = true}} {}

  /// It goes on until a followed table has had the time to come.
  void exchange_lines() {
    for (int round = 0; round < 2; ++round) {
      do {
        peer.send_bytes(std::exchange(transport.sent, {}));
        receives(peer.take());
      } while (!transport.sent.empty());
      server.pass(Milliseconds{250});
    }
  }

  void enter(std::string_view line) {
    client::execute(line, session);
    exchange_lines();
  }

  Peer admit(const char* name) {
    Peer entrant = server.player(name);
    entrant.ask("ENTER cup");
    return entrant;
  }

  TestServer server;
  Peer peer = server.connect();
};

struct TypingOrganiser : testing::Test, InATournament {
  TypingOrganiser() : InATournament{"TOURNAMENT cup"} {
    exchange_lines();
    for (const char* name : {"Bob", "Zoë", "Di"}) admit(name);
  }
};

TEST_F(TypingOrganiser, StartsAndCancels) {
  enter("Start");
  EXPECT_EQ(tournament().table().value().heading.status, TournamentStatus::running);
  enter("cancel");
  EXPECT_TRUE(tournament().table().value().heading.cancelled);
  enter("begin");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("start, table, watch NAME")));
}

TEST_F(TypingOrganiser, WatchesWhoeverIsInAGame) {
  enter("start");
  for (const char* line : {"watch", "watch ZOË"}) {
    enter(line);
    EXPECT_EQ(tournament().take_game_to_watch().value().room,
              tournament().table()->room_of(1).value());
  }
  for (const char* line : {"watch Di", "watch Nobody"}) enter(line);
  EXPECT_EQ(refusals, Lines(2, "Choose an entrant who is in a game."));
}

TEST_F(TypingOrganiser, SeesTheTableAgain) {
  int requested = 0;
  listener = [&](const client::SessionEvent& event, const client::KnownRoom&) {
    requested += std::holds_alternative<client::TableRequested>(event);
  };
  enter("table");
  EXPECT_EQ(requested, 1);
}

TEST_F(TypingOrganiser, RemovesNobodyWithoutBeingAsked) {
  enter("remove nobody");
  EXPECT_THAT(refusals, ElementsAre("No entrant has that name."));
  EXPECT_FALSE(session.take_request());
  for (const auto& [line, name] : {std::pair{"Remove  zoë", "Zoë"}, {"remove", ""}}) {
    enter(line);
    EXPECT_EQ(session.take_request(), client::SessionRequest::remove_entrant);
    EXPECT_EQ(tournament().removal().name, name);
  }
  EXPECT_EQ(tournament().table().value().rows.size(), 3);
}

TEST_F(TypingOrganiser, IsToldOnceOfEachRemoval) {
  admit("Eve");
  enter("start");
  const client::Invitation invitation;
  std::string text;
  listener = [&](const client::SessionEvent& event, const client::KnownRoom& before) {
    text += narrate(event, before, {invitation});
  };
  for (const std::string name : {"Di", "Bob"}) {
    text.clear();
    tournament().remove(name);
    exchange_lines();
    EXPECT_THAT(text, testing::StartsWith(name + " was removed.\n"));
    EXPECT_EQ(text.find("removed"), text.rfind("removed"));
  }
}

TEST_F(TypingOrganiser, DownloadsOnlyOnceThereIsATable) {
  enter("download");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("no table to save")));
  enter("start");
  enter("download");
  EXPECT_EQ(session.take_request(), client::SessionRequest::download);
}

struct TypingEntrant : testing::Test, InATournament {
  TypingEntrant() : InATournament{"ENTER cup"} {}

  /// Bob and Cy have begun without her.
  void comes_late() {
    teacher.ask("TOURNAMENT cup games=1 minutes=30 clock=600");
    admit("Bob");
    admit("Cy");
    teacher.ask("START cup");
    exchange_lines();
  }

  /// The server gives her place up before she has dialled again.
  void stays_away_too_long(const char* meanwhile) {
    peer.drop();
    server.pass(Seconds{61});
    teacher.ask(meanwhile);
    loses_link();
    pass(Seconds{1});
    peer = server.connect();
    exchange_lines();
  }

  Peer teacher = server.player("Teacher");
};

TEST_F(TypingEntrant, WhoComesLateSeesForWhomSheWaitsAndWatchesThatGame) {
  comes_late();
  const client::Table& table = tournament().table().value();
  EXPECT_THAT(wait_of(table), testing::MatchesRegex("You wait for (Bob|Cy), who plays (Cy|Bob)."));
  enter("watch");
  EXPECT_EQ(tournament().take_game_to_watch().value().room, table.room_of(0).value());
}

TEST_F(TypingEntrant, CountsTheTimeDownByHerself) {
  comes_late();
  const client::Table& table = tournament().table().value();
  EXPECT_THAT(forecast_of(table.at(now + Minutes{18})), testing::StartsWith("12 minutes left"));
  EXPECT_THAT(forecast_of(table.at(now + Minutes{31})), testing::StartsWith("The time is up."));
}

TEST_F(TypingEntrant, IsToldOfHerRemoval) {
  comes_late();
  teacher.ask("REMOVE cup :Ann");
  server.pass(Seconds{1});
  exchange_lines();
  EXPECT_THAT(table_text(tournament().table().value()), testing::Not(HasSubstr("removed")));
  EXPECT_THAT(notices, ElementsAre(HasSubstr("has removed you")));
  EXPECT_TRUE(session.end());
}

TEST_F(TypingEntrant, WhoseTokenIsGoneTakesHerPlaceAgain) {
  comes_late();
  stays_away_too_long("PING");
  EXPECT_FALSE(session.end());
  EXPECT_THAT(notices, ElementsAre(HasSubstr("you enter again")));
  EXPECT_THAT(teacher.ask("STANDINGS cup"),
              testing::AllOf(testing::Contains(HasSubstr("entrants=3")),
                             testing::Each(testing::Not(HasSubstr("withdrawn")))));
}

TEST_F(TypingEntrant, WhoseTokenIsGoneIsToldWhyHerPlaceIsToo) {
  comes_late();
  stays_away_too_long("REMOVE cup :Ann");
  ASSERT_TRUE(session.end());
  EXPECT_THAT(session.end()->failure,
              testing::ContainsRegex("no longer in the tournament.*removed"));
}

/// Ann's game against Bob has begun, and nobody has moved.
struct SeatedEntrant : TypingEntrant {
  void begin(const std::string& terms) {
    listener = [this](const client::SessionEvent& event, const client::KnownRoom& before) {
      text += narrate(event, before, {.invitation = invitation, .for_person = true});
    };
    teacher.ask("TOURNAMENT cup games=1 clock=10 " + terms);
    exchange_lines();
    bob = admit("Bob");
    teacher.ask("START cup");
    exchange_lines();
  }

  Peer bob;
  client::Invitation invitation;
  std::string text;
};

TEST_F(SeatedEntrant, IsNotToldThatARemovedOpponentHasLeft) {
  begin("");
  teacher.ask("REMOVE cup :Bob");
  exchange_lines();
  EXPECT_THAT(text, HasSubstr("Bob is out of the tournament. Ann wins!\nBob is no longer in"));
}

TEST_F(SeatedEntrant, WinsNoUnplayedGameWithinATimeLimit) {
  begin("minutes=30");
  bob.ask("LEAVE");
  exchange_lines();
  EXPECT_THAT(text, HasSubstr("Bob is out of the tournament. The game counts for nobody."));
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex("you. 1|wins!")));
}

TEST_F(SeatedEntrant, LosesNoneEitherByQuitting) {
  begin("minutes=30");
  enter("quit");
  EXPECT_THAT(text,
              testing::EndsWith("Ann is out of the tournament. The game counts for nobody.\n"));
}

TEST(WatcherOfATournament, IsToldOfAWinOnlyIfItSurelyCounts) {
  for (const auto& [status, keys, text] :
       {std::array{"away grace=60", "moves=0 by=timeout", "Bob was away. The game was not played."},
        {"here", "moves=0 by=forfeit", "Bob is out of the tournament. The game was not played."},
        {"here", "moves=1 by=forfeit", "Bob is out of the tournament. Ann wins!"},
        {"here", "moves=0 by=timeout", "On time."},
        {"away grace=60", "moves=1 by=timeout", "On time."}}) {
    TestClient cy{{.entry = parse_command("WATCH den").value(), .interactive = true}};
    cy.is_seated(ann_to_start, "watcher tournament=cup");
    cy.receives({std::string{"SEAT mark=X status="} + status + " :Bob",
                 std::string{"STATE game=1 cells=.../.../... winner=O "} + keys + " :On time."});
    EXPECT_EQ(cy.session.room().state->text, text);
  }
}

TEST_F(TypingEntrant, KnowsWhoIsStillToMeetAndCannotLead) {
  teacher.ask("TOURNAMENT cup");
  exchange_lines();
  admit("Bob");
  admit("Cy");
  const Peer di = admit("Di");
  teacher.ask("START cup");
  di.ask("LEAVE");
  exchange_lines();
  enter("resign");
  server.pass(Seconds{3});
  exchange_lines();
  enter("resign");
  EXPECT_THAT(own_place_in(tournament().table().value()), HasSubstr("Still to meet: Cy."));

  for (const char* line : {"cancel", "n"}) enter(line);
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("Only the organiser"), HasSubstr("resign, table")));
}

TEST_F(TypingEntrant, IsToldWhichBoardToName) {
  teacher.ask("TOURNAMENT cup board=ultimate");
  exchange_lines();
  ASSERT_TRUE(session.end());
  EXPECT_EQ(session.end()->failure, "That tournament plays Ultimate. Give --board ultimate.");
}

TEST_F(TypingEntrant, LeavesIfTheServerHasLostTheTournament) {
  teacher.ask("TOURNAMENT cup");
  exchange_lines();
  receives({"ERROR code=no-tournament verb=FOLLOW"});
  exchange_lines();
  ASSERT_TRUE(session.end());
  EXPECT_THAT(session.end()->failure, HasSubstr("no longer has the tournament"));
}

TEST_F(TypingEntrant, FollowsTheTableOnlyBetweenGames) {
  teacher.ask("TOURNAMENT cup");
  exchange_lines();
  EXPECT_EQ(transport.followed, "FOLLOW table=cup");
  admit("Bob");
  teacher.ask("START cup");
  exchange_lines();
  EXPECT_EQ(transport.followed, "FOLLOW");
  EXPECT_EQ(left_for_entrant(tournament().table().value()), "You have 2 games to finish.");
}

TEST_F(TypingEntrant, ANameThatMayBeNumberedTakesTheFirstFreeNumber) {
  teacher.ask("TOURNAMENT cup");
  admit("ANN");
  admit("Ann 2");
  exchange_lines();
  const client::Table& table = tournament().table().value();
  EXPECT_EQ(table.rows.at(table.own_row.value()).name, "Ann 3");
}

TEST(EntrantWithALongName, MakesRoomForItsNumber) {
  FakeTransport transport;
  client::Link link{
      transport, {Name::parse(repeated("語", 24)).value()}, client::Retry::until_quit, {}};
  client::TournamentSession session{
      link,
      {.entry = parse_command("ENTER cup").value(), .may_number_name = true},
      [](const auto&, const auto&) {}};
  transport.events = {
      client::Transport::Received{"HELLO protocol=1 release=3\nWELCOME token=abc grace=60\nERROR "
                                  "code=name-taken verb=ENTER\n"}};
  session.update({});
  EXPECT_EQ(lines_of(transport.sent).back(), "NAME " + repeated("語", 22) + " 2");
}

TEST(EntrantWithAChosenName, IsRefusedIfItIsTaken) {
  TestClient ann{"ENTER cup"};
  ann.is_welcomed();
  ann.receives({"ERROR code=name-taken verb=ENTER :It is taken."});
  ASSERT_TRUE(ann.session.end());
  EXPECT_EQ(ann.session.end()->failure, "It is taken.");
}

/// Ann comes back to her game after a restart, and Bob has not.
struct PausedEntrant : testing::Test, KeyboardClient {
  PausedEntrant() : KeyboardClient{"ENTER cup"} {
    is_seated(state, "O clock=10 tournament=cup");
    receives({"BYE reason=shutdown resume=60"});
    pass(Milliseconds{500});
    listener = [this](const client::SessionEvent& event, const client::KnownRoom& before) {
      text += narrate(event, before, {invitation});
    };
    is_welcomed();
    receives({"ROOM room=den you=O clock=10 tournament=cup", away, state});
    receives({heading + " paused=yes", "END entrants=0"});
  }

  std::string screen(client::Size size) {
    return as_text(game_screen({session, controls, invitation, now, scroll}, size));
  }

  std::string state = "STATE game=1 moves=0 cells=.../.../... turn=O left=10000";
  std::string away = "SEAT mark=X status=away grace=60 :Bob";
  std::string heading = "TOURNAMENT tournament=cup status=running board=classic clock=10 games=2";
  std::string text;
  client::Invitation invitation;
  client::Point scroll;
};

TEST_F(PausedEntrant, IsToldSoAndSeesNoCountdown) {
  EXPECT_EQ(transport.followed, "FOLLOW table=cup");
  EXPECT_THAT(text, testing::AllOf(HasSubstr("Bob is away.\n"), HasSubstr("is paused")));
  for (const client::Size size : {client::Size{40, 14}, {80, 24}}) {
    EXPECT_THAT(screen(size),
                testing::AllOf(HasSubstr("is paused"), HasSubstr("away"),
                               testing::Not(testing::ContainsRegex("[0-9] s left|away [0-9]+ s"))));
  }
}

TEST_F(PausedEntrant, SeesTheClocksAgainWhenItGoesOn) {
  pass(Seconds{5});
  receives({away, state, heading, "END entrants=0"});
  EXPECT_THAT(text, testing::EndsWith("The tournament goes on.\n"));
  EXPECT_THAT(text.substr(text.find("is paused")), HasSubstr("10 seconds left."));
  EXPECT_THAT(screen({80, 24}), testing::AllOf(HasSubstr("away 60 s"), HasSubstr("10 s left"),
                                               testing::Not(HasSubstr("paused"))));
  EXPECT_EQ(transport.followed, "FOLLOW");
}

}  // namespace
}  // namespace tictactoe::test
