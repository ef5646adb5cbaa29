// What needs more than loopback. Each test has a network namespace of its own, which no packet
// leaves.

#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

using testing::HasSubstr;

struct Network : testing::Test {
  void SetUp() override {
    ASSERT_EQ(run(in_namespace("true")).status, 0) << "No network namespace can be made.";
  }

  /// On a host that has 10.7.0.1 and fd07::1.
  static std::string in_namespace(const std::string& script) {
    return "exec unshare --map-root-user --net --mount bash -e <<'END'\n"
           "PATH=$PATH:/usr/sbin; ip link set lo up; ip link add lan type veth peer name far\n"
           "ip address add 10.7.0.1/24 dev lan; ip address add fd07::1/64 dev lan nodad\n"
           "ip link set lan up; ip link set far up\n"
           "wait_for() { while read -r line; do [[ $line != $1* ]] || return 0; done; false; }\n" +
           script + "\nEND";
  }
};

TEST_F(Network, TheServerShowsEachAddressAndServesBothFamilies) {
  const Outcome outcome = run(in_namespace(R"(
    exec 3< <(exec tictactoe-server --log-level off); server=$!
    trap 'kill $server' EXIT
    head -n 5 <&3
    tictactoe 10.7.0.1 </dev/null
    tictactoe '[fd07::1]:7133' </dev/null)"));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.output, R"(Listening on port 7133
Join from a terminal:  tictactoe 10.7.0.1
Join from a browser:   http://10.7.0.1:7134/
Join from a terminal:  tictactoe fd07::1
Join from a browser:   http://[fd07::1]:7134/
)");
}

TEST_F(Network, TheFirstLinkIsOnTheInterfaceThatHasTheDefaultRoute) {
  for (const char* route :
       {"ip route add default via 10.8.0.9", "ip -6 route add default dev wifi"}) {
    const Outcome outcome = run(in_namespace(std::string{R"(
      ip link add wifi type veth peer name air; ip address add 10.8.0.1/24 dev wifi
      ip link set wifi up; ip link set air up
      until [[ $(ip link show wifi) == *'state UP'* ]]; do :; done
      )"} + route + R"(
      exec 3< <(exec tictactoe-server --log-level off); server=$!
      trap 'kill $server' EXIT
      head -n 3 <&3)"));
    EXPECT_THAT(outcome.output, HasSubstr("http://10.8.0.1:7134/")) << route << outcome.errors;
  }
}

TEST_F(Network, AClientFollowsAHostsNameToItsNewAddress) {
  const Outcome outcome = run(in_namespace(R"(
    cd "$XDG_STATE_HOME"; touch hosts; mount --bind hosts /etc/hosts
    serve_at() {
      echo "$1 den.lan" >hosts
      exec 3< <(exec tictactoe-server --bind "$1" --no-discovery --log-level off); server=$!
      wait_for 'Games are kept' <&3
    }
    serve_at 127.0.0.1
    coproc { exec tictactoe den.lan --name Ann --hotseat Bob; }
    trap 'kill $server $COPROC_PID' EXIT
    exec 4<&"${COPROC[0]}"
    until [[ ${line-} == *turn* ]]; do read -r line <&4; done
    kill $server; wait $server
    serve_at 127.0.0.2
    printf '%s\n' 1 4 2 5 3 >&"${COPROC[1]}"
    grep --max-count 1 'won the game' <&4)"));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST_F(Network, FindJoinsAHostWhateverItsPortRoomAndClock) {
  const Outcome outcome = run(in_namespace(R"(
    exec 3< <(printf '%s\n' Ann 1 2 3 | tictactoe --host --port 9000 --room den --clock 60)
    wait_for Waiting <&3
    printf '%s\n' Bob 4 5 6 | tictactoe --find
    cat <&3 >/dev/null)"));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.output, testing::ContainsRegex("X in room den.*won the game!"));
}

TEST_F(Network, FindSeesNeitherAServerNorAHostWithoutDiscovery) {
  const Outcome outcome = run(in_namespace(R"(
    exec 3< <(exec tictactoe-server --no-discovery); server=$!
    exec 4< <(exec tictactoe --host --port 9000 --no-discovery --name Ann <<<5); host=$!
    trap 'kill $server $host' EXIT
    wait_for Listening <&3
    wait_for Waiting <&4
    tictactoe --find </dev/null)"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("No server answered"));
}

TEST_F(Network, AnUnknownHostIsNamed) {
  const Outcome outcome = run(in_namespace("tictactoe nowhere.invalid </dev/null"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Cannot find the host 'nowhere.invalid'"));
}

}  // namespace
}  // namespace tictactoe::test
