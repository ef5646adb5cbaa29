// The real server with a real file.

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "common/protocol/fields.hpp"
#include "server/store/database.hpp"
#include "server/store/sqlite_store.hpp"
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

/// Opens the file in a process that is killed as it begins that statement, with its changes so far
/// spilt onto the disk. False if it has opened the file before that.
bool is_killed_while_opening(const fs::path& file, int statement) {
  static int statements_left = 0;
  statements_left = statement;
  if (const pid_t child = fork(); child != 0) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status);
  }
  int (*const watch)(sqlite3*) = [](sqlite3* database) {
    const auto count = [](unsigned, void* connection, void*, void*) {
      if (--statements_left > 0) return 0;
      sqlite3_db_cacheflush(static_cast<sqlite3*>(connection));
      return raise(SIGKILL);
    };
    return sqlite3_trace_v2(database, SQLITE_TRACE_STMT, count, database);
  };
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch));
  const server::SqliteStore store{server::DataSettings{file}, [](auto, auto) {}};
  _exit(0);
}

struct DataFile : testing::Test {
  void start() { server.emplace(fmt::format("--data '{}'", file.string())); }

  void kill() {
    server->process.signal(SIGKILL);
    server->process.wait();
  }

  /// As another program would open it.
  server::Database open() const {
    std::ofstream{file, std::ios::app}.flush();
    return server::Database{file};
  }

  /// Without the greeting and the goodbye.
  Lines ask(const std::string& lines) const {
    Wire wire = Wire::to_port(server->port);
    wire.read_line();
    wire.write(lines + '\n');
    wire.close_sending();
    return lines_of(wire.read_to_end());
  }

  Outcome upkeep(const std::string& options) const {
    return run(fmt::format("tictactoe-server --data '{}' {}", file.string(), options));
  }

  /// What release 2 left when it was killed in mid-game and mid-tournament.
  void copy_release_2() const {
    for (const std::string suffix : {"", "-wal"}) {
      fs::copy(SOURCE_DIR "/tests/end_to_end/release-2/games.db" + suffix, file.string() + suffix);
    }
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
  server::Database reader = open();
  EXPECT_EQ(reader.number("SELECT count(*) FROM games"), 1);
  server.reset();

  const fs::path copy = folder.path() / "copy.db";
  fs::copy(std::exchange(file, copy), copy);
  start();
  EXPECT_THAT(ask("HISTORY"), are({"GAME :Ann vs Bob", "END"}));
}

TEST_F(DataFile, TheLogStaysSmallWithoutAPauseAndNothingIsLost) {
  start();
  Wire ann = server->player("Ann", "HOTSEAT :Bob", "STATE");
  std::uintmax_t largest = 0;
  for (int game = 0; game < 1000; ++game) {
    ann.write("RESIGN\nAGAIN\n");
    ann.read_until(fmt::format("game={} ", game + 2));
    largest = std::max(largest, fs::file_size(file.string() + "-wal"));
  }
  EXPECT_LT(largest, 10 << 20);  // where 1,000 games write over 30 MB
  server.reset();
  EXPECT_EQ(open().number("SELECT count(*) FROM games"), 1000);
}

TEST_F(DataFile, WithBrokenTablesGamesGoOnQuestionsFailAndTheStopSaysSo) {
  start();
  open().exec("DROP TABLE games");
  play_a_game();
  server->process.errors.read_until("no such table");
  EXPECT_THAT(ask("HISTORY"), is("ERROR code=unavailable"));
  server->process.signal(SIGTERM);
  const Outcome outcome = server->process.finish();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("Finished games lost: 1."));
}

TEST_F(DataFile, IsNotItselfLocked) {
  start();
  EXPECT_EQ(run(fmt::format("flock --nonblock '{}' true", file.string())).status, 0);
}

