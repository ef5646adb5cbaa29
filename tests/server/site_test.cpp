#include "server/web/site.hpp"

#include <gtest/gtest.h>

namespace tictactoe::server {
namespace {

WebReply get(std::string_view target) { return answer({.method = "GET", .target = target}); }

unsigned upgrade_from(std::optional<std::string_view> origin, std::string_view host) {
  return answer({"GET", "/ws", host, origin, true}).status;
}

TEST(Site, ServesThePageAndNothingElse) {
  EXPECT_TRUE(get("/?room=den").body.contains("<html"));
  EXPECT_EQ(get("/").content_type, "text/html; charset=utf-8");
  for (const char* target : {"/nothing", "/../etc/passwd", "//", "", "xindex.html"}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
  EXPECT_EQ(get("/ws").status, 400);
  EXPECT_EQ(answer({.method = "POST", .target = "/"}).status, 405);
}

TEST(Site, LetsInOnlyItsOwnOrigin) {
  EXPECT_EQ(upgrade_from(std::nullopt, "host:7134"), 101);
  EXPECT_EQ(upgrade_from("http://HOST:7134", "host:7134"), 101);
  EXPECT_EQ(upgrade_from("http://[::1]:7134", "[::1]:7134"), 101);
  EXPECT_EQ(upgrade_from("http://host", "host:80"), 101);
  for (const char* origin :
       {"null", "", "http://host", "http://host:7135", "http://host:7134.evil"}) {
    EXPECT_EQ(upgrade_from(origin, "host:7134"), 403) << origin;
  }
}

TEST(Site, WhenFullServesOnlyTheWayBackToASeat) {
  EXPECT_EQ(answer({.method = "GET", .target = "/", .past_limits = true}).status, 503);
  EXPECT_EQ(
      answer({.method = "GET", .target = "/ws", .asks_for_websocket = true, .past_limits = true})
          .status,
      101);
}

}  // namespace
}  // namespace tictactoe::server
