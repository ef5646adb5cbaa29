#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <variant>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include "common/base/time.hpp"
#include "common/protocol/room_name.hpp"
#include "server/core/archive/store.hpp"

// SQLiteCpp, with the game's own types as values. What it adds throws StoreError.

namespace tictactoe::server {

/// Anyone may have edited the file, so what a row holds is checked before it is believed. A
/// constraint that refuses a row is the same trouble.
struct BadRow : StoreError {
  using StoreError::StoreError;
};

template <class Type>
concept Number = std::integral<Type> || (std::is_enum_v<Type> && !Spelled<Type>);

/// The value for one of a statement's named parameters.
struct Parameter {
  using Value = std::variant<std::monostate, std::int64_t, std::string>;

  Parameter(const char* name, const auto& given) : name{name}, value{value_of(given)} {}

  static Value value_of(Number auto number) { return static_cast<std::int64_t>(number); }
  static Value value_of(Spelled auto word) { return std::string{spell(word)}; }
  static Value value_of(std::string_view text) { return std::string{text}; }
  static Value value_of(const RoomName& name) { return name.str(); }
  static Value value_of(Rules board) { return board.name(); }
  static Value value_of(Seconds seconds) { return seconds.count(); }
  static Value value_of(Minutes minutes) { return minutes.count(); }
  template <class Type>
  static Value value_of(const std::optional<Type>& maybe) {
    return maybe ? value_of(*maybe) : Value{};
  }
  template <class Type>
  static Value value_of(const Type* maybe) {
    return maybe ? value_of(*maybe) : Value{};
  }

  const char* name;
  Value value;
};

/// A statement that is being run. When this goes, so does its hold on the database.
class Rows {
 public:
  explicit Rows(SQLite::Statement& statement) : statement_{&statement} {}

  bool next();
  bool has(const char* column) const { return !at(column).isNull(); }
  std::string text(const char* column) const { return at(column).getString(); }

  template <Number Type = std::int64_t>
  Type number(const char* column, Range range = {}) const {
    const std::int64_t found = at(column).getInt64();
    require(found >= range.min && found <= range.max, column);
    return static_cast<Type>(found);
  }

  template <Number Type = std::int64_t>
  std::optional<Type> optional_number(const char* column, Range range = {}) const {
    return has(column) ? std::optional{number<Type>(column, range)} : std::nullopt;
  }

  template <class Unit>
  std::optional<Unit> optional_duration(const char* column, Range range) const {
    return has(column) ? std::optional{Unit{number(column, range)}} : std::nullopt;
  }

  // For a million rows, finding each column by its name would take most of the time.
  std::int64_t number_at(int place) const { return statement_->getColumn(place).getInt64(); }
  std::string_view text_at(int place) const { return statement_->getColumn(place).getText(); }

  /// `parse` gives nothing for a text that is wrong.
  auto parsed(const char* column, const auto& parse) const {
    auto value = parse(text(column));
    require(value.has_value(), column);
    return *std::move(value);
  }

  template <Spelled Enum>
  Enum word(const char* column) const {
    return parsed(column, parse_word<Enum>);
  }

  static void require(bool holds, std::string_view what);

 private:
  struct Reset {
    void operator()(SQLite::Statement* statement) const { statement->tryReset(); }
  };

  SQLite::Column at(const char* column) const;

  std::unique_ptr<SQLite::Statement, Reset> statement_;
};

/// Runs `work` on one row. If someone has spoilt that, it is named in the log and holds up no
/// other.
void skip_if_bad(const Log& log, std::string_view table, Number auto id, const auto& work) try {
  work();
} catch (const BadRow& error) {
  log(LogLevel::warn, fmt::format("Row {} of {} is passed over: {}.", static_cast<std::int64_t>(id),
                                  table, error.what()));
}

/// A connection, for one thread at a time, that prepares each statement once.
class Database : public SQLite::Database {
 public:
  /// A file that exists, or `:memory:`.
  explicit Database(const std::string& path);

  /// `sql` and the parameters' names must be literals, as their addresses find them again.
  Rows query(const char* sql, std::initializer_list<Parameter> parameters = {});
  void run(const char* sql, std::initializer_list<Parameter> parameters = {}) {
    query(sql, parameters).next();
  }

  /// The first column of the first row, or 0.
  std::int64_t number(const char* sql, std::initializer_list<Parameter> parameters = {});

  /// The highest that a table with AUTOINCREMENT has ever had.
  std::int64_t last_id_of(std::string_view table) {
    return number("SELECT seq FROM sqlite_sequence WHERE name = :name", {{":name", table}});
  }

 private:
  struct Prepared {
    SQLite::Statement statement;
    std::unordered_map<const char*, int> indexes;  // SQLite's own search by name is slow
  };

  std::unordered_map<const char*, Prepared> statements_;
};

}  // namespace tictactoe::server
