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
        hears(peer.take());
      } while (!transport.sent.empty());
      server.pass(Milliseconds{250});
    }
  }

  void enter(std::string_view line) {
    client::carry_out(line, session);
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
  int recalled = 0;
  listener = [&](const client::News& news, const client::KnownRoom&) {
    recalled += std::holds_alternative<client::TableRecalled>(news);
  };
  enter("table");
  EXPECT_EQ(recalled, 1);
}

struct TypingEntrant : testing::Test, InATournament {
  TypingEntrant() : InATournament{"ENTER cup"} {}

  Peer teacher = server.player("Teacher");
};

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
  hears({"ERROR code=no-tournament verb=FOLLOW"});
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
  ann.hears({"ERROR code=name-taken verb=ENTER :It is taken."});
  ASSERT_TRUE(ann.session.end());
  EXPECT_EQ(ann.session.end()->failure, "It is taken.");
}

/// Ann comes back to her game after a restart, and Bob has not.
struct PausedEntrant : testing::Test, KeyboardClient {
  PausedEntrant() : KeyboardClient{"ENTER cup"} {
    is_seated(state, "O clock=10 tournament=cup");
    hears({"BYE reason=shutdown resume=60"});
    pass(Milliseconds{500});
    listener = [this](const client::News& news, const client::KnownRoom& before) {
      text += narrate(news, before, {invitation});
    };
    is_welcomed();
    hears({"ROOM room=den you=O clock=10 tournament=cup", away, state});
    hears({heading + " paused=yes", "END entrants=0"});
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
                               testing::Not(testing::ContainsRegex("[0-9]s left|away [0-9]+s"))));
  }
}

TEST_F(PausedEntrant, SeesTheClocksAgainWhenItGoesOn) {
  pass(Seconds{5});
  hears({away, state, heading, "END entrants=0"});
  EXPECT_THAT(text, testing::EndsWith("The tournament goes on.\n"));
  EXPECT_THAT(text.substr(text.find("is paused")), HasSubstr("10 seconds left."));
  EXPECT_THAT(screen({80, 24}), testing::AllOf(HasSubstr("away 60s"), HasSubstr("10s left"),
                                               testing::Not(HasSubstr("paused"))));
  EXPECT_EQ(transport.followed, "FOLLOW");
}

}  // namespace
}  // namespace tictactoe::test
