"""Tokens, origins, headers, and what may leave the server when."""

import json
import sys

import httpx
import pytest
from websockets.exceptions import InvalidStatus

import lastcard
from bounds import at_most
from lastcard.server import network
from serving import OWNER_KEY, client_of
from staging import can, game_where, token

NEW = {"settings": {"game": "junior"}, "seats": [{"name": "Ann"}, {"bot": "gentle"}], "start": True}


def test_a_browser_gets_a_private_token_that_is_stored_only_as_a_hash(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.post("/api/tables", json=NEW).status_code == 401
        cookie = browser.get("/api/info").headers["set-cookie"]
        given = browser.cookies["lastcard_device"]
        code = browser.post("/api/tables", json=NEW).json()["code"]
        assert [game["code"] for game in browser.get("/api/games").json()["games"]] == [code]
    assert "HttpOnly" in cookie
    assert len(given) >= 43
    assert not any(given.encode() in file.read_bytes() for file in server.path.parent.iterdir())


def test_the_code_in_any_case_lets_a_stranger_watch_and_no_more(server):
    code = server.stage(game_where(can(0, "draw")), ["ann", "bo"])
    stranger = server.join("eve", code.lower())
    assert stranger.state["you"]["hands"] == []
    stranger.send("move", seat=0, move="draw", step=stranger.state["step"])
    assert stranger.error() == "not_your_seat"
    assert token("ann") not in json.dumps(stranger.state)


def test_another_sites_page_is_refused(serve):
    server = serve(public_url="https://cards.example")
    code = server.stage(game_where(can(0, "draw")), ["ann", "bo"])
    for origin in (server.url, "https://cards.example"):
        assert server.join("ann", code, origin=origin).first["type"] == "state"
    for origin in ("https://evil.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            server.join("ann", code, origin=origin)
        assert (
            server.http("ann").post("/api/tables", json=NEW, headers={"origin": origin}).status_code
            == 403
        )


def test_behind_an_https_proxy_the_cookie_is_secure_and_the_link_is_the_public_one(serve):
    server = serve(public_url=network.public_origin("HTTPS://Cards.example:443/"))
    info = server.http("ann").get("/api/info", headers={"x-forwarded-proto": "https"})
    assert "Secure" in info.headers["set-cookie"]
    assert info.json()["addresses"] == ["https://cards.example"]


def test_pages_have_a_strict_content_security_policy(server):
    policy = server.http("ann").get("/").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize("part", ["record", "replay"])
def test_no_record_or_replay_leaves_before_the_game_is_over(server, part):
    server.stage(game_where(lambda game: game.round_over, target=2000), ["ann", "bo"])
    (listed,) = server.http("ann").get("/api/games").json()["games"]
    assert server.http("ann").get(f"/api/games/{listed['id']}/{part}").status_code == 404


def test_a_finished_game_is_listed_with_its_record_and_replay(server):
    ann = server.join("ann", server.stage(game_where(can(0, "play"), "junior"), ["ann", "ann"]))
    for _ in at_most(1000, "a winner"):
        if ann.play_first_move()["game"]["winners"]:
            break
    ann.send("ready", step=ann.state["step"])
    winners = ann.state["game"]["winners"]
    ann.catch_up()
    http = server.http("ann")
    rematch, past = http.get("/api/games").json()["games"]
    assert (rematch["finished"], past["winners"]) == (None, winners)
    record = http.get(f"/api/games/{past['id']}/record").text
    assert list(lastcard.loads(record).winners) == winners
    frames = http.get(f"/api/games/{past['id']}/replay").json()["frames"]
    assert len(frames) == len(record.splitlines()) - 1
    assert [len(hand) for hand in frames[0]["game"]["open_hands"]] == [5, 5]
    assert server.http("eve").get("/api/games").json() == {"games": []}
    http.delete(f"/api/games/{past['id']}")
    assert http.get("/api/games").json() == {"games": [rematch]}


@pytest.mark.skipif(sys.platform == "darwin", reason="it needs a second loopback address")
def test_only_the_owners_key_opens_the_server_to_the_network(server, monkeypatch):
    monkeypatch.setattr(network, "lan_hosts", lambda: ["127.0.0.2"])
    http, shared = server.http("ann"), f"http://127.0.0.2:{server.port}"
    assert http.post("/api/lan", json={"key": "guess"}).status_code == 403
    assert http.get("/api/info").json()["addresses"] == []
    with pytest.raises(httpx.ConnectError):
        client_of(shared, "tablet").get("/healthz")
    assert http.post("/api/lan", json={"key": OWNER_KEY}).json() == {"addresses": [shared]}
    assert client_of(shared, "tablet").get("/healthz").status_code == 200
    monkeypatch.setattr(network, "lan_hosts", lambda: ["127.0.0.3"])
    assert http.get("/api/info").json()["addresses"] == []
