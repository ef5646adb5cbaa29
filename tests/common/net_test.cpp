#include <gtest/gtest.h>

#include "common/net/address.hpp"

namespace tictactoe {
namespace {

TEST(Address, TakesEveryFormThatPeopleWrite) {
  EXPECT_EQ(parse_address(" my-host.lan ", 1), (Address{"my-host.lan", 1}));
  EXPECT_EQ(parse_address("10.0.0.1:80", 1), (Address{"10.0.0.1", 80}));
  EXPECT_EQ(parse_address("[::1]:80", 1), (Address{"::1", 80}));
  EXPECT_EQ(parse_address("[::1]", 1), (Address{"::1", 1}));
  EXPECT_EQ(parse_address("fe80::1%eth0", 1), (Address{"fe80::1%eth0", 1}));
}

TEST(Address, RefusesWhatCannotBeOne) {
  for (const char* typed : {"", ":80", "host:", "host:0", "host:65536", "host:x", "[::1", "[]:80",
                            "a:b:c", "two words", "http://host:7134/"}) {
    EXPECT_EQ(parse_address(typed, 1), std::nullopt) << typed;
  }
}

TEST(Address, OfLoopbackIsKnownInEachSpelling) {
  for (const char* host : {"localhost", "LocalHost", "127.0.0.1", "127.0.1.1", "::1"}) {
    EXPECT_TRUE(is_loopback(host)) << host;
  }
  for (const char* host : {"10.0.0.1", "127.example", "fd00::1"}) {
    EXPECT_FALSE(is_loopback(host)) << host;
  }
}

TEST(Address, AsAnArgumentIsShortAndSafeInAShell) {
  EXPECT_EQ(to_argument({"10.0.0.1", 7133}), "10.0.0.1");
  EXPECT_EQ(to_argument({"10.0.0.1", 9000}), "10.0.0.1:9000");
  EXPECT_EQ(to_argument({"fd00::2", 9000}), "fd00::2 --port 9000");
  EXPECT_EQ(page_url({"fd00::2", 9001}), "http://[fd00::2]:9001/");
}

}  // namespace
}  // namespace tictactoe
