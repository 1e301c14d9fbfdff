"""The voice, the sounds and the screen, on a stand-in for an iPad."""

import re

import pytest
from playwright.sync_api import expect

from juniors import AN_IPAD, ON_A_TABLET, bo_moves, known_game, open_menu, tap
from moments import moment
from tapping import step_of

IPAD = {"script": AN_IPAD, **ON_A_TABLET}


def hears(page, words):
    page.wait_for_function("(words) => apple.heard.at(-1)?.includes(words)", arg=words)


def touch_the_sky(page):
    page.locator("[data-move]").first.wait_for()
    page.touchscreen.tap(30, 30)


@pytest.mark.parametrize("cancel_ms", [20, 400], ids=["quick", "slow"])
def test_a_resumed_game_speaks_from_the_first_touch_and_cuts_itself_off(sit, cancel_ms):
    page = sit(known_game(), **IPAD)
    page.evaluate(f"apple.cancelMs = {cancel_ms}")
    touch_the_sky(page)
    hears(page, "Frog! Ribbit! Your turn, Ann!")
    tap(page, "play blue-5")
    hears(page, "Tiger! Roar! It's blue! Can you roar? Bo's turn.")
    bo_moves(page)
    hears(page, "Tiger! Roar! Number 5! Your turn, Ann!")
    assert page.evaluate("[...apple.voices, navigator.audioSession.type]") == [
        "Samantha",
        "playback",
    ]


def test_androids_voice_is_given_no_name_though_it_is_called_local(sit):
    name = "English United States"
    voice = f"{{name: '{name}', voiceURI: '{name}', lang: 'en_US', localService: true}}"
    page = sit(known_game(), script=f"{AN_IPAD}; apple.offered = [{voice}]", **ON_A_TABLET)
    touch_the_sky(page)
    hears(page, "Your turn, Rocket!")
    tap(page, "play blue-5")
    hears(page, "Flower's turn.")
    open_menu(page, "Try the voice")
    page.get_by_role("button", name="Listen").click()
    hears(page, "It's green!")
    assert not re.search(r"Ann|Bo\b", " ".join(page.evaluate("apple.heard")))


def test_a_browser_that_lists_no_voices_speaks_with_pictures_for_names(sit):
    page = sit(known_game(), script=f"{AN_IPAD}; apple.offered = []", **ON_A_TABLET)
    touch_the_sky(page)
    hears(page, "Your turn, Rocket!")
    open_menu(page, "Try the voice")
    page.get_by_role("button", name="Listen").click()
    hears(page, "It's green!")
    assert page.evaluate("[...apple.voices]") == ["en"]


def test_the_bot_moves_once_the_voice_has_finished(sit):
    page = sit(known_game(), ["ann", "<gentle>"], **IPAD)
    touch_the_sky(page)
    tap(page, "play blue-5")
    step = step_of(page)
    hears(page, "Bo's turn.")
    # The card that was matched slides out for longer than a fast bot ever pauses.
    page.wait_for_function("() => !document.querySelector('.under').getAnimations().length")
    assert step_of(page) == step
    page.evaluate("apple.finish()")
    hears(page, "Number 5! Your turn, Ann!")


def test_the_voice_is_silent_behind_the_padlock(sit):
    page = sit(known_game(), **IPAD)
    tap(page, "play blue-5")
    hears(page, "Bo's turn.")
    held = []
    page.route("**/junior/progress.js*", lambda route: held.append(route))
    open_menu(page)
    heard = page.evaluate("apple.heard")
    with page.expect_request("**/junior/progress.js*"):
        page.get_by_role("button", name="Children's progress").dblclick()
    bo_moves(page)
    held[0].continue_()
    expect(page.get_by_role("dialog", name="Children's progress")).to_have_count(1)
    assert page.evaluate("[apple.heard, speechSynthesis.speaking]") == [heard, False]
    page.keyboard.press("Escape")
    hears(page, "Your turn, Ann!")


def test_a_game_that_is_joined_from_a_lobby_speaks_with_no_further_tap(server, visit):
    table = {"settings": {"game": "junior"}, "seats": [{"name": "Mum"}]}
    code = server.http("mum").post("/api/tables", json=table).json()["code"]
    host, page = server.join("mum", code), visit(f"/t/{code}", **IPAD)
    page.get_by_role("button", name="Sit down").tap()
    host.until(lambda state: len(state["table"]["seats"]) == 2)
    host.send("start")
    hears(page, "turn")


def test_the_voice_speaks_the_devices_language_with_its_own_animal_sounds(sit):
    page = sit(known_game(), locale="fr-FR", **IPAD)
    touch_the_sky(page)
    hears(page, "Coâ, coâ")
    assert page.evaluate("[...apple.voices]") == ["Thomas"]


def test_a_parent_tries_the_voices_and_the_choice_is_kept(sit):
    page = sit(known_game(), **IPAD)
    open_menu(page, "Try the voice")
    voices = page.get_by_role("combobox", name="Voice")
    names = ["Samantha (en-US)", "Daniel (en-GB)", "Grandma (en-US)"]
    expect(voices.locator("option")).to_have_text(names)
    voices.select_option(label=names[1])
    hears(page, "It's green!")
    page.reload()
    touch_the_sky(page)
    hears(page, "Your turn")
    assert page.evaluate("[...apple.voices]") == ["Daniel"]


def test_sound_and_the_voice_each_obey_their_own_switch(sit):
    page = sit(known_game(), **IPAD)
    open_menu(page)
    page.get_by_role("switch", name="Sound").click()
    expect(page.get_by_role("switch", name="Voice")).to_be_checked()
    page.keyboard.press("Escape")
    tap(page, "play blue-5")
    hears(page, "Tiger!")


def test_a_device_that_was_muted_when_one_switch_did_both_stays_silent(sit):
    script = f"{AN_IPAD}; localStorage['lastcard.muted'] = 'true'"
    page = sit(known_game(), script=script, **ON_A_TABLET)
    open_menu(page)
    expect(page.get_by_role("switch", name="Voice")).not_to_be_checked()
    assert page.evaluate("apple.heard") == []


def test_the_screen_is_kept_on_in_a_game_and_at_the_launcher_but_not_for_ever(sit):
    page = sit(moment("a plain turn"), **IPAD)
    page.wait_for_function("() => apple.locks === 1")
    page.evaluate("apple.lock.release(); dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => apple.locks === 1")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Leave the table").click()
    page.get_by_role("dialog", name="Leave the table").locator(".primary").click()
    page.wait_for_function("() => apple.locks === 0")
    page.clock.install()
    page.get_by_role("link", name="Launcher for real cards").press("Enter")
    page.wait_for_function("() => apple.locks === 1")
    page.clock.fast_forward("11:00")
    assert page.evaluate("apple.locks") == 0
