// An organiser who comes back with a token that the server no longer knows.

#include "tests/support/test_client.hpp"

namespace tictactoe::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct ForgottenOrganiser : testing::Test, TestClient {
  ForgottenOrganiser()
      : TestClient{{.entry = parse_command("TOURNAMENT cup").value(), .interactive = true}, "old"} {
    receives({"HELLO protocol=1 release=3", "ERROR code=bad-token verb=RESUME",
              "WELCOME token=abc grace=60 :Ann"});
  }

  void finds(const std::string& keys) {
    EXPECT_THAT(sent(), are({"RESUME", "NAME"}));
    EXPECT_EQ(transport.followed, "FOLLOW table=cup");
    receives({"TOURNAMENT tournament=cup board=classic clock=10 games=2 entrants=0 total=2 " + keys,
              "END entrants=0"});
  }
};

TEST_F(ForgottenOrganiser, FollowsOneThatRunsAndQuitsWithoutCancelling) {
  finds("status=running played=1");
  EXPECT_THAT(notices, ElementsAre(HasSubstr("gone on without you")));
  session.quit();
  EXPECT_THAT(sent(), is("QUIT"));
}

TEST_F(ForgottenOrganiser, GetsTheTableOfOneThatHasEnded) {
  finds("status=finished played=2");
  EXPECT_TRUE(tournament().table().value().is_finished());
  EXPECT_THAT(sent(), nothing());
}

TEST_F(ForgottenOrganiser, OpensAnewOneThatNeverBegan) {
  finds("status=finished reason=cancelled played=0");
  EXPECT_THAT(sent(), is("TOURNAMENT cup"));
  receives(
      {"TOURNAMENT tournament=cup board=classic clock=10 games=2 entrants=0 played=0 total=0 "
       "status=open",
       "END entrants=0"});
  EXPECT_TRUE(tournament().is_in_charge());
}

TEST_F(ForgottenOrganiser, OpensAnewOneThatIsGone) {
  sent();
  receives({"ERROR code=no-tournament verb=FOLLOW"});
  EXPECT_THAT(sent(), is("TOURNAMENT cup"));
}

TEST_F(ForgottenOrganiser, DoesNotTakeATableThatCannotBeReadForNone) {
  sent();
  receives({"ERROR code=unavailable verb=FOLLOW :It cannot be read."});
  EXPECT_THAT(sent(), nothing());
  ASSERT_TRUE(session.end());
  EXPECT_EQ(session.end()->failure, "It cannot be read.");
}

}  // namespace
}  // namespace tictactoe::test
