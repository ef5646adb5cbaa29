#pragma once

#include <filesystem>
#include <vector>

#include "client/core/setup/kept_seat.hpp"

namespace tictactoe::client {

/// For so long after a server in the client has stopped, its next start takes up what was
/// unfinished.
inline constexpr std::chrono::hours own_server_waits{12};

/// One private file for each seat. A client locks its own for as long as it lives, and the system
/// unlocks it however the client ends. Without a folder that it can write, it keeps no seat.
class SeatFiles {
 public:
  explicit SeatFiles(std::filesystem::path folder) : folder_{std::move(folder)} {}
  SeatFiles(const SeatFiles&) = delete;
  SeatFiles& operator=(const SeatFiles&) = delete;
  ~SeatFiles() { let_go(); }

  /// Those that no client holds, the latest first. Deletes the ones that must have lapsed.
  std::vector<KeptSeat> abandoned() const;

  /// Makes an abandoned seat this client's. False if another client has been quicker.
  bool claim(const KeptSeat& seat);

  /// In place of the one that this client has kept so far.
  void keep(const KeptSeat& seat);

  /// Notes that the seat was still held just now.
  void touch() const;

  void forget();

 private:
  void let_go();

  std::filesystem::path folder_;
  std::filesystem::path own_;
  std::string own_token_;
  int lock_ = -1;
};

}  // namespace tictactoe::client
