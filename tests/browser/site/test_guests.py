"""Game night from a link. `both_hosts.PARTY_SCENARIOS` has what it shares with a server's."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from builder.release import gzipped_size
from hosting import Site, hasty
from moments import moment
from relaying import button, sit_down
from tapping import hand_of, invitation_of, pasted, play_on, step_of, tap_next

TELEVISION = (1280, 720)
NEW = {"name": None, "reduced_motion": "reduce"}
NOTE_SOCKETS_AND_LOCKS = """
  Object.assign(window, { sockets: 0, locks: 0 });
  window.WebSocket = new Proxy(WebSocket, {
    construct: (Real, given) => (sockets++, new Real(...given)),
  });
  navigator.wakeLock.request = async () => {
    locks++;
    return Object.assign(new EventTarget(), { release: async () => locks-- });
  };
"""


@pytest.fixture
def site(party_site):
    return party_site


def test_four_phones_play_a_match_from_one_link_and_each_keeps_it(site, visit):
    link = "game=extreme&invite=1&players=Ann&target=20&hand_size=3&rule=gentle_launcher&pace=fast"
    ann = visit(f"/?{link}", **NEW)
    expect(ann.locator("[data-invite$=Ann]")).to_be_visible()
    path = invitation_of(ann, site.url)
    button(ann, "Copy link").click()
    assert pasted(ann) == site.url + path
    # All that is fetched from here on is the guests'.
    ann.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
    site.sent.clear()
    bo, cy, di = guests = [visit(path, **NEW) for _ in range(3)]
    for page, name in zip(guests, ("Bo", "Cy", "Di"), strict=True):
        sit_down(page, name)
    television = visit(path, TELEVISION, **NEW)
    expect(television.locator(".television .seat-row")).to_have_count(4)
    assert invitation_of(television, site.url) == path
    television.close()
    ann.locator("[data-action=start]").dblclick()
    assert play_on([ann, *guests], taps=5000)
    fetched = {name: site.files[name] for name in site.sent if name in site.files}
    assert [name for name in fetched if re.search("engine|worker", name)] == []
    assert gzipped_size(fetched) <= 400_000

    cy.wait_for_function("() => localStorage['lastcard.joinedTables'].includes('games')")
    cy.close()
    bo.get_by_role("link", name="Replay and review").click()
    bo.locator("[data-reviewed]").wait_for()
    bo.go_back()
    expect(bo.locator(".total-row")).to_have_count(4)
    button(ann, "Change game").click()
    expect(di.locator(".tonight strong")).to_have_text(["1"])
    for page in (ann, bo, di):
        page.close()

    cy = cy.context.new_page()
    cy.goto(site.address("/"))
    expect(cy.get_by_role("link", name="Ann's table")).to_contain_text("Ann, Bo, Cy")
    expect(cy.locator("details .listed")).to_have_count(1)
    button(cy, "Save or load games").click()
    with cy.expect_download() as download:
        cy.get_by_role("button", name="Save everything").click()
    saved = Path(download.value.path()).read_text()
    (game,) = json.loads(saved)["games"]
    assert game["owners"].index("this device") == 2
    assert "secretKey" not in saved
    cy.goto(site.address("/my-games"))
    expect(cy.locator(".tally").first).to_contain_text("of 1")


def test_junior_with_a_bot_and_then_classic_with_two_people_on_a_guests_phone(site, visit):
    ann = visit("/?game=junior&level=beginner&invite=1&players=Ann&bots=1&pace=fast", **NEW)
    bo = visit(invitation_of(ann, site.url), **NEW)
    sit_down(bo, "Bo")
    ann.locator("[data-action=start]").click()
    assert play_on([ann, bo], taps=5000)
    for page in (bo, ann):
        button(page, "Play again").click()
    expect(bo.locator("[data-game-over]")).to_have_count(0)
    assert hand_of(bo)

    ann.goto(site.address("/?game=classic&invite=1&players=Ann&hand_size=3&pace=fast"))
    bo.goto(site.url + invitation_of(ann, site.url))
    sit_down(bo, "Bo")
    bo.get_by_role("button", name="Add a person").click()
    sit_down(bo, "Cy")
    ann.locator("[data-action=start]").click()
    assert play_on([ann, bo], taps=5000)
    expect(bo.locator(".total-row")).to_have_count(3)


def test_nothing_connects_until_someone_invites_and_then_the_screen_stays_on(site, visit):
    site.shelves.stage(moment("over"), ["ann", "<sharp>"])
    ann = visit("/t/KALAMO", script=NOTE_SOCKETS_AND_LOCKS)
    button(ann, "Change game").click()
    ann.wait_for_function("() => locks === 0")
    button(ann, "Invite other devices").focus()
    assert (ann.evaluate("sockets"), ann.locator("[data-invite]").count()) == (0, 0)
    ann.keyboard.press("Enter")
    expect(ann.locator("[data-invite]")).to_contain_text("leave lastcard open")
    expect(ann.locator("[data-invite] button").first).to_be_focused()
    ann.wait_for_function("() => sockets === 1 && locks === 1")


def test_a_link_that_is_cut_off_or_old_is_explained_and_the_hosts_own_opens_the_table(site, visit):
    code = site.open_lobby({"settings": {"game": "classic"}, "seats": [{"name": "Ann"}]})
    ann, bo = visit(f"/t/{code}"), visit(f"/t/{code}", name="bo")
    sit_down(bo, "Bo")
    old = site.link(code)
    cy = visit(old[:-12], **NEW)
    expect(cy.get_by_role("alert")).to_contain_text("Part of this invitation link is missing")
    cy.goto(site.url + old)
    cy.locator("[data-action=sit]").wait_for()

    button(ann, "More").click()
    button(ann, "Make a new link").click()
    ann.get_by_role("dialog", name="Make a new link").locator(".primary").click()
    expect(cy.get_by_role("alert")).to_contain_text("The host has made a new link")
    new = invitation_of(ann, site.url)
    assert new != old
    expect(bo).to_have_url(site.url + new)
    bo.goto(site.url + old)
    expect(bo).to_have_url(site.url + new)
    expect(bo.locator(".seat-row", has_text="Bo")).to_contain_text("this device", ignore_case=True)

    # Only an icon on the home screen offers to take a link, since it has no address bar.
    cy.evaluate("navigator.standalone = true")
    cy.get_by_role("link", name="Home").first.click()
    button(cy, "Join").click()
    expect(cy.locator(".join input")).to_be_focused()
    cy.locator(".join input").fill(site.url + new[:-12])
    cy.keyboard.press("Enter")
    expect(cy.get_by_role("alert")).to_contain_text("isn't a whole invitation link")
    cy.locator(".join input").fill(f"Come and play: {site.url}{new} !")
    cy.locator(".join button").click()
    sit_down(cy, "Cy")

    ann.goto(site.url + new)
    expect(ann).to_have_url(site.address(f"/t/{code}"))
    ann.locator("[data-action=start]").click()
    assert hand_of(cy)


def test_a_seat_moves_off_the_hosts_device_and_back(site, visit):
    def move(old, new):
        held = hand_of(old)
        button(old, "Menu").click()
        button(old, "Move to another device").click()
        new.goto(site.url + invitation_of(old, site.url))
        expect(old.locator(".standing-note")).to_contain_text("moved to your other device")
        assert hand_of(new) == held

    code = site.stage(moment("a plain turn"), ["ann", "<sharp>"])
    phone, tablet = visit(f"/t/{code}"), visit(f"/t/{code}", name="tablet")
    move(phone, tablet)
    move(tablet, phone)
    step = step_of(phone)
    tap_next(phone)
    expect(tablet.locator("main")).not_to_have_attribute("data-step", str(step))


def test_a_site_with_no_relay_says_so_to_a_guest(site, visit):
    elsewhere = Site(hasty())
    link = f"/join.html#/t/{'A' * 52}/{'A' * 24}"
    page = visit(link, url=elsewhere.url, script=NOTE_SOCKETS_AND_LOCKS, **NEW)
    expect(page.get_by_role("alert")).to_contain_text("This site has no relay")
    page.get_by_role("link", name="Home").first.click()
    expect(page.locator("footer")).to_contain_text("lastcard serve --lan")
    assert page.evaluate("sockets") == 0
    elsewhere.stop()


def test_releases_that_can_not_play_together_say_who_must_update(site, visit):
    code = site.stage(moment("a plain turn"), ["ann", "bo"])
    ann = visit(f"/t/{code}")
    relay = next(name for name in site.files if name.endswith("js/relay/main.js"))
    for change, told in [("- 1", "This device has an older"), ("+ 1", "Ann has an older")]:
        changed, count = re.subn(
            rb"\bVERSION = \d+", rb"\g<0> " + change.encode(), site.files[relay]
        )
        assert count == 1
        other = Site({**site.files, relay: changed})
        bo = visit(site.link(code), url=other.url, **NEW)
        expect(bo.get_by_role("status").filter(has_text=told)).to_be_visible()
        expect(ann.get_by_text("Someone with a newer lastcard")).to_have_count(int(change == "+ 1"))
        bo.close()
        other.stop()


def test_a_guest_who_has_a_release_from_before_invitations_joins_and_is_updated(site, visit):
    code = site.stage(moment("a plain turn"), ["ann", "bo"])
    visit(f"/t/{code}")
    earlier = dict(hasty())
    assert earlier.pop("join.html")
    earlier["service-worker.js"] = earlier["service-worker.js"].replace(b"join.html", b"none.html")
    published = Site(earlier)
    page = visit("/", url=published.url, **NEW)
    page.locator("[data-offline=ready]").wait_for()
    published.files = site.files
    page.goto(published.url + site.link(code))
    page.locator(".watch-strip").wait_for()
    page.evaluate("location.hash = ''")
    page.locator("[data-offline=ready]").wait_for()
    expect(page.locator("footer")).not_to_contain_text("lastcard serve")
    expect(button(page, "Join")).to_have_count(0)
    published.stop()
