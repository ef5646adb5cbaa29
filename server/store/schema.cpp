#include "server/store/schema.hpp"

#include <array>

#include <fmt/format.h>

namespace tictactoe::server {
namespace {

constexpr std::int64_t application_id = 0x54'54'54'33;  // TTT3

/// Step N makes format N out of the one before. A step that has been released is never changed.
/// The comments within a CREATE are kept in the file, for whoever types .schema.
constexpr std::array steps{R"(
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, even if the game is deleted
  ended_at INTEGER NOT NULL,            -- Unix time
  board TEXT NOT NULL,                  -- this and all other words are the protocol's
  o TEXT NOT NULL,
  x TEXT NOT NULL,
  first TEXT NOT NULL,                  -- O or X
  moves TEXT NOT NULL,                  -- cells, with spaces between
  winner TEXT NOT NULL,                 -- O, X or none
  ending TEXT NOT NULL,
  cause TEXT NOT NULL,                  -- of a timeout, and else empty
  played INTEGER NOT NULL,              -- 0 if a tournament wrote it off without a room
  tournament INTEGER,
  o_key TEXT NOT NULL,                  -- the names, case folded
  x_key TEXT NOT NULL
);
CREATE INDEX games_as_o ON games (o_key);
CREATE INDEX games_as_x ON games (x_key);
CREATE INDEX tournament_games ON games (tournament) WHERE tournament NOT NULL;
CREATE INDEX tournament_games_as_o ON games (tournament, o_key, x_key) WHERE tournament NOT NULL;
CREATE INDEX tournament_games_as_x ON games (tournament, x_key) WHERE tournament NOT NULL;

CREATE TABLE tallies (                  -- sums of the games played, kept by the two triggers
  player_key TEXT NOT NULL,
  opponent_key TEXT NOT NULL,
  opponent TEXT NOT NULL,               -- as last spelled
  games INTEGER NOT NULL,
  won INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  PRIMARY KEY (player_key, opponent_key)
) WITHOUT ROWID;
CREATE INDEX tallies_by_games ON tallies (player_key, games DESC);

CREATE TRIGGER count_game AFTER INSERT ON games WHEN new.played BEGIN
  INSERT INTO tallies VALUES (new.o_key, new.x_key, new.x, 1, new.winner = 'O', new.winner = 'X')
    ON CONFLICT DO UPDATE SET opponent = excluded.opponent, games = games + 1,
                              won = won + excluded.won, lost = lost + excluded.lost;
  INSERT INTO tallies VALUES (new.x_key, new.o_key, new.o, 1, new.winner = 'X', new.winner = 'O')
    ON CONFLICT DO UPDATE SET opponent = excluded.opponent, games = games + 1,
                              won = won + excluded.won, lost = lost + excluded.lost;
END;
CREATE TRIGGER forget_game AFTER DELETE ON games WHEN old.played BEGIN
  UPDATE tallies
    SET games = games - 1, won = won - (old.winner = 'O'), lost = lost - (old.winner = 'X')
    WHERE player_key = old.o_key AND opponent_key = old.x_key;
  UPDATE tallies
    SET games = games - 1, won = won - (old.winner = 'X'), lost = lost - (old.winner = 'O')
    WHERE player_key = old.x_key AND opponent_key = old.o_key;
  DELETE FROM tallies WHERE player_key = old.o_key AND games = 0;
  DELETE FROM tallies WHERE player_key = old.x_key AND games = 0;
END;

CREATE TABLE rooms (                    -- those whose first game has begun
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  tournament INTEGER,
  game_id INTEGER,                      -- in games, while the room's game is over
  o_computer TEXT,                      -- a level, or else NULL and the next two
  o_player TEXT,
  o_token TEXT,                         -- secret: it is the seat
  x_computer TEXT,
  x_player TEXT,
  x_token TEXT,
  board TEXT NOT NULL,
  clock INTEGER,                        -- seconds for a move
  o TEXT NOT NULL,                      -- the names as shown
  x TEXT NOT NULL,
  o_wins INTEGER NOT NULL,
  x_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  o_offers INTEGER NOT NULL,            -- another game
  x_offers INTEGER NOT NULL,
  game_number INTEGER NOT NULL,
  first TEXT NOT NULL,
  moves TEXT NOT NULL,
  winner TEXT,                          -- both NULL while the game runs
  ending TEXT
);

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  board TEXT NOT NULL,
  clock INTEGER NOT NULL,
  games INTEGER NOT NULL,               -- of each pair
  pause INTEGER NOT NULL,
  starts_with INTEGER,                  -- so many entrants, by itself
  status TEXT NOT NULL,
  cancelled INTEGER NOT NULL,
  organiser TEXT,
  organiser_token TEXT
);
CREATE INDEX tournaments_by_name ON tournaments (name);

CREATE TABLE entrants (
  tournament INTEGER NOT NULL,
  number INTEGER NOT NULL,              -- from 0, in the order of entry
  name TEXT NOT NULL,
  computer TEXT,
  token TEXT,                           -- of a person, while they take part
  withdrawn INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) WITHOUT ROWID;

CREATE TABLE meetings (                 -- what two entrants have played; it outlasts the games
  tournament INTEGER NOT NULL,
  o INTEGER NOT NULL,                   -- their numbers
  x INTEGER NOT NULL,
  o_wins INTEGER NOT NULL,
  x_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  lost_by_both INTEGER NOT NULL,
  PRIMARY KEY (tournament, o, x)
) WITHOUT ROWID;
)"};

std::int64_t format_of(Sql& sql) { return sql.number("PRAGMA user_version"); }

void stamp(Sql& sql) {
  sql.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                         steps.size()));
}

}  // namespace

void check_format(Sql& sql) {
  if (sql.number("PRAGMA application_id") != application_id || format_of(sql) < 1) {
    throw SqlError{"it is not a tic-tac-toe data file"};
  }
  if (format_of(sql) > std::ssize(steps)) {
    throw SqlError{
        fmt::format("a newer release wrote it, in format {}, and this one knows up to {}",
                    format_of(sql), steps.size())};
  }
}

void migrate(Sql& sql) {
  sql.in_transaction([&] {
    for (auto step = format_of(sql); step < std::ssize(steps); ++step) sql.script(steps.at(step));
    stamp(sql);
  });
}

void touch(Sql& sql) {
  sql.in_transaction([&] { stamp(sql); });
}

}  // namespace tictactoe::server
