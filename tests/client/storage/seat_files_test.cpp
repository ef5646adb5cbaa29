#include "client/storage/seat_files.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "tests/support/temporary_folder.hpp"

namespace tictactoe::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

struct SeatFiles : testing::Test {
  client::SeatFiles client() const { return client::SeatFiles{folder}; }
  fs::path file() const {
    return fs::directory_iterator { folder } -> path();
  }

  void age_by(std::chrono::minutes age) const {
    fs::last_write_time(file(), fs::last_write_time(file()) - age);
  }

  TemporaryFolder state;
  fs::path folder = state.path() / "tictactoe/seats";
  client::KeptSeat seat{{Address{"fd07::1", 9000}},
                        Name::parse("Ann :Lee").value(),
                        parse_command("PLAY room=den clock=5").value(),
                        "abc",
                        Seconds{60}};
};

TEST_F(SeatFiles, ASeatCanBeHadOnlyWhileNoClientHoldsIt) {
  {
    auto first = client();
    first.keep(seat);
    EXPECT_THAT(client().abandoned(), IsEmpty());
    EXPECT_FALSE(client().claim(seat));
  }
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
  auto second = client();
  EXPECT_TRUE(second.claim(seat));
  client().forget();
  EXPECT_FALSE(client().claim(seat));
  second.forget();
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(SeatFiles, AHostsSeatNamesItsFilesAndHowItListens) {
  seat.venue = {.hosts = true, .data_file = "/my games/host.db"};
  seat.host = {.bind = "::1", .port = 9000, .grace = Seconds{0}, .web = false};
  seat.results_file = "/my class/results.csv";
  client().keep(seat);
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
}

TEST_F(SeatFiles, AreTheOwnersAlone) {
  client().keep(seat);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(file()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(SeatFiles, ANewTokenReplacesTheOld) {
  {
    auto ann = client();
    ann.keep(seat);
    seat.token = "def";
    ann.keep(seat);
  }
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
}

TEST_F(SeatFiles, LapseTenMinutesAfterTheGraceUnlessTouched) {
  {
    auto ann = client();
    ann.keep(seat);
    age_by(std::chrono::minutes{60});
    ann.touch();
  }
  age_by(std::chrono::minutes{5});
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
  age_by(std::chrono::minutes{7});
  EXPECT_THAT(client().abandoned(), IsEmpty());
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(SeatFiles, ADamagedFileOrFolderStopsNoGame) {
  client().keep(seat);
  std::ofstream{file()} << "host\nWELCOME";
  EXPECT_THAT(client().abandoned(), IsEmpty());

  client::SeatFiles below_a_file{file() / "seats"};
  below_a_file.keep(seat);
  EXPECT_THAT(below_a_file.abandoned(), IsEmpty());
}

}  // namespace
}  // namespace tictactoe::test
