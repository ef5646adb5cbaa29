#include "server/store/database.hpp"

#include <sqlite3.h>

#include <fmt/format.h>

#include "common/base/overloaded.hpp"
#include "common/text/unicode.hpp"

namespace tictactoe::server {
namespace {

constexpr int milliseconds_for_a_lock = 2000;

int open_flags() {
  // Counting its memory takes a lock at each allocation. That can be changed only before any use.
  [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  return SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
}

}  // namespace

bool Rows::next() try { return statement_->executeStep(); } catch (const SQLite::Exception& error) {
  if (error.getErrorCode() == SQLITE_CONSTRAINT) throw BadRow{error.what()};
  throw StoreError{error.what()};
}

SQLite::Column Rows::at(const char* column) const try {
  return statement_->getColumn(column);
} catch (const SQLite::Exception&) {
  throw StoreError{fmt::format("no such column: {}", column)};
}

void Rows::require(bool holds, std::string_view what) {
  if (!holds) throw BadRow{fmt::format("no server has written its {}", what)};
}

Database::Database(const std::string& path)
    : SQLite::Database{path, open_flags(), milliseconds_for_a_lock} {
  createFunction("fold_case", 1, true, nullptr,
                 [](sqlite3_context* call, int, sqlite3_value** arguments) {
                   const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(*arguments));
                   const std::string folded = fold_case(text ? text : "");
                   sqlite3_result_text(call, folded.c_str(), -1, SQLITE_TRANSIENT);
                 });
}

Rows Database::query(const char* sql, std::initializer_list<Parameter> parameters) try {
  auto known = statements_.find(sql);
  if (known == statements_.end()) known = statements_.emplace(sql, Prepared{{*this, sql}}).first;
  SQLite::Statement& statement = known->second.statement;
  for (const Parameter& parameter : parameters) {
    int& index = known->second.indexes[parameter.name];
    if (index == 0) index = statement.getIndex(parameter.name);
    std::visit(Overloaded{[&](std::monostate) { statement.bind(index); },
                          [&](const auto& value) { statement.bind(index, value); }},
               parameter.value);
  }
  return Rows{statement};
} catch (const SQLite::Exception& error) {
  throw StoreError{error.what()};
}

std::int64_t Database::number(const char* sql, std::initializer_list<Parameter> parameters) {
  Rows rows = query(sql, parameters);
  return rows.next() ? statements_.at(sql).statement.getColumn(0).getInt64() : 0;
}

}  // namespace tictactoe::server
