"""Floods, guesses, long matches and garbage, none of which is another table's problem."""

import asyncio
import errno
import gc
import socket
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from blunders import a_short_match
from bounds import wait_until
from commands import Serving
from killing import MATCH
from lastcard.host import hub
from lastcard.host.limits import Rate
from lastcard.records import reading
from lastcard.records.writing import lines_of
from lastcard.server import connections, run
from lastcard.server.room_finder import RoomFinder
from serving import PATIENCE, Device, client_of
from staging import can, game_where


def table(server):
    return server.stage(game_where(can(0, "draw")), ["ann", "ann"])


def test_idle_connections_past_the_limit_on_files_stop_neither_a_game_nor_a_newcomer(tmp_path):
    resource = pytest.importorskip("resource")
    # On macOS, this process may start with too few for the flood.
    connections.raise_file_limit()
    limited = {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (150, 150)),
        "stderr": subprocess.PIPE,
    }
    arguments = ("serve", "--data", tmp_path, "--port", 0, "--no-browser")
    with Serving(*arguments, process=limited) as server, ExitStack() as flood:
        http = client_of(server.url, "ann")
        code = http.post("/api/tables", json=MATCH).json()["code"]
        ann = Device(server.url, "ann", code)
        for _ in range(250):
            flood.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert http.get("/static/js/main.js").status_code == 200
        assert Device(server.url, "tv", code).state["game"]
        assert ann.play_first_move()["events"]
    with server.process.stderr as log:
        (line,) = log
    assert "all 86 connections are in use" in line


def test_when_players_fill_it_a_newcomer_is_turned_away_until_one_leaves(serve, monkeypatch):
    monkeypatch.setattr(connections, "most_connections", lambda: 2)
    server = serve()
    code = table(server)
    wait_until(lambda: not server.connections, "the first request to end")
    ann, tv = server.join("ann", code), server.join("tv", code)
    with socket.create_connection(("127.0.0.1", server.port)) as late:
        assert late.recv(1000).startswith(b"HTTP/1.1 503")
    tv.close()
    wait_until(lambda: len(server.connections) == 1, "the watcher to go")
    assert server.join("late", code).state["game"]
    assert ann.play_first_move()["events"]


def test_a_connection_that_asks_nothing_is_closed_and_a_quiet_player_is_not(server, monkeypatch):
    ann = server.join("ann", table(server))
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.port), 60) as silent:
        assert silent.recv(1) == b""
    assert ann.play_first_move()["events"]


@pytest.mark.parametrize("number", [errno.EINVAL, errno.EMFILE])
def test_a_failed_accept_leaves_the_listener_open(serve, monkeypatch, number):
    accept, failures = run.Loop.sock_accept, [OSError(number, "as on Windows")]

    async def failing_once(loop, listener):
        if failures:
            raise failures.pop()
        return await accept(loop, listener)

    monkeypatch.setattr(run.Loop, "sock_accept", failing_once)
    assert serve().http("ann").get("/healthz").status_code == 200
    assert not failures


def test_one_devices_hundred_wrong_codes_keep_no_guest_out(serve):
    server = serve(wrong_codes=Rate(100, 0), wrong_codes_a_device=Rate(20, 0))
    code = table(server)
    reasons = Counter(server.join("eve", "AAAA").first["reason"] for _ in range(100))
    assert reasons == {"no_such_table": 20, "too_many_guesses": 80}
    assert server.join("eve", code).first["reason"] == "too_many_guesses"
    assert server.join("guest", code).first["type"] == "state"


def test_after_many_devices_wrong_codes_each_try_waits_its_turn_and_a_guest_gets_in(serve):
    server = serve(wrong_codes=Rate(2, 4))
    code = table(server)
    began = server.inside(lambda: asyncio.get_running_loop().time())
    reasons = {server.join(f"eve{number}", "AAAA").first["reason"] for number in range(4)}
    assert reasons == {"no_such_table"}
    assert server.inside(lambda: asyncio.get_running_loop().time()) - began >= 2 / 4
    assert all(server.join(f"guest{number}", code).state for number in range(6))


