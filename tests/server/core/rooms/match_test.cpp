#include "server/core/rooms/match.hpp"

#include "tests/support/test_server.hpp"

namespace tictactoe::server::match {
namespace {

template <class... Kinds>
bool reports(const Match::Answer& answer) {
  std::size_t n = 0;
  return answer && answer->size() == sizeof...(Kinds) &&
         (std::holds_alternative<Kinds>((*answer)[n++]) && ...);
}

struct MatchAlone : testing::Test {
  MatchAlone() { apply(Sit{Mark::o, PlayerId{1}, "Ann"}); }

  Match::Answer apply(const Action& action) { return match.apply(action, now, chance); }

  test::FixedChance chance;
  Time now;
  Match match{{.clock = Seconds{10}}};
  const Sit bob{Mark::x, PlayerId{2}, "Bob"};
  const Move centre{Mark::o, {.cell = Cell{1, 1}}};
};

TEST_F(MatchAlone, ReportsWhatHappensInOrder) {
  EXPECT_TRUE((reports<SeatFilled, GameStarted>(apply({Sit{Mark::x, Level::easy, "Computer"}}))));
  EXPECT_TRUE((reports<Moved, ComputerToMove>(apply(centre))));
  EXPECT_TRUE(reports<GameEnded>(apply(GiveUp{Mark::o, Ending::resign})));
  EXPECT_TRUE(reports<GameStarted>(apply(Again{Mark::o})));
}

TEST_F(MatchAlone, ACopyIsEqualUntilACommandIsAccepted) {
  apply(bob);
  const Match before = match;
  for (const Action& refused :
       std::vector<Action>{bob, Again{Mark::o}, Move{Mark::x, centre.move}}) {
    EXPECT_FALSE(apply(refused));
    EXPECT_EQ(match, before);
  }
  apply(centre);
  EXPECT_NE(match, before);
}

TEST_F(MatchAlone, TimesOutOnlyAtItsDeadline) {
  apply(bob);
  EXPECT_TRUE(reports<>(apply(TimeOut{})));
  now = match.deadline();
  EXPECT_TRUE(reports<GameEnded>(apply(TimeOut{})));
  EXPECT_EQ(match.record().score.wins.x, 1);
  EXPECT_EQ(match.deadline(), never);
}

}  // namespace
}  // namespace tictactoe::server::match
