// Latecomers, entrants who take their place again, and those whom the organiser removes.

#include "tests/support/test_tournament.hpp"

namespace tictactoe::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST_F(Tournament, ALatecomerPlaysEverybodyWhileThereIsRoom) {
  start("pause=0 games=1");
  const Peer di = server.player("Di");
  EXPECT_THAT(di.ask("ENTER cup"), are({"ENTERED", "ROOM you=X", "SEAT :Cy", "SEAT :Di", "STATE"}));
  EXPECT_THAT(ask("TOURNAMENTS"), are({"TOURNAMENT entrants=4 total=6 due=6 each=3", "END"}));

  teacher.ask("CANCEL cup\nTOURNAMENT mug entrants=2 computers=1,2");
  EXPECT_THAT(di.ask("ENTER mug"), is("ERROR code=entry-closed"));
  EXPECT_THAT(di.ask("ENTER cup"), is("ERROR code=entry-closed :That tournament is over."));
}

TEST_F(Tournament, OneWhoHasWithdrawnComesBackByNameFromAnywhere) {
  start("pause=0 games=1");
  ann.ask("5");
  bob.ask("RESIGN");
  ann.ask("QUIT");
  const Peer again = server.player("ann", "10.0.0.9");
  EXPECT_THAT(again.ask("ENTER cup"), is("ENTERED"));
  EXPECT_THAT(ask("STANDINGS cup"),
              Contains("STANDING rank=2 points=1 won=1 drawn=0 lost=1 unplayed=0 :Ann"));
}

TEST_F(Tournament, OneWhoIsAwayIsReplacedOnlyFromTheSameAddressAlsoInTheMiddleOfAGame) {
  start();
  ann.ask("5");
  EXPECT_THAT(server.player("Bob").ask("ENTER cup"), is("ERROR code=name-taken"));
  bob.drop();
  EXPECT_THAT(server.player("Bob", "10.0.0.9").ask("ENTER cup"), is("ERROR code=name-taken"));

  const Peer again = server.player("Bob");
  EXPECT_THAT(again.ask("ENTER cup"),
              are({"ENTERED", "ROOM you=X", "SEAT", "SEAT status=here", "STATE moves=1"}));
  EXPECT_THAT(server.resume(bob).take(), Contains(HasSubstr("bad-token")));
  EXPECT_THAT(again.ask("1"), is("STATE moves=2"));

  server.crash_and_start_again();
  EXPECT_THAT(server.resume(again).take(), Contains(HasSubstr("STATE game=1 moves=2")));
  EXPECT_THAT(server.player("Ann").ask("ENTER cup"), Contains(HasSubstr("STATE game=1 moves=2")));
  EXPECT_FALSE(ask("STANDINGS cup").front().contains("paused"));
}

TEST_F(Tournament, GamesAgainstOneWhoHadLeftAreVoidUnlessTheyComeBack) {
  start("pause=0 games=1");
  ann.ask("RESIGN");
  ann.ask("RESIGN\nQUIT");
  entrant("Di");
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("played=2 total=5"));
  server.crash_and_start_again();
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("played=2 total=5"));
  EXPECT_THAT(ask("CROSSTABLE cup").back(), "END entrants=4");
  EXPECT_THAT(ask("STANDINGS cup"), testing::Not(Contains(HasSubstr("withdrawn"))));

  entrant("Ann");
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("played=2 total=6"));
}

TEST_F(Tournament, ComingBackMakesNoVoidGameCount) {
  start("pause=0 games=1");
  ann.ask("RESIGN\nRESIGN\nQUIT");
  const Peer di = entrant("Di");
  teacher.ask("REMOVE cup :Ann");
  di.drop();
  server.resume(di);
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("total=5"));
}

TEST_F(Tournament, AStrangerWhoLooksInDoesNotKeepTheNameOfOneThatSleeps) {
  start();
  server.crash_and_start_again();
  const Peer di = entrant("Di");
  const Peer next = server.player("Teacher");
  EXPECT_THAT(next.ask("TOURNAMENT cup"), is("ERROR code=tournament-exists"));
  di.ask("QUIT");
  EXPECT_THAT(next.ask("TOURNAMENT cup"), are({"TOURNAMENT status=open", "END"}));
}

TEST_F(Tournament, TheOrganiserRemovesAnEntrantForGood) {
  start();
  ann.ask("5");
  bob.take();
  EXPECT_THAT(ann.ask("REMOVE cup :Bob"), is("ERROR code=not-allowed"));
  EXPECT_THAT(teacher.ask("REMOVE cup :Nobody"), is("ERROR code=no-entrant"));
  EXPECT_THAT(teacher.ask("REMOVE cup :bob"),
              are({"TOURNAMENT played=1 due=2", "STANDING :Ann", "STANDING :Cy",
                   "STANDING withdrawn=yes annulled=yes removed=yes :Bob", "END"}));
  EXPECT_THAT(bob.take(), are({"STATE winner=O by=forfeit", "CLOSED reason=match-over",
                               "FINISHED tournament=cup reason=removed"}));
  EXPECT_THAT(ann.take(), Contains(HasSubstr("CLOSED reason=opponent-left")));

  server.crash_and_start_again();
  EXPECT_THAT(server.player("BOB").ask("ENTER cup"), is("ERROR code=not-allowed"));
}

TEST_F(Tournament, OneWhoIsRemovedBeforeTheStartIsGoneAndLearnsSoOnComingBack) {
  teacher.ask("TOURNAMENT cup computers=7");
  ann = entrant("Ann");
  ann.drop();
  teacher.ask("REMOVE cup :Computer (level 7)");
  EXPECT_THAT(teacher.ask("REMOVE cup :Ann"), are({"TOURNAMENT entrants=0", "END"}));
  const Peer back = server.resume(ann);
  EXPECT_THAT(back.take(), Contains("FINISHED tournament=cup reason=removed"));
  EXPECT_THAT(back.ask("ENTER cup"), is("ERROR code=not-allowed"));
}

TEST_F(Tournament, AnOrganiserWhoAskedForItIsHeldBeyondTheGrace) {
  teacher.ask("TOURNAMENT cup hold=3600\nENTER cup");
  teacher.drop();
  server.pass(Minutes{59});
  const Peer back = server.resume(teacher);
  EXPECT_THAT(back.ask("STANDINGS cup"),
              are({"TOURNAMENT status=open entrants=0 organiser=Teacher", "END"}));
  back.drop();
  server.pass(Minutes{59});
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("status=open"));
  server.pass(Minutes{1});
  EXPECT_THAT(ask("TOURNAMENTS").front(), HasSubstr("reason=cancelled"));
}

TEST_F(Tournament, OneWhoHasGoneDelaysTheEndByOneGraceFromThen) {
  start("pause=0 games=1 clock=600");
  cy.drop();
  server.pass(Seconds{50});
  ann.ask("RESIGN");
  server.pass(Seconds{10});
  EXPECT_THAT(bob.take(), Contains("FINISHED tournament=cup"));
}

TEST_F(Tournament, TheTableSaysForWhomOneWaitsAndWhoIsSlow) {
  start("pause=0 clock=30");
  server.pass(Seconds{2});
  ann.ask("5");
  server.pass(Seconds{20});
  bob.ask("RESIGN");
  EXPECT_THAT(ask("CROSSTABLE cup"),
              are({"TOURNAMENT", "STANDING pace=2000 :Ann", "STANDING pace=20000 :Bob",
                   "STANDING awaits=2 :Cy", "END"}));
}

}  // namespace
}  // namespace tictactoe::test
