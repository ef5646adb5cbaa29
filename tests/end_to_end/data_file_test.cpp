// The real server with a real file.

#include <sys/inotify.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "common/protocol/fields.hpp"
#include "server/store/sql.hpp"
#include "tests/support/lines.hpp"
#include "tests/support/process.hpp"

namespace tictactoe::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

std::string bytes_of(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path}.rdbuf();
  return bytes.str();
}

std::string token_on(Wire& wire) {
  wire.read_until("token=");
  return wire.read_until(" ").substr(0, 32);
}

/// The game and the moves.
auto position_in(std::string_view state) {
  return std::pair{Fields{state}.number("game"), Fields{state}.number("moves")};
}

/// A killed server resets the connections whose input it has not read.
std::string last_state_on(Wire& wire) {
  std::string last;
  try {
    while (true) {
      if (auto line = wire.read_line(); line.starts_with("STATE")) last = std::move(line);
    }
  } catch (const std::runtime_error&) {
    return last;
  }
}

/// Looks again each time that the file is written.
void wait_for_file(const fs::path& path, const auto& is_ready) {
  Wire changes{inotify_init1(IN_CLOEXEC)};
  ASSERT_GE(inotify_add_watch(changes.descriptor(), path.c_str(), IN_MODIFY), 0);
  while (!is_ready()) ASSERT_TRUE(changes.read_more());
}

struct DataFile : testing::Test {
  void start() { server.emplace(fmt::format("--data '{}'", file.string())); }

  void kill() {
    server->process.signal(SIGKILL);
    server->process.wait();
  }

  /// As another program would open it.
  server::Sql open() const {
    std::ofstream{file, std::ios::app}.flush();
    return server::Sql{file};
  }

  /// Without the greeting and the goodbye.
  Lines ask(const std::string& lines) const {
    Wire wire = Wire::to_port(server->port);
    wire.read_line();
    wire.write(lines + '\n');
    wire.close_sending();
    return lines_of(wire.read_to_end());
  }

  void play_a_game() const {
    server->player("Ann", "HOTSEAT :Bob\n1\n4\n2\n5\n3\nLEAVE", "CLOSED");
  }

  void expect_refusal(const std::string& cause) const {
    const auto before = bytes_of(file);
    const Outcome outcome = run(fmt::format(
        "tictactoe-server --bind 127.0.0.1 -p 0 --no-discovery --data '{}'", file.string()));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr(file), HasSubstr(cause)));
    EXPECT_TRUE(bytes_of(file) == before) << cause;
  }

  /// A game ends while `trouble` lasts, and is in the file soon after `mend`.
  void expect_to_ride_through(const auto& trouble, const auto& mend) {
    trouble();
    play_a_game();
    server->process.errors.read_until("unsaved");
    mend();
    EXPECT_THAT(server->process.errors.read_until("saved again"),
                testing::Not(HasSubstr("unsaved")));
    kill();
    start();
    EXPECT_THAT(ask("HISTORY"), are({"GAME moves=5", "END"}));
  }

  TemporaryFolder folder;
  fs::path file = folder.path() / "my games.db";
  std::optional<RunningServer> server;
};

TEST_F(DataFile, IsPrivateAndWholeByItselfAfterAStop) {
  start();
  play_a_game();
  for (const auto& entry : fs::directory_iterator{folder.path()}) {
    EXPECT_EQ(entry.status().permissions(), fs::perms::owner_read | fs::perms::owner_write)
        << entry;
  }
  server::Sql reader = open();
  EXPECT_EQ(reader.number("SELECT count(*) FROM games"), 1);
  server.reset();

  const fs::path copy = folder.path() / "copy.db";
  fs::copy(std::exchange(file, copy), copy);
  start();
  EXPECT_THAT(ask("HISTORY"), are({"GAME :Ann vs Bob", "END"}));
}

TEST_F(DataFile, AGameReachesTheFileItselfWhileTheServerRuns) {
  start();
  play_a_game();
  wait_for_file(file, [&] { return bytes_of(file).contains("a1 a2 b1 b2 c1"); });
}

TEST_F(DataFile, ALongLogIsBegunAnewAndNothingIsLost) {
  start();
  const fs::path log = file.string() + "-wal";
  // SQLite changes the head of its log only when it begins that anew.
  const auto head = [&] {
    std::string bytes(32, ' ');
    std::ifstream{log}.read(bytes.data(), std::ssize(bytes));
    return bytes;
  };
  const auto first_head = head();
  Wire ann = server->player("Ann", "HOTSEAT :Bob", "STATE");
  for (int game = 0; game < 1000; ++game) {
    ann.write("RESIGN\nAGAIN\n");
    ann.read_until(fmt::format("game={} ", game + 2));
  }
  wait_for_file(log, [&] { return head() != first_head; });
  play_a_game();
  kill();
  EXPECT_EQ(open().number("SELECT count(*) FROM games"), 1001);
}

TEST_F(DataFile, GamesGoOnWhenAnotherProgramHasBrokenTheTables) {
  start();
  open().script("DROP TABLE games");
  play_a_game();
  server->process.errors.read_until("no such table");
  EXPECT_THAT(ask("HISTORY"), is("END games=0"));
}

