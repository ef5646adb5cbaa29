#pragma once

#include <cstdio>
#include <filesystem>

#include "server/store/checkpointer.hpp"

namespace tictactoe::server {

/// A database in a file that one server at a time writes. Everything throws SqlError.
class DataFile {
 public:
  /// Makes the file if it is missing, and leaves it untouched if it is unfit.
  explicit DataFile(const std::filesystem::path& path);
  DataFile(const DataFile&) = delete;
  DataFile& operator=(const DataFile&) = delete;
  ~DataFile();

  Sql& sql() { return sql_; }
  std::timed_mutex& turn_to_write() { return checkpointer_->turn_to_write(); }

  /// Opens a file that a server may be writing.
  static Sql to_read(const std::filesystem::path& path);

 private:
  void check(const std::filesystem::path& path);

  // It closes last, as closing any descriptor of a file drops SQLite's own locks on it.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_;
  Sql sql_;
  std::optional<Checkpointer> checkpointer_;
};

}  // namespace tictactoe::server
