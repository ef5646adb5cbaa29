#include "tests/support/test_server.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "tests/fakes/run_for.hpp"

namespace tictactoe::test {

std::size_t FixedChance::pick(std::size_t count) {
  draws = draws * 1664525 + 1013904223;
  return (draws >> 16) % count;
}

std::string FixedChance::token() {
  if (fails) throw std::runtime_error{"There is no random source."};
  return fmt::format("abc{:029}", ++tokens);
}

void RecordingTransport::send(std::string_view lines) {
  EXPECT_FALSE(closed) << "sent after the close: " << lines;
  unread += lines;
  ++writes;
}

std::size_t Peer::send_bytes(std::string_view bytes) const {
  const auto receipt = server->core->receive(id, bytes, server->now);
  server->core->flush();
  if (receipt.turn_is_used_up) ++transport->turns_used_up;
  return receipt.taken;
}

Lines Peer::take() const { return lines_of(std::exchange(transport->unread, {})); }

Lines Peer::ask(std::string_view line) const {
  take();
  send_bytes(fmt::format("{}\n", line));
  return take();
}

void Peer::drop() const { server->core->disconnect(id, server->now); }

TestServer::TestServer(const server::Limits& limits, Storage storage) : store{storage, logger()} {
  start(limits);
}

void TestServer::start(const server::Limits& limits) {
  core.emplace(limits, chance, searcher, store, logger(), now);
}

server::Log TestServer::logger() {
  return [this](server::LogLevel level, std::string_view line) {
    log.append(line).append("\n");
    EXPECT_TRUE(level != server::LogLevel::error || chance.fails) << line;
  };
}

void TestServer::crash_and_start_again() {
  searcher.cancel_all();
  start(server::Limits{core->limits()});
}

Peer TestServer::connect(const std::string& address) {
  auto transport = std::make_shared<RecordingTransport>();
  return {.server = this, .transport = transport, .id = core->connect(transport, address, now)};
}

Peer TestServer::player(std::string_view name, const std::string& address) {
  Peer peer = connect(address);
  const auto welcome = parse_message(peer.ask(fmt::format("NAME {}", name)).at(0));
  peer.token = std::get<message::Welcome>(welcome.value()).token;
  return peer;
}

Peer TestServer::watcher(std::string_view room) {
  Peer peer = player("Cy");
  EXPECT_TRUE(fits(peer.ask(fmt::format("WATCH {}", room)).at(0), "ROOM you=watcher"));
  return peer;
}

Peer TestServer::resume(const Peer& dropped, const std::string& address) {
  Peer peer = connect(address);
  peer.token = dropped.token;
  peer.take();
  peer.send_bytes(fmt::format("RESUME {}\n", peer.token));
  return peer;
}

void TestServer::pass(Clock::duration time) { run_for(*core, now, time); }

Pair::Pair(TestServer& server, std::string_view play)
    : ann{server.player("Ann")}, bob{server.player("Bob")} {
  ann.ask(play);
  bob.ask(play);
  ann.take();
}

Lines Pair::play(std::string_view cells) const {
  Lines state;
  for (bool anns_turn = true; !cells.empty(); anns_turn = !anns_turn) {
    const Peer& waiter = anns_turn ? bob : ann;
    waiter.take();
    state = (anns_turn ? ann : bob).ask(take_word(cells));
    EXPECT_THAT(state, is("STATE"));
    EXPECT_EQ(waiter.take(), state);
  }
  return state;
}

}  // namespace tictactoe::test
