-- A data file as format 1 has it, with tokens that can be read. Never change it.
PRAGMA application_id = 0x54545433;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  ended_at INTEGER NOT NULL,
  board TEXT NOT NULL,
  o TEXT NOT NULL,
  x TEXT NOT NULL,
  first TEXT NOT NULL,
  moves TEXT NOT NULL,
  winner TEXT NOT NULL,
  ending TEXT NOT NULL,
  cause TEXT NOT NULL,
  played INTEGER NOT NULL,
  tournament INTEGER,
  o_key TEXT NOT NULL,
  x_key TEXT NOT NULL
);
INSERT INTO games VALUES(1,1798319669,'classic','Ann','Bob','O','a1 a2 b1 b2 c1','O','line','',1,NULL,'ann','bob');
INSERT INTO games VALUES(2,1798319669,'ultimate','Zoë','語','X','d4 b2','O','forfeit','',1,NULL,'zoë','語');
INSERT INTO games VALUES(3,1798319670,'classic','Cy','Flo','O','b2','O','timeout','taken',1,NULL,'cy','flo');
INSERT INTO games VALUES(4,1798319670,'classic','Computer (easy)','Cy','O','c1','O','resign','',1,1,'computer (easy)','cy');
INSERT INTO games VALUES(5,1798319670,'classic','Computer (easy)','Cy','X','','O','forfeit','',1,1,'computer (easy)','cy');
INSERT INTO games VALUES(6,1798319670,'classic','Di','Ed','O','','X','resign','',1,2,'di','ed');
CREATE TABLE tallies (
  player_key TEXT NOT NULL,
  opponent_key TEXT NOT NULL,
  opponent TEXT NOT NULL,
  games INTEGER NOT NULL,
  won INTEGER NOT NULL,
  lost INTEGER NOT NULL,
  PRIMARY KEY (player_key, opponent_key)
) WITHOUT ROWID;
INSERT INTO tallies VALUES('ann','bob','Bob',1,1,0);
INSERT INTO tallies VALUES('bob','ann','Ann',1,0,1);
INSERT INTO tallies VALUES('computer (easy)','cy','Cy',2,2,0);
INSERT INTO tallies VALUES('cy','computer (easy)','Computer (easy)',2,0,2);
INSERT INTO tallies VALUES('cy','flo','Flo',1,1,0);
INSERT INTO tallies VALUES('di','ed','Ed',1,0,1);
INSERT INTO tallies VALUES('ed','di','Di',1,1,0);
INSERT INTO tallies VALUES('flo','cy','Cy',1,0,1);
INSERT INTO tallies VALUES('zoë','語','語',1,1,0);
INSERT INTO tallies VALUES('語','zoë','Zoë',1,0,1);
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  tournament INTEGER,
  game_id INTEGER,
  o_computer TEXT,
  o_player TEXT,
  o_token TEXT,
  x_computer TEXT,
  x_player TEXT,
  x_token TEXT,
  board TEXT NOT NULL,
  clock INTEGER,
  o TEXT NOT NULL,
  x TEXT NOT NULL,
  o_wins INTEGER NOT NULL,
  x_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  o_offers INTEGER NOT NULL,
  x_offers INTEGER NOT NULL,
  game_number INTEGER NOT NULL,
  first TEXT NOT NULL,
  moves TEXT NOT NULL,
  winner TEXT,
  ending TEXT
);
INSERT INTO rooms VALUES(1,'den',NULL,1,NULL,'Ann','token-of-ann',NULL,'Bob','token-of-bob','classic',NULL,'Ann','Bob',1,0,0,0,1,1,'O','a1 a2 b1 b2 c1','O','line');
INSERT INTO rooms VALUES(5,'9sg9',2,NULL,NULL,'Di','token-of-di',NULL,'Ed','token-of-ed','classic',600,'Di','Ed',0,1,0,0,0,2,'X','b2',NULL,NULL);
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  board TEXT NOT NULL,
  clock INTEGER NOT NULL,
  games INTEGER NOT NULL,
  pause INTEGER NOT NULL,
  starts_with INTEGER,
  status TEXT NOT NULL,
  cancelled INTEGER NOT NULL,
  organiser TEXT,
  organiser_token TEXT
);
INSERT INTO tournaments VALUES(1,'cup-1','classic',10,2,0,2,'finished',0,NULL,NULL);
INSERT INTO tournaments VALUES(2,'cup','classic',600,2,0,2,'running',0,'Teacher','token-of-teacher');
CREATE TABLE entrants (
  tournament INTEGER NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  computer TEXT,
  token TEXT,
  withdrawn INTEGER NOT NULL,
  PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
INSERT INTO entrants VALUES(1,0,'Computer (easy)','easy',NULL,0);
INSERT INTO entrants VALUES(1,1,'Cy',NULL,NULL,1);
INSERT INTO entrants VALUES(2,0,'Di',NULL,'token-of-di',0);
INSERT INTO entrants VALUES(2,1,'Ed',NULL,'token-of-ed',0);
CREATE TABLE meetings (
  tournament INTEGER NOT NULL,
  o INTEGER NOT NULL,
  x INTEGER NOT NULL,
  o_wins INTEGER NOT NULL,
  x_wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  lost_by_both INTEGER NOT NULL,
  PRIMARY KEY (tournament, o, x)
) WITHOUT ROWID;
INSERT INTO meetings VALUES(1,0,1,2,0,0,0);
INSERT INTO meetings VALUES(2,0,1,0,1,0,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('games',6);
INSERT INTO sqlite_sequence VALUES('tournaments',2);
CREATE INDEX games_as_o ON games (o_key);
CREATE INDEX games_as_x ON games (x_key);
CREATE INDEX tournament_games ON games (tournament) WHERE tournament NOT NULL;
CREATE INDEX tournament_games_as_o ON games (tournament, o_key, x_key) WHERE tournament NOT NULL;
CREATE INDEX tournament_games_as_x ON games (tournament, x_key) WHERE tournament NOT NULL;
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
CREATE INDEX tournaments_by_name ON tournaments (name);
COMMIT;
