#include "server/brain/brain.hpp"

#include "tests/support/lines.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

const auto a_move = MatchesRegex("[0-9]+,[0-9]+");
const auto an_error = StartsWith("ERROR ");

/// Its clock moves by a step each time that it is read.
struct Gomocup : testing::Test {
  Lines answers(std::string_view lines) {
    Lines all;
    for (const auto& line : lines_of(lines)) {
      if (auto answer = brain.answer(line)) all.push_back(std::move(*answer));
    }
    return all;
  }

  Clock::duration time_for_a_move_after(std::string_view info) {
    answers("START 15\n" + std::string{info});
    const Time began = now;
    EXPECT_THAT(answers("TURN 2,2"), ElementsAre(a_move));
    return now - began - 2 * step;  // less the readings before and after the search
  }

  Time now;
  Clock::duration step = Seconds{1};
  server::Brain brain{[this] { return now += step; }, 7133};
};

TEST_F(Gomocup, PlaysAGameByTheMandatoryCommands) {
  EXPECT_THAT(
      answers("ABOUT\nSTART 20\nINFO game_type 1\nBEGIN\nTURN 0,0\n\nDANCE"),
      ElementsAre(HasSubstr(R"(name="tictactoe")"), "OK", a_move, a_move, StartsWith("UNKNOWN")));
  EXPECT_FALSE(brain.has_ended());
  EXPECT_THAT(answers("END"), nothing());
  EXPECT_TRUE(brain.has_ended());
}

TEST_F(Gomocup, TakesAnyStonesInAnyOrderCaseAndSpacing) {
  EXPECT_THAT(answers("rectstart 12, 8\nboard\n11,7,2\n11, 5, 2\n0,0,1\n11,6,2\n11,4 ,2\ndone"),
              ElementsAre("OK", "11,3"));
}

TEST_F(Gomocup, AnUnknownCommandOfSeveralLinesGetsOneAnswer) {
  const auto unknown = StartsWith("UNKNOWN");
  EXPECT_THAT(answers("START 15\nSWAP2BOARD\n7,7\n8, 7\n-1,-1\nDONE\nSWAP2BOARD\ndone\nTURN 7,7"),
              ElementsAre("OK", unknown, unknown, a_move));
  EXPECT_THAT(answers("yxboard\n1,1,1\nDONE\nYXSTOP\nDANCE\nRESTART\nDONE"),
              ElementsAre(unknown, unknown, unknown, "OK", unknown));
}

TEST_F(Gomocup, ABoardOfAContinuousGameIsRefusedForItsRule) {
  EXPECT_THAT(answers("START 15\nINFO rule 2\nBOARD\n1,1,3\nDONE"),
              ElementsAre("OK", HasSubstr("Only rule 0")));
}

TEST_F(Gomocup, TakesBackAndRestarts) {
  answers("START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE");
  EXPECT_THAT(answers("TAKEBACK 4,0\nTAKEBACK 4,0\nTURN 9,9\nRESTART\nTURN 4,0"),
              ElementsAre("OK", an_error, "4,0", "OK", a_move));
}

TEST_F(Gomocup, ABadLineGetsAnErrorAndChangesNothing) {
  for (const char* early : {"BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 0,0", "BOARD\n0,0,1\nDONE"}) {
    EXPECT_THAT(answers(early), ElementsAre(an_error)) << early;
  }
  answers("START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE\nTAKEBACK 4,0");
  for (const char* bad :
       {"START 4", "START 21", "START", "START 9x9", "RECTSTART 9", "RECTSTART 4,4", "TURN 15,0",
        "TURN -1,3", "TURN 0,0", "TURN 7", "TURN 1,2,3", "TURN 99999999999,1", "TAKEBACK x",
        "BOARD\n1,1,1\n1,1,2\nDONE", "BOARD\n1,1,3\nDONE", "BOARD\n1,15,1\nDONE",
        "BOARD\n1\nDONE"}) {
    EXPECT_THAT(answers(bad), ElementsAre(an_error)) << bad;
  }
  EXPECT_THAT(answers("TURN 9,9"), ElementsAre("4,0"));
}

TEST_F(Gomocup, AFullBoardHasNoMove) {
  std::string stones = "RECTSTART 5,3\nBOARD\n";
  for (int n = 0; n < 15; ++n) {
    stones += std::to_string(n % 5) + ',' + std::to_string(n / 5) + (n % 2 == 0 ? ",1\n" : ",2\n");
  }
  EXPECT_THAT(answers(stones + "DONE"), ElementsAre("OK", an_error));
}

TEST_F(Gomocup, AnotherRuleOrTooLittleMemoryIsRefusedAtTheNextMove) {
  EXPECT_THAT(answers("INFO rule 4\nSTART 15\nBEGIN\nINFO rule 1\nTURN 1,1\nINFO rule 0\nTURN 1,1"),
              ElementsAre("OK", an_error, an_error, a_move));
  EXPECT_THAT(answers("INFO max_memory 1000\nTURN 0,9\nINFO max_memory 0\nTURN 0,9"),
              ElementsAre(an_error, a_move));
}

TEST_F(Gomocup, KeepsTheTimeOfATurnAndOfTheMatch) {
  step = Milliseconds{10};
  const auto lasts = [](int least, int most) {
    return testing::AllOf(testing::Ge(Milliseconds{least}), testing::Le(Milliseconds{most}));
  };
  EXPECT_THAT(time_for_a_move_after("INFO timeout_turn 200"), lasts(170, 200));
  EXPECT_THAT(time_for_a_move_after("INFO timeout_match 2000"), lasts(70, 100));
  EXPECT_THAT(time_for_a_move_after("INFO time_left 1000"), lasts(30, 50));
  EXPECT_THAT(time_for_a_move_after("INFO time_left -5"), lasts(0, 10));
  EXPECT_THAT(time_for_a_move_after("INFO timeout_match 0\nINFO timeout_turn 0"), lasts(0, 10));
}

TEST(GomocupLimits, LeavesTheTablesWhatTheProgramDoesNotNeed) {
  server::GomocupLimits limits;
  limits.parse_info("max_memory 12000000");
  EXPECT_EQ(limits.bytes_for_tables(), 2'000'000);
  limits.parse_info("max_memory 350000000");
  EXPECT_EQ(limits.bytes_for_tables(), server::Engine::default_bytes);
  limits.parse_info("timeout_turn 40");
  EXPECT_EQ(limits.bytes_for_tables(), 8'000'000);
}

}  // namespace
}  // namespace tictactoe::test
