#include <fmt/format.h>

#include "client/view/drawing/text_layout.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/words.hpp"
#include "tests/support/keyboard_client.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using client::Size;
using testing::HasSubstr;

/// An organiser, who is shown the tables of a real core.
struct TableScreen : testing::Test, KeyboardClient {
  TableScreen() : KeyboardClient{"TOURNAMENT cup"} {
    invitation.add_way("tictactoe", {"192.168.1.20", 7133}, 7134, session.entry());
    is_welcomed();
    receives(teacher.ask("TOURNAMENT cup pause=0"));
  }

  void admit(const std::string& name) {
    entrants.emplace_back(server.player(name)).ask("ENTER cup");
  }

  void look() {
    receives(teacher.ask("CROSSTABLE cup"));
    sent();
  }

  void begin() {
    for (const char* name : {"Bob", "Cy", "語語語", "Di", "Ed"}) admit(name);
    teacher.ask("START cup");
    entrants[0].ask("RESIGN");
    entrants[4].ask("LEAVE");
    look();
  }

  void keys(std::initializer_list<client::Input> inputs) {
    for (const auto& input : inputs) press(input);
  }

  client::Canvas screen(Size size) {
    return game_screen({session, controls, invitation, now, scroll}, size);
  }

  TestServer server;
  Peer teacher = server.player("Ann");
  std::vector<Peer> entrants;
  client::Invitation invitation;
  client::Point scroll;
};

TEST_F(TableScreen, WhileOpenItShowsHowToEnterAndWhoIsIn) {
  admit("Bob");
  admit("Cy");
  look();
  expect_screen("table-open-80x24", screen({80, 24}));
  keys({U'S'});
  EXPECT_THAT(sent(), is("START cup"));
}

TEST_F(TableScreen, TheMenuIsToldHowItEndedAndNotOfTheGoodbye) {
  begin();
  teacher.ask("CANCEL cup");
  look();
  const auto line_for = [&](const client::SessionEvent& event) {
    return client::line_for_menu(event, session.room());
  };
  EXPECT_THAT(line_for(client::TableChanged{std::nullopt, *session.known_table()}),
              testing::StartsWith("Cancelled"));
  EXPECT_EQ(line_for(parse_message("BYE reason=quit :Goodbye.").value()), "");
}

TEST_F(TableScreen, ANoticeGoesWhenTheTournamentEnds) {
  begin();
  controls.on_event(client::Notice{"You are back."}, session.room());
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("You are back."));
  teacher.ask("CANCEL cup");
  look();
  EXPECT_THAT(as_text(screen({80, 24})), testing::Not(HasSubstr("You are back.")));
}

TEST_F(TableScreen, ThatTooFewAreInIsSaidOnlyUntilAnotherComes) {
  admit("Bob");
  look();
  keys({U's'});
  receives(teacher.ask("START cup"));
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("at least two"));
  admit("Cy");
  look();
  EXPECT_THAT(as_text(screen({80, 24})), testing::Not(HasSubstr("at least two")));
}

TEST_F(TableScreen, TheCodeOfALongLinkStillFitsTheUsualWindow) {
  invitation.pages = {"http://192.168.178.123:7134/?tournament=class-7b"};
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("▀▀▀"));
}

TEST_F(TableScreen, WhileRunningItShowsWhoPlaysWhom) {
  begin();
  expect_screen("table-running-80x24", screen({80, 24}));
  expect_screen("table-running-40x14", screen({40, 14}));
  EXPECT_THAT(table_text(*tournament().table()), HasSubstr("1 of 12 games played."));
}

TEST_F(TableScreen, MarksFreePointsEarlyLeaversAndWhoHasFinished) {
  receives(
      {"TOURNAMENT tournament=cup status=running board=classic clock=10 games=2 played=9 total=12",
       ("STANDING rank=1 points=3.5 won=3 drawn=1 lost=0 unplayed=2 entrant=1 status=away "
        "results=0/0 due=0 :Bob"),
       ("STANDING rank=2 points=1 won=1 drawn=0 lost=1 unplayed=0 entrant=2 status=away "
        "results=0/0 "
        "due=2 :Cy"),
       ("STANDING rank=3 points=0 won=0 drawn=0 lost=0 unplayed=0 withdrawn=yes annulled=yes "
        "entrant=3 status=withdrawn results=0/0 due=0 :Di"),
       "END entrants=3"});
  expect_screen("table-leavers-80x24", screen({80, 24}));
  expect_screen("table-leavers-40x14", screen({40, 14}));
  EXPECT_EQ(table_text(*tournament().table()),
            R"(Tournament cup: Classic, 10 s a move, 2 games a pair.
 # Name Points  Won Drawn Lost Free
 1 Bob     3.5    3     1    0    2  finished
 2 Cy        1    1     0    1    0  away
 3 Di        0    0     0    0    0  withdrawn
Free: points from unplayed games.
Di left with under half of their games played, so none counts.
This table is partial.
9 of 12 games played.
)");
}

