#include "server/store/schema.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>

#include "server/core/archive/store.hpp"

namespace tictactoe::server {
namespace {

constexpr std::int64_t application_id = 0x54'54'54'33;  // TTT3

/// The comments within a CREATE stay in the file, for whoever types .schema.
constexpr auto tables = R"(
CREATE TABLE games (                    -- finished ones; all words are the protocol's
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id BETWEEN 1 AND 1e15), -- never used again
  ended_at INTEGER NOT NULL CHECK (ended_at BETWEEN 0 AND 1e11),      -- Unix time
  board TEXT NOT NULL CHECK (board = 'classic' OR board = 'gomoku' OR board = 'ultimate'
                             OR board GLOB '[1-9]*x[1-9]*x[3-6]'),
  o TEXT NOT NULL CHECK (length(CAST(o AS BLOB)) BETWEEN 1 AND 132),
  x TEXT NOT NULL CHECK (length(CAST(x AS BLOB)) BETWEEN 1 AND 132),
  first TEXT NOT NULL CHECK (first = 'O' OR first = 'X'),
  moves TEXT NOT NULL,                  -- cells, with spaces between
  laid INTEGER NOT NULL DEFAULT 0,      -- how many of those were on the board at the start
  winner TEXT NOT NULL CHECK (winner = 'O' OR winner = 'X' OR winner = 'none'),
  ending TEXT NOT NULL CHECK (ending = 'line' OR ending = 'full' OR ending = 'resign'
                              OR ending = 'forfeit' OR ending = 'timeout'),
  cause TEXT NOT NULL DEFAULT ''        -- of a timeout
    CHECK (cause = '' OR (length(cause) <= 32 AND cause NOT GLOB '*[^a-z-]*')),
  refused TEXT,                         -- the cell of the move whose refusal is that cause
  counted INTEGER NOT NULL DEFAULT 1,   -- in tallies; 0 for a walkover, a hot seat left, or given moves
  helped INTEGER,                       -- by given moves, an undo or a hint; NULL where not known
  hot_seat INTEGER,                     -- NULL where that is not known
  seconds INTEGER,                      -- how long it took; NULL where that is not known
  tournament INTEGER REFERENCES tournaments ON DELETE SET NULL,
  o_folded TEXT,                        -- a name beyond ASCII, case folded by the server
  x_folded TEXT,                        -- (the next two are what a name is found by)
  o_key TEXT AS (iif(o_folded NOT NULL AND o GLOB '*[^ -~]*', o_folded, lower(o))) STORED,
  x_key TEXT AS (iif(x_folded NOT NULL AND x GLOB '*[^ -~]*', x_folded, lower(x))) STORED,
  CONSTRAINT a_double_forfeit_is_no_draw CHECK (NOT (counted AND ending = 'forfeit' AND winner = 'none'))
);
CREATE INDEX games_as_o ON games (o_key);
CREATE INDEX games_as_x ON games (x_key);
CREATE INDEX tournament_games ON games (tournament) WHERE tournament NOT NULL;
CREATE INDEX tournament_games_as_o ON games (tournament, o_key, x_key) WHERE tournament NOT NULL;
CREATE INDEX tournament_games_as_x ON games (tournament, x_key) WHERE tournament NOT NULL;
CREATE INDEX games_between_people ON games (board) -- as far as one can tell them from bots
  WHERE seconds >= 5 AND counted AND NOT hot_seat AND o NOT GLOB 'Computer (*' AND x NOT GLOB 'Computer (*';

CREATE TABLE edits (                    -- one row, by which a server sees that its ratings are stale
  count INTEGER NOT NULL                -- of the changes to games, other than a new last one
);
INSERT INTO edits VALUES (0);

CREATE TABLE tallies (                  -- sums of the counted games, which triggers keep right
  player_key TEXT NOT NULL,
  opponent_key TEXT NOT NULL,
  opponent TEXT NOT NULL,               -- as last spelled
  games INTEGER NOT NULL,
  won INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  PRIMARY KEY (player_key, opponent_key),
  CHECK (won >= 0 AND lost >= 0 AND won + lost <= games)
) WITHOUT ROWID;
CREATE INDEX tallies_by_games ON tallies (player_key, games DESC);

CREATE TABLE players (                  -- those who have a seat or a part in a tournament
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  token TEXT NOT NULL UNIQUE            -- secret: it is the seat
);

CREATE TABLE rooms (                    -- those whose first game has begun
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  o_player INTEGER REFERENCES players,  -- each seat has a person,
  x_player INTEGER REFERENCES players,
  x_computer TEXT,                      -- or the computer at this level,
  tournament INTEGER,                   -- or an entrant of this tournament
  o_entrant INTEGER,
  x_entrant INTEGER,
  board TEXT NOT NULL,
  clock INTEGER,                        -- seconds for a move
  opening TEXT NOT NULL DEFAULT 'none',
  always_first TEXT,                    -- the mark that begins each game, if that is fixed
  o TEXT NOT NULL,                      -- the names as shown
  x TEXT NOT NULL,
  o_wins INTEGER NOT NULL,
  x_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  o_offers TEXT,                        -- the board on which it wants the next game
  x_offers TEXT,
  o_offers_opening TEXT,
  x_offers_opening TEXT,
  game_number INTEGER NOT NULL,
  first TEXT NOT NULL,
  moves TEXT NOT NULL,
  laid INTEGER NOT NULL DEFAULT 0,
  repeats_laid INTEGER NOT NULL DEFAULT 0, -- in the next game
  helped INTEGER NOT NULL,
  winner TEXT,                          -- these three are NULL while the game runs
  ending TEXT,
  game_id INTEGER,                      -- what it was recorded as, even if that has been deleted
  slept_at INTEGER,                     -- Unix time of the restart since which nobody is back
  FOREIGN KEY (tournament, o_entrant) REFERENCES entrants ON DELETE CASCADE,
  FOREIGN KEY (tournament, x_entrant) REFERENCES entrants ON DELETE CASCADE
);
CREATE INDEX rooms_as_o ON rooms (o_player) WHERE o_player NOT NULL;
CREATE INDEX rooms_as_x ON rooms (x_player) WHERE x_player NOT NULL;
CREATE INDEX tournament_rooms ON rooms (tournament) WHERE tournament NOT NULL;

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id BETWEEN 1 AND 1e15),
  name TEXT NOT NULL,
  board TEXT NOT NULL,
  clock INTEGER NOT NULL,
  games INTEGER NOT NULL,               -- of each pair
  pause INTEGER NOT NULL,
  starts_with INTEGER,                  -- so many entrants, by itself
  opening TEXT NOT NULL DEFAULT 'none',
  seed INTEGER NOT NULL DEFAULT 0,      -- from which its openings follow
  minutes INTEGER,                      -- after which no game begins
  seconds_left INTEGER,                 -- of those
  hold INTEGER,                         -- seconds for which the organiser may be away
  unscored INTEGER NOT NULL DEFAULT 0,  -- at most so many games have begun and had no result
  status TEXT NOT NULL CHECK (status IN ('open', 'running', 'finished')),
  cancelled INTEGER NOT NULL,
  organiser INTEGER REFERENCES players,
  slept_at INTEGER,                     -- Unix time of the restart since which it is paused
  ranked_by_release_2 INTEGER NOT NULL DEFAULT 0 -- a table that it finished keeps its ranks
);
CREATE INDEX tournaments_by_name ON tournaments (name);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser) WHERE organiser NOT NULL;