TEST_F(DataFile, OneThatIsUnfitIsRefusedAndUntouched) {
  std::ofstream{file} << repeated("Dear diary. ", 100);
  expect_refusal("not a database");
  fs::remove(file);
  open().script("CREATE TABLE recipes (name)");
  expect_refusal("not a tic-tac-toe data file");
  fs::remove(file);

  start();
  expect_refusal("another server");
  server.reset();
  open().script("PRAGMA user_version = 1000");
  expect_refusal("newer release");
  open().script("PRAGMA user_version = 1");
  std::fstream{file}.seekp(8192) << repeated("x", 8192);
  expect_refusal("damaged");

  file = folder.path() / "no folder/games.db";
  expect_refusal("No such file");
}

TEST_F(DataFile, AKillUnderLoadLosesNoMoveWhoseStateWasSent) {
  start();
  const auto games = repeated("1\n4\n2\n5\n3\nAGAIN\n", 300);
  std::vector<std::pair<Wire, std::string>> players;
  for (int n = 0; n < 20; ++n) {
    Wire wire = server->player("Ann", "HOTSEAT :Bob", "HELLO");
    std::string token = token_on(wire);
    players.emplace_back(std::move(wire), std::move(token));
  }
  for (const auto& [wire, token] : players) wire.write(games);
  players.back().first.read_until("game=20 ");
  kill();
  start();

  for (auto& [wire, token] : players) {
    const auto kept = position_in(ask("RESUME " + token).back());
    EXPECT_GE(kept, position_in(last_state_on(wire)));
    EXPECT_GE(kept.first, &wire == &players.back().first ? 20 : 1);
  }
}

TEST_F(DataFile, GamesGoOnWhileAnotherProgramHoldsALock) {
  start();
  server::Sql other = open();
  expect_to_ride_through([&] { other.script("BEGIN IMMEDIATE"); },
                         [&] { other.script("ROLLBACK"); });
}

TEST_F(DataFile, GamesGoOnWhileTheDiskIsFull) {
  start();
  const auto limit_files_to = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->process.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  expect_to_ride_through([&] { limit_files_to(1); }, [&] { limit_files_to(RLIM_INFINITY); });
}

TEST_F(DataFile, ALongDownloadEndsWithOneEmptyChunk) {
  start();
  for (const int games : {150, 200}) {
    ask("NAME Ann\nHOTSEAT :Bob\nRESIGN\n" + repeated("AGAIN\nRESIGN\n", games == 150 ? 149 : 49));
    Wire browser = Wire::to_port(server->web_port);
    browser.write("GET /games.csv HTTP/1.1\r\nHost: localhost\r\n\r\n");
    browser.read_until(fmt::format("\n{},", games));
    browser.read_line();
    EXPECT_EQ(browser.read_to_end(), "\r\n0\r\n\r\n");
  }
}

TEST_F(DataFile, DeletedGamesLeaveTheTalliesAndTheirIdsAreNotUsedAgain) {
  start();
  play_a_game();
  open().script("DELETE FROM games");
  server.reset();
  start();
  EXPECT_THAT(ask("TALLY :Ann"), is("END opponents=0"));
  play_a_game();
  EXPECT_THAT(ask("HISTORY"), are({"GAME id=2", "END"}));
}

// Every later release must pass this unchanged.
TEST_F(DataFile, OneOfFormatOneOpensWhole) {
  open().script(bytes_of(SOURCE_DIR "/tests/end_to_end/format-1.sql"));
  start();
  EXPECT_THAT(ask("HISTORY"), are({"GAME id=6 tournament=cup by=resign :Di vs Ed",
                                   "GAME id=5 tournament=cup-1 by=forfeit",
                                   "GAME id=4 tournament=cup-1", "GAME id=3 by=timeout cause=taken",
                                   "GAME id=2 board=ultimate moves=2 :Zoë vs 語",
                                   "GAME id=1 winner=O by=line :Ann vs Bob", "END"}));
  EXPECT_THAT(ask("REPLAY 1"),
              are({"GAME", "PLAYER :Ann", "PLAYER :Bob", "POSITION cells=OOO/XX./..."}));
  EXPECT_THAT(ask("TALLY :ZOË"), are({"TALLY won=1 drawn=0 lost=0 :語", "END"}));
  EXPECT_THAT(ask("STANDINGS cup-1"),
              are({"TOURNAMENT status=finished", "STANDING points=2 :Computer (easy)",
                   "STANDING :Cy", "END"}));
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT status=running played=1 total=2",
                                         "STANDING points=1 :Ed", "STANDING :Di", "END"}));
  EXPECT_THAT(ask("RESUME token-of-ann"),
              are({"WELCOME :Ann", "ROOM room=den you=O", "SEAT", "SEAT status=away :Bob",
                   "STATE id=1 score=1-0-0", "OFFER mark=X"}));
  EXPECT_THAT(ask("RESUME token-of-ed"), are({"WELCOME", "ROOM tournament=cup clock=600", "SEAT",
                                              "SEAT", "STATE game=2 moves=1 last=b2"}));
}

}  // namespace
}  // namespace tictactoe::test
