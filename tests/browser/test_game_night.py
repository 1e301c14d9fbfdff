"""Three phones on a plain-HTTP network, and everything that happens to them."""

import pytest
from playwright.sync_api import expect

from bounds import at_most
from chromium import DESKTOP
from lastcard.server import network
from serving import OWNER_KEY
from staging import game_where
from tapping import hand_of, invitation_of, play_on, step_of, tap_next

# Lets a test put the page's sockets to sleep: they drop, and none opens until it wakes.
SLEEPY = """
  const Real = WebSocket;
  window.sockets = [];
  window.WebSocket = class extends Real {
    constructor(...address) {
      super(...address);
      if (window.asleep) this.close();
      sockets.push(this);
    }
  };
"""


@pytest.mark.usefixtures("hasty_bots")
def test_three_devices_play_through_a_refresh_a_sleep_a_departure_and_a_restart(visit, server):
    phone = {"name": None, "url": server.lan_url, "reduced_motion": "reduce"}
    ann = visit("/new/extreme", **phone)
    assert ann.evaluate("isSecureContext") is False
    ann.get_by_label("Name").fill("Ann")
    ann.get_by_role("button", name="Invite other devices").click()
    path = invitation_of(ann, phone["url"])
    label = f"QR code for {phone['url']}{path}" if server.has_codes else "QR code"
    expect(ann.get_by_role("img", name=label)).to_be_visible()

    bo = visit("/", script=f"{SLEEPY}; navigator.standalone = true", **phone)
    cy = visit(path, **phone)
    if not server.has_codes:
        bo.get_by_role("button", name="Join").click()
    typed = ann.locator(".code").inner_text() if server.has_codes else phone["url"] + path
    bo.locator(".join input").fill(typed.lower())
    bo.locator(".join button").click()
    for page, name in ((bo, "Bo"), (cy, "Cy")):
        page.get_by_label("Name").fill(name)
        page.locator("[data-action=sit]").click()
        expect(ann.get_by_role("button", name=f"Remove {name}")).to_be_visible()
    ann.get_by_label("Fast").click()
    ann.get_by_text("House rules", exact=True).click()
    ann.get_by_label("Gentle launcher").click()
    expect(cy.locator(".in-force")).to_contain_text("Gentle launcher")
    ann.locator("[data-action=start]").click()
    assert not play_on([ann, bo, cy], taps=3)

    cy.reload()
    held = hand_of(cy)
    cy.reload()
    assert hand_of(cy) == held

    bo.evaluate("asleep = true; sockets.at(-1).close()")
    expect(ann.locator("[data-seat='1']").get_by_role("img", name="Away")).to_be_visible()
    expect(bo.locator(".ticker")).to_contain_text("Reconnecting…")
    bo.evaluate("asleep = false; dispatchEvent(new Event('visibilitychange'))")
    expect(ann.locator(".seat.away")).to_have_count(0)
    assert not play_on([ann, bo, cy], taps=3)

    cy.close()
    expect(ann.locator(".seat.away")).to_have_count(1)
    server.stop()
    expect(bo.locator(".ticker")).to_contain_text("Reconnecting…")
    held, step = hand_of(bo), step_of(bo)
    server.start()
    for page in (ann, bo):
        expect(page.locator(".status")).not_to_be_empty()
    assert (hand_of(bo), step_of(bo)) == (held, step)

    stand_in = ann.get_by_role("button", name="Bot now")
    for _ in at_most(2000, "Cy's turn"):
        if stand_in.count():
            break
        assert tap_next(ann, frames=1) != "over"
        tap_next(bo, frames=1)
    expect(bo.locator(".ticker")).to_contain_text("Cy is away. A bot steps in after")
    stand_in.click()
    assert play_on([ann, bo], taps=5000)


def test_a_screen_in_the_middle_shows_no_hand_and_a_latecomer_takes_a_bots_seat(visit, server):
    playing = server.stage(game_where(lambda game: game.turn == 0), ["ann", "<sharp>"])
    screen = visit(f"/t/{playing}", DESKTOP, name="tv")
    expect(screen.locator(".launcher")).to_be_visible()
    expect(screen.locator(".hand-card, .card-row, [data-move]")).to_have_count(0)

    between = server.stage(
        game_where(lambda game: game.round_over, target=2000), ["ann", "<sharp>"]
    )
    late = visit(f"/t/{between}", name="late")
    late.get_by_label("Name").fill("Gran")
    late.get_by_role("button", name="Sit down").click()
    late.locator("[data-move='next round']").click()
    assert hand_of(late)


def test_a_reaction_reaches_the_other_phones(sit):
    page = sit(game_where(lambda game: game.turn == 0))
    page.others.send("react", reaction="ouch")
    expect(page.locator("#announcer")).to_contain_text("Bo: Ouch!")
    page.get_by_role("button", name="React").click()
    page.get_by_role("button", name="Wow!").click()
    assert page.others.until(lambda message: message.get("seat") == 0)["reaction"] == "wow"


def test_only_the_browser_that_the_command_opened_can_share_the_server(visit, server, monkeypatch):
    monkeypatch.setattr(network, "lan_hosts", lambda: ["127.0.0.2", "127.0.0.3"])
    button = {"role": "button", "name": "Play on a tablet or phone"}
    expect(visit().get_by_role(**button)).to_have_count(0)
    page = visit(f"/#key={OWNER_KEY}")
    assert OWNER_KEY not in page.url
    page.get_by_role(**button).click()
    expect(page.locator(".link")).to_have_text(f"http://127.0.0.2:{server.port}")
    page.get_by_role("button", name="127.0.0.3").click()
    expect(page.locator(".link")).to_contain_text("127.0.0.3")
    with page.expect_response("**/api/lan"):
        page.get_by_role("switch", name="Keep sharing").click()
    page.reload()
    page.get_by_role(**button).click()
    expect(page.get_by_role("switch", name="Keep sharing")).to_be_checked()
