"""Stopping, backing up, restoring, pruning and migrating, none of which loses a game."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from blunders import a_short_match, lost_by_a_blunder
from bounds import wait_until
from commands import Serving, lastcard
from killing import MATCH
from lastcard.cli.maintenance import restore
from lastcard.server.data_folder import DataFolder
from lastcard.server.storage import backups, migrations, pruning
from lastcard.server.storage.sqlite_store import Store, StoreError
from serving import Device, client_of
from staging import can, device, game_where, store_table

KEPT = Path(__file__).with_name("store_version_1.sql")


def serving(folder):
    return Serving("serve", "--data", folder, "--port", 0, "--no-browser")


def start_a_game(server):
    code = client_of(server.url, "ann").post("/api/tables", json=MATCH).json()["code"]
    ann = Device(server.url, "ann", code)
    ann.play_first_move()
    return ann


def rows(path, query="SELECT COUNT(*) FROM games"):
    with closing(sqlite3.connect(path)) as db:
        return [row[0] for row in db.execute(query)]


def contents_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def a_store(folder, *codes):
    folder.mkdir(exist_ok=True)
    with closing(Store(folder / "games.sqlite3")) as store:
        for code in codes:
            store_table(store, lost_by_a_blunder(), ["ann", "bo"], code)
    return folder / "games.sqlite3"


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_every_ordinary_stop_leaves_one_whole_file(tmp_path, name):
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with serving(tmp_path) as server:
        signal.signal(signal.SIGHUP, before)
        start_a_game(server)
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(60) == 0
    assert [path.name for path in tmp_path.glob("games*")] == ["games.sqlite3"]
    assert rows(shutil.copy(tmp_path / "games.sqlite3", tmp_path / "copy")) == [1]


def test_a_backup_taken_during_play_is_restored_after_a_crash(tmp_path):
    special_in_a_uri = "#" if sys.platform == "win32" else "?#"
    data, file = tmp_path / "data", tmp_path / f"my backup{special_in_a_uri}.sqlite3"
    with serving(data) as server:
        first = start_a_game(server)
        assert "Backed up 1 game " in lastcard("backup", file, "--data", data).stdout
        start_a_game(server)
        refused = lastcard("restore", file, "--data", data)
        assert (refused.returncode, "stop it first" in refused.stderr) == (1, True)
    assert (data / "games.sqlite3-wal").stat().st_size > 0
    assert "Restored 1 game " in lastcard("restore", file, "--data", data).stdout
    (kept,) = data.glob("games-replaced-*")
    assert rows(kept) == [2]
    with serving(data) as server:
        (game,) = client_of(server.url, "ann").get("/api/games").json()["games"]
        assert Device(server.url, "ann", game["code"]).state["game"] == first.state["game"]


def test_a_backup_ends_under_steady_writes(tmp_path):
    path, game, done = a_store(tmp_path), lost_by_a_blunder(), threading.Event()

    def write(store):
        for number in range(5000):
            store_table(store, game, ["ann", "bo"], f"T{number}")
            if done.is_set():
                return

    with closing(Store(path)) as store:
        writer = threading.Thread(target=write, args=(store,))
        writer.start()
        try:
            wait_until(lambda: rows(path)[0] > 20, "some games")
            games = backups.back_up(path, tmp_path / "backup").games
        finally:
            done.set()
            writer.join()
    assert games > 20
    assert rows(tmp_path / "backup", "SELECT COUNT(*) FROM lines") == [games * 9]


def test_a_backup_replaces_no_database_but_a_backup(tmp_path):
    store, other = a_store(tmp_path / "data", "KA"), a_store(tmp_path / "other", "KE", "KI")
    restore(shutil.copy(other, tmp_path / "copy"), tmp_path / "restored")
    (tmp_path / "empty").touch()
    (tmp_path / "crashed-wal").write_bytes(b"all of another program's rows")
    with (
        closing(sqlite3.connect(tmp_path / "recipes", isolation_level=None)) as recipes,
        closing(sqlite3.connect(tmp_path / "locked", isolation_level=None)) as locked,
    ):
        for db in (recipes, locked):
            db.execute("CREATE TABLE recipes (name)")
        locked.execute("BEGIN EXCLUSIVE")
        before = contents_of(tmp_path)
        names = ("recipes", "locked", "empty", "crashed", "copy", "restored/games.sqlite3")
        for target in (other, *(tmp_path / name for name in names)):
            with pytest.raises(StoreError, match="name another file"):
                backups.back_up(store, target)
        assert contents_of(tmp_path) == before


def test_a_backup_by_an_earlier_release_is_replaced(tmp_path):
    with closing(sqlite3.connect(tmp_path / "nightly")) as db:
        db.executescript(KEPT.read_text())
    backups.back_up(a_store(tmp_path / "data", "KA"), tmp_path / "nightly")
    assert rows(tmp_path / "nightly") == [1]


def test_another_programs_database_is_neither_restored_over_nor_pruned(tmp_path):
    good, theirs = a_store(tmp_path / "good", "KA"), tmp_path / "games.sqlite3"
    with closing(sqlite3.connect(theirs)) as db:
        db.execute("CREATE TABLE games (number, code, started, finished)")
    before = theirs.read_bytes()
    for command in (("restore", good), ("prune", "--before", "2999-01-01", "--yes")):
        done = lastcard(*command, "--data", tmp_path)
        assert (done.returncode, "another program's" in done.stderr) == (1, True)
    assert theirs.read_bytes() == before


def test_a_store_that_is_in_use_is_not_restored_from(tmp_path):
    store, server = a_store(tmp_path / "live", "KA"), DataFolder(tmp_path / "live")
    assert server.claim()
    done = lastcard("restore", store, "--data", tmp_path / "new")
    assert (done.returncode, "is a store in use" in done.stderr) == (1, True)


def test_no_backup_is_made_of_nothing_or_over_something_else(tmp_path):
    store = a_store(tmp_path / "data", "KA")
    (tmp_path / "letter").write_text("Dear all")
    for source, target, said in [
        (tmp_path / "games.sqlite3", tmp_path / "backup", "there is no store in"),
        (store, store, "is the store itself"),
        (store, tmp_path / "letter", "is no backup"),
        (store, tmp_path / "nowhere/backup", "can't write"),
    ]:
        with pytest.raises(StoreError, match=said):
            backups.back_up(source, target)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "letter"]
    assert (tmp_path / "letter").read_text() == "Dear all"
    assert [backups.back_up(store, tmp_path / "nightly").games for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda _: b"", "holds no lastcard store"),
        (lambda _: b"junk" * 500, "is no lastcard store"),
        (lambda whole: whole[: len(whole) // 2], "is damaged"),
        (lambda whole: whole[:-4096] + bytes(4096), "is damaged"),
        (lambda whole: whole[:60] + bytes([0, 0, 0, 9]) + whole[64:], "newer lastcard"),
    ],
)
def test_a_bad_file_is_not_restored_and_changes_nothing(tmp_path, spoil, said):
    store, file = a_store(tmp_path / "data", "KA"), tmp_path / "backup"
    backups.back_up(store, file)
    file.write_bytes(spoil(file.read_bytes()))
    before = store.read_bytes()
    with pytest.raises(StoreError, match=said):
        backups.restore(file, store)
    assert [path.read_bytes() for path in store.parent.iterdir()] == [before]


def test_a_ruined_store_and_its_log_are_kept_as_they_were_found(tmp_path):
    good, store = a_store(tmp_path / "good", "KA", "KE"), a_store(tmp_path / "data")
    store.write_bytes(b"ruined" * 1000)
    Path(f"{store}-wal").write_bytes(b"a log")
    contents, kept = backups.restore(good, store)
    assert (contents.games, rows(store)) == (2, [2])
    assert (kept.read_bytes()[:6], Path(f"{kept}-wal").read_bytes()) == (b"ruined", b"a log")


def test_all_that_a_restore_leaves_is_given_to_the_folders_owner(tmp_path, monkeypatch):
    good, store, given = a_store(tmp_path / "good", "KA"), a_store(tmp_path / "data"), set()
    monkeypatch.setattr(os, "chown", lambda path, *_, **__: given.add(path.name), raising=False)
    restore(good, store.parent)
    assert given >= {"server.lock", *(path.name for path in store.parent.iterdir())}


def test_only_old_games_are_pruned_and_only_when_agreed(tmp_path):
    path = tmp_path / "games.sqlite3"
    with closing(Store(path)) as store:
        for code in ("OLD", "OLDER", "REVISITED", "NEW"):
            store_table(store, a_short_match(), ["ann", "bo"], code)
        store_table(store, game_where(can(0, "draw")), ["ann", "bo"], "UNFINISHED")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE games SET started = 9, finished = finished * 0 + 9 WHERE code != 'NEW'")
        db.execute("UPDATE tables SET changed = 9 WHERE code NOT IN ('NEW', 'REVISITED')")
    size, prune = path.stat().st_size, ("prune", "--before", "2020-01-01", "--data", tmp_path)
    assert "Remove 2 of 5 games" in lastcard(*prune).stdout
    assert rows(path) == [5]
    lastcard(*prune, typed="y\n")
    assert rows(path, "SELECT code FROM tables ORDER BY code") == ["NEW", "REVISITED", "UNFINISHED"]
    assert path.stat().st_size < 0.7 * size
    lastcard(*prune, "--unfinished", "--yes")
    with closing(Store(path)) as store:
        assert [game["code"] for game in store.games_of(device("ann"))] == ["NEW", "REVISITED"]


def test_an_old_game_that_was_played_on_just_before_a_kill_is_not_pruned(tmp_path):
    path, game = tmp_path / "games.sqlite3", game_where(can(0, "draw"))
    with closing(Store(path)) as store:
        for code in ("PLAYED", "LEFT"):
            store_table(store, game, ["ann", "bo"], code)
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript("UPDATE games SET started = 9; UPDATE tables SET changed = 9")
    with serving(tmp_path) as server:
        ann = Device(server.url, "ann", "PLAYED")
        ann.play_first_move()
    lastcard("prune", "--before", "2020-01-01", "--unfinished", "--yes", "--data", tmp_path)
    assert rows(path, "SELECT code FROM games") == ["PLAYED"]


def test_a_game_whose_last_moves_an_earlier_release_did_not_date_is_not_pruned(tmp_path):
    path = a_store(tmp_path)
    with closing(Store(path)) as store:
        for code in ("KILLED", "LEFT"):
            store_table(store, game_where(can(0, "draw")), ["ann", "bo"], code)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            """DROP TABLE attendees; PRAGMA user_version = 1;
            UPDATE games SET started = 9; UPDATE tables SET changed = 9;
            INSERT INTO lines SELECT 1, MAX(number) + 1, '{}' FROM lines WHERE game = 1"""
        )
    lastcard("prune", "--before", "2020-01-01", "--unfinished", "--yes", "--data", tmp_path)
    assert rows(path, "SELECT code FROM games") == ["KILLED"]


def test_pruning_ten_times_the_games_is_ten_times_the_work(tmp_path, monkeypatch):
    steps = []

    def counting(path):
        db = migrations.connect(path)
        db.set_progress_handler(lambda: steps.append(path), 100)
        return db

    monkeypatch.setattr(pruning, "connect", counting)
    few, many = (a_store(tmp_path / str(size), *map(str, range(size))) for size in (15, 150))
    for path in (few, many):
        pruning.OldGames(path, 1e10, unfinished=False).remove()
    assert steps.count(many) < 11 * steps.count(few)


MIGRATING = """
import os, sys
from pathlib import Path
from lastcard.server.storage import migrations
from lastcard.server.storage.sqlite_store import Store

def connect(*arguments, connect=migrations.connect, **options):
    db = connect(*arguments, **options)
    db.create_function("perhaps_die", 0, lambda: sys.argv[2:] and os._exit(9) or 0)
    return db

migrations.connect = connect
migrations.MIGRATIONS += [
    ("ALTER TABLE games ADD COLUMN note TEXT", "PRAGMA cache_size = 1", "DELETE FROM lines"),
    ("SELECT perhaps_die()",),
]
Store(Path(sys.argv[1])).close()
"""


def test_a_kill_in_the_middle_of_a_migration_leaves_the_old_store(tmp_path):
    path = tmp_path / "games.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(KEPT.read_text())
    facts = ("PRAGMA user_version", "SELECT line FROM lines", "SELECT sql FROM sqlite_master")
    Store(path).close()
    before = [rows(path, query) for query in facts]
    migrate = [sys.executable, "-c", MIGRATING, path]
    assert subprocess.run([*migrate, "die"], check=False).returncode == 9
    assert [rows(path, query) for query in facts] == before
    subprocess.run(migrate, check=True)
    assert rows(path, "PRAGMA user_version") == [len(migrations.MIGRATIONS) + 2]
