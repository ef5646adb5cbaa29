#pragma once

#include "client/core/session/session.hpp"
#include "client/core/setup/setup.hpp"
#include "client/storage/seat_files.hpp"

namespace tictactoe::client {

/// Sees to it that a seat has a file for as long as the server would hold it: in a room that has a
/// game, and for any part in a tournament.
class SeatKeeper {
 public:
  SeatKeeper(SeatFiles& files, const Plan& plan) : files_{files}, plan_{plan} {}

  /// With the token of the plan's kept seat, unless another client has been quicker to take it.
  Identity claim_identity();

  void hear(const News& news);
  void hear(const SessionEnd& end);

 private:
  SeatFiles& files_;
  const Plan& plan_;
  std::optional<KeptSeat> seat_;
};

}  // namespace tictactoe::client