def test_a_guest_who_finds_the_line_full_of_guesses_goes_to_its_front_on_asking_again(
    server, monkeypatch
):
    code, guesses = table(server), server.hub.wrong_codes
    check, checked = server.hub.check_code, []
    # Every try has to wait, but not for long.
    monkeypatch.setattr(guesses, "seconds_to_wait", lambda address: 1e-9)
    monkeypatch.setattr(guesses, "may_try", lambda device, address: True)
    monkeypatch.setattr(server.hub, "check_code", lambda *a: checked.append(a[1]) or check(*a))

    async def a_flood_and_a_guest():
        room = RoomFinder(server.hub).room
        flood = [room("AAAA", f"eve{number}", "party") for number in range(100)]
        guest = [room(code, "guest", "party") for _ in range(2)]
        return await asyncio.gather(*flood, *guest, return_exceptions=True)

    *flood, first, again = server.inside(
        lambda: asyncio.run_coroutine_threadsafe(a_flood_and_a_guest(), asyncio.get_running_loop())
    ).result(PATIENCE)
    assert Counter(each.reason for each in flood) == {"no_such_table": 20, "too_many_guesses": 80}
    assert (first.reason, again.table.code) == ("too_many_guesses", code)
    assert checked[:2] == ["eve0", "guest"]


def test_opening_a_table_decodes_its_row_once_and_playing_on_replays_once(server, monkeypatch):
    game = a_short_match()
    code, calls = server.stage(game, ["ann", "bo"]), Counter()

    def count(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.update([name]) or real(*given))

    count(server.hub.store, "saved_table")
    count(reading, "_apply")
    assert server.join("ann", code).state["game"]["winners"]
    assert calls == {"saved_table": 1, "_apply": len(list(lines_of(game))) - 2}
    calls.clear()
    asked = {"step": 99, "seats": [0]}
    server.http("ann").post(f"/api/games/game{code}/tables", json=asked).raise_for_status()
    assert calls == {"_apply": 99}


def test_reconnecting_gives_no_new_allowance(serve):
    server = serve(messages=Rate(2, 0))
    code = table(server)
    first = server.join("ann", code)
    for _ in range(2):
        first.catch_up()
    first.close()
    again = server.join("ann", code)
    again.send("ping")
    assert again.error() == "too_fast"


def test_a_last_message_that_comes_with_the_close_upsets_no_table(server, caplog):
    code = table(server)
    ann, tv = server.join("ann", code), server.join("tv", code)
    frames = Frame(Opcode.TEXT, b'{"type": "ping"}'), Frame(Opcode.CLOSE, b"")
    tv.socket.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
    ann.until(lambda state: state["table"]["watchers"] == 1)
    ann.until(lambda state: state["table"]["watchers"] == 0)
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_qr_code_is_limited_in_bytes(server):
    def status(link):
        return server.http("ann").get("/api/qr", params={"link": link}).status_code

    assert [status(link) for link in ("🂡" * 300, "x" * 301, "", "x" * 300)] == [400, 400, 400, 200]


def test_other_tables_move_and_open_while_a_long_match_is_read_once(server, monkeypatch):
    long, short = server.stage(a_short_match(), ["ann", "bo"]), table(server)
    read, began, may_end, reads = hub.Hub.read, threading.Event(), threading.Event(), []

    def held_up(self, code, saved):
        reads.append(code)
        while code == long and not may_end.is_set():
            began.set()
            yield
        return (yield from read(self, code, saved))

    monkeypatch.setattr(hub.Hub, "read", held_up)
    with ThreadPoolExecutor(2) as pool:
        joining = [pool.submit(server.join, name, long) for name in ("ann", "bo")]
        try:
            assert began.wait(PATIENCE)
            assert server.join("ann", short).play_first_move()["events"]
        finally:
            may_end.set()
        assert all(each.result().state["game"]["winners"] for each in joining)
    assert reads == [long, short]


def test_connections_and_tables_that_have_ended_leave_nothing_behind(serve):
    server = serve(idle_seconds=0.01)

    def evening(code):
        server.http("ann").get(f"/api/tables/{code}/tonight")
        ann, tv = server.join("ann", code), server.join("tv", code)
        ann.play_first_move()
        ann.send("move", seat=0, move="challenge", step=ann.state["step"])
        ann.error()
        server.join("eve", "AAAA").close()
        with pytest.raises(InvalidStatus):
            server.join("eve", code, origin="https://elsewhere.example")
        ann.close()
        tv.socket.socket.shutdown(socket.SHUT_RDWR)
        wait_until(lambda: not (server.hub.rooms or server.connections), "everyone to go")

    def alive():
        gc.collect()
        kinds = (f"{type(each).__module__}.{type(each).__name__}" for each in gc.get_objects())
        ours = ("lastcard", "uvicorn", "starlette", "websockets.server", "uvloop")
        return Counter(kind for kind in kinds if kind.startswith(ours))

    evening(table(server))
    codes = [table(server) for _ in range(5)]
    before = server.inside(alive)
    for code in codes:
        evening(code)
    wait_until(lambda: not server.connections._open, "the closed connections to be forgotten")
    left = server.inside(alive) - before
    # The latest of a kind may still be in somebody's hands.
    assert {kind: count for kind, count in left.items() if count >= len(codes)} == {}
