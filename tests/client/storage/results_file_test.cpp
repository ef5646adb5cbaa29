#include "client/storage/results_file.hpp"

#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "common/base/errors.hpp"
#include "common/protocol/csv.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/temporary_folder.hpp"

namespace tictactoe::test {
namespace {

TEST(ResultsFile, ReplacesTheEarlierResultsOnlyIfThereIsRoom) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "results.csv";
  const auto text = [&] { return (std::ostringstream{} << std::ifstream{path}.rdbuf()).str(); };
  const client::Table table{.heading = {.name = TournamentName::parse("cup").value()}};
  std::ofstream{path} << "last week";
  {
    const FullDisk disk{20};
    EXPECT_THROW(client::write_results(path, table), Failure);
  }
  EXPECT_EQ(text(), "last week");
  client::write_results(path, table);
  EXPECT_EQ(text(), csv::standings({}));
}

}  // namespace
}  // namespace tictactoe::test
