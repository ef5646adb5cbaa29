#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>

#include "common/base/time.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite's C interface, with ownership, exceptions and statements that are prepared once.

namespace tictactoe::server {

struct SqlError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A statement that is being run. A row's columns are taken from left to right.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  void bind(std::int64_t number);
  void bind(std::string_view text);
  void bind(std::nullopt_t);
  template <class Value>
  void bind(const std::optional<Value>& value) {
    value ? bind(*value) : bind(std::nullopt);
  }

  /// Whether there is another row.
  bool next();

  /// Takes the column if it is NULL, and else leaves it.
  bool take_null();
  std::int64_t take_number();
  std::string take_text();

 private:
  void check(int status) const;

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;  // is reset, not freed
  int bound_ = 0;
  int taken_ = 0;
};

/// A connection, for one thread at a time. Everything throws SqlError.
class Sql {
 public:
  /// A file that exists, or `:memory:`.
  explicit Sql(const std::string& path);

  /// `statement` must be a literal, as its address finds it again.
  Rows query(const char* statement, const auto&... values) {
    Rows rows{prepared(statement)};
    (rows.bind(values), ...);
    return rows;
  }
  void run(const char* statement, const auto&... values) { query(statement, values...).next(); }

  /// The first column of the first row, or 0.
  std::int64_t number(const char* statement, const auto&... values) {
    Rows rows = query(statement, values...);
    return rows.next() ? rows.take_number() : 0;
  }

  /// Any number of statements, which are not kept.
  void script(const std::string& statements);

  /// All that `body` writes, or nothing if it throws.
  void in_transaction(const auto& body) {
    run("BEGIN IMMEDIATE");
    try {
      body();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

  void wait_for_locks(Milliseconds at_most);
  sqlite3* handle() { return connection_.get(); }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  sqlite3_stmt* prepared(const char* statement);
  void roll_back();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::unordered_map<const char*, Statement> statements_;
};

}  // namespace tictactoe::server