TEST_F(DataFile, ABackupIsPrivateAndComesBackAfterACrash) {
  const fs::path copy = folder.path() / "copy.db";
  start();
  play_a_game();
  EXPECT_EQ(upkeep("--backup " + copy.string()).status, 0);
  EXPECT_EQ(fs::status(copy).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  for (const std::string& refused : {"--restore " + copy.string(), std::string{"--forget Ann"}}) {
    EXPECT_THAT(upkeep(refused).errors, HasSubstr("another server is using it"));
  }
  play_a_game();
  kill();

  EXPECT_EQ(upkeep("--restore " + copy.string()).status, 0);
  start();
  EXPECT_THAT(ask("HISTORY"), are({"GAME id=1", "END"}));
  file += ".replaced";
  EXPECT_FALSE(fs::exists(file.string() + "-wal"));
  EXPECT_EQ(open().number("SELECT count(*) FROM games"), 2);
}

TEST_F(DataFile, NoBackupOrRestoreDestroysWhatIsNoCopy) {
  const fs::path letter = folder.path() / "letter";
  std::ofstream{letter} << repeated("Dear diary. ", 100);
  EXPECT_EQ(upkeep("--backup " + letter.string()).status, 1);  // there is no file yet
  start();
  play_a_game();
  server.reset();
  const auto before = bytes_of(file);
  for (const auto& options : {"--backup " + letter.string(), "--restore " + letter.string(),
                              fmt::format("--backup '{}'", file.string())}) {
    EXPECT_EQ(upkeep(options).status, 1) << options;
  }
  EXPECT_TRUE(bytes_of(file) == before);
  EXPECT_EQ(bytes_of(letter), repeated("Dear diary. ", 100));
}

TEST_F(DataFile, ANameIsForgottenEverywhereAndNoResultChanges) {
  start();
  server->player("Player 1", "HOTSEAT :Rüde\nRESIGN", "resigned");
  server->player("Rüde", "HOTSEAT :RÜDE\nRESIGN", "resigned");
  server->player("Rüde", "TOURNAMENT cup entrants=2 computers=easy\nENTER cup\nRESIGN", "resigned");
  server.reset();
  const auto results = [&] {
    return open().execAndGet("SELECT group_concat(winner || moves) FROM games").getString();
  };
  const auto before = results();
  EXPECT_EQ(upkeep("--forget nobody").status, 1);
  EXPECT_THAT(upkeep("--forget ' rüde'").output, HasSubstr("Player 2"));
  for (const char* trace : {"üde", "ÜDE"}) EXPECT_FALSE(bytes_of(file).contains(trace)) << trace;
  EXPECT_EQ(results(), before);

  start();
  EXPECT_THAT(ask("HISTORY :player 2"),
              are({"GAME :Computer (easy) vs Player 2", "GAME :Player 2 vs Player 2 (2)",
                   "GAME :Player 1 vs Player 2", "END"}));
  EXPECT_THAT(ask("TALLY :Player 1"), are({"TALLY :Player 2", "END"}));
  EXPECT_THAT(ask("STANDINGS cup"),
              are({"TOURNAMENT", "STANDING points=1", "STANDING :Player 2", "END"}));
}

TEST_F(DataFile, ANameIsAlsoForgottenInTheFilesThatWereReplaced) {
  const std::string copy = (folder.path() / "copy.db").string();
  start();
  server->player("Rüde", "HOTSEAT :Bob\nRESIGN", "resigned");
  ASSERT_EQ(upkeep("--backup " + copy).status, 0);
  server->player("Player 1", "HOTSEAT :Bob\nRESIGN", "resigned");
  server.reset();
  ASSERT_EQ(upkeep("--restore " + copy).status, 0);
  std::fstream{file}.seekp(8192) << repeated("x", 8192);
  ASSERT_EQ(upkeep("--restore " + copy).status, 0);

  const Outcome outcome = upkeep("--forget Rüde");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr("Player 1"));
  EXPECT_THAT(outcome.errors, HasSubstr(".replaced-2: it is damaged. It may still hold the name"));
  EXPECT_FALSE(bytes_of(file).contains("üde"));
  file += ".replaced";
  EXPECT_FALSE(bytes_of(file).contains("üde"));
  start();
  EXPECT_THAT(ask("HISTORY"), are({"GAME :Player 1 vs Bob", "GAME :Player 2 vs Bob", "END"}));
}

TEST_F(DataFile, APlainServerKeepsItsGamesInAPrivateFolderAndASecondInAnotherFile) {
  const auto plain_server = [&](std::string_view state) {
    const auto port = RunningServer{}.port;  // which is free again
    return fmt::format(
        "cd '{}' && HOME=$PWD XDG_STATE_HOME={} exec tictactoe-server --bind 127.0.0.1 --no-web "
        "--no-discovery -p {}",
        folder.path().string(), state, port);
  };
  const fs::path state = folder.path() / ".local/state/tictactoe";
  Process first{plain_server("relative")};
  const auto first_port = read_port(first.output);
  first.output.read_until("Games are kept in " + (state / "server.db").string());
  EXPECT_EQ(fs::status(state).permissions(), fs::perms::owner_all);
  Process second{plain_server("$PWD/.local/state")};
  second.output.read_until("Games are kept in " + (state / "server-2.db").string());
  second.errors.read_until("another server is using it");

  // One that is stopping keeps the file for as long as it waits for a client to hang up.
  Wire silent = Wire::to_port(first_port);
  silent.read_line();
  first.signal(SIGTERM);
  Process third{plain_server("relative")};
  third.output.read_until("Games are kept in " + (state / "server.db").string());
}