CREATE TABLE entrants (
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  number INTEGER NOT NULL,              -- from 0, in the order of entry
  name TEXT NOT NULL,
  computer TEXT,                        -- its level
  player INTEGER REFERENCES players,    -- of a person, while they take part
  participation TEXT NOT NULL CHECK (participation IN ('playing', 'finished', 'left', 'withdrawn')),
  address TEXT NOT NULL DEFAULT '',     -- of their last connection, until the tournament ends
  PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player) WHERE player NOT NULL;

CREATE TABLE removals (                 -- the names that an organiser has removed
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  name TEXT NOT NULL
);
CREATE INDEX removals_by_tournament ON removals (tournament);

CREATE TABLE meetings (                 -- the results of two entrants, which outlast their games
  tournament INTEGER NOT NULL,
  o INTEGER NOT NULL,                   -- their numbers
  x INTEGER NOT NULL CHECK (o < x),
  o_wins INTEGER NOT NULL,
  x_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  lost_by_both INTEGER NOT NULL,
  o_walkovers INTEGER NOT NULL DEFAULT 0, -- of the wins, those forfeited before any move
  x_walkovers INTEGER NOT NULL DEFAULT 0,
  o_absences INTEGER NOT NULL DEFAULT 0, -- of the losses, those on time while away
  x_absences INTEGER NOT NULL DEFAULT 0,
  o_first INTEGER NOT NULL DEFAULT 0,   -- how many of their games O began
  void INTEGER NOT NULL DEFAULT 0,      -- the rest are not played, as one left before the other came
  PRIMARY KEY (tournament, o, x),
  FOREIGN KEY (tournament, o) REFERENCES entrants ON DELETE CASCADE,
  FOREIGN KEY (tournament, x) REFERENCES entrants ON DELETE CASCADE,
  CHECK (min(o_wins - o_walkovers, x_wins - x_walkovers, draws, lost_by_both) >= 0)
) WITHOUT ROWID;
)";

