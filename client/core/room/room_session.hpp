#pragma once

#include <vector>

#include "client/core/session/session.hpp"

namespace tictactoe::client {

/// Enters a room with PLAY, HOTSEAT or WATCH, and waits there for an opponent.
class RoomSession final : public Session {
 public:
  using Session::Session;

  /// Leaves this room for that of someone else who waits, or watches a game and goes on waiting.
  void go_to(const message::Listing& other);

 private:
  void on_welcome(bool by_token) override;
  void on_token_refused() override;
  void on_entry_refused(const message::Error& error) override;
  void on_message(const Message& message) override;
  command::Follow to_follow() const override;

  void read(const message::Room& entered);
  void read(const message::Waiting&);
  void read(const message::Listing& listing);
  void read(const message::End&);
  void read(const message::Closed&);
  void read(const auto&) {}

  std::vector<message::Listing> arriving_;
  std::string sought_;  // the player whom the last change of rooms was to meet
  Time sought_until_;
};

}  // namespace tictactoe::client
