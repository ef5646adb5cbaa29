#include <fmt/format.h>

#include "common/protocol/csv.hpp"
#include "server/web/site.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

server::WebReply download(TestServer& server, std::string_view target) {
  return server::Site{*server.core, {}, [](auto, auto) {}}.answer({"GET", target});
}

TEST(Spreadsheets, NoPartOfANameBeginsAFormula) {
  EXPECT_EQ(csv::text("x;=1+1;"), R"("x;'=1+1;")");
  EXPECT_EQ(csv::text("＝2+2"), R"("'＝2+2")");
  EXPECT_EQ(csv::text("a, \"@b"), R"("a, ""'@b")");
  EXPECT_EQ(csv::text("Mary-Jo = 1"), R"("Mary-Jo = 1")");
}

TEST(Spreadsheets, ANameStaysTextInAnyScript) {
  TestServer server;
  server.player("=1+1").ask("HOTSEAT :語, \"Bob\"\n5\n1\nRESIGN");
  EXPECT_EQ(download(server, "/games.csv").body,
            "\xEF\xBB\xBFid,time,board,o,x,first,winner,by,cause,tournament,moves\r\n"
            "1,2027-01-15T08:00:00Z,classic,\"'=1+1\",\"語, \"\"Bob\"\"\",O,X,resign,,,b2 a1\r\n");
}

TEST(Spreadsheets, ManyGamesComeInPiecesOldestFirst) {
  TestServer server;
  const Peer ann = server.player("Ann");
  ann.ask("HOTSEAT :Bob");
  for (int game = 0; game < 250; ++game) ann.ask("RESIGN\nAGAIN");
  const auto reply = download(server, "/games.csv");
  EXPECT_EQ(lines_of(reply.body).size(), 101);
  EXPECT_TRUE(reply.rest().value().bytes.starts_with("101,"));
  const auto last = reply.rest().value();
  EXPECT_TRUE(last.is_last);
  EXPECT_EQ(lines_of(last.bytes).size(), 50);
}

TEST(Spreadsheets, ADownloadStaysWithItsTournamentWhenAnotherTakesTheName) {
  TestServer server;
  const Peer teacher = server.player("Teacher");
  teacher.ask("TOURNAMENT cup entrants=3 pause=0 games=50 computers=easy,medium,perfect");
  server.pass(Seconds{1});
  const auto reply = download(server, "/games.csv?tournament=cup");
  teacher.ask("TOURNAMENT cup");
  EXPECT_EQ(lines_of(reply.rest().value().bytes).size(), 50);
}

TEST(Spreadsheets, ATournamentHasItsOwnGamesAndItsTable) {
  TestServer server;
  EXPECT_EQ(download(server, "/games.csv?tournament=cup").status, 404);
  EXPECT_EQ(download(server, "/standings.csv?x=1&Tournament=C%55P").status, 404);
  Pair{server}.play("1 4 2 5 3");
  server.player("@Cy").ask(
      "TOURNAMENT cup entrants=2 pause=0 computers=easy\nENTER cup\nRESIGN\nRESIGN");
  EXPECT_EQ(lines_of(download(server, "/games.csv?tournament=cup").body).size(), 3);
  EXPECT_EQ(download(server, "/standings.csv?x=1&Tournament=C%55P").body,
            "\xEF\xBB\xBFrank,name,points,won,drawn,lost,unplayed,withdrawn\r\n"
            "1,\"Computer (easy)\",2,2,0,0,0,\r\n2,\"'@Cy\",0,0,0,2,0,\r\n");
}

TEST(Spreadsheets, AFileSaysInItsNameThatItsTournamentIsNotPlayedOut) {
  TestServer server;
  const Peer teacher = server.player("Teacher");
  teacher.ask("TOURNAMENT cup");
  EXPECT_EQ(download(server, "/standings.csv?tournament=cup").file_name,
            "cup-standings-partial.csv");
  teacher.ask("CANCEL cup\nTOURNAMENT mug entrants=2 pause=0 computers=1,2");
  server.pass(Seconds{1});
  EXPECT_EQ(download(server, "/games.csv?tournament=cup").file_name, "cup-games-partial.csv");
  EXPECT_EQ(download(server, "/standings.csv?tournament=mug").file_name, "mug-standings.csv");
}

TEST(Spreadsheets, TheRatingsOfABoardHaveEveryPlayer) {
  TestServer server;
  for (int n = 0; n < 60; ++n) server.player(fmt::format("={}", n)).ask("PLAY computer=1\nRESIGN");
  const Lines rows = lines_of(download(server, "/ratings.csv").body);
  ASSERT_EQ(rows.size(), 62);
  EXPECT_EQ(rows.back(), R"(61,"'=0",1484,1)");
  EXPECT_EQ(download(server, "/ratings.csv?board=GOMOKU").body,
            "\xEF\xBB\xBFrank,name,rating,games\r\n");
  EXPECT_TRUE(download(server, "/ratings.csv").rest().value().is_last);
  EXPECT_EQ(download(server, "/ratings.csv?board=chess").status, 404);
}

TEST(Sgf, WhoeverBeginsIsBlackAndANameStaysText) {
  TestServer server;
  server.player("Ann").ask("HOTSEAT board=gomoku first=X from=h8 :B]b\\\na15\nRESIGN");
  EXPECT_EQ(
      download(server, "/game.sgf?id=1").body,
      "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[B\\]b\\\\]PW[Ann]DT[2027-01-15]RE[W+R]\n;B[hh]\n;W[ao])\n");
  server.player("Cy").ask("HOTSEAT :Di\nRESIGN");
  for (const char* target : {"/game.sgf?id=2", "/game.sgf?id=3", "/game.sgf"}) {
    EXPECT_EQ(download(server, target).status, 404) << target;
  }
}

TEST(QrCode, IsAPictureThatDoesNotHoldItsText) {
  TestServer server;
  const auto reply = download(server, "/qr.svg?text=%3Cscript%3E");
  EXPECT_THAT(reply.body, testing::HasSubstr(R"(viewBox="0 0 29 29")"));
  EXPECT_FALSE(reply.body.contains("script"));
  EXPECT_EQ(download(server, "/qr.svg?text=" + repeated("a", 301)).status, 400);
}

}  // namespace
}  // namespace tictactoe::test
