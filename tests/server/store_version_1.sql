-- A store of version 1, kept for good. Never regenerate it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    code TEXT NOT NULL,
    summary TEXT NOT NULL,
    started REAL NOT NULL,
    finished REAL
);
INSERT INTO "games" VALUES(1,'gameMILUTA','MILUTA','{"game":"junior","options":{"level":"advanced"},"players":[{"name":"Ann","picture":"rocket"},{"name":"Bo","picture":"robot"}],"winners":[0]}',1.79817196078389382367e+09,1.79817196078389382367e+09);
INSERT INTO "games" VALUES(2,'gameKALAMO','KALAMO','{"game":"extreme","options":{"target":500,"stacking":true},"players":[{"name":"Ann","picture":"rocket"},{"name":"Bo","picture":"flower"},{"name":"Cy","picture":"robot"}],"winners":[]}',1.79817196078718638421e+09,NULL);
CREATE TABLE lines (
    game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
INSERT INTO "lines" VALUES(1,1,'{"lastcard": 1, "game": "junior", "players": ["Ann", "Bo"], "options": {"level": "advanced"}}');
INSERT INTO "lines" VALUES(1,2,'{"starter": 0, "hands": [["wild", "green-reverse", "green-4", "yellow-4", "green-8"], ["green-2", "yellow-reverse", "yellow-5", "green-draw2", "blue-0"]], "flip": ["blue-draw1", "blue-draw2", "yellow-3"]}');
INSERT INTO "lines" VALUES(1,3,'{"seat": 0, "move": "play wild green"}');
INSERT INTO "lines" VALUES(1,4,'{"seat": 1, "move": "play green-draw2"}');
INSERT INTO "lines" VALUES(1,5,'{"seat": 0, "move": "draw", "got": ["blue-5"]}');
INSERT INTO "lines" VALUES(1,6,'{"seat": 0, "move": "draw", "got": ["green-7"]}');
INSERT INTO "lines" VALUES(1,7,'{"seat": 1, "move": "play green-2"}');
INSERT INTO "lines" VALUES(1,8,'{"seat": 0, "move": "play green-reverse"}');
INSERT INTO "lines" VALUES(1,9,'{"seat": 0, "move": "play green-7"}');
INSERT INTO "lines" VALUES(1,10,'{"seat": 1, "move": "draw", "got": ["yellow-1"]}');
INSERT INTO "lines" VALUES(1,11,'{"seat": 0, "move": "play green-8"}');
INSERT INTO "lines" VALUES(1,12,'{"seat": 1, "move": "draw", "got": ["red-skip"]}');
INSERT INTO "lines" VALUES(1,13,'{"seat": 0, "move": "play green-4"}');
INSERT INTO "lines" VALUES(1,14,'{"seat": 1, "move": "draw", "got": ["yellow-skip"]}');
INSERT INTO "lines" VALUES(1,15,'{"seat": 0, "move": "play yellow-4"}');
INSERT INTO "lines" VALUES(1,16,'{"seat": 0, "move": "uno"}');
INSERT INTO "lines" VALUES(1,17,'{"seat": 1, "move": "play yellow-skip"}');
INSERT INTO "lines" VALUES(1,18,'{"seat": 1, "move": "play yellow-1"}');
INSERT INTO "lines" VALUES(1,19,'{"seat": 0, "move": "draw", "got": ["blue-3"]}');
INSERT INTO "lines" VALUES(1,20,'{"seat": 1, "move": "play yellow-5"}');
INSERT INTO "lines" VALUES(1,21,'{"seat": 0, "move": "play blue-5"}');
INSERT INTO "lines" VALUES(1,22,'{"seat": 0, "move": "uno"}');
INSERT INTO "lines" VALUES(1,23,'{"seat": 1, "move": "play blue-0"}');
INSERT INTO "lines" VALUES(1,24,'{"seat": 0, "move": "play blue-3"}');
INSERT INTO "lines" VALUES(2,1,'{"lastcard": 1, "game": "extreme", "players": ["Ann", "Bo", "Cy"], "options": {"target": 500, "stacking": true}}');
INSERT INTO "lines" VALUES(2,2,'{"starter": 1, "hands": [["yellow-5", "green-skip", "yellow-skip", "blue-5", "yellow-9", "green-4", "green-4"], ["wild", "green-6", "yellow-6", "blue-8", "green-5", "yellow-2", "blue-skip"], ["red-hit2", "blue-9", "blue-6", "green-hit2", "green-reverse", "blue-3", "yellow-hit2"]], "flip": ["yellow-8"]}');
INSERT INTO "lines" VALUES(2,3,'{"seat": 1, "move": "play yellow-6"}');
INSERT INTO "lines" VALUES(2,4,'{"seat": 2, "move": "play blue-6"}');
INSERT INTO "lines" VALUES(2,5,'{"seat": 0, "move": "play blue-5"}');
INSERT INTO "lines" VALUES(2,6,'{"seat": 1, "move": "play blue-8"}');
INSERT INTO "lines" VALUES(2,7,'{"seat": 2, "move": "play blue-9"}');
INSERT INTO "lines" VALUES(2,8,'{"seat": 0, "move": "play yellow-9"}');
INSERT INTO "lines" VALUES(2,9,'{"seat": 1, "move": "play yellow-2"}');
INSERT INTO "lines" VALUES(2,10,'{"seat": 2, "move": "play yellow-hit2"}');
INSERT INTO "lines" VALUES(2,11,'{"seat": 0, "move": "draw", "got": []}');
INSERT INTO "lines" VALUES(2,12,'{"seat": 0, "move": "draw", "got": []}');
INSERT INTO "lines" VALUES(2,13,'{"seat": 1, "move": "play wild yellow"}');
INSERT INTO "lines" VALUES(2,14,'{"seat": 2, "move": "draw", "got": ["blue-2", "green-discard-all", "yellow-7", "blue-6"]}');
INSERT INTO "lines" VALUES(2,15,'{"seat": 2, "move": "play yellow-7"}');
INSERT INTO "lines" VALUES(2,16,'{"seat": 0, "move": "play yellow-5"}');
INSERT INTO "lines" VALUES(2,17,'{"seat": 1, "move": "play green-5"}');
INSERT INTO "lines" VALUES(2,18,'{"seat": 2, "move": "play green-discard-all"}');
INSERT INTO "lines" VALUES(2,19,'{"seat": 0, "move": "play green-4"}');
INSERT INTO "lines" VALUES(2,20,'{"seat": 1, "move": "play green-6"}');
INSERT INTO "lines" VALUES(2,21,'{"seat": 1, "move": "uno"}');
INSERT INTO "lines" VALUES(2,22,'{"seat": 2, "move": "play blue-6"}');
INSERT INTO "lines" VALUES(2,23,'{"seat": 0, "move": "draw", "got": []}');
INSERT INTO "lines" VALUES(2,24,'{"seat": 1, "move": "play blue-skip"}');
INSERT INTO "lines" VALUES(2,25,'{"starter": 2, "hands": [["blue-skip", "green-3", "red-1", "blue-9", "yellow-9", "blue-8", "blue-1"], ["red-0", "green-5", "blue-9", "yellow-1", "yellow-9", "blue-7", "red-7"], ["green-9", "yellow-0", "wild", "blue-7", "yellow-8", "red-7", "yellow-6"]], "flip": ["green-0"]}');
INSERT INTO "lines" VALUES(2,26,'{"seat": 2, "move": "play yellow-0"}');
CREATE TABLE players (
    device TEXT NOT NULL, game INTEGER NOT NULL, PRIMARY KEY (device, game)
) WITHOUT ROWID;
INSERT INTO "players" VALUES('e56a69bf334e2b9d62f99f37ac2430275eb3c5200ea1bc58bd204d58a0753ae0',1);
INSERT INTO "players" VALUES('ab4deb0730e8222f825880a7fd5faabe1e6b12afa9efb233f2a477ddd723f108',2);
INSERT INTO "players" VALUES('e56a69bf334e2b9d62f99f37ac2430275eb3c5200ea1bc58bd204d58a0753ae0',2);
CREATE TABLE tables (code TEXT PRIMARY KEY, saved TEXT NOT NULL, changed REAL NOT NULL);
INSERT INTO "tables" VALUES('MILUTA','{"settings":{"game":"junior","options":{"level":"advanced"},"pace":"normal","open_hands":false,"animals_first":false,"hints":true,"timer":null},"founder":"e56a69bf334e2b9d62f99f37ac2430275eb3c5200ea1bc58bd204d58a0753ae0","seats":[{"name":"Ann","picture":"rocket","owner":"e56a69bf334e2b9d62f99f37ac2430275eb3c5200ea1bc58bd204d58a0753ae0","bot":null},{"name":"Bo","picture":"robot","owner":null,"bot":"gentle"}],"first_step":0,"game_id":"gameMILUTA"}',1.79817196078389382367e+09);
INSERT INTO "tables" VALUES('KALAMO','{"settings":{"game":"extreme","options":{"target":500,"stacking":true},"pace":"normal","open_hands":false,"animals_first":false,"hints":true,"timer":60},"founder":"e56a69bf334e2b9d62f99f37ac2430275eb3c5200ea1bc58bd204d58a0753ae0","seats":[{"name":"Ann","picture":"rocket","owner":"e56a69bf334e2b9d62f99f37ac2430275eb3c5200ea1bc58bd204d58a0753ae0","bot":null},{"name":"Bo","picture":"flower","owner":"ab4deb0730e8222f825880a7fd5faabe1e6b12afa9efb233f2a477ddd723f108","bot":null},{"name":"Cy","picture":"robot","owner":null,"bot":"sharp"}],"first_step":0,"game_id":"gameKALAMO"}',1.79817196078718638421e+09);
CREATE INDEX games_by_code ON games (code);
CREATE INDEX players_by_game ON players (game);
COMMIT;
