#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "client/core/setup/plan.hpp"
#include "client/core/tournament/table.hpp"
#include "common/cli/state_folder.hpp"

// The client itself writes these files: those in the user's state folder, and that of --csv.

namespace tictactoe::client {

inline std::string default_data_file() { return state_path("host.db"); }

/// Gives what was typed the last time, to be suggested again. It is empty if nothing is known.
std::string recall(const char* what);
void remember(const char* what, const std::string& line);

/// Each seat is a plan with a token, in a private file. A client locks its own for as long as it
/// lives, and the system unlocks it however the client ends. Without a folder that it can write, it
/// saves no seat.
class SeatFiles {
 public:
  explicit SeatFiles(std::filesystem::path folder) : folder_{std::move(folder)} {}
  SeatFiles(const SeatFiles&) = delete;
  SeatFiles& operator=(const SeatFiles&) = delete;
  ~SeatFiles() { unlock(); }

  /// Gives the seats that no client holds, the latest first, and deletes those that have lapsed.
  std::vector<Plan> abandoned() const;

  /// Makes the abandoned seat with this token ours. Gives false if another client was quicker.
  bool claim(const Plan& seat);

  /// Replaces the seat that this client has saved so far, or touches it if that is the same.
  void save(const Plan& seat);

  /// Notes that the seat was still held just now.
  void touch() const;

  bool has_seat() const { return lock_ >= 0; }
  void forget();

 private:
  void unlock();

  std::filesystem::path folder_;
  std::filesystem::path own_;
  std::string saved_;
  int lock_ = -1;
};

/// This leaves the file as it is, or missing. Like the next, it throws Failure with the cause.
void check_writable(const std::string& path);

void write_results(const std::string& path, const Table& table);

}  // namespace tictactoe::client
