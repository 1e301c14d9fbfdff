"""Brokers that fail or pry, guests who pry, and a host that sleeps."""

import random
import zlib
from contextlib import closing, suppress

import pytest
from playwright.sync_api import expect

from bounds import at_most
from broker import Broker
from lastcard.table import pace
from meddling import Meddler, Subscriber, promptly
from moments import moment
from relaying import PartySite, button, sit_down
from staging import can, game_where
from tapping import expect_step, hand_of, offered, play_on, step_of, tap_next

CALM = {"reduced_motion": "reduce"}
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
# For each kind of tap, whether it showed every time, long before its answer could be here.
NOTE_TAPS = """
  window.shown = {};
  addEventListener("click", ({ target }) => {
    const control = target.closest("[data-offer], [data-action]");
    const [kind] = (control?.dataset.offer ?? control?.dataset.action ?? "").split(" ");
    const tapped = Date.now();
    const check = () => {
      // A machine this busy may have had the answer, so that tap shows nothing either way.
      if (Date.now() - tapped > 600) return;
      const isMarked = control.matches(".hand-card.sent, [data-pending]:not(.hand-card)");
      const asksForColour = control.matches("body:has(.picker) .hand-card");
      shown[kind] = (shown[kind] ?? true) && (isMarked || asksForColour);
    };
    if (kind) setTimeout(() => setTimeout(check, 60));
  }, true);
"""


@pytest.fixture(scope="module")
def brokers(broker):
    """The site's first is meddled with, and its second is down until a test starts it."""
    spare = Broker()
    spare.stop()
    with closing(Meddler(broker)) as meddler:
        yield meddler, spare


@pytest.fixture
def site(browser, brokers):
    meddler, spare = brokers
    with closing(PartySite(browser, meddler, spare)) as site:
        yield site
    meddler.delays = promptly
    spare.stop()


def test_play_goes_on_through_loss_and_disorder_and_then_through_the_next_broker(site, visit):
    (meddler, spare), rng = site.brokers, random.Random(1)
    meddler.delays = lambda: [rng.random() * 0.3 for _ in range(rng.choice([0, 1, 1, 2, 3]))]
    code = site.stage(moment("a new game", game="classic", hand_size=12), ["ann", "bo"])
    ann, bo = visit(f"/t/{code}", **CALM), visit(f"/t/{code}", name="bo", **CALM)
    hand_of(bo)
    assert not play_on([ann, bo], taps=12)

    spare.start()
    meddler.delays = list  # Nothing gets through.
    step = step_of(ann)
    assert not play_on([ann, bo], taps=8)
    for _ in at_most(2000, "both to be at one step"):
        if step_of(bo) == step_of(ann) >= step + 4:
            break
        play_on([ann, bo], taps=1)


def test_with_350_ms_each_way_every_tap_shows_at_once_and_nobody_is_dropped(
    site, visit, monkeypatch
):
    monkeypatch.setattr(pace, "IDLE_WAIT", 0.05)
    options = {"hand_size": 3, "target": 2000}
    code = site.open_lobby({"settings": {"game": "classic", "options": options}, "seats": []})
    cy = site.join("cy", code)
    cy.send("sit", name="Cy")
    site.brokers[0].delays = lambda: [0.35]
    bo = visit(f"/t/{code}", name="bo", script=NOTE_TAPS, **CALM)
    sit_down(bo, "Bo")
    bo.locator("[data-action=start]").click()
    cy.until(lambda message: message.get("game"))

    wanted = {"play", "draw", "uno", "catch", "next"}
    for _ in at_most(200, "every kind of tap"):
        state, shown = cy.state, bo.evaluate("shown")
        if shown.keys() >= wanted:
            break
        game, (hand,) = state["game"], state["you"]["hands"]
        moves = [move for move in hand["legal"] if move not in ("uno", "catch")]
        if game["turn"] is None:
            cy.send("ready", step=state["step"])
            bo.locator("[data-move='next round']").click()
        elif game["caller"] == 0 and "catch" not in shown:
            bo.locator("[data-move=catch]").click()
        elif moves and game["caller"] != 1:
            cy.send("move", seat=0, move=moves[0], step=state["step"])
        else:
            expect_step(bo, state["step"])
            if tap_next(bo) in ("play wild", "play wild-draw4"):
                tap_next(bo)
        cy.until(lambda told: told.get("events"))
    assert shown.keys() >= wanted
    assert [kind for kind in ("sit", "start", *wanted) if shown.get(kind) is False] == []
    assert not any(seat["away"] for state in cy.states for seat in state["table"]["seats"])


def test_a_host_with_no_broker_is_told_and_can_put_that_aside_to_play_on(site, visit):
    code = site.stage(moment("a plain turn"), ["ann", "bo"])
    ann = visit(f"/t/{code}", script="WebSocket.prototype.send = () => {}")
    expect(ann.get_by_role("alert")).to_contain_text("The relay can't be reached")
    button(ann, "Close").click()
    assert not play_on([ann], taps=1)
    expect(ann.get_by_role("alert")).to_have_count(0)


def readings_of(content):
    """As it is, and whatever it inflates to from wherever its head may end."""
    yield content
    for start in range(100):
        with suppress(zlib.error):
            yield zlib.decompressobj(wbits=-15).decompress(content[start:])