TEST_F(DataFile, OneThatIsUnfitIsRefusedAndUntouched) {
  std::ofstream{file} << repeated("Dear diary. ", 100);
  expect_refusal("not a database");
  fs::remove(file);
  open().exec("CREATE TABLE recipes (name)");
  expect_refusal("not a tic-tac-toe data file");
  fs::remove(file);

  start();
  expect_refusal("another server");
  server.reset();
  open().exec("PRAGMA user_version = 1000");
  expect_refusal("newer release");
  open().exec("PRAGMA user_version = 2");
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
  server::Database other = open();
  expect_to_ride_through([&] { other.exec("BEGIN IMMEDIATE"); }, [&] { other.exec("ROLLBACK"); });
}

TEST_F(DataFile, GamesGoOnWhileTheDiskIsFull) {
  start();
  const auto limit_files_to = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->process.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  expect_to_ride_through([&] { limit_files_to(1); }, [&] { limit_files_to(RLIM_INFINITY); });
}

TEST_F(DataFile, ALongDownloadComesInChunksButNotToHttp10) {
  start();
  for (const int games : {150, 200}) {
    ask("NAME Ann\nHOTSEAT :Bob\nRESIGN\n" + repeated("AGAIN\nRESIGN\n", games == 150 ? 149 : 49));
    Wire browser = Wire::to_port(server->web_port);
    browser.write("GET /games.csv HTTP/1.1\r\nHost: localhost\r\n\r\n");
    browser.read_until(fmt::format("\n{},", games));
    browser.read_line();
    EXPECT_EQ(browser.read_to_end(), "\r\n0\r\n\r\n");
  }

  Wire old_browser = Wire::to_port(server->web_port);
  old_browser.write("GET /games.csv HTTP/1.0\r\n\r\n");
  EXPECT_THAT(old_browser.read_until("\r\n\r\n"),
              AllOf(testing::ContainsRegex("Date: [A-Z][a-z]{2}, .* GMT"),
                    testing::Not(HasSubstr("chunked"))));
  EXPECT_EQ(lines_of(old_browser.read_to_end()).size(), 201);
}

TEST_F(DataFile, DeletedGamesLeaveTheTalliesAndTheirIdsAreNotUsedAgain) {
  start();
  play_a_game();
  open().exec("DELETE FROM games");
  server.reset();
  start();
  EXPECT_THAT(ask("TALLY :Ann"), is("END opponents=0"));
  play_a_game();
  EXPECT_THAT(ask("HISTORY"), are({"GAME id=2", "END"}));
}

