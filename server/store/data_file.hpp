#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/base/errors.hpp"
#include "common/text/player_text.hpp"
#include "server/core/base/shell.hpp"
#include "server/store/checkpointer.hpp"

// The data file as a file: who may write it, and its copies. All of this throws Failure, with the
// path and the cause.

namespace tictactoe::server {

/// Another server has the file, or it cannot be made. So there is nothing wrong with what it holds.
struct FileUnavailable : Failure {
  using Failure::Failure;
};

/// A database in a file that one server at a time writes.
class DataFile {
 public:
  /// Makes the file if it is missing, and leaves it untouched if it is unfit. One in an older
  /// format is converted, and a copy of it stays beside it.
  DataFile(const std::filesystem::path& path, const Log& log);
  DataFile(const DataFile&) = delete;
  DataFile& operator=(const DataFile&) = delete;
  ~DataFile();

  Database& database() { return *database_; }
  Checkpointer& checkpointer() { return *checkpointer_; }

 private:
  OpenFile lock_{nullptr, std::fclose};
  std::unique_ptr<Database> database_;
  std::optional<Checkpointer> checkpointer_;
};

/// A default file, or if another server keeps that for so long, the first that none has of
/// `NAME-2.db` and so on.
std::filesystem::path first_unused(const std::filesystem::path& file, Milliseconds patience = {});

/// Opens a file that a server may be writing, and changes nothing in it.
std::unique_ptr<Database> open_to_read(const std::filesystem::path& file);

// For --backup, --restore and --forget. Each says what it has done.
std::string back_up(const std::filesystem::path& file, const std::filesystem::path& copy);
std::string restore(const std::filesystem::path& file, const std::filesystem::path& copy);
std::string forget(const std::filesystem::path& file, const RecordedName& name, const Log& log);

}  // namespace tictactoe::server
