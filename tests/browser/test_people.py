"""A device's people: choosing and changing them, and what the first release stored of them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from juniors import pass_the_gate, remembered, remembering
from tapping import step_of, tap_next

FIRST_RELEASE = Path(__file__).parents[1] / "first_release"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def choose(page, name):
    page.locator(".seat-row .picture-choice").first.click()
    button(page, name).click()


def take_a_turn(page):
    page.locator("[data-move]").first.wait_for()
    step = step_of(page)
    tap_next(page)
    expect(page.locator("main")).not_to_have_attribute("data-step", str(step))


def turn_counts(page):
    return {name: len(one["turns"]) for name, one in remembered(page).items()}


def test_set_up_says_whose_record_is_in_use_and_a_visitor_changes_none(visit, server):
    page = visit("/new/junior", script=remembering())
    name = page.get_by_label("Name")
    expect(name).to_have_accessible_description("")
    expect(button(page, "Remove Ann")).to_have_count(0)
    name.fill("Bo")
    expect(name).to_have_accessible_description("New on this device")
    choose(page, "Ann")
    expect(name).to_have_value("Ann")
    choose(page, "Visitor")
    expect(name).to_have_accessible_description("Visitor: nothing is kept")
    button(page, "Play").click()
    take_a_turn(page)
    assert turn_counts(page) == {"Ann": 0}
    page.goto(f"{server.url}/?game=junior&pace=fast")
    take_a_turn(page)
    assert turn_counts(page) == {"Ann": 1}
    page.goto(f"{server.url}/new/junior")
    choose(page, "Ann")
    choose(page, "Crown")
    button(page, "Invite other devices").click()
    page.locator(".code").wait_for()
    page.goto(server.url)
    # Her lobby, and the game that she began with another picture.
    expect(page.locator(".listed img[src$='crown.svg']")).to_have_count(2)
    expect(page.locator(".listed").first).to_contain_text("Not started yet")
    table = {"settings": {"game": "junior"}, "seats": [{"name": "A"}, {"name": "B"}], "start": True}
    server.http("ann").post("/api/tables", json=table).raise_for_status()
    page.reload()
    expect(page.locator(".listed").last).to_contain_text("Not started yet")
    # On the site the lobbies may have to wait for the engine, and the games don't wait with them.
    page.route("**/api/lobbies", lambda request: None)
    page.reload()
    expect(page.locator(".listed")).to_have_count(3)


def test_people_are_renamed_merged_and_deleted_behind_the_padlock(visit):
    turn = {"level": "", "top": "red-1", "color": "red", "hand": ["red-2"], "fits": [], "first": ""}
    children = {
        name: {"name": name, "picture": "sun", "turns": [{**turn, "first": name}] * count}
        for name, count in (("Bo", 1), ("Annie", 2), ("Ann", 3))
    }
    page = visit("/")
    page.evaluate("(all) => { localStorage['lastcard.children'] = all; }", json.dumps(children))
    page.get_by_role("link", name="UNO Junior").click()
    page.locator(".seat-row .picture-choice").click()
    button(page, "Change people").press("Enter")
    pass_the_gate(page)
    button(page, "Annie").click()
    field = page.locator("dialog").get_by_label("Name")
    field.fill("ann")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Ann is already on this device")
    page.get_by_label("Merge").select_option(label="Ann")
    button(page, "Cancel").click()
    assert len(turn_counts(page)) == 3
    page.get_by_role("combobox", name="Merge").select_option(label="Ann")
    button(page, "Merge").click()
    button(page, "Ann").click()
    field.fill("Anna")
    field.press("Enter")
    button(page, "Bo").click()
    button(page, "Crown").click()
    button(page, "Save").click()
    button(page, "Anna").click()
    expect(button(page, "Boat")).to_be_visible()
    expect(button(page, "Crown")).to_have_count(0)
    page.keyboard.press("Escape")
    button(page, "Bo").click()
    button(page, "Delete").click()
    page.get_by_role("dialog", name="Delete").locator(".primary").click()
    expect(page.locator("dialog .picture-choice")).to_have_text(["Anna"])
    expect(page.get_by_label("Name")).to_have_value("Anna")
    assert turn_counts(page) == {"Anna": 5}


def test_a_guest_renames_themselves_and_hosts_the_next_game_as_that_person(visit, server):
    ann = visit("/new/extreme")
    button(ann, "Invite other devices").click()
    bo = visit(f"/t/{ann.locator('.code').inner_text()}", name="bo")
    bo.get_by_label("Name").fill("Bo")
    button(bo, "Sit down").click()
    bo.locator("button.seat-words").click()
    bo.get_by_role("textbox", name="Name").fill("Bob")
    button(bo, "Save").click()
    expect(ann.locator(".seat-words strong")).to_have_text(["Bob"])
    expect(bo.locator("dialog")).to_have_count(0)
    bo.goto(f"{server.url}/new/classic")
    expect(bo.get_by_label("Name")).to_have_value("Bob")
    assert list(remembered(bo)) == ["Bob"]


def test_unnamed_partners_keep_the_numbers_that_set_up_showed(visit, server):
    page = visit("/new/classic")
    page.get_by_role("switch", name="Teams").click()
    for count in (2, 3, 4):
        button(page, "Add a person").click()
        expect(page.get_by_label("Name")).to_have_count(count)
    button(page, "Play").click()
    page.locator("main[data-step]").wait_for()
    [game] = server.http("ann").get("/api/games").json()["games"]
    assert [one["name"][-1] for one in game["players"]] == ["1", "3", "2", "4"]


def test_a_tab_whose_write_was_overtaken_writes_it_again(visit, server):
    page = visit("/new/classic")
    page.get_by_label("Name").fill("Ann")
    button(page, "Invite other devices").click()
    page.locator(".code").wait_for()
    tab = page.context.new_page()
    tab.goto(server.url)
    stale = json.dumps([{"about": "b", "kind": "name", "value": "Bo", "at": 1}])
    tab.evaluate("(facts) => { localStorage['lastcard.people'] = facts; }", stale)
    tab.wait_for_function("() => /Bo.*Ann/.test(localStorage['lastcard.people'])")


def test_the_first_releases_server_and_browser_open_with_each_persons_history(
    visit, serve, tmp_path
):
    (folder := tmp_path / "old").mkdir()
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db:
        db.executescript((FIRST_RELEASE / "server.sql").read_text())
    server, stored = serve(folder), json.loads((FIRST_RELEASE / "local_storage.json").read_bytes())
    script = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(stored)})"
    page = visit("/my-games", url=server.url, script=script)
    page.locator("[data-read]").wait_for()
    games = {}
    for name in page.locator("main option").all_inner_texts():
        page.locator("main select").select_option(label=name)
        games[name] = int(page.locator(".tally").first.inner_text().split(" of ")[1].split()[0])
    assert games == {"Ann": 2, "Cy": 1, "Boat": 1, "bo": 2, "Di": 2}

    children = json.loads(stored["lastcard.children"]).values()
    before = {child["name"] or child["picture"]: len(child["turns"]) for child in children}
    unfinished = server.http("ann").get("/api/games").json()["games"][0]
    page.goto(f"{server.url}/t/{unfinished['code']}")
    take_a_turn(page)
    assert turn_counts(page) == {**before, "Ann": before["Ann"] + 1}
