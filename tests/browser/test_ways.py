"""Ways to play, decks and teams, from the set-up page to the table."""

import json

import pytest
from playwright.sync_api import expect

from tapping import pasted

SHARED = "http://192.168.1.20:8432"


@pytest.fixture
def server(request, serve):
    on_the_site = request.config.getoption("--site")
    return request.getfixturevalue("site") if on_the_site else serve(public_url=SHARED)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_familys_own_way_is_saved_shared_and_played(visit):
    page = visit("/new/classic")
    page.get_by_label("Pile it on").click()
    page.get_by_text("The deck: 108 cards").click()
    button(page, "More: Discard All").click()
    expect(page.get_by_label("Your own")).to_be_checked()
    button(page, "Save or share this way").click()
    page.locator("dialog").get_by_label("Name").fill("Gran & <b>us")
    link = page.get_by_label("Link").input_value()
    button(page, "Save").click()
    page.reload()
    expect(page.get_by_label("Gran & <b>us")).to_be_checked()

    friend = visit(f"/?{link.partition('?')[2]}", name="bo")
    expect(friend.get_by_label("Gran & <b>us")).to_be_checked()
    button(friend, "Play").click()
    expect(friend.locator(".house-rules")).to_have_text("Stack fours · Draw to match · Own deck")
    button(friend, "Rules").click()
    for words in ("The deck: 112 cards", "Discard All", "answer with Draw 2 or Wild Draw 4"):
        expect(friend.locator("dialog")).to_contain_text(words)
    expect(friend.locator("dialog")).not_to_contain_text("can't be passed on")


def test_unsaved_ways_stay_on_offer_until_they_are_edited_or_forgotten(visit, server):
    page = visit("/new/classic")
    page.locator("summary", has_text="House rules").click()
    button(page, "More: Cards dealt").click()
    page.goto(f"{server.url}/?game=classic&rule=stacking&way=Gran")
    expect(page.get_by_label("Gran")).to_be_checked()
    page.get_by_label("By the book").click()
    page.reload()
    expect(page.get_by_label("Gran")).not_to_be_checked()
    page.get_by_label("Your own").click()
    page.locator("summary", has_text="House rules").click()
    button(page, "More: Cards dealt").click()
    page.get_by_label("Gran").click()
    expect(page.get_by_label("Your own")).to_have_count(1)
    button(page, "Save or share this way").click()
    button(page, "Forget this way").click()
    expect(page.get_by_label("Gran")).to_have_count(0)
    page.get_by_label("Your own").click()
    button(page, "Save or share this way").click()
    assert "hand_size=9" in page.get_by_label("Link").input_value()


def save_as(page, name):
    page.locator("dialog").get_by_label("Name").fill(name)
    button(page, "Save").click()


def test_a_saved_ways_name_can_be_taken_over_and_a_presets_cannot(visit, server):
    page = visit("/?game=extreme&hand_size=4&way=Gran")
    button(page, "Save or share this way").click()
    save_as(page, "party")
    expect(page.get_by_role("alert")).to_contain_text("has that name")
    expect(button(page, "Replace it")).to_have_count(0)
    save_as(page, "Gran")
    page.goto(f"{server.url}/?game=extreme&hand_size=9&way=Gran")
    expect(page.get_by_label("Gran 2")).to_be_checked()
    button(page, "Save or share this way").click()
    save_as(page, "GRAN")
    button(page, "Replace it").click()
    expect(page.get_by_role("radio", name="Gran")).to_have_count(1)
    stored = page.evaluate("localStorage['lastcard.ways.extreme']")
    assert json.loads(stored) == {"GRAN": {"hand_size": 9}}


def test_a_links_way_is_named_on_a_phones_first_screen_and_a_copy_is_seen(visit):
    page = visit("/?game=classic&rule=stacking&hand_size=4&way=Sunday", size=(320, 568))
    for _ in range(2):
        expect(page.get_by_role("heading", name="Sunday")).to_be_in_viewport(ratio=1)
        page.reload()
    button(page, "Save or share this way").click()
    assert page.get_by_label("Link").input_value().startswith(SHARED)
    button(page, "Copy").click()
    expect(page.locator("dialog").get_by_text("The link is copied.")).to_be_in_viewport()
    assert pasted(page) == page.get_by_label("Link").input_value()