def test_a_subscriber_and_a_guest_who_pry_learn_nothing_and_change_nothing(site, visit, broker):
    names = ["Annabelle", "Bartholomew"]
    game = moment("a new game", game="classic", names=names)
    code = site.stage(game, ["ann", "bo"])
    private = site.tables[code].shelves.stage(moment("over"), ["ann", "<sharp>"], "PRIVATE")
    with closing(Subscriber(broker)) as subscriber:
        ann, bo = visit(f"/t/{code}", **CALM), visit(f"/t/{code}", name="bo", **CALM)
        eve = site.join("eve", code, topic="#")
        assert not play_on([ann, bo], taps=6)
        expect_step(bo, eve.catch_up()["step"])
        heard, step, held = list(subscriber.heard), step_of(bo), hand_of(bo)
        topics = {topic for topic, _ in heard}
        assert len(topics) >= 3
        for _, content in heard:
            for topic in topics:
                subscriber.publish(topic, content)
                subscriber.publish(topic, content[:20] + b"\xff" + content[21:])

    invitation = site.tables[code].invitation
    secrets = [*names, *map(str, game.hands[1]), invitation["secret"], code, '"state"']
    for topic, content in heard:
        readable = topic.encode() + b" ".join(readings_of(content))
        assert [secret for secret in secrets if secret.encode() in readable] == []

    eve.send("move", seat=1, move="draw", step=step)
    assert eve.error() == "not_your_seat"
    assert eve.catch_up()["you"]["hands"] == []
    assert not any(state["you"]["hands"] for state in eve.states)
    for path in ("/api/games", "/api/lobbies", f"/api/games/game{private}/record"):
        assert eve.request("GET", path)["reason"] == "host_only"
    assert eve.request("GET", f"/api/tables/{private}/games") == {"ids": []}
    for each in (private, code):
        assert (
            eve.request("GET", f"/api/tables/{each}/games/game{each}")["reason"] == "no_such_game"
        )
    assert (eve.state["step"], step_of(bo), hand_of(bo)) == (step, step, held)
    assert not play_on([ann, bo], taps=2)


def test_a_host_who_switches_apps_to_send_the_link_keeps_their_role(site, visit):
    code = site.open_lobby({"settings": {"game": "extreme"}, "seats": [{"name": "Ann"}]})
    ann = visit(f"/t/{code}")
    ann.evaluate(SET_HIDDEN, True)
    bo = site.join("bo", code)
    bo.send("queue", name="Bo")
    state = bo.catch_up()
    assert (state["you"]["seats"], state["you"]["host"]) == ([1], False)


def test_guests_wait_for_a_host_who_sleeps_and_no_clock_runs(site, visit):
    timer = 300
    code = site.stage(game_where(can(1, "play")), ["ann", "bo"], timer=timer)
    ann, bo = visit(f"/t/{code}"), visit(f"/t/{code}", name="bo")
    watcher, table, step = site.join("tv", code), ann.url, step_of(bo)

    def clock_starts_afresh():
        watcher.until(lambda told: "table" in told and told["table"]["waiting"] is None)
        watcher.until(lambda told: "table" in told and told["table"]["waiting"])
        assert watcher.state["table"]["waiting"] == {
            "reason": "timer",
            "seconds": pytest.approx(timer, abs=1),
        }
        bo.locator("[data-move]").first.wait_for()
        assert step_of(bo) == watcher.catch_up()["step"] == step

    def guest_waits():
        expect(bo.locator(".ticker")).to_contain_text("Waiting for Ann.")
        assert (offered(bo), bo.locator(".status").inner_text()) == (set(), "")

    if watcher.state["table"]["waiting"] is None:
        watcher.until(lambda told: "table" in told and told["table"]["waiting"])
    ann.evaluate(SET_HIDDEN, True)
    expect(bo.locator("[data-seat='0']").get_by_role("img", name="Away")).to_be_visible()
    assert watcher.catch_up()["table"]["waiting"] is None
    ann.evaluate(SET_HIDDEN, False)
    clock_starts_afresh()

    with site.host_frozen():
        guest_waits()
    clock_starts_afresh()

    ann.reload()
    clock_starts_afresh()

    ann.close()
    guest_waits()
    button(bo, "Menu").click()
    bo.locator("dialog select").select_option("de")
    expect(bo.locator(".ticker")).to_contain_text("Warten auf Ann.")
    bo.keyboard.press("Escape")
    latecomer = visit(f"/t/{code}", name="cy")
    expect(latecomer.locator(".awaited")).to_contain_text("Waiting for Ann.")
    ann = ann.context.new_page()
    ann.goto(table)
    clock_starts_afresh()
    latecomer.locator(".watch-strip").wait_for()


def test_guests_play_on_while_the_host_is_on_another_page_or_in_a_second_tab(site, visit):
    code = site.stage(
        moment("a new game", game="classic", seats=3, hand_size=12), ["ann", "bo", "cy"]
    )
    ann, bo = visit(f"/t/{code}", **CALM), visit(f"/t/{code}", name="bo", **CALM)
    cy, table = site.join("cy", code), ann.url

    ann.evaluate("location.hash = '/launcher'")
    expect(bo.locator(".seat.away")).to_have_count(1)
    cy.catch_up()
    ann.reload()
    # Only the first state on a connection has the log.
    cy.until(lambda told: "log" in told)
    cy.close()
    expect(bo.locator(".seat.away")).to_have_count(2)
    expect(ann.locator(".supply")).to_be_visible()

    second = ann.context.new_page()
    second.goto(table)
    expect(bo.locator(".seat.away")).to_have_count(1)
    ann.goto(table)
    button(second, "Play here").wait_for()
    second.close()
    expect(ann.locator(".seat.away")).to_have_count(1)
    button(bo, "React").click()
    button(bo, "Wow!").click()
    expect(ann.locator("#announcer")).to_contain_text("Bo: Wow!")
