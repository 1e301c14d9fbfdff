"""Other devices at a device's table: what they can reach, and that time is fair to them."""

import base64
import json
from itertools import count

import pytest

import lastcard
from lastcard.device.rows import DEVICE
from lastcard.device.runtime import DeviceClock
from lastcard.table import pace
from staging import can, device, game_where
from tabs import Shelves, Tab


class Guest:
    def __init__(self, tab, name, line, code, is_invited=True):
        self.tab, self.line = tab, line
        self.who = {"device": device(name), "code": code, "is_invited": is_invited}

    def open(self):
        return self.tab.turn("open", line=self.line, code=self.who["code"], guest=self.who)

    def send(self, kind, **fields):
        return self.tab.turn("send", line=self.line, data=json.dumps({"type": kind, **fields}))

    def request(self, path, method="GET", body=""):
        asked = {"id": 1, "method": method, "path": path, "body": body, "guest": self.who}
        return self.tab.turn("request", **asked)[-1]["body"]


def shared(game, names=("ann", "bo"), shelves=None, **settings):
    """Ann is at the host's device. The others are guests, of whom Bo is returned."""
    shelves = shelves or Shelves()
    code = shelves.stage(game, list(names), **settings)
    owners = [DEVICE, *(None if name[0] == "<" else device(name) for name in names[1:])]
    for seat, owner in zip(shelves.tables[code]["saved"]["seats"], owners, strict=True):
        seat["owner"] = owner
    shelves.games[f"game{code}"]["owners"] = owners
    tab = Tab(shelves)
    tab.turn("share", code=code, is_reachable=True)
    tab.open(code)
    bo = Guest(tab, "bo", 100, code)
    bo.open()
    pass_time(tab, pace.RECONNECT_WAIT + 1)
    return tab, bo


def pass_time(tab, seconds):
    end = tab.now + seconds
    while tab.now + tab.alarm <= end:
        tab.wait()
    tab.now = end


def moves_in(tab):
    lines = map(json.loads, tab.shelves.lines.values())
    return [(line["seat"], line["move"]) for line in lines if "move" in line]


def finished():
    return game_where(lambda game: game.over)


def test_a_guest_is_sent_their_own_hand_alone():
    game = game_where(can(1, "play"))
    tab, bo = shared(game)
    tab.close()
    tab.turn("close", line=bo.line)
    (state,) = bo.open()
    assert [(hand["seat"], sorted(hand["cards"])) for hand in state["you"]["hands"]] == [
        (1, sorted(map(str, game.hands[1])))
    ]
    assert bo.send("move", seat=0, move="draw", step=state["step"])[0]["reason"] == "not_your_seat"


@pytest.mark.parametrize(
    ("method", "path"),
    [
        *(("GET", f"/api/{path}") for path in ("games", "lobbies", "records", "history/0")),
        *(("GET", f"/api/games/gameSECRET/{part}") for part in ("record", "replay", "overview")),
        ("GET", "/api/games/gameKALAMO/record"),
        ("DELETE", "/api/games/gameSECRET"),
        ("POST", "/api/tables"),
        ("POST", "/api/tables/KALAMO/mend"),
        ("POST", "/api/files"),
    ],
)
def test_a_guest_is_refused_all_that_is_the_owners(method, path):
    shelves = Shelves()
    shelves.stage(finished(), ["ann", "ann"], "SECRET")
    _, bo = shared(game_where(can(0, "play")), shelves=shelves)
    assert bo.request(path, method)["reason"] == "host_only"


def test_a_guest_reaches_no_other_table_and_no_unfinished_record():
    shelves = Shelves()
    shelves.stage(finished(), ["ann", "ann"], "SECRET")
    tab, bo = shared(game_where(can(0, "play")), shelves=shelves)
    assert bo.request("/api/tables/SECRET/games") == {"ids": []}
    assert bo.request("/api/tables/SECRET/tonight")["games"] == 0
    for code in ("SECRET", "KALAMO"):
        assert bo.request(f"/api/tables/{code}/games/game{code}")["reason"] == "no_such_game"
    refusal, closed = Guest(tab, "bo", 101, "SECRET").open()
    assert (refusal["reason"], closed["for_good"]) == ("no_such_table", True)


