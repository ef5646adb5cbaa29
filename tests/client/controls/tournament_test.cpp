// What an organiser and an entrant type in plain mode.

#include "client/core/controls/instruction.hpp"
#include "tests/support/test_client.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Ann's client, joined to a real core.
struct InATournament : TestClient {
  explicit InATournament(std::string_view entry)
      : TestClient{{.identity = {Name::parse("Ann").value()},
                    .entry = parse_command(entry).value(),
                    .keeps_informed = true}} {}

  void exchange_lines() {
    hears(link.take());
    for (Lines lines = sent(); !lines.empty(); lines = sent()) {
      for (const auto& line : lines) hears(link.ask(line));
    }
  }

  void enter(std::string_view line) {
    follow(client::parse_instruction(line), session);
    exchange_lines();
  }

  Peer admit(const char* name) {
    Peer entrant = server.player(name);
    entrant.ask("ENTER cup");
    return entrant;
  }

  TestServer server;
  Peer link = server.connect();
};

struct TypingOrganiser : testing::Test, InATournament {
  TypingOrganiser() : InATournament{"TOURNAMENT cup"} {
    exchange_lines();
    for (const char* name : {"Bob", "Zoë", "Di"}) admit(name);
  }
};

TEST_F(TypingOrganiser, StartsAndCancels) {
  enter("Start");
  EXPECT_EQ(session.table().value().heading.status, TournamentStatus::running);
  enter("cancel");
  EXPECT_TRUE(session.table().value().heading.cancelled);
  enter("begin");
  EXPECT_THAT(refusals, ElementsAre(HasSubstr("start, table, watch NAME")));
}

TEST_F(TypingOrganiser, WatchesWhoeverIsInAGame) {
  enter("start");
  for (const char* line : {"watch", "watch ZOË"}) {
    enter(line);
    EXPECT_EQ(session.take_game_to_watch().value().room, session.table()->room_of(1).value());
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
  EXPECT_THAT(session.table().value().still_to_meet(), ElementsAre("Cy"));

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
  hears({"ERROR code=no-tournament verb=CROSSTABLE"});
  exchange_lines();
  ASSERT_TRUE(session.end());
  EXPECT_THAT(session.end()->failure, HasSubstr("no longer has the tournament"));
}

}  // namespace
}  // namespace tictactoe::test
