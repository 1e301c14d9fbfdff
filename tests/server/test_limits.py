"""Past a limit there is a quick, clear refusal, and other tables don't notice."""

import base64
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from blunders import blunder
from bounds import at_most, wait_until
from lastcard.host.limits import Allowances, Rate
from lastcard.host.study import uploads
from lastcard.server import http_api, run
from staging import can, device, game_where

LOBBY = {"settings": {"game": "extreme"}, "seats": [{"name": "Ann"}]}


def table(server):
    return server.stage(game_where(can(0, "draw")), ["ann", "ann"])


def narrow_socket(server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    # The server's end inherits this, and would otherwise take megabytes to fill.
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    return narrow


def test_an_allowance_refills_but_never_past_its_burst():
    allowances = Allowances(Rate(burst=2, per_second=1))
    times = [0, 0, 0, 0.5, 1, 100, 100, 100]
    assert [allowances.spend("ann", now) for now in times] == [
        True,
        True,
        False,
        False,
        True,
        True,
        True,
        False,
    ]


def test_bad_messages_are_refused_and_the_socket_plays_on(server):
    ann = server.join("ann", table(server))
    for data, reason in [("{", "malformed"), (b"\xff", "malformed"), (" " * 9000, "too_big")]:
        ann.socket.send(data)
        assert ann.error() == reason
    assert ann.play_first_move()["events"]


def test_a_huge_message_closes_only_its_own_socket(server):
    code = table(server)
    ann, eve = server.join("ann", code), server.join("eve", code)
    eve.socket.send("x" * 70_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        eve.receive()
    assert ann.play_first_move()["events"]


def test_a_flood_is_told_to_slow_down(serve):
    server = serve(messages=Rate(5, 0))
    code = table(server)
    ann, eve = server.join("ann", code), server.join("eve", code)
    for _ in range(6):
        eve.send("ping")
    assert eve.error() == "too_fast"
    assert ann.play_first_move()["events"]


def test_guessing_codes_is_cut_off_but_players_at_that_address_still_get_in(serve):
    server = serve(wrong_codes=Rate(3, 0))
    code = table(server)
    reasons = [server.join("eve", guess).first["reason"] for guess in ["AAAA"] * 3 + [code]]
    assert reasons == ["no_such_table"] * 3 + ["too_many_guesses"]
    assert server.join("ann", code).first["type"] == "state"


def test_watchers_are_limited_and_never_crowd_out_a_player(serve):
    server = serve(watchers=2)
    code = table(server)
    watchers = [server.join(name, code) for name in ("tv", "bo", "cy")]
    assert [watcher.first.get("reason") for watcher in watchers] == [
        None,
        None,
        "too_many_watchers",
    ]
    assert server.join("ann", code).state["table"]["watchers"] == 2


def test_a_devices_oldest_socket_makes_way_for_a_new_one(serve):
    server = serve(sockets_a_device=1)
    code = table(server)
    old, new = server.join("ann", code), server.join("ann", code)
    with pytest.raises(ConnectionClosed, match="1013"):
        old.catch_up()
    assert new.play_first_move()["events"]


def test_new_tables_are_limited_by_address(serve):
    http = serve(new_tables=Rate(2, 0)).http("ann")
    assert [http.post("/api/tables", json=LOBBY).status_code for _ in range(3)] == [201, 201, 429]
    assert http.post("/api/tables", content=b" " * 9000).status_code == 413


def test_a_full_server_makes_room_from_idle_tables_only(serve):
    server = serve(tables_in_use=1)
    http = server.http("ann")
    first, second = (http.post("/api/tables", json=LOBBY).json()["code"] for _ in range(2))
    ann = server.join("ann", first)
    assert list(server.hub.rooms) == [first]
    assert server.join("ann", second).first["reason"] == "too_many_tables"
    assert ann.catch_up()["table"]["code"] == first


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(serve):
    server = serve(unread_messages=20, messages=Rate(10**6, 0))
    code = server.http("ann").post("/api/tables", json=LOBBY).json()["code"]
    narrow = narrow_socket(server)
    deaf = server.join("deaf", code, sock=narrow, max_queue=1)
    ann = server.join("ann", code)
    for _ in range(30_000):
        ann.send("configure", settings={"game": "classic"})
        if ann.receive()["table"]["watchers"] == 0:
            break
    assert ann.state["table"]["watchers"] == 0
    narrow.close()
    assert deaf.first["type"] == "state"


def test_a_client_that_falls_behind_and_catches_up_gets_each_message_once_in_order(
    serve, monkeypatch
):
    # A client that isn't reading answers no keepalive, and hears no answer to its own.
    monkeypatch.setattr(run, "_PING_SECONDS", None)
    server = serve(unread_messages=10**6, messages=Rate(10**6, 0))
    code = server.http("ann").post("/api/tables", json=LOBBY).json()["code"]
    slow, ann = (
        server.join("slow", code, sock=narrow_socket(server), max_queue=1, ping_interval=None),
        server.join("ann", code),
    )
    (connection,) = server.hub.rooms[code].connections[device("slow")]
    for _ in at_most(30_000, "a backlog"):
        ann.send("configure", settings={"game": "classic"})
        last = ann.receive()["step"]
        if len(connection._backlog) >= 50:
            break
    assert [slow.receive()["step"] for _ in range(last + 1)] == list(range(last + 1))


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(serve):
    server = serve(idle_seconds=0.01)
    code = table(server)
    ann = server.join("ann", code)
    before = ann.play_first_move()
    ann.close()
    wait_until(lambda: server.inside(lambda: code not in server.hub.rooms), "the table to go")
    after = server.join("ann", code).state
    assert [after[part] for part in ("step", "game", "you")] == [
        before[part] for part in ("step", "game", "you")
    ]


def test_a_burst_that_is_allowed_is_answered_whole(server):
    ann = server.join("ann", table(server))
    pings = (Frame(Opcode.TEXT, b'{"type": "ping", "id": %d}' % number) for number in range(290))
    ann.send_first_move()
    ann.socket.socket.sendall(b"".join(frame.serialize(mask=True) for frame in pings))
    pongs = [ann.until(lambda message: message["type"] == "pong")["id"] for _ in range(290)]
    assert pongs == list(range(290))


def test_files_that_are_on_their_way_hold_only_so_much_memory(server, monkeypatch):
    monkeypatch.setattr(http_api, "_UPLOADS_AT_ONCE", 0.001)
    http, sent = server.http("ann"), {"file": base64.b64encode(blunder().encode()).decode()}
    with socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST /api/files HTTP/1.1\r\nhost: x\r\ncontent-length: 999999\r\n\r\n")
        slow.sendall(b" " * (uploads.MOST_SENT // 1000 - 10))
        wait_until(lambda: http.post("/api/files", json=sent).status_code == 429, "a refusal")
        assert http.post("/api/tables", json=LOBBY).status_code == 201
    wait_until(lambda: http.post("/api/files", json=sent).status_code == 200, "room again")
