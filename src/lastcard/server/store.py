"""Tables and their games' records in SQLite. A move is one row, committed before anyone is told."""

import sqlite3
import time
from pathlib import Path
from typing import Any

import msgspec

from lastcard.engine.errors import LastcardError
from lastcard.table.outcome import Outcome
from lastcard.table.table import Saved, Table

SCHEMA_VERSION = 1
_UNUSED_LOBBY_DAYS = 30
_LISTED_GAMES = 200

_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, saved TEXT NOT NULL, changed REAL NOT NULL);
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    code TEXT NOT NULL,
    summary TEXT NOT NULL,
    started REAL NOT NULL,
    finished REAL
);
CREATE INDEX games_by_code ON games (code);
CREATE TABLE lines (
    game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE players (
    device TEXT NOT NULL, game INTEGER NOT NULL, PRIMARY KEY (device, game)
) WITHOUT ROWID;
CREATE INDEX players_by_game ON players (game);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
_ADD_LINE = "INSERT INTO lines SELECT number, ?, ? FROM games WHERE id = ?"

Change = tuple[Table, Outcome]


class StoreError(LastcardError):
    """The store can't be opened."""


class Store:
    def __init__(self, path: Path) -> None:
        try:
            # The timeout is short because waiting for a lock holds up every table.
            self._db = sqlite3.connect(path, 0.25, isolation_level=None, check_same_thread=False)
            self._prepare(path)
        except sqlite3.Error as error:
            raise StoreError(f"can't use the store {path}: {error}") from None

    def close(self) -> None:
        self._db.close()

    def commit(self, *changes: Change) -> None:
        """Store all of the changes or, raising `sqlite3.Error`, none of them."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for table, outcome in changes:
                play = table.play
                if outcome.rearranged or (play is not None and play.game.over):
                    self._save_table(table)
                for number, line in outcome.lines:
                    self._db.execute(_ADD_LINE, (number, line, play and play.id))

    def has_table(self, code: str) -> bool:
        return self._one("SELECT 1 FROM tables WHERE code = ?", code) is not None

    def saved_table(self, code: str) -> Saved | None:
        saved = self._one("SELECT saved FROM tables WHERE code = ?", code)
        return None if saved is None else msgspec.json.decode(saved, type=Saved)

    def record(self, game_id: str) -> str:
        rows = self._db.execute(
            "SELECT line FROM lines JOIN games ON game = games.number"
            " WHERE id = ? ORDER BY lines.number",
            (game_id,),
        )
        return "".join(f"{line}\n" for (line,) in rows)

    def is_finished(self, game_id: str) -> bool:
        return self._one("SELECT finished FROM games WHERE id = ?", game_id) is not None

    def names_at_the_end(self, game_id: str) -> list[str]:
        summary = msgspec.json.decode(self._one("SELECT summary FROM games WHERE id = ?", game_id))
        return [player["name"] for player in summary["players"]]

    def games_of(self, device: str) -> list[dict[str, object]]:
        """The device's latest games, newest first."""
        rows = self._db.execute(
            "SELECT id, code, summary, started, finished FROM players JOIN games ON game = number"
            " WHERE device = ? ORDER BY game DESC LIMIT ?",
            (device, _LISTED_GAMES),
        )
        return [
            {"id": id_, "code": code, "started": started, "finished": finished}
            | msgspec.json.decode(summary)
            for id_, code, summary, started, finished in rows
        ]

    def unlist(self, device: str, game_id: str) -> None:
        self._db.execute(
            "DELETE FROM players WHERE device = ?"
            " AND game = (SELECT number FROM games WHERE id = ?)",
            (device, game_id),
        )

    def _prepare(self, path: Path) -> None:
        version = self._one("PRAGMA user_version")
        if version > SCHEMA_VERSION:
            raise StoreError(f"the store {path} is from a newer lastcard (version {version})")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        if version == 0:
            self._db.executescript(_SCHEMA)
        self._db.execute(
            "DELETE FROM tables WHERE changed < ? AND code NOT IN (SELECT code FROM games)",
            (time.time() - _UNUSED_LOBBY_DAYS * 86_400,),
        )

    def _save_table(self, table: Table) -> None:
        now, seats, play = time.time(), table.seating.seats, table.play
        self._db.execute(
            "REPLACE INTO tables VALUES (?, ?, ?)", (table.code, _json(table.saved()), now)
        )
        if play is None:
            return
        game = play.game
        players = [{"name": seat.name, "picture": seat.picture} for seat in seats]
        summary = {"game": game.name, "options": game.options, "players": players}
        # A finished game stays as it ended, whoever sits down for the rematch.
        changed = self._db.execute(
            "INSERT INTO games (id, code, summary, started, finished) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET summary = excluded.summary,"
            " finished = excluded.finished WHERE finished IS NULL",
            (
                *(play.id, table.code, _json({**summary, "winners": game.winners})),
                *(now, now if game.over else None),
            ),
        )
        if changed.rowcount:
            number = self._one("SELECT number FROM games WHERE id = ?", play.id)
            owners = {(seat.owner, number) for seat in seats if seat.owner}
            self._db.execute("DELETE FROM players WHERE game = ?", (number,))
            self._db.executemany("INSERT INTO players VALUES (?, ?)", owners)

    def _one(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return None if row is None else row[0]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