def test_an_unshared_server_offers_to_share_before_it_gives_a_link(visit, serve, tmp_path_factory):
    url = serve(tmp_path_factory.mktemp("unshared")).url
    page = visit("/?game=classic&hand_size=4&way=Gran#key=any", url=url)
    page.route("**/api/lan", lambda route: route.fulfill(json={"addresses": [SHARED]}))
    button(page, "Save or share this way").click()
    expect(page.get_by_label("Link")).to_have_count(0)
    button(page, "Play on a tablet or phone").click()
    expect(page.locator("dialog .link")).to_have_text(
        f"{SHARED}/?game=classic&hand_size=4&way=Gran"
    )


def test_a_deck_without_numbers_is_explained_beside_its_counters_and_not_saved(visit):
    none_but_zeros = ",".join(f"{number}=0" for number in range(1, 10))
    page = visit(f"/?game=classic&hand_size=3&deck={none_but_zeros},0=2&way=Bare")
    page.get_by_text("The deck:").click()
    button(page, "Fewer: 0").click()
    cause = "too few number cards (4) for any deal"
    expect(page.locator(".own-rules").get_by_text(cause)).to_be_in_viewport(ratio=1)
    button(page, "Save or share this way").click()
    save_as(page, "Bare")
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text(cause)


def test_a_thirteenth_way_is_refused_and_none_is_lost(visit):
    ways = {
        f"Way {zeros}-{size}": {"hand_size": size, "deck": {"0": zeros}}
        for zeros in (0, 1, 2)
        for size in (3, 4, 5, 6)
    }
    stored = {"ways.classic": ways, "mix.classic": {"hand_size": 9}}
    script = ";".join(
        f"localStorage['lastcard.{name}'] ??= {json.dumps(json.dumps(value))}"
        for name, value in stored.items()
    )
    page = visit("/new/classic", script=script)
    page.get_by_label("Your own").click()
    button(page, "Save or share this way").click()
    page.locator("dialog").get_by_label("Name").fill("One more")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("up to 12")
    page.reload()
    expect(page.get_by_label("Your own")).to_be_checked()
    expect(page.get_by_role("radio", name="Way ")).to_have_count(12)


def test_a_link_to_an_impossible_way_says_why_and_is_not_remembered(visit):
    page = visit("/?game=classic&deck=wild=9&way=Mine")
    expect(page.get_by_role("alert")).to_have_text("A deck can have 0 to 8 copies of “Wild”.")
    assert page.evaluate("localStorage['lastcard.plan.classic']") is None


def test_in_teams_players_come_and_go_so_that_the_table_can_be_dealt(visit):
    page = visit("/new/classic")
    page.get_by_text("Teams", exact=True).click()
    button(page, "Add two bots").click()
    expect(page.locator(".seat-rows > .seat-row")).to_have_count(6)
    page.get_by_role("button", name="Remove").last.click()
    expect(page.locator(".seat-rows > .seat-row")).to_have_count(4)
    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.get_by_role("button", name="Remove", disabled=False)).to_have_count(1)
    widths = page.locator(".seat-row > select").evaluate_all("all => all.map(e => e.offsetWidth)")
    assert min(widths) > 140


def test_a_parent_and_a_child_are_partners_in_junior(visit):
    page = visit("/new/junior")
    page.get_by_text("Teams", exact=True).click()
    button(page, "Add a person").click()
    for field, name in zip(page.get_by_label("Name").all(), ("Mia", "Dad"), strict=True):
        field.fill(name)
    button(page, "Play").click()
    partner = page.locator(".seat", has=page.get_by_role("img", name="Your partner"))
    expect(partner).to_contain_text("Dad")


def test_a_long_game_is_said_to_be_and_one_tap_shortens_it(visit):
    seats = (
        '[{"name": "", "picture": null, "bot": null}, ...Array(9).fill({name: "", bot: "sharp"})]'
    )
    settings = '{game: "extreme", options: {target: 500}, pace: "normal", timer: null}'
    plan = f"JSON.stringify({{settings: {settings}, seats: {seats}}})"
    page = visit("/new/extreme", script=f"localStorage['lastcard.plan.extreme'] = {plan}")
    expect(page.locator(".length")).to_contain_text("For a shorter game")
    page.get_by_role("button", name="Gentle launcher:").click()
    expect(page.locator(".length:not(.stale)")).not_to_contain_text("For a shorter game")
