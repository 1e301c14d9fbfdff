"""A finished game is for the devices that were at its table, and are not kept out."""

import base64
import io
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import httpx
import pytest

import lastcard
from blunders import a_short_match, blunder
from staging import can, game_where

WAYS_IN = (
    *(("GET", part, None) for part in ("/record", "/replay", "/overview")),
    ("POST", "/steps", {}),
    ("POST", "/review", {"seat": 0}),
    ("POST", "/tables", {"step": 0, "seats": [0]}),
    ("PUT", "", None),
)


def refusals(http, game_id):
    """The reasons that all the ways to the game give, with None for one that leads to it."""
    answers = [
        http.request(method, f"/api/games/{game_id}{part}", json=body)
        for method, part, body in WAYS_IN
    ]
    return {each.json()["reason"] if each.is_error else None for each in answers}


def is_listed(http, game_id):
    with zipfile.ZipFile(io.BytesIO(http.get("/api/records").content)) as archive:
        lists = [http.get(path).text for path in ("/api/games", "/api/history/0")]
        (found,) = {game_id in text for text in (*lists, " ".join(archive.namelist()))}
    return found


def end(host):
    host.send("end", step=host.catch_up()["step"])
    return host.catch_up()["game"]["id"]


def test_players_and_watchers_may_look_back_and_strangers_may_not(server):
    code = server.stage(game_where(can(0, "draw"), seats=3), ["ann", "bo", "cy"])
    ann = server.join("ann", code)
    server.join("tv", code).close()
    ann.send("remove", seat=2, step=ann.state["step"])
    game_id = end(ann)
    ann.send("reopen")
    ann.catch_up()
    server.join("late", code)
    for name in ("ann", "bo", "cy", "tv"):
        assert refusals(server.http(name), game_id) == {None}
    for name in ("eve", "late"):
        assert refusals(server.http(name), game_id) == {"no_such_game"}
        assert not is_listed(server.http(name), game_id)
    with httpx.Client(base_url=server.url, trust_env=False) as tokenless:
        assert refusals(tokenless, game_id) == {"no_token"}


def test_a_device_loses_a_tables_games_for_as_long_as_it_is_kept_out(server):
    code = server.stage(game_where(can(0, "draw")), ["ann", "eve"])
    ann, eve = server.join("ann", code), server.http("eve")
    game_id = end(ann)
    assert is_listed(eve, game_id)
    ann.send("remove", seat=1, step=ann.state["step"], keep_out=True)
    (guest,) = ann.catch_up()["table"]["guests"]
    assert (refusals(eve, game_id), is_listed(eve, game_id)) == ({"no_such_game"}, False)
    ann.send("turn_away", guest=guest["id"])
    ann.catch_up()
    assert (is_listed(eve, game_id), refusals(eve, game_id)) == (True, {None})


def test_an_opened_file_is_for_the_device_that_opened_it(server):
    sent = {"file": base64.b64encode(blunder().encode()).decode()}
    path = f"/api/games/{server.http('ann').post('/api/files', json=sent).json()['id']}/overview"
    assert [server.http(name).get(path).status_code for name in ("ann", "eve")] == [200, 404]


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM players; UPDATE games SET summary = '{' WHERE number = 2",
        "UPDATE tables SET saved = replace(saved, 'gameMILUTA', 'rematch')",
    ],
    ids=["off their lists", "after the table moved on"],
)
def test_games_of_version_1_stay_open_to_their_players(serve, tmp_path, change):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
        db.executescript(Path(__file__).with_name("store_version_1.sql").read_text())
        db.executescript(change)
    server = serve()
    assert refusals(server.http("ann"), "gameMILUTA") == {None}
    assert refusals(server.http("eve"), "gameMILUTA") == {"no_such_game"}


def test_the_finished_rounds_of_a_match_in_play_are_for_its_table_alone(server):
    lines = lastcard.dumps(a_short_match()).splitlines()
    first_round = len(a_short_match().logs[0].actions) + 2
    code = server.stage(lastcard.loads("\n".join(lines[: first_round + 3])), ["ann", "bo"])
    ann, game_id = server.http("ann"), f"game{code}"
    record = ann.get(f"/api/games/{game_id}~1/record").text
    assert record.splitlines()[1:] == lines[1:first_round]
    assert ann.get(f"/api/games/{game_id}~1/overview").json()["seats"] == [0]
    assert refusals(ann, f"{game_id}~2") == {"no_such_game"}
    assert refusals(server.http("eve"), f"{game_id}~1") == {"no_such_game"}
