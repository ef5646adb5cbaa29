#include <fmt/format.h>

#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

struct Lobby : testing::Test {
  TestServer server;
  Peer ann = server.player("Ann");
  Peer bob = server.player("Bob");
  Peer cy = server.player("Cy");
};

TEST_F(Lobby, TheSecondToComeStartsTheGame) {
  EXPECT_THAT(ann.ask("PLAY"), are({"ROOM you=O", "SEAT mark=O status=here :Ann", "WAITING"}));
  EXPECT_THAT(ann.ask("5"), is("ERROR code=not-playing"));
  EXPECT_THAT(bob.ask("PLAY"),
              are({"ROOM you=X", "SEAT :Ann", "SEAT :Bob", "STATE game=1 turn=O"}));
  EXPECT_THAT(ann.take(), are({"SEAT mark=X :Bob", "STATE :Ann's turn now!"}));
  EXPECT_THAT(cy.ask("PLAY"), are({"ROOM you=O", "SEAT", "WAITING"}));
}

TEST_F(Lobby, WhoeverLeavesTheQueueIsNeverPaired) {
  ann.ask("PLAY\nLEAVE");
  bob.ask("PLAY");
  bob.drop();
  EXPECT_THAT(cy.ask("PLAY"), are({"ROOM you=O", "SEAT :Cy", "WAITING"}));
}

TEST_F(Lobby, OnlyEqualClocksArePaired) {
  ann.ask("PLAY clock=30");
  EXPECT_THAT(bob.ask("PLAY"), are({"ROOM you=O", "SEAT", "WAITING"}));
  EXPECT_THAT(cy.ask("PLAY clock=30"),
              are({"ROOM clock=30", "SEAT :Ann", "SEAT", "STATE left=30000"}));
}

TEST_F(Lobby, ANamedRoomKeepsItsClockAndTakesNoStranger) {
  ann.ask("PLAY room=den clock=30");
  EXPECT_THAT(cy.ask("PLAY clock=30\nLEAVE"), are({"ROOM you=O", "SEAT", "WAITING", "CLOSED"}));
  EXPECT_THAT(bob.ask("PLAY room=DEN clock=5"),
              are({"ROOM you=X clock=30", "SEAT", "SEAT", "STATE"}));
  EXPECT_THAT(cy.ask("PLAY room=den"), is("ERROR code=room-full"));
}

TEST_F(Lobby, AMadeUpRoomThatIsJoinedByNameLeavesTheQueue) {
  const auto room = std::get<message::Room>(parse_message(ann.ask("PLAY").at(0)).value()).room;
  EXPECT_TRUE(fits(bob.ask("PLAY room=" + room.str()).at(0), "ROOM you=X"));
  EXPECT_THAT(cy.ask("PLAY"), are({"ROOM you=O", "SEAT", "WAITING"}));
}

TEST_F(Lobby, AWatcherCanWaitWithTheFirstPlayer) {
  ann.ask("PLAY room=den");
  EXPECT_THAT(cy.ask("WATCH den"), are({"ROOM", "SEAT :Ann", "WAITING"}));
  bob.ask("PLAY room=den");
  EXPECT_THAT(cy.take(), are({"SEAT :Bob", "STATE"}));
}

TEST_F(Lobby, ListsWaitingRoomsFirstAndEachKindOldestFirst) {
  ann.ask("PLAY room=one");
  const Pair two{server, "PLAY room=two"};
  cy.ask("PLAY room=three");
  bob.ask("PLAY room=one");
  server.watcher("two");
  EXPECT_EQ(server.core->lobby().waiting_on_classic(), 1);
  EXPECT_THAT(server.connect().ask("LIST"), are({"LISTING room=three status=waiting :Cy",
                                                 "LISTING room=one status=playing :Ann vs Bob",
                                                 "LISTING room=two watchers=1", "END rooms=3"}));
}

TEST_F(Lobby, AListingSaysOnWhatTermsToJoin) {
  ann.ask("PLAY room=den clock=30");
  bob.ask("PLAY clock=5");
  EXPECT_THAT(
      cy.ask("LIST"),
      testing::ElementsAre("LISTING room=den status=waiting watchers=0 clock=30 o=Ann :Ann",
                           testing::EndsWith(" clock=5 open=anyone o=Bob :Bob"), "END rooms=2"));
  EXPECT_THAT(cy.ask("PLAY clock=5\nLIST").at(5),
              testing::EndsWith(" clock=5 o=Bob x=Cy :Bob vs Cy"));
}

TEST_F(Lobby, ListsFiftyRoomsButCountsAll) {
  for (int n = 0; n < 60; ++n) server.player("Di").ask(fmt::format("PLAY room=r{}", n));
  const Lines answer = ann.ask("LIST");
  EXPECT_EQ(answer.size(), 51);
  EXPECT_EQ(answer.back(), "END rooms=60");
}

TEST_F(Lobby, ASecondNameKeepsTheToken) {
  EXPECT_THAT(ann.ask("NAME Anna"), is("WELCOME grace=60 token=" + ann.token + " :Anna"));
}

TEST_F(Lobby, CommandsOutOfPlaceAreRefused) {
  const Peer stray = server.connect();
  for (const char* line : {"PLAY", "HOTSEAT Bo", "WATCH den"}) {
    EXPECT_THAT(stray.ask(line), is("ERROR code=no-name")) << line;
  }
  for (const char* line : {"SAY hi", "LEAVE", "WATCH den"}) {
    EXPECT_THAT(ann.ask(line), is("ERROR code=no-room")) << line;
  }
  EXPECT_THAT(ann.ask("RESUME abc"), is("ERROR code=bad-argument verb=RESUME"));
}

TEST(Reserving, KeepsTheSeatForWhoeverNamesTheRoom) {
  TestServer server;
  const Peer ann = server.player("Ann");
  EXPECT_THAT(ann.ask("RESERVE"), is("ERROR code=not-playing"));
  const auto room = std::get<message::Room>(parse_message(ann.ask("PLAY").at(0)).value()).room;
  EXPECT_THAT(ann.ask("RESERVE\nRESERVE"), are({"WAITING", "WAITING"}));
  EXPECT_THAT(server.player("Cy").ask("PLAY"), are({"ROOM you=O", "SEAT", "WAITING"}));
  EXPECT_THAT(server.player("Bob").ask("PLAY room=" + room.str()),
              are({"ROOM you=X", "SEAT :Ann", "SEAT", "STATE"}));
  EXPECT_THAT(ann.ask("RESERVE"), is("ERROR code=game-running"));
}

}  // namespace
}  // namespace tictactoe::test
