"""What a child sees as help fades, and what a parent sees of it."""

import pytest
from playwright.sync_api import expect

from chromium import PHONE, TABLET
from fingers import Fingers
from juniors import (
    NO_PAUSES,
    ON_A_TABLET,
    bo_moves,
    known_game,
    open_menu,
    remembered,
    remembering,
    tap,
    turns_of_a_child_who_knows_colours,
)
from moments import moment
from tapping import boxes, expect_step, offered, settle, step_of

LOOKS = """all => all.map(one => {
  const { boxShadow, translate, scale, opacity, filter, animationName } = getComputedStyle(one);
  return [boxShadow, translate, scale, opacity, filter, animationName].join();
})"""
SIZES = [TABLET, TABLET[::-1], PHONE, PHONE[::-1]]


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def hand_of(page):
    return page.locator(".hand-card").evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_when_the_child_tries_all_cards_look_alike_until_help_comes(sit):
    page = sit(known_game(), script=remembering(step=2), **ON_A_TABLET)
    fingers, faces = Fingers(page), page.locator(".hand-card > .card")
    expect(page.get_by_role("button", name="playable")).to_have_attribute(
        "data-move", "play blue-5"
    )
    for misses in range(3):
        settle(page)
        assert len(set(faces.evaluate_all(LOOKS))) == 1
        expect(page.locator(".looking")).to_have_count(int(misses == 2))
        fingers.tap("[data-card=red-8]")
        fingers.rest()
    expect(page.locator(".hand-card:has(.pointer)")).to_have_attribute("data-card", "blue-5")


def test_when_nothing_fits_the_pile_is_not_lit(sit):
    game = moment("able to", move="draw", game="junior")
    page = sit(game, script=remembering(step=2), **ON_A_TABLET)
    expect(page.locator("[data-move=draw]")).to_have_class("supply pile")


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_card_that_is_dragged_to_the_pile_is_played(sit, pointer):
    page = sit(known_game(), **ON_A_TABLET)
    step, fingers = step_of(page), Fingers(page)
    page.locator("[data-move]").wait_for()
    settle(page)
    for card in ("red-8", "blue-5"):
        start, end = fingers.spot(f"[data-card={card}]"), fingers.spot(".discards")
        if pointer == "finger":
            fingers.drag(start, end)
        else:
            page.locator(f"[data-card={card}]").drag_to(page.locator(".discards"), force=True)
        expect(page.locator("[data-dragged]")).to_have_count(0)
    expect_step(page, step + 1)
    assert "blue-5" not in hand_of(page)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_picker_counts_beside_the_hand_and_a_lesson_covers_nobody(sit, size):
    game = known_game("intermediate", "wild")
    page = sit(game, settings={"open_hands": True}, size=size, script=NO_PAUSES)
    page.locator(".lesson").wait_for(state="attached")
    page.evaluate("document.getAnimations().forEach(one => one.cancel())")
    for lesson in boxes(page, ".lesson"):
        assert not any(overlap(lesson, box) for box in boxes(page, ".seat, .card-row, .discards"))
    page.locator("[data-move='play wild']").click()
    held = page.locator(".held").evaluate_all("all => all.map(one => one.childElementCount)")
    assert held == [2, 0, 1, 1]
    settle(page)
    [picker] = boxes(page, ".picker")
    assert picker["top"] >= 0
    assert not any(overlap(picker, card) for card in boxes(page, ".hand-card"))


def test_a_hand_is_sorted_by_animal_and_stays_so_for_that_child(sit):
    page = sit(known_game("intermediate"), **ON_A_TABLET)
    page.get_by_role("button", name="Sort by animal").tap()
    page.reload()
    page.locator("[data-move]").wait_for()
    assert hand_of(page) == ["green-0", "green-1", "blue-5", "red-7", "red-8"]
    assert offered(page) == {"play blue-5"}


def test_a_parent_reads_the_counts_pins_a_step_and_deletes_a_child(sit):
    script = remembering(step=2, turns=turns_of_a_child_who_knows_colours())
    page = sit(known_game(), script=script, **ON_A_TABLET)
    open_menu(page, "Children's progress")
    expect(page.locator("[data-skill=colors]")).to_contain_text("15 of the last 15 without help")
    expect(page.locator("[data-skill=animals]")).to_contain_text("0 of the last 6")
    expect(page.locator(".clear")).to_have_count(1)
    expect(page.locator(".child")).to_contain_text("Blue and green")
    page.get_by_label("Help for Ann").select_option(label="Always: Show me")
    expect(page.locator(".hand-card.playable")).to_have_count(1)
    page.get_by_role("button", name="Change this person: Ann").click()
    expect(page.get_by_role("switch", name="Grown-up")).not_to_be_checked()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog", name="Delete").locator(".primary").click()
    expect(page.locator(".child")).to_have_count(0)
    expect(page.locator(".sheet-body")).to_be_focused()
    page.keyboard.press("Escape")
    tap(page, "play blue-5")
    assert len(remembered(page)["Ann"]["turns"]) == 1


def test_a_tap_that_the_guard_holds_is_not_leaving_the_cards_alone(sit):
    page = sit(known_game(), script=NO_PAUSES, **ON_A_TABLET)
    page.locator("[data-move]").wait_for()
    settle(page)
    # However slow the machine, the guard sees the second tap follow the first at once.
    page.evaluate("""{
        const now = performance.now();
        performance.now = () => now;
        Object.defineProperty(Event.prototype, 'timeStamp', {get: () => now, configurable: true});
    }""")
    fingers = Fingers(page)
    tap(page, "play blue-5")
    settle(page)
    fingers.tap(".hand-card[data-held]")
    expect(page.locator(".hand-card[data-held]")).not_to_have_count(0)
    bo_moves(page)
    page.keyboard.press("Shift")
    page.locator("[data-move^=play]").first.press("Enter")
    page.keyboard.press("Shift")
    open_menu(page, "Children's progress")
    expect(page.locator("[data-skill=turns]")).to_contain_text("0 of the last 1")


def test_each_bot_has_a_face_of_its_own(visit):
    page = visit("/?game=classic&bots=9")
    expect(page.locator(".seats .picture")).to_have_count(9)
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
    assert len(set(page.locator(".seats .picture").evaluate_all("all => all.map(i => i.src)"))) == 9
