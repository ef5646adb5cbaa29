#include "client/storage/seat_files.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "tests/support/full_disk.hpp"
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
  client::Plan seat{.server = {Address{"fd07::1", 9000}},
                    .name = Name::parse("Ann :Lee").value(),
                    .entry = parse_command("PLAY room=den clock=5").value(),
                    .takes_any_board = true,
                    .token = "abc"};
};

TEST_F(SeatFiles, ASeatCanBeHadOnlyWhileNoClientHoldsIt) {
  {
    auto first = client();
    first.save(seat);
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
  seat.server = {.hosts = true, .data_file = "/my games/host.db"};
  seat.host = {.bind = "::1",
               .port = 9000,
               .grace = Seconds{0},
               .web = false,
               .web_hosts = {"a.example", "b.example"}};
  seat.results_file = "/my class/results.csv";
  client().save(seat);
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
}

TEST_F(SeatFiles, OneOfVersionTwoStillOpens) {
  fs::create_directories(folder);
  std::ofstream{folder / "a1b2c3"} << "[fd07::1]:9000\nWELCOME token=abc grace=60 :Ann :Lee\n"
                                      "PLAY room=den clock=5\nHOST port=7133 web=on discovery=on\n";
  seat.grace = Seconds{60};
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
}

TEST_F(SeatFiles, AreTheOwnersAlone) {
  client().save(seat);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(file()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(SeatFiles, ANewTokenReplacesTheOld) {
  {
    auto ann = client();
    ann.save(seat);
    seat.token = "def";
    ann.save(seat);
  }
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
}

TEST_F(SeatFiles, AFullDiskLeavesTheSeatThatWasSaved) {
  client().save(seat);
  {
    const FullDisk disk{10};
    auto ann = client();
    ann.claim(seat);
    ann.save(seat);
  }
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
  EXPECT_EQ(std::distance(fs::directory_iterator{folder}, {}), 1);
}

TEST_F(SeatFiles, LapseAfterSevenDaysUnlessTouched) {
  {
    auto ann = client();
    ann.save(seat);
    age_by(std::chrono::days{30});
    ann.touch();
  }
  age_by(std::chrono::days{7} - std::chrono::minutes{1});
  EXPECT_THAT(client().abandoned(), ElementsAre(seat));
  age_by(std::chrono::minutes{2});
  EXPECT_THAT(client().abandoned(), IsEmpty());
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(SeatFiles, OneThatIsOlderThanItsGraceHasLapsed) {
  seat.grace = Seconds{60};
  client().save(seat);
  EXPECT_FALSE(client().abandoned().at(0).has_lapsed);
  age_by(std::chrono::minutes{2});
  EXPECT_TRUE(client().abandoned().at(0).has_lapsed);
}

TEST_F(SeatFiles, ADamagedFileOrFolderStopsNoGame) {
  client().save(seat);
  std::ofstream{file()} << "host\nWELCOME";
  EXPECT_THAT(client().abandoned(), IsEmpty());

  client::SeatFiles below_a_file{file() / "seats"};
  below_a_file.save(seat);
  EXPECT_THAT(below_a_file.abandoned(), IsEmpty());
}

}  // namespace
}  // namespace tictactoe::test
