#pragma once

#include <string>
#include <string_view>

#include "tests/support/test_server.hpp"

namespace tictactoe::test {

struct Tournament : testing::Test {
  Peer entrant(std::string_view name) {
    const Peer peer = server.player(name);
    EXPECT_THAT(Lines{peer.ask("ENTER cup").at(0)}, is("ENTERED tournament=cup"));
    return peer;
  }

  /// With Ann, Bob and Cy, of whom the first two are playing.
  void start(const std::string& terms = "pause=0") {
    teacher.ask("TOURNAMENT cup " + terms);
    ann = entrant("Ann");
    bob = entrant("Bob");
    cy = entrant("Cy");
    teacher.ask("START cup");
  }

  /// On a connection that is gone afterwards, and so has no deadline.
  Lines ask(std::string_view line) {
    const Peer peer = server.connect();
    Lines answer = peer.ask(line);
    peer.drop();
    return answer;
  }

  TestServer server{{}, Storage::as_in_a_file};
  Peer teacher = server.player("Teacher");
  Peer ann;
  Peer bob;
  Peer cy;
};

}  // namespace tictactoe::test