// Every later release must pass this unchanged.
TEST_F(DataFile, OneOfFormatOneOpensWhole) {
  open().exec(bytes_of(SOURCE_DIR "/tests/end_to_end/release-2/format-1.sql"));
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

TEST_F(DataFile, OneThatRelease2LeftInMidGameAndMidTournamentGoesOn) {
  copy_release_2();
  start();
  EXPECT_EQ(ask("HISTORY").size(), 16);
  EXPECT_THAT(ask("TALLY :irem"), are({"TALLY won=1 drawn=0 lost=0 :Bob", "END"}));
  EXPECT_THAT(ask("STANDINGS spring"),
              are({"TOURNAMENT status=finished", "STANDING rank=1 points=4.5 unplayed=2 :Bob",
                   "STANDING rank=2 points=3.5 unplayed=0 :Ann", "STANDING rank=3 points=2 :Di",
                   "STANDING rank=4 points=2 withdrawn=yes :Cy", "END"}));
  EXPECT_THAT(ask("RESUME 81c810b10e4b9f4cd4f73e2c5b0f4d13"),
              are({"WELCOME :Zoë", "ROOM room=den board=gomoku", "SEAT", "SEAT :Bob",
                   "STATE moves=2 last=h9"}));
  EXPECT_THAT(ask("RESUME d19471fd97d79037525c7e3318041106\nRESIGN").back(), HasSubstr("id=16"));

  Wire flo = Wire::to_port(server->port);
  flo.write("RESUME 5eb29beb88427de9829705ca23f0f117\n");
  flo.read_until("last=b2");  // a move that was only in the write-ahead log
  ask("RESUME b4f0d94f3c3aeacc8c41fb7c2e997952\nRESIGN");
  EXPECT_THAT(ask("STANDINGS cup"), are({"TOURNAMENT status=running played=2",
                                         "STANDING points=2 :Flo", "STANDING", "STANDING", "END"}));

  // The SQL of the manual, and the copy of the old file.
  EXPECT_EQ(open().exec("DELETE FROM games WHERE ended_at < unixepoch('now', '+100 years')"), 17);
  EXPECT_EQ(open().number("SELECT count(*) FROM pragma_foreign_key_check"), 0);
  file += ".format-1";
  EXPECT_EQ(open().number("PRAGMA user_version"), 1);
  EXPECT_EQ(open().number("SELECT count(*) FROM rooms WHERE moves = 'b2' AND tournament NOT NULL"),
            1);
}

TEST_F(DataFile, ANameIsAlsoForgottenInTheCopyThatAMigrationLeft) {
  copy_release_2();
  EXPECT_THAT(upkeep("--forget bob").output, HasSubstr("Player 1"));
  for (const auto& left : fs::directory_iterator{file.parent_path()}) {
    for (const char* trace : {"Bob", "bob"}) EXPECT_FALSE(bytes_of(left).contains(trace)) << left;
  }
  file += ".format-1";
  EXPECT_EQ(open().number("PRAGMA user_version"), 1);
  EXPECT_EQ(open().number("SELECT count(*) FROM games"), 15);
  EXPECT_EQ(open().number("SELECT sum(games) FROM tallies WHERE player_key = 'player 1'"),
            open().number("SELECT sum(played) FROM games WHERE 'player 1' IN (o_key, x_key)"));
}

TEST_F(DataFile, AMigrationThatFailsHalfwayLeavesFormatOne) {
  copy_release_2();
  open().exec("CREATE TABLE old_meetings (in_the_way)");
  EXPECT_EQ(upkeep("--bind 127.0.0.1 -p 0 --no-discovery").status, 1);
  EXPECT_EQ(open().number("PRAGMA user_version"), 1);
  EXPECT_EQ(open().number("SELECT count(played) FROM games"), 15);
  open().exec("DROP TABLE old_meetings");
  start();
  EXPECT_EQ(ask("HISTORY").size(), 16);
}

TEST_F(DataFile, AMigrationThatIsKilledAtAnyPointLosesNothing) {
  const auto all_that_it_holds = [&] {
    start();
    Lines lines =
        ask("HISTORY\nTALLY :Bob\nCROSSTABLE spring\nCROSSTABLE cup\n"
            "RESUME 5eb29beb88427de9829705ca23f0f117");
    server.reset();
    return lines;
  };
  copy_release_2();
  const Lines undisturbed = all_that_it_holds();
  ASSERT_GT(undisturbed.size(), 30);

  int kills_in_a_transaction = 0;
  for (int statement = 1; true; statement += 9) {
    file = folder.path() / std::to_string(statement);
    copy_release_2();
    if (!is_killed_while_opening(file, statement)) break;
    if (fs::exists(file.string() + "-journal")) ++kills_in_a_transaction;
    ASSERT_EQ(all_that_it_holds(), undisturbed) << statement;
  }
  EXPECT_GT(kills_in_a_transaction, 5);
}

TEST_F(DataFile, OneOfFormatOneIsNotConvertedUnderAProgramThatHasItOpen) {
  copy_release_2();
  server::Database release_2 = open();
  EXPECT_EQ(release_2.number("SELECT count(*) FROM games"), 15);
  EXPECT_THAT(upkeep("--bind 127.0.0.1 -p 0 --no-discovery").errors, HasSubstr("has it open"));
  const auto copy = (folder.path() / "copy.db").string();
  EXPECT_EQ(upkeep("--backup " + copy).status, 0);
  EXPECT_THAT(upkeep("--restore " + copy).errors, HasSubstr("has it open"));
  EXPECT_THAT(run(fmt::format("tictactoe --history --data '{}'", file.string())).output,
              HasSubstr("İrem vs Bob"));
  EXPECT_EQ(release_2.number("PRAGMA user_version"), 1);
}

}  // namespace
}  // namespace tictactoe::test