def test_an_old_link_lets_in_only_those_who_have_a_seat():
    tab, _ = shared(game_where(can(0, "play")))
    stranger, bo = (Guest(tab, name, 101, "KALAMO", is_invited=False) for name in ("cy", "bo"))
    assert stranger.open()[0]["reason"] == "old_link"
    assert stranger.request("/api/tables/KALAMO/tonight")["reason"] == "old_link"
    assert bo.open()[-1]["type"] == "state"


def test_a_guest_who_is_kept_out_is_closed_for_good_and_answered_no_more():
    tab, bo = shared(game_where(can(0, "play")))
    told = tab.send("remove", seat=1, step=tab.state["step"], keep_out=True)
    assert any(one["type"] == "closed" and one["line"] == bo.line for one in told)
    refusal, closed = bo.open()
    assert (refusal["reason"], closed["for_good"]) == ("kept_out", True)
    assert bo.request("/api/tables/KALAMO/games")["reason"] == "kept_out"


def test_a_guest_who_sends_too_fast_is_dropped():
    _, bo = shared(game_where(can(0, "play")))
    told = [one for _ in range(301) for one in bo.send("ping")]
    assert [one["reason"] for one in told if one["type"] == "error"] == ["too_fast"]


def test_a_finished_game_becomes_the_guests_own_with_their_seat_alone():
    game = finished()
    _, bo = shared(game)
    (game_id,) = bo.request("/api/tables/KALAMO/games")["ids"]
    copy = bo.request(f"/api/tables/KALAMO/games/{game_id}")["game"]
    at_home = Tab(Shelves())
    assert at_home.load({"games": [copy], "tables": [], "preferences": {}})["added"] == 1
    record = at_home.request("GET", f"/api/games/{game_id}/record")["text"]
    assert lastcard.loads(record).winners == game.winners
    assert [listed["id"] for listed in at_home.request("GET", "/api/games")["games"]] == [game_id]
    assert at_home.request("GET", f"/api/games/{game_id}/overview")["seats"] == [1]


@pytest.mark.parametrize("cause", ["hidden or with no broker", "frozen unannounced"])
def test_no_clock_runs_while_the_host_is_cut_off_and_each_then_starts_afresh(cause):
    tab, _ = shared(game_where(can(1, "play")), timer=15)
    before = moves_in(tab)
    if cause == "frozen unannounced":
        tab.now += 3600
        tab.turn("ring")
    else:
        tab.turn("share", code="KALAMO", is_reachable=False)
        pass_time(tab, 200)
        tab.turn("share", code="KALAMO", is_reachable=True)
    assert tab.state["table"]["overdue"] is None
    pass_time(tab, pace.RECONNECT_WAIT + 14)
    assert moves_in(tab) == before
    pass_time(tab, 3)
    assert moves_in(tab)[len(before)][0] == 1


@pytest.mark.parametrize(("calls_after", "is_caught"), [(0.6, False), (0.8, True)])
def test_the_host_has_no_head_start_in_a_catch(calls_after, is_caught):
    tab, bo = shared(game_where(lambda game: game.caller == 1))
    tab.turn("lag", line=bo.line, seconds=0.7)
    step = tab.state["step"]
    tab.send("move", seat=0, move="catch", step=step)
    pass_time(tab, calls_after)
    bo.send("move", seat=1, move="uno", step=step)
    pass_time(tab, 1)
    assert moves_in(tab)[-1] == ((0, "catch") if is_caught else (1, "uno"))


def test_outside_a_race_the_hosts_move_waits_for_nobody():
    tab, bo = shared(game := game_where(can(0, "play")))
    tab.turn("lag", line=bo.line, seconds=0.7)
    before = moves_in(tab)
    tab.send("move", seat=0, move=str(game.legal_moves(0)[0]), step=tab.state["step"])
    assert len(moves_in(tab)) == len(before) + 1


