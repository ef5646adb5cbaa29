#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/core/room/room_session.hpp"
#include "client/core/tournament/tournament_session.hpp"
#include "tests/support/lines.hpp"

// The client's core with no socket: the test plays the server and the clock.

namespace tictactoe::test {

struct FakeTransport final : client::Transport {
  void dial() override;
  void send(std::string_view bytes) override;
  void hang_up() override { events.clear(); }
  std::optional<Event> next_event() override;
  std::optional<std::string> remote_address() const override { return "host:7133"; }

  std::deque<Event> events;
  std::string sent;
  std::string followed;  // the last FOLLOW on this connection
  int dials = 0;
};

struct TestClient {
  /// Ann, who asks for `entry`.
  explicit TestClient(std::string_view entry = "PLAY", bool with_person = true);
  explicit TestClient(const client::SessionSettings& settings,
                      std::optional<std::string> token = {},
                      client::Retry retry = client::Retry::until_quit);

  client::RoomSession& room_session() { return dynamic_cast<client::RoomSession&>(session); }
  client::TournamentSession& tournament() {
    return dynamic_cast<client::TournamentSession&>(session);
  }

  void receives(const Lines& lines);
  void loses_link();

  /// Stops at each deadline on the way.
  void pass(Clock::duration time);

  /// Gives what it has sent since this was last asked, without PING and FOLLOW.
  Lines sent();

  // Steps of a visit. Each forgets what was sent and refused on the way.
  void is_welcomed();
  void waits();
  void is_seated(const std::string& state, const std::string& role = "O");

  /// As O, who has begun the game of those moves.
  void is_seated_at(std::string_view board, std::string_view moves);

  client::Session::Listener listener;
  Lines refusals;
  Lines notices;
  FakeTransport transport;
  Time now;
  client::Link link;
  std::unique_ptr<client::Session> owned_session;
  client::Session& session = *owned_session;
};

/// The STATE of the first game on that board, which O has begun.
std::string state_after(std::string_view board, std::string_view moves);

// Positions in Ann's game against Bob.
inline constexpr const char* ann_to_start =
    "STATE game=1 moves=0 cells=.../.../... turn=O score=0-0-0 :Ann's turn now!";
inline constexpr const char* bob_to_reply =
    "STATE game=1 moves=1 cells=.../.O./... last=b2 turn=X score=0-0-0 :Bob's turn now!";
inline constexpr const char* ann_to_go_on =
    "STATE game=1 moves=2 cells=.X./.O./... last=b1 turn=O score=0-0-0 :Ann's turn now!";
inline constexpr const char* ann_has_won =
    "STATE game=1 moves=5 cells=OXX/.O./..O last=c3 winner=O by=line line=a1,b2,c3 score=1-0-0 "
    ":Ann won the game!";
inline constexpr const char* ann_to_start_again =
    "STATE game=2 moves=0 cells=.../.../... turn=O score=1-0-0 :Ann's turn now!";

}  // namespace tictactoe::test
