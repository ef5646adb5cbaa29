#include "client/storage/results_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "common/base/errors.hpp"
#include "common/protocol/csv.hpp"

namespace tictactoe::client {
namespace {

namespace fs = std::filesystem;

/// Adds to the file. If that fails, it is cut back to what it had.
void append(const std::string& path, const std::string& bytes) {
  std::error_code no_plain_file;
  const auto old_size = fs::file_size(path, no_plain_file);
  if (std::ofstream{path, std::ios::app} << bytes << std::flush) return;
  const std::string cause = std::generic_category().message(errno);
  if (!no_plain_file) fs::resize_file(path, old_size, no_plain_file);
  throw Failure{fmt::format("Cannot write the results to {}: {}.", path, cause)};
}

}  // namespace

void check_writable(const std::string& path) {
  std::error_code ignored;
  const bool was_there = exists(fs::symlink_status(path, ignored));
  append(path, "");
  if (!was_there) fs::remove(path, ignored);
}

void write_results(const std::string& path, const Table& table) {
  const std::string bytes = csv::standings(table.rows);
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) {
    append(path, bytes);  // so that a full disk shows before the earlier results are gone
    fs::resize_file(path, 0, ignored);
  }
  append(path, bytes);
}

std::string download_results(const Table& table) {
  std::string name = csv::file_name(table.heading, "standings");
  std::error_code ignored;
  for (int number = 2; exists(fs::symlink_status(name, ignored)); ++number)
    name = csv::file_name(table.heading, fmt::format("standings-{}", number));
  write_results(name, table);
  return name;
}

}  // namespace tictactoe::client
