#include "server/web/site.hpp"

#include "tests/support/test_server.hpp"

namespace tictactoe::server {
namespace {

WebReply answer(const WebRequest& request) {
  test::TestServer server;
  return Site{*server.core, {"games.example.org"}, [](auto, auto) {}}.answer(request);
}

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

TEST(Site, AnswersOnlyToNamesThatNoOutsideSiteCanControl) {
  const auto reply_to = [](std::string_view host) {
    return answer({.method = "GET", .target = "/games.csv", .host = host});
  };
  for (const char* host : {"", "localhost:7134", "192.168.1.20", "[::1]:7134", "anns-laptop",
                           "Anns-Laptop.LOCAL.:7134", "pi.lan", "a.b.internal", "nas.home.arpa",
                           "x.localhost", "Games.Example.org:80"}) {
    EXPECT_EQ(reply_to(host).status, 200) << host;
  }
  for (const char* host : {"evil.example.com", "127.0.0.1.evil.com", "evil.local.com",
                           "evillan.com", "xgames.example.org", "com.", "a@localhost", "a b"}) {
    EXPECT_EQ(reply_to(host).status, 421) << host;
  }
  EXPECT_TRUE(reply_to("evil.example.com").body.contains("--web-host"));
}

TEST(Site, ListsItsAddressesAsTheyAreNow) {
  EXPECT_EQ(get("/addresses").status, 200);
  EXPECT_EQ(get("/addresses").body, "");
  test::TestServer server;
  std::vector<std::string> hosts{"10.0.0.5"};
  server.core->set_endpoints({7133, 7134, [&] { return hosts; }});
  hosts.emplace_back("fd07::1");
  EXPECT_EQ(Site(*server.core, {}, {}).answer({"GET", "/addresses"}).body,
            "http://10.0.0.5:7134/\nhttp://[fd07::1]:7134/\n");
  EXPECT_THAT(server.connect().ask("ADDRESSES"),
              test::are({"ADDRESS host=10.0.0.5 port=7133 web=7134", "ADDRESS host=fd07::1",
                         "END addresses=2"}));
}

TEST(Site, ThePolicyNamesTheHostOnlyIfItIsOne) {
  EXPECT_TRUE(content_security_policy("My-pc.lan:7134")
                  .contains("connect-src 'self' ws://My-pc.lan:7134 wss://My-pc.lan:7134;"));
  for (const char* host : {"", "*", "a b", "a; script-src *", "[::1]:7134"}) {
    EXPECT_TRUE(content_security_policy(host).contains("connect-src 'self';")) << host;
  }
}

}  // namespace
}  // namespace tictactoe::server
