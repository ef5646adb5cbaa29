#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "client/core/setup/plan.hpp"

namespace tictactoe::client {

/// Each seat is a plan with a token, in a private file. A client locks its own for as long as it
/// lives, and the system unlocks it however the client ends. Without a folder that it can write, it
/// saves no seat.
class SeatFiles {
 public:
  explicit SeatFiles(std::filesystem::path folder) : folder_{std::move(folder)} {}
  SeatFiles(const SeatFiles&) = delete;
  SeatFiles& operator=(const SeatFiles&) = delete;
  ~SeatFiles() { unlock(); }

  /// Gives the seats that no client holds, the latest first. It deletes those of over seven days.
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

}  // namespace tictactoe::client
