"""Junior, for a child who can't read."""

import random
import re

import pytest
from playwright.sync_api import expect

from chromium import PHONE, TABLET
from fingers import Fingers
from juniors import NUMBERS, ON_A_TABLET, known_game, open_menu, tap
from staging import can, game_where, game_with_hand
from tapping import boxes, expect_step, offered, settle, step_of, tap_to_the_end

LEVELS = ["beginner", "intermediate", "advanced"]

NO_SPEECH = """
  delete window.speechSynthesis;
  delete window.SpeechSynthesisUtterance;
  delete window.AudioContext;
"""


@pytest.mark.usefixtures("hasty_bots")
@pytest.mark.parametrize("level", LEVELS)
def test_with_no_speech_or_sound_taps_alone_finish_a_game_and_start_another(visit, level):
    page = visit(f"/?game=junior&level={level}&pace=fast", script=NO_SPEECH, **ON_A_TABLET)
    assert tap_to_the_end(page, touch=True)
    expect(page.locator(".result button, .result a")).to_have_count(1)
    if level == "beginner":
        open_menu(page)
        ways_out = page.locator(".menu-items .button", has_text=re.compile("Home|Leave"))
        expect(ways_out).to_have_text(["Leave the table"])
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".hand-card")).to_have_count(5)


@pytest.mark.usefixtures("hasty_bots")
@pytest.mark.parametrize("level", LEVELS)
def test_a_storm_of_random_taps_never_leaves_the_table_zooms_or_selects(visit, level):
    page = visit(f"/?game=junior&level={level}&pace=fast", reduced_motion="reduce", **ON_A_TABLET)
    address, first_step, rng = page.url, step_of(page), random.Random(level)
    screen = page.context.new_cdp_session(page)
    padlock = boxes(page, ".top-bar button")[0]
    for _ in range(100):
        fingers = [
            {"x": rng.randrange(TABLET[0]), "y": rng.randrange(TABLET[1]), "id": finger}
            for finger in range(rng.choice([1, 1, 1, 2, 4]))
        ]
        if rng.random() < 0.05:
            fingers[0] |= {"x": padlock["x"] + 20, "y": padlock["y"] + 20}
        slipped = [{**finger, "x": finger["x"] + rng.choice([0, 0, 0, 90])} for finger in fingers]
        for kind, points in (("touchStart", fingers), ("touchMove", slipped), ("touchEnd", [])):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert page.url == address
    assert page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]
    expect(page.get_by_role("dialog", name="Menu")).to_have_count(0)
    assert page.locator("[data-game-over]").count() or step_of(page) > first_step


def test_a_tap_counts_beside_a_resting_palm_and_two_fingers_make_one_move(sit):
    page = sit(known_game(fifth="blue-1"), **ON_A_TABLET)
    step, screen = step_of(page), page.context.new_cdp_session(page)
    page.locator("[data-move]").first.wait_for()
    settle(page)
    palm = {"x": 60, "y": 750, "radiusX": 70, "radiusY": 60, "id": 9}
    cards = boxes(page, ".hand-card[data-move]")
    fingers = [{"x": c["x"] + 50, "y": c["y"] + 50, "id": n} for n, c in enumerate(cards)]
    for kind, points in (
        ("touchStart", [palm]),
        ("touchStart", [palm, *fingers]),
        ("touchEnd", fingers),
    ):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_step(page, step + 1)
    assert (len(fingers), page.others.catch_up()["game"]["counts"]) == (2, [4, 5])


def test_a_new_card_gets_its_lesson_once(sit):
    page = sit(known_game("advanced", "blue-reverse"), settings={"open_hands": True})
    expect(page.locator("[data-lesson='reverse_again'] .picture")).to_have_count(2)
    page.wait_for_function("() => localStorage['lastcard.taught']")
    page.reload()
    page.locator(".hand-card").first.wait_for()
    expect(page.locator(".lesson")).to_have_count(0)


def test_a_wrong_card_costs_nothing_and_the_match_is_pointed_out_then_lights_up(sit):
    page = sit(known_game(), **ON_A_TABLET)
    step = step_of(page)
    page.locator("[data-move]").wait_for()
    settle(page)
    page.locator("[data-card=red-8]").tap()
    expect(page.locator(".beckons")).to_have_attribute("data-card", "blue-5")
    assert step_of(page) == step
    tap(page, "play blue-5")
    expect(page.locator("[data-matched=color] .card")).to_have_count(2)