constexpr auto add_to_tallies = R"(
  INSERT INTO tallies SELECT new.o_key, new.x_key, new.x, 1, new.winner = 'O', new.winner = 'X'
    WHERE new.counted ON CONFLICT DO UPDATE SET opponent = excluded.opponent, games = games + 1,
                                                won = won + excluded.won, lost = lost + excluded.lost;
  INSERT INTO tallies SELECT new.x_key, new.o_key, new.o, 1, new.winner = 'X', new.winner = 'O'
    WHERE new.counted ON CONFLICT DO UPDATE SET opponent = excluded.opponent, games = games + 1,
                                                won = won + excluded.won, lost = lost + excluded.lost;)";

constexpr auto take_from_tallies = R"(
  UPDATE tallies
    SET games = games - 1, won = won - (old.winner = 'O'), lost = lost - (old.winner = 'X')
    WHERE old.counted AND player_key = old.o_key AND opponent_key = old.x_key;
  UPDATE tallies
    SET games = games - 1, won = won - (old.winner = 'X'), lost = lost - (old.winner = 'O')
    WHERE old.counted AND player_key = old.x_key AND opponent_key = old.o_key;
  DELETE FROM tallies WHERE player_key = old.o_key AND games = 0;
  DELETE FROM tallies WHERE player_key = old.x_key AND games = 0;)";

/// REPLACE would delete a game without running its trigger.
constexpr std::string_view triggers = R"(
CREATE TRIGGER game_added AFTER INSERT ON games BEGIN{add}
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN{take}
  UPDATE edits SET count = count + 1;
END;
CREATE TRIGGER game_edited AFTER UPDATE ON games BEGIN
  UPDATE edits SET count = count + 1;
END;
CREATE TRIGGER game_added_between AFTER INSERT ON games WHEN new.id < (SELECT max(id) FROM games) BEGIN
  UPDATE edits SET count = count + 1;
END;
CREATE TRIGGER game_changed
AFTER UPDATE OF o, x, o_folded, x_folded, winner, counted ON games BEGIN{take}{add}
END;
CREATE TRIGGER game_replaced BEFORE INSERT ON games WHEN new.id IN (SELECT id FROM games) BEGIN
  SELECT raise(ABORT, 'There is a game with that id. Change it with UPDATE.');
END;
)";

