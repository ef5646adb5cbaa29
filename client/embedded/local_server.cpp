#include "client/embedded/local_server.hpp"

#include <deque>
#include <utility>

#include "common/base/errors.hpp"
#include "common/base/take_front.hpp"
#include "common/cli/program.hpp"
#include "common/cli/state_folder.hpp"
#include "common/text/unicode.hpp"
#include "server/net/server.hpp"
#include "server/store/data_file.hpp"

namespace tictactoe::client {
namespace {

/// The server's end of a connection within this process.
struct Mailbox final : server::Transport {
  explicit Mailbox(EventLoop& loop) : loop{loop} {}

  void send(std::string_view lines) override {
    deliver(client::Transport::Received{std::string{lines}});
  }
  std::size_t backlog() const override { return 0; }
  void close() override { deliver(client::Transport::Broke{"The game's own server has stopped."}); }

  void deliver(client::Transport::Event event) {
    if (events.empty()) loop.wake();
    events.push_back(std::move(event));
  }

  EventLoop& loop;
  std::deque<client::Transport::Event> events;
};

class LocalTransport final : public Transport {
 public:
  LocalTransport(EventLoop& loop, server::CoreRunner& runner) : loop_{loop}, runner_{runner} {}
  ~LocalTransport() override { hang_up(); }

  void dial() override {
    mailbox_ = std::make_shared<Mailbox>(loop_);
    id_ = runner_.connect(mailbox_, "this process");
  }

  void send(std::string_view bytes) override {
    while (!bytes.empty()) bytes.remove_prefix(runner_.receive(id_, bytes).taken);
    runner_.flush();  // so that the next key already meets the answer
  }

  void hang_up() override {
    if (!mailbox_) return;
    runner_.disconnect(id_);
    mailbox_->events.clear();
  }

  std::optional<Event> next_event() override { return take_front(mailbox_->events); }
  std::optional<std::string> remote_address() const override { return std::nullopt; }

 private:
  EventLoop& loop_;
  server::CoreRunner& runner_;
  std::shared_ptr<Mailbox> mailbox_;
  server::ConnectionId id_{};
};

/// The path would leave a small window no room for the cause, and few players have chosen it.
std::string without_path(std::string failure, const std::string& file) {
  const auto start = failure.find(' ' + file);
  if (start != std::string::npos) failure.erase(start, file.size() + 1);
  return printable(failure);
}

}  // namespace

LocalServer::LocalServer(EventLoop& loop, std::optional<Seconds> grace, std::string data_file,
                         FileUse use, bool file_is_optional)
    : loop_{loop}, file_{std::move(data_file)} {
  const auto start = [&] {
    server::GameSettings game;
    game.limits.grace = grace.value_or(game.limits.grace);
    if (has_file()) game.data = {file_, use};
    runner_ = std::make_unique<server::CoreRunner>(
        loop.context(), game, [this](server::LogLevel level, std::string_view text) {
          if (level == server::LogLevel::error) last_error_ = printable(text);
        });
  };
  try {
    if (file_is_optional) {
      make_folder_for(file_);
      const std::string usual = std::exchange(file_, server::first_unused(file_));
      has_spare_file_ = file_ != usual;
    }
    start();
  } catch (const Failure& failure) {
    if (!file_is_optional) throw;
    why_no_file_ = without_path(failure.what(), std::exchange(file_, {}));
    start();
  }
}

LocalServer::~LocalServer() = default;

void LocalServer::host(const HostSettings& settings) {
  const server::NetworkSettings network{.bind = settings.bind,
                                        .port = settings.port,
                                        .web = settings.web,
                                        .discovery = settings.discovery,
                                        .web_hosts = settings.web_hosts};
  server_ = std::make_unique<server::Server>(loop_.context(), *runner_, network);
  loop_.survive_exceptions([this](const std::exception& error) { runner_->recover_from(error); });
}

Invitation LocalServer::invitation(const Command& entry, bool names_file) const {
  const auto& [hosts, port, web_port] = server_->addresses();
  Invitation invitation{.notes = server_->warnings()};
  for (const auto& host : hosts)
    invitation.add_way(client_command(), {host, port}, web_port, entry);
  if (names_file && has_file() && warning().empty())
    invitation.notes.push_back("Games are kept in " + printable(file_));
  return invitation;
}

std::unique_ptr<Transport> LocalServer::make_transport() {
  return std::make_unique<LocalTransport>(loop_, *runner_);
}

void LocalServer::put_to_sleep(std::string_view token) { runner_->put_to_sleep(token); }

std::string LocalServer::warning() const {
  if (why_no_file_) return "Games are not kept this time. " + *why_no_file_;
  const auto failure = runner_->core().save_failure();
  if (failure) return "Games are not being saved: " + without_path(*failure, file_);
  if (!last_error_.empty() || !has_spare_file_) return last_error_;
  return "Another window has the usual games. These are kept in " + printable(file_);
}

void LocalServer::stop(bool for_good) {
  const auto loss = server_ ? server_->stop(for_good) : runner_->shut_down(for_good);
  if (loss) throw Failure{*loss};
}

}  // namespace tictactoe::client