TEST_F(TableScreen, WithATimeLimitItShowsGamesTheTimeLeftAndTheSlowest) {
  receives(
      {("TOURNAMENT tournament=cup status=running board=gomoku opening=even clock=30 games=1 "
        "played=3 total=6 minutes=30 left=725 due=2 each=3 estimate=6"),
       ("STANDING rank=1 won=2 drawn=0 lost=0 entrant=1 status=here results=0/0 due=1 awaits=2 "
        "pace=2400 :Bob"),
       ("STANDING rank=2 won=1 drawn=0 lost=1 entrant=2 status=here room=r1 results=0/0 due=2 "
        "pace=14200 :Cy"),
       "STANDING rank=3 won=0 drawn=0 lost=1 entrant=3 status=here room=r1 results=0/0 due=1 :Di",
       ("STANDING rank=4 won=0 drawn=0 lost=1 withdrawn=yes removed=yes entrant=4 status=withdrawn "
        "results=0/0 pace=29000 :Ed"),
       "END entrants=4"});
  now += Seconds{10};
  expect_screen("table-limited-80x24", screen({80, 24}));
  expect_screen("table-limited-40x14", screen({40, 14}));
}

TEST_F(TableScreen, ASleepingOneSaysWhoIsMissing) {
  receives({"TOURNAMENT tournament=cup status=running board=classic clock=10 games=2 paused=yes",
            "STANDING rank=1 entrant=1 status=away results=0/0 due=0 :Bob",
            "STANDING rank=1 entrant=2 status=away results=0/0 due=2 :Cy",
            "STANDING rank=1 entrant=3 status=here results=0/0 due=2 :Di", "END entrants=3"});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("Still missing: Cy."));
  receives(
      {"TOURNAMENT tournament=cup status=open board=classic clock=10 games=2 paused=yes "
       "organiser=Ms%20Lee",
       "END entrants=0"});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("Still missing: Ms Lee, its organiser."));
}

TEST_F(TableScreen, ACancelledOneIsPartial) {
  begin();
  teacher.ask("CANCEL cup");
  look();
  EXPECT_THAT(as_text(screen({40, 14})), HasSubstr("Partial"));
}

TEST_F(TableScreen, TheInvitationCanBeShownToALatecomer) {
  begin();
  keys({U'i'});
  EXPECT_THAT(as_text(screen({80, 24})),
              testing::AllOf(HasSubstr("--enter cup"), HasSubstr("▀▀▀")));
  keys({client::Key::escape});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("playing Cy"));
}

TEST_F(TableScreen, NoOneKeyRemovesAnybody) {
  begin();
  keys({client::Key::down, U'x'});
  EXPECT_THAT(sent(), nothing());
  EXPECT_EQ(session.take_request(), client::SessionRequest::remove_entrant);
  EXPECT_EQ(tournament().removal().row, 1);
}

TEST_F(TableScreen, APausedOneSaysSoAndCanBeStarted) {
  begin();
  Lines lines = teacher.ask("CROSSTABLE cup");
  lines.at(0) += " paused=yes";
  receives(lines);
  for (const Size size : {Size{40, 14}, {80, 24}})
    EXPECT_THAT(as_text(screen(size)),
                testing::AllOf(HasSubstr("is paused"), HasSubstr("go on now")));
  EXPECT_THAT(table_text(*tournament().table()), HasSubstr("is paused"));
  keys({U's'});
  EXPECT_THAT(sent(), is("START cup"));
}

TEST_F(TableScreen, ANoticeStaysUntilTheNextResult) {
  begin();
  controls.on_event(client::Notice{"You are back."}, session.room());
  look();
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("You are back."));
  entrants[2].ask("RESIGN");
  look();
  EXPECT_THAT(as_text(screen({80, 24})), testing::Not(HasSubstr("You are back.")));
}

TEST_F(TableScreen, TheChosenRowIsWatched) {
  begin();
  keys({client::Key::up, client::Key::down, U'w'});
  EXPECT_EQ(tournament().take_game_to_watch().value().room,
            tournament().table()->room_of(1).value());
}

TEST_F(TableScreen, CancellingAndQuittingTakeAYes) {
  begin();
  keys({U'c', U'n', U'q', U'q', U'y', U's'});
  EXPECT_THAT(sent(), nothing());
  keys({U'c'});
  EXPECT_THAT(as_text(screen({80, 24})), HasSubstr("Cancel the tournament?"));
  keys({U'y'});
  EXPECT_THAT(sent(), is("CANCEL cup"));
}

TEST_F(TableScreen, SixtyFourLongNamesFitAtAnySize) {
  for (int n = 0; n < 64; ++n) admit(fmt::format("{:02}{}", n, repeated("語", 22)));
  for (const char* stage : {"PING", "START cup", "CANCEL cup"}) {
    teacher.ask(stage);
    look();
    keys({client::RowClick{63}});
    for (const Size size : {Size{40, 14}, {41, 60}, {79, 15}, {200, 14}, {200, 80}}) {
      const auto text = as_text(screen(size));
      for (const auto& row : lines_of(text))
        ASSERT_EQ(client::width_of(row), size.width + 2) << text;
      EXPECT_TRUE(text.contains("esc menu")) << text;
      EXPECT_TRUE(text.contains(tournament().table()->is_open() ? "64 in" : "63語")) << text;
    }
  }
}

}  // namespace
}  // namespace tictactoe::test
