#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/link/transport.hpp"
#include "server/core/core.hpp"
#include "tests/simulation/dice.hpp"

namespace tictactoe::simulation {

/// One TCP connection: the bytes on their way in each direction, and what each end knows of it.
struct Cable final : server::Transport {
  void send(std::string_view lines) override;
  std::size_t backlog() const override { return 0; }
  void close() override { server_closed = true; }

  std::function<void(const Message&)> eavesdropper;  // on the server's end
  std::optional<server::ConnectionId> id;            // once the server has accepted it
  std::string to_server;
  std::string to_client;
  std::deque<client::Transport::Event> arrived;
  bool server_closed = false;
  bool client_closed = false;
  bool silent = false;  // nothing passes, not even the news that an end has closed
};

/// Moves bytes only when told to, so that the schedule decides every delay and every split.
class Network {
 public:
  Network(std::optional<server::Core>& core, Dice& dice, const Time& now)
      : core_{core}, dice_{dice}, now_{now} {}

  std::shared_ptr<Cable> lay_cable();

  // Each acts on one cable, picked at random.
  void carry_some();
  void reset_one();
  void toggle_silence();

  /// The server notices that every connection is gone, as keep-alive would make it.
  void reset_all();

  /// The same for those on which nothing passes.
  void reset_silent();

  /// The server reads what one cable holds, and has not yet answered.
  void carry_unanswered();

  /// What it had sent may still arrive, and a client may never learn that it has gone.
  void lose_server();

  /// Carries all that can be carried, and says whether there was any.
  bool carry_all();

 private:
  Cable* pick();
  bool carry_to_server(const std::shared_ptr<Cable>& cable, std::size_t most);
  static bool carry_to_client(Cable& cable, std::size_t most);

  std::optional<server::Core>& core_;
  Dice& dice_;
  const Time& now_;
  std::vector<std::shared_ptr<Cable>> cables_;
};

class CableTransport final : public client::Transport {
 public:
  explicit CableTransport(std::function<std::shared_ptr<Cable>()> lay) : lay_{std::move(lay)} {}

  void dial() override { cable_ = lay_(); }
  void send(std::string_view bytes) override { cable_->to_server += bytes; }
  void hang_up() override;
  std::optional<Event> next_event() override;
  std::optional<std::string> remote_address() const override { return "server"; }

 private:
  std::function<std::shared_ptr<Cable>()> lay_;
  std::shared_ptr<Cable> cable_;
};

}  // namespace tictactoe::simulation
