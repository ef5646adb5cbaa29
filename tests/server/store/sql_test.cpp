#include "server/store/sql.hpp"

#include <gtest/gtest.h>

namespace tictactoe::test {
namespace {

TEST(Sql, ATransactionThatFailsLeavesNothingAndTheNextOneWorks) {
  server::Sql sql{":memory:"};
  sql.script("CREATE TABLE numbers (n UNIQUE)");
  const auto insert = [&](std::int64_t first, std::int64_t second) {
    sql.in_transaction([&] {
      for (const auto n : {first, second}) sql.run("INSERT INTO numbers VALUES (?)", n);
    });
  };
  EXPECT_THROW(insert(1, 1), server::SqlError);
  insert(2, 3);
  EXPECT_EQ(sql.number("SELECT sum(n) FROM numbers"), 5);
}

}  // namespace
}  // namespace tictactoe::test
