#include "server/store/sql.hpp"

#include <sqlite3.h>

namespace tictactoe::server {
namespace {

void throw_unless_fine(sqlite3* connection, int status) {
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
    throw SqlError{sqlite3_errmsg(connection)};
  }
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_{statement, sqlite3_reset} {}

void Rows::bind(std::int64_t number) {
  check(sqlite3_bind_int64(statement_.get(), ++bound_, number));
}

void Rows::bind(std::string_view text) {
  check(sqlite3_bind_text64(statement_.get(), ++bound_, text.empty() ? "" : text.data(),
                            text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(std::nullopt_t) { check(sqlite3_bind_null(statement_.get(), ++bound_)); }

bool Rows::next() {
  taken_ = 0;
  const int status = sqlite3_step(statement_.get());
  check(status);
  return status == SQLITE_ROW;
}

bool Rows::take_null() {
  if (sqlite3_column_type(statement_.get(), taken_) != SQLITE_NULL) return false;
  ++taken_;
  return true;
}

std::int64_t Rows::take_number() { return sqlite3_column_int64(statement_.get(), taken_++); }

std::string Rows::take_text() {
  const auto* text = sqlite3_column_text(statement_.get(), taken_++);
  return text ? reinterpret_cast<const char*>(text) : "";
}

void Rows::check(int status) const {
  throw_unless_fine(sqlite3_db_handle(statement_.get()), status);
}

Sql::Sql(const std::string& path) : connection_{nullptr, sqlite3_close} {
  // Counting its memory takes a lock at each allocation. Only the first call can change that.
  [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  const int status =
      sqlite3_open_v2(path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  throw_unless_fine(opened, status);
}

void Sql::script(const std::string& statements) {
  throw_unless_fine(handle(),
                    sqlite3_exec(handle(), statements.c_str(), nullptr, nullptr, nullptr));
}

void Sql::wait_for_locks(Milliseconds at_most) {
  sqlite3_busy_timeout(handle(), static_cast<int>(at_most.count()));
}

sqlite3_stmt* Sql::prepared(const char* statement) {
  if (const auto known = statements_.find(statement); known != statements_.end()) {
    return known->second.get();
  }
  sqlite3_stmt* made = nullptr;
  throw_unless_fine(handle(), sqlite3_prepare_v3(handle(), statement, -1, SQLITE_PREPARE_PERSISTENT,
                                                 &made, nullptr));
  statements_.emplace(statement, Statement{made, sqlite3_finalize});
  return made;
}

void Sql::roll_back() {
  if (!sqlite3_get_autocommit(handle())) run("ROLLBACK");  // some errors have done that already
}

}  // namespace tictactoe::server