def test_after_seven_idle_seconds_the_pile_beckons(sit):
    page = sit(game_where(can(0, "draw"), "junior"), **ON_A_TABLET)
    expect(page.locator(".supply.beckons")).to_be_visible()


def test_at_beginner_hands_lie_open_and_need_no_cover_and_animals_can_come_first(sit):
    page = sit(known_game(), ["ann", "ann"], {"animals_first": True}, **ON_A_TABLET)
    expect(page.locator(".seats").get_by_role("img", name="red tiger 5")).to_be_visible()
    expect(page.locator(".hand .card-numeral").first).to_be_hidden()
    tap(page, "play blue-5")
    page.locator("[data-move='play red-5']").wait_for()
    assert offered(page) == {"play red-5"}


@pytest.mark.parametrize("size", [TABLET, TABLET[::-1]], ids=["sideways", "upright"])
@pytest.mark.parametrize("cards", [5, 25])
def test_on_a_tablet_everything_is_100_px_and_off_the_bottom_edge(sit, size, cards):
    game = (
        game_with_hand(cards, "junior", level="advanced")
        if cards > 5
        else known_game("advanced", "wild")
    )
    page = sit(game, size=size)
    page.locator(".hand-card.playable").first.wait_for()
    if cards == 5:
        page.locator("[data-move='play wild']").click()
    settle(page)
    for box in boxes(page, ".hand-card, .supply, .uno, .pick-color, .pager, .sort"):
        assert min(box["width"], box["height"]) >= 100
        assert box["bottom"] <= size[1] - 24


def test_going_back_does_not_leave_the_game(visit):
    page = visit(**ON_A_TABLET)
    page.get_by_role("link", name="UNO Junior").tap()
    page.get_by_role("button", name="Play", exact=True).tap()
    page.locator(".hand-card").first.wait_for()
    address = page.url
    fingers = Fingers(page)
    for _ in range(4):
        fingers.back()
        fingers.back()
        fingers.rest()
    expect(page).to_have_url(address)
    expect(page.locator(".hand-card").first).to_be_visible()


@pytest.mark.parametrize(("is_icon", "shown"), [(True, ".hand-card"), (False, ".tile")])
def test_the_icon_opens_the_childs_table_and_an_address_opens_home(sit, server, is_icon, shown):
    page = sit(known_game(), script=f"navigator.standalone = {str(is_icon).lower()}")
    page.locator(".hand-card").first.wait_for()
    page.goto(server.url)
    expect(page.locator(shown).first).to_be_visible()


def test_while_the_server_is_down_an_owl_waits_and_no_card_is_lit(sit, server):
    page = sit(known_game(), ["ann", "<gentle>"], **ON_A_TABLET)
    page.locator("[data-move]").wait_for()
    server.stop()
    expect(page.locator(".waiting-owl")).to_be_visible()
    expect(page.locator(".playable, [data-move]")).to_have_count(0)
    Fingers(page).back()
    server.start()
    page.locator("[data-move]").wait_for()


def test_the_gate_closes_by_itself_after_one_right_number(sit):
    page = sit(known_game(), **ON_A_TABLET)
    page.clock.install()
    page.get_by_role("button", name="For grown-ups").tap()
    first = NUMBERS.index(page.locator(".gate-words").inner_text().split(", ")[0])
    page.get_by_role("button", name=str(first), exact=True).tap()
    expect(page.locator(".gate-progress .done")).to_have_count(1)
    page.clock.fast_forward(13_000)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_gate_opens_to_the_numbers_by_keyboard_and_shuts_on_a_wrong_one(sit):
    page = sit(known_game(), size=PHONE)
    for right in (False, True):
        page.get_by_role("button", name="For grown-ups").press("Enter")
        digits = [
            NUMBERS.index(word) for word in page.locator(".gate-words").inner_text().split(", ")
        ]
        page.keyboard.type("".join(map(str, digits if right else digits[::-1])))
        expect(page.locator(".gate-words")).to_have_count(0)
        expect(page.get_by_role("button", name="Leave the table")).to_have_count(int(right))