/// With legacy_alter_table, a view that someone has added goes on naming the new tables.
constexpr auto set_format_1_aside = R"(
PRAGMA legacy_alter_table = ON;
DROP TRIGGER IF EXISTS count_game;
DROP TRIGGER IF EXISTS forget_game;
DROP TABLE tallies;
DROP INDEX games_as_o;
DROP INDEX games_as_x;
DROP INDEX tournament_games;
DROP INDEX tournament_games_as_o;
DROP INDEX tournament_games_as_x;
DROP INDEX tournaments_by_name;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE rooms RENAME TO old_rooms;
ALTER TABLE tournaments RENAME TO old_tournaments;
ALTER TABLE entrants RENAME TO old_entrants;
ALTER TABLE meetings RENAME TO old_meetings;
)";

/// Format 1 knew a person by a token and an entrant's seat by a name. It did not count walkovers
/// and absences, which are found again in the games.
constexpr auto copy_format_1 = R"(
INSERT OR IGNORE INTO players (name, token)
  SELECT o_player, o_token FROM old_rooms UNION ALL SELECT x_player, x_token FROM old_rooms UNION ALL
  SELECT name, token FROM old_entrants UNION ALL SELECT organiser, organiser_token FROM old_tournaments;

INSERT OR IGNORE INTO tournaments
    (id, name, board, clock, games, pause, starts_with, status, cancelled, organiser,
     ranked_by_release_2, unscored)
  SELECT id, name, board, clock, games, pause, starts_with, status, cancelled,
         (SELECT id FROM players WHERE token = organiser_token), status = 'finished',
         (SELECT count(*) FROM old_entrants WHERE tournament = old_tournaments.id AND withdrawn)
  FROM old_tournaments;

INSERT OR IGNORE INTO entrants (tournament, number, name, computer, player, participation)
  SELECT tournament, number, name, computer, (SELECT id FROM players WHERE token = old_entrants.token),
         iif(withdrawn, 'withdrawn', 'playing')
  FROM old_entrants WHERE tournament IN (SELECT id FROM tournaments);

INSERT OR IGNORE INTO games (id, ended_at, board, o, x, first, moves, winner, ending, cause, counted,
                             tournament, o_folded, x_folded)
  SELECT id, ended_at, board, o, x, first, moves, winner, ending, cause,
         played AND NOT (ending = 'forfeit' AND moves = ''),
         (SELECT id FROM tournaments WHERE id = tournament),
         nullif(fold_case(o), lower(o)), nullif(fold_case(x), lower(x))
  FROM old_games ORDER BY id;

INSERT OR IGNORE INTO meetings (tournament, o, x, o_wins, x_wins, draws, lost_by_both, o_first)
  SELECT tournament, o, x, o_wins, x_wins, draws, lost_by_both,
         (o_wins + x_wins + draws + lost_by_both + 1) / 2
  FROM old_meetings WHERE tournament IN (SELECT id FROM tournaments);

CREATE TEMP TABLE found AS
  SELECT games.tournament, as_o.number AS o, as_x.number AS x, count(*) AS games,
         sum(ending = 'forfeit' AND moves = '' AND winner = 'O') AS o_walkovers,
         sum(ending = 'forfeit' AND moves = '' AND winner = 'X') AS x_walkovers,
         sum(ending = 'forfeit' AND winner != 'O') AS o_forfeits,
         sum(ending = 'forfeit' AND winner != 'X') AS x_forfeits,
         sum(cause = 'away' AND winner = 'X') AS o_absences,
         sum(cause = 'away' AND winner = 'O') AS x_absences
  FROM games JOIN entrants AS as_o ON as_o.tournament = games.tournament AND as_o.name = games.o
             JOIN entrants AS as_x ON as_x.tournament = games.tournament AND as_x.name = games.x
  GROUP BY 1, 2, 3;

UPDATE OR IGNORE meetings
  SET o_walkovers = found.o_walkovers, x_walkovers = found.x_walkovers,
      o_absences = found.o_absences, x_absences = found.x_absences
  FROM found WHERE (found.tournament, found.o, found.x) = (meetings.tournament, meetings.o, meetings.x);