def test_a_new_link_empties_the_queue_so_that_the_old_one_leads_to_no_seat():
    tab, _ = shared(game_where(can(0, "play")))
    cy = Guest(tab, "cy", 101, "KALAMO")
    cy.open()
    cy.send("queue", name="Cy")
    assert [guest["name"] for guest in tab.state["table"]["guests"]] == ["Cy"]
    tab.turn("new_link")
    assert tab.state["table"]["guests"] == []


def test_a_guest_can_ask_the_length_of_their_own_tables_game_alone():
    tab, bo = shared(game_where(can(0, "play")))
    settings = tab.state["table"]["settings"]

    def ask(**options):
        question = {"settings": settings | {"options": options}, "people": 2, "bots": 0}
        return bo.request("/api/length", "POST", json.dumps(question))

    assert "reason" not in ask(**settings["options"])
    assert ask(hand_size=20)["reason"] == "stale"


@pytest.mark.parametrize(
    ("extra", "answer"), [("[" * 101 + "]" * 101, "error"), ('"\\"' + "[" * 500 + '"', "pong")]
)
def test_nesting_that_would_overflow_a_browsers_stack_is_refused_unread(extra, answer):
    tab, bo = shared(game_where(can(0, "play")))
    (told,) = tab.turn("send", line=bo.line, data=f'{{"x": {extra}, "type": "ping"}}')
    assert told["type"] == answer


def test_whoever_moved_is_told_first_and_the_hosts_page_last():
    names = ("ann", "bo", "cy", "di")
    tab, bo = shared(game_where(can(1, "draw"), seats=4), names)
    for line, name in enumerate(names[2:], 101):
        Guest(tab, name, line, bo.who["code"]).open()
    tab.turn("close", line=bo.line)
    step = bo.open()[0]["step"]
    seats = [state["you"]["seats"] for state in bo.send("move", seat=1, move="draw", step=step)]
    assert seats in ([[1], [2], [3], [0]], [[1], [3], [2], [0]])


def test_a_guest_gets_the_finished_rounds_of_their_match_and_not_the_one_in_play():
    shelves = Shelves()
    shelves.stage(finished(), ["ann", "ann"], "SECRET")
    _, bo = shared(game_where(lambda game: game.round_number == 2, target=5000), shelves=shelves)
    first = bo.request("/api/tables/KALAMO/games/gameKALAMO/rounds/1")
    copy = lastcard.loads(base64.b64decode(first["file"]).decode())
    assert (copy.round_number, copy.round_over, first["seats"]) == (1, True, [1])
    for refused in ("gameKALAMO/rounds/2", "gameKALAMO/rounds/x", "gameSECRET/rounds/1"):
        assert bo.request(f"/api/tables/KALAMO/games/{refused}")["reason"] == "no_such_game"


def test_play_goes_on_while_a_games_length_is_worked_out(monkeypatch):
    tab, bo = shared(game_where(can(0, "play")))
    readings, time = count(), DeviceClock.time
    monkeypatch.setattr(DeviceClock, "time", lambda clock: time(clock) + next(readings) / 1000)
    question = json.dumps({"settings": {"game": "classic"}, "people": 2, "bots": 7})
    assert tab.turn("request", id=9, method="POST", path="/api/length", body=question) == []
    assert [one["type"] for one in bo.send("ping")] == ["pong"]
    while tab.alarm == 0:
        told = tab.wait()
    assert [(one["id"], sorted(one["body"])) for one in told] == [(9, ["minutes", "shorter"])]


def test_the_guests_dont_take_over_from_a_host_who_is_cut_off():
    tab, _ = shared(finished())
    tab.turn("share", code="KALAMO", is_reachable=False)
    pass_time(tab, 2 * pace.IDLE_WAIT)
    assert not tab.state["table"].get("host_overdue")
    tab.turn("share", code="KALAMO", is_reachable=True)
    pass_time(tab, 2 * pace.IDLE_WAIT)
    assert tab.state["table"]["host_overdue"]
