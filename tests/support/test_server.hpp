#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "tests/fakes/fake_searcher.hpp"
#include "tests/fakes/test_store.hpp"
#include "tests/support/lines.hpp"

// The server's core with no socket, and with time and chance in the test's hands.

namespace tictactoe::test {

struct FixedChance final : server::Chance {
  Mark first_turn() override { return starter; }
  std::size_t pick(std::size_t count) override;
  std::string token() override;

  Mark starter = Mark::o;
  std::uint32_t draws = 1;
  int tokens = 0;
  bool fails = false;
};

struct RecordingTransport final : server::Transport {
  void send(std::string_view lines) override;
  std::size_t backlog() const override { return reading ? 0 : unread.size(); }
  void close() override { closed = true; }

  std::string unread;
  int writes = 0;
  int turns_used_up = 0;
  bool reading = true;
  bool closed = false;
};

struct TestServer;

/// One client's connection.
struct Peer {
  /// How many bytes the server took.
  std::size_t send_bytes(std::string_view bytes) const;

  /// All that has come since it was last taken.
  Lines take() const;

  /// The answer to a line, without what came before it.
  Lines ask(std::string_view line) const;

  void drop() const;
  bool closed() const { return transport->closed; }

  TestServer* server;
  std::shared_ptr<RecordingTransport> transport;
  server::ConnectionId id;
  std::string token;
};

struct TestServer {
  explicit TestServer(const server::Limits& limits = {}, Storage storage = Storage::in_memory);

  /// Its greeting is still to be taken.
  Peer connect(const std::string& address = "10.0.0.1");
  Peer player(std::string_view name, const std::string& address = "10.0.0.1");
  Peer watcher(std::string_view room);
  Peer resume(const Peer& dropped, const std::string& address = "10.0.0.1");

  /// With the server running. To stall it instead, add to `now`.
  void pass(Clock::duration time);

  /// A new core starts from the store, and the old one has no last word. Its peers are of no more
  /// use.
  void crash_and_start_again();

  /// Lets the computer finish one search, with any legal move.
  void finish_search() { EXPECT_TRUE(searcher.finish_one(*core, now)); }

  FixedChance chance;
  FakeSearcher searcher;
  std::string log;
  TestStore store;
  Time now;
  std::optional<server::Core> core;

 private:
  void start(const server::Limits& limits);
  server::Log logger();
};

/// Ann as O and Bob as X, with nothing left to take.
struct Pair {
  explicit Pair(TestServer& server, std::string_view play = "PLAY room=den");

  /// Plays the cells in turn, O first, and takes all that both are sent. Returns the last STATE.
  Lines play(std::string_view cells) const;

  Peer ann;
  Peer bob;
};

}  // namespace tictactoe::test