-- Whoever left after the last of their games had not withdrawn.
UPDATE entrants SET participation = 'left'
  FROM (SELECT tournament, number, sum(games) AS games FROM (
          SELECT tournament, o AS number, games - o_forfeits AS games FROM found UNION ALL
          SELECT tournament, x, games - x_forfeits FROM found) GROUP BY 1, 2) AS had
  WHERE (had.tournament, had.number) = (entrants.tournament, entrants.number)
    AND participation = 'withdrawn'
    AND had.games = (SELECT games FROM tournaments WHERE id = had.tournament)
                  * (SELECT count(*) - 1 FROM old_entrants WHERE tournament = had.tournament);

INSERT OR IGNORE INTO rooms
    (id, name, o_player, x_player, x_computer, tournament, o_entrant, x_entrant, board,
     clock, o, x, o_wins, x_wins, draws, o_offers, x_offers, game_number, first, moves, helped,
     winner, ending, game_id)
  SELECT id, name,
         (SELECT id FROM players WHERE token = o_token AND tournament IS NULL),
         (SELECT id FROM players WHERE token = x_token AND tournament IS NULL),
         iif(tournament IS NULL, x_computer, NULL), tournament,
         (SELECT number FROM entrants WHERE tournament = old_rooms.tournament AND name = o),
         (SELECT number FROM entrants WHERE tournament = old_rooms.tournament AND name = x),
         board, clock, o, x, o_wins, x_wins, draws, iif(o_offers, board, NULL), iif(x_offers, board, NULL),
         game_number, first, moves, 0, winner, ending, game_id
  FROM old_rooms;

DELETE FROM sqlite_sequence WHERE name IN ('games', 'tournaments');
UPDATE sqlite_sequence SET name = substr(name, 5) WHERE name IN ('old_games', 'old_tournaments');
)";

constexpr auto left_out_of_format_1 = R"(
SELECT 'game ' || id AS row FROM old_games WHERE id NOT IN (SELECT id FROM games) UNION ALL
SELECT 'tournament ' || id FROM old_tournaments WHERE id NOT IN (SELECT id FROM tournaments))";

constexpr auto drop_format_1 = R"(
DROP TABLE found;
DROP TABLE old_games;
DROP TABLE old_rooms;
DROP TABLE old_tournaments;
DROP TABLE old_entrants;
DROP TABLE old_meetings;
)";

}  // namespace

std::int64_t format_of(Database& database) {
  if (database.number("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  const auto format = database.number("PRAGMA user_version");
  if (database.number("PRAGMA application_id") != application_id || format < 1) {
    throw StoreError{"it is not a tic-tac-toe data file"};
  }
  if (format > current_format) {
    throw StoreError{
        fmt::format("a newer release wrote it, in format {}, and this one knows up to {}", format,
                    current_format)};
  }
  return format;
}

void migrate(Database& database, const Log& log) {
  const auto format = format_of(database);
  if (format == current_format) return;
  SQLite::Transaction transaction{database, SQLite::TransactionBehavior::IMMEDIATE};
  if (format == 1) database.exec(set_format_1_aside);
  database.exec(tables);
  database.exec(
      fmt::format(triggers, fmt::arg("add", add_to_tallies), fmt::arg("take", take_from_tallies)));
  if (format == 1) {
    database.exec(copy_format_1);
    for (Rows row = database.query(left_out_of_format_1); row.next();) {
      log(LogLevel::warn,
          fmt::format("The old file's {} makes no sense, and is left out.", row.text("row")));
    }
    database.exec(drop_format_1);
  }
  database.exec(fmt::format("PRAGMA application_id = {}; {}", application_id, format_stamp()));
  transaction.commit();
}

std::string format_stamp() { return fmt::format("PRAGMA user_version = {}", current_format); }

}  // namespace tictactoe::server
