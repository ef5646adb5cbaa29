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

void write(const std::string& path, std::ios::openmode mode, const std::string& bytes) {
  std::ofstream file{path, mode};
  if (!(file << bytes << std::flush)) {
    throw Failure{fmt::format("Cannot write the results to {}: {}.", path,
                              std::generic_category().message(errno))};
  }
}

}  // namespace

void check_writable(const std::string& path) {
  std::error_code ignored;
  const bool was_there = exists(std::filesystem::symlink_status(path, ignored));
  write(path, std::ios::app, "");
  if (!was_there) std::filesystem::remove(path, ignored);
}

void write_results(const std::string& path, const Table& table) {
  write(path, std::ios::trunc, csv::standings(table.rows));
}

}  // namespace tictactoe::client
