#include "client/core/lookup/replay.hpp"
#include "client/view/narration.hpp"
#include "client/view/screens/screens.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/test_server.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;

message::PastGame past_game(const std::string& rest) {
  return std::get<message::PastGame>(
      parse_message("GAME id=7 at=0 board=classic moves=1 " + rest).value());
}

TEST(PastGames, AResultSaysWhoWonAndWhyTheOtherWasLate) {
  for (const auto& [keys, words] :
       {std::pair{"winner=X by=line o=Ann x=Bob", "Bob won."},
        {"winner=X by=forfeit o=Ann x=Bob", "Bob won. Ann left the game."},
        {"winner=X by=forfeit tournament=cup o=Ann x=Bob",
         "Bob won. Ann was out of the tournament."},
        {"winner=X by=forfeit laid=1 tournament=cup o=Ann x=Bob",
         "The game was not played. Ann was out of the tournament."},
        {"winner=X by=timeout cause=away laid=1 tournament=cup o=Ann x=Bob",
         "The game was not played. Ann had lost the connection."},
        {"winner=none by=full o=Ann x=Bob", "A draw."},
        {"winner=none by=forfeit o=Ann x=Bob", "Both had withdrawn, so both lost."},
        {"winner=O by=timeout cause=away o=Ann x=Bob",
         "Ann won on time. Bob had lost the connection."},
        {"winner=X by=timeout cause=taken o=Ann x=Bob",
         "Bob won on time. Ann tried a cell that was taken (error taken)."},
        {"winner=X by=resign o=Ann x=Cy%20vs%20Di", "Cy vs Di won by resignation."}}) {
    EXPECT_EQ(client::result_of(past_game(keys)), words);
  }
}

TEST(PastGames, EachMistakeHasItsWords) {
  for (const auto& [cause, words] : {std::pair{"wrong-small", "wrong small board"},
                                     {"bad-cell", "cell that does not exist"},
                                     {"stale", "another position"},
                                     {"late", "answered late"},
                                     {"too-long", "too long"},
                                     {"not-your-turn", "out of turn"},
                                     {"unknown-command", "command that does not exist"},
                                     {"bad-argument", "wrong form"},
                                     {"yet-to-come", "refused (error yet-to-come)"}}) {
    const auto game = past_game(std::string{"winner=O by=timeout cause="} + cause);
    EXPECT_THAT(client::result_of(game), HasSubstr(words));
  }
}

TEST(PastGames, AListNamesTheTournamentAndSaysIfItIsCutShort) {
  client::GameList list{{past_game("winner=X by=line tournament=cup o=Ann x=Bob")}, false};
  EXPECT_THAT(game_list(list), testing::EndsWith("Ann vs Bob  Bob won.  (cup)\n"));
  list.may_have_more = true;
  EXPECT_THAT(game_list(list), HasSubstr("games.csv"));
}

TEST(PastGames, AListMarksAGameThatWasHelped) {
  EXPECT_THAT(
      game_list(client::GameList{{past_game("winner=X by=line helped=yes o=Ann x=Bob")}, false}),
      testing::EndsWith("Bob won.  (helped)\n"));
}

TEST(PastGames, AReplayShowsItsMoveAndTheResultAtAnySize) {
  TestServer server;
  const Pair pair{server, "PLAY board=gomoku"};
  pair.play("a1 o15 h8");
  pair.bob.ask("RESIGN");
  client::Replay replay{{.id = 1,
                         .board = Rules::gomoku(),
                         .moves = 3,
                         .winner = Mark::o,
                         .by = Ending::resign,
                         .names = {"Ann", "Bob"}}};
  for (const auto& line : pair.ann.ask("REPLAY 1 moves=all"))
    replay.apply(parse_message(line).value());
  replay.step(client::Step::back);
  client::Point scroll;
  for (const client::Size size : {client::Size{40, 14}, {80, 24}, {200, 60}}) {
    EXPECT_THAT(as_text(replay_screen(replay, scroll, size)),
                testing::AllOf(HasSubstr("Ann (O) vs Bob (X)"), HasSubstr("Move 2 of 3: X at o15."),
                               HasSubstr("Ann won by resignation.")));
  }
}

}  // namespace
}  // namespace tictactoe::test
