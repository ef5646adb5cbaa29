#include "client/embedded/local_server.hpp"

#include <deque>
#include <utility>

#include "common/base/take_front.hpp"
#include "server/net/server.hpp"

namespace tictactoe::client {
namespace {

/// The server's end of a connection within this process.
struct Mailbox final : server::Link {
  explicit Mailbox(EventLoop& loop) : loop{loop} {}

  void send(std::string_view lines) override { deliver(Uplink::Received{std::string{lines}}); }
  std::size_t backlog() const override { return 0; }
  void close() override { deliver(Uplink::Broke{"The game's own server has stopped."}); }

  void deliver(Uplink::Event event) {
    if (events.empty()) loop.wake();
    events.push_back(std::move(event));
  }

  EventLoop& loop;
  std::deque<Uplink::Event> events;
};

class LocalUplink final : public Uplink {
 public:
  LocalUplink(EventLoop& loop, server::Switchboard& switchboard)
      : loop_{loop}, switchboard_{switchboard} {}

  void dial() override {
    mailbox_ = std::make_shared<Mailbox>(loop_);
    id_ = switchboard_.connect(mailbox_, switchboard_.admit("this process"));
  }

  void send(std::string_view bytes) override {
    while (!bytes.empty()) bytes.remove_prefix(switchboard_.receive(id_, bytes));
    switchboard_.flush();  // so that the next key already meets the answer
  }

  void hang_up() override {
    switchboard_.disconnect(id_);
    mailbox_->events.clear();
  }

  std::optional<Event> next_event() override { return take_front(mailbox_->events); }
  std::optional<std::string> remote_address() const override { return std::nullopt; }

 private:
  EventLoop& loop_;
  server::Switchboard& switchboard_;
  std::shared_ptr<Mailbox> mailbox_;
  server::ConnectionId id_{};
};

}  // namespace

LocalServer::LocalServer(EventLoop& loop)
    : loop_{loop},
      switchboard_{std::make_unique<server::Switchboard>(
          loop.context(), server::GameSettings{}, [](server::LogLevel, std::string_view) {})} {}

LocalServer::~LocalServer() = default;

void LocalServer::host(std::optional<std::string> bind, std::uint16_t port) {
  server_ = std::make_unique<server::Server>(
      loop_.context(), *switchboard_,
      server::NetworkSettings{.bind = std::move(bind), .port = port});
}

Invitation LocalServer::invitation(std::string_view program, const command::Play& play) const {
  const auto& [hosts, port, web_port, warnings] = server_->whereabouts();
  Invitation invitation{.notes = warnings};
  for (const auto& host : hosts) {
    invitation.add_command(program, {host, port}, play);
    if (web_port) invitation.add_page({host, *web_port}, play);
  }
  return invitation;
}

std::unique_ptr<Uplink> LocalServer::make_uplink() {
  return std::make_unique<LocalUplink>(loop_, *switchboard_);
}

void LocalServer::stop() {
  if (!server_) return;
  loop_.retire();
  server_->stop();
}

}  // namespace tictactoe::client
