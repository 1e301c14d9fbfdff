"""Nobody holds the party up, or is shut out."""

import pytest
from playwright.sync_api import expect

from lastcard.table import pace
from moments import moment
from tapping import boxes, hand_of, invitation_of

TELEVISION = (1280, 720)
# Lets a test make the page's line slow, or dead without a word.
FAULTY_LINE = """
  window.line = { dead: false, held: null };
  window.WebSocket = class extends WebSocket {
    set onmessage(receive) {
      super.onmessage = receive && ((event) => {
        if (line.held) line.held.push(() => receive(event));
        else if (!line.dead) receive(event);
      });
    }
  };
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def lobby_of(server, *seats, game="extreme"):
    table = {"settings": {"game": game}, "seats": [{"name": "Ann"}, *seats]}
    return server.open_lobby(table)


def test_a_tool_starts_a_party_by_a_link_and_the_pages_attributes(server, visit):
    ann = visit("/?game=classic&invite=1")
    bo = visit(invitation_of(ann, server.url), name="bo")
    bo.locator("[data-action=sit]").press("Enter")
    expect(bo.get_by_role("heading", name="Players")).to_be_focused()
    expect(bo.locator("h2").first).to_have_text("Players")
    expect(ann.locator(".seat-row")).to_have_count(2)
    ann.get_by_placeholder("Your name").fill("Ann")
    ann.locator("[data-action=start]").click()
    assert len(hand_of(bo)) >= 7
    expect(bo.locator("[data-seat='0']")).to_contain_text("Ann")


def test_the_host_ends_a_game_after_a_question_and_reopens_the_lobby(sit):
    page = sit(moment("a plain turn", target=500))
    button(page, "Menu").click()
    button(page, "End the game").click()
    assert "ended" not in page.others.catch_up()["game"]
    page.get_by_role("dialog", name="End the game").locator(".primary").click()
    expect(page.locator(".result")).to_contain_text("The standings so far")
    button(page, "Change game").click()
    expect(button(page, "Start")).to_be_enabled()


def test_the_host_sees_a_guests_rematch_coming_and_stops_it(sit):
    page = sit(moment("over"))
    page.others.send("ready", step=page.others.catch_up()["step"])
    expect(page.locator(".coming-up")).to_contain_text("A new game starts in")
    button(page, "Not now").click()
    expect(page.locator(".coming-up")).to_have_count(0)
    assert page.others.catch_up()["table"]["waiting"] is None


def test_a_guest_has_a_bot_stand_in_for_an_idle_host_who_then_comes_back(
    server, visit, monkeypatch
):
    monkeypatch.setattr(pace, "IDLE_WAIT", 0.05)
    code = server.stage(moment("a plain turn"), ["ann", "bo"], pace="fast")
    ann, bo = visit(f"/t/{code}"), visit(f"/t/{code}", name="bo")
    expect(bo.locator(".ticker")).to_contain_text("Still waiting for Ann.")
    button(bo, "Bot now").click()
    expect(ann.locator(".ticker")).to_contain_text("A bot is playing for you.")
    button(ann, "I'm back").click()
    expect(bo.get_by_role("img", name="A bot is standing in")).to_have_count(0)


def test_a_new_phone_gets_its_players_hand_once_the_host_agrees(sit, visit, server):
    game = moment("a plain turn")
    ann = sit(game, ["ann", "dead"])
    new = visit(ann.url.removeprefix(server.url), name="new")
    assert new.get_by_label("Name").bounding_box()["width"] > 200
    button(new, "I was playing").click()
    new.get_by_role("dialog").get_by_role("button", name="Bo").click()
    expect(new.locator(".standing-note")).to_have_text("Waiting for another player to agree…")
    expect(new.locator(".hand-card")).to_have_count(0)
    button(ann, "Allow").click()
    assert sorted(hand_of(new)) == sorted(map(str, game.hands[1]))


def test_the_only_player_is_told_of_the_wait_and_the_old_phone_takes_the_seat_back(
    server, visit, monkeypatch
):
    game = moment("a plain turn")
    path = f"/t/{server.stage(game, ['ann', '<sharp>'])}"
    new = visit(path, name="new")
    button(new, "I was playing").click()
    new.get_by_role("dialog").get_by_role("button", name="Ann").click()
    expect(new.locator(".standing-note")).to_contain_text("away for 60 seconds")
    monkeypatch.setattr(pace, "CLAIM_WAIT", 0.05)
    new.reload()
    assert sorted(hand_of(new)) == sorted(map(str, game.hands[0]))
    old = visit(path)
    button(old, "Take the seat back").click()
    assert sorted(hand_of(old)) == sorted(map(str, game.hands[0]))
    expect(new.locator(".hand-card")).to_have_count(0)


@pytest.mark.parametrize("together", [True, False])
def test_both_people_of_a_dead_phone_move_to_the_next(sit, visit, server, together):
    ann = sit(moment("a plain turn", seats=3), ["ann", "dead", "dead"])
    new = visit(ann.url.removeprefix(server.url), name="new")
    button(new, "I was playing").click()
    choices = new.get_by_role("dialog").get_by_role("button", name="Bo")
    if together:
        choices.filter(has_text="Bo and Cy").click()
        expect(ann.locator(".ticker")).to_contain_text("asks for the seats of Bo and Cy.")
    else:
        choices.last.click()
        button(ann, "Allow").click()
        button(new, "Menu").click()
        button(new, "Bring a player to this device").click()
        new.get_by_role("dialog").get_by_role("button", name="Cy").click()
    button(ann, "Allow").click()
    expect(ann.locator(".seat.away")).to_have_count(0)


def test_a_player_keeps_out_the_device_that_asks_for_their_seat(server, visit):
    code = server.stage(moment("a plain turn"), ["ann", "bo"])
    ann, bo = visit(f"/t/{code}"), visit(f"/t/{code}", name="bo")
    server.join("eve", code).send("claim", seat=1)
    button(bo, "Keep out").click()
    expect(bo.get_by_role("dialog")).to_contain_text("The device that asked for Bo's seat will")
    button(bo, "Keep that device out").click()
    button(ann, "Menu").click()
    ann.get_by_text("Players", exact=True).click()
    row = ann.get_by_role("listitem").filter(has_text="The device that asked for Bo's seat is")
    expect(row.get_by_role("button")).to_have_text("Let in")
    expect(row.locator(".picture")).to_have_count(0)


def test_a_guest_changes_the_game_and_starts_it_when_the_host_has_walked_off(
    server, visit, monkeypatch
):
    monkeypatch.setattr(pace, "IDLE_WAIT", 0.05)
    code = server.stage(moment("over"), ["ann", "bo"])
    ann, bo = visit(f"/t/{code}"), visit(name="bo")
    listed = server.listed_as("Between games", code)
    expect(bo.get_by_role("link").first).to_contain_text(listed)
    bo.get_by_role("link", name=listed).click()
    button(bo, "Change game").click()
    expect(bo.locator(".standing-note")).to_contain_text("any player can go on")
    button(bo, "Change game").click()
    bo.get_by_label("Classic UNO").click()
    expect(button(bo, "Remove Ann")).to_have_count(0)
    button(bo, "Start").click()
    hand_of(bo)
    expect(ann.locator("body")).to_have_attribute("data-theme", "classic")


def test_a_host_whom_a_bot_stood_in_for_is_back_with_one_tap_in_the_lobby(
    server, visit, monkeypatch
):
    monkeypatch.setattr(pace, "IDLE_WAIT", 0.05)
    code = server.stage(moment("a plain turn"), ["ann", "bo"])
    ann, bo = visit(f"/t/{code}"), server.join("bo", code)
    if bo.state["table"]["overdue"] is None:
        bo.until(lambda state: state["table"]["overdue"] == 0)
    bo.send("stand_in", seat=0)
    while not bo.catch_up()["game"].get("ended"):
        bo.send("end", step=bo.state["step"])
    bo.send("reopen")
    button(ann, "Leave the table").wait_for()
    button(ann, "I'm back").click()
    expect(button(ann, "Start")).to_be_visible()
    assert bo.catch_up()["table"]["stood_in"] == []


def test_an_absent_players_name_asks_for_their_seat_but_a_namesake_can_queue(sit, visit, server):
    ann = sit(moment("a plain turn"), ["ann", "dead"])
    new = visit(ann.url.removeprefix(server.url), name="new")
    new.get_by_label("Name").fill("bo")
    button(new, "Sit down").click()
    expect(ann.locator(".ticker")).to_contain_text("Another device asks for Bo's seat.")
    button(ann, "Not now").click()
    button(new, "Sit down").click()
    expect(ann.locator(".queue")).to_have_text("Waiting for a seat: bo")


def test_teams_outlast_a_change_of_game_and_an_odd_one_out_is_told_before_start(server, visit):
    page = visit(f"/t/{lobby_of(server, *[{'bot': 'sharp'}] * 4)}", size=(360, 640))
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    page.get_by_text("Teams", exact=True).click()
    page.get_by_label("Classic UNO").click()
    expect(page.locator("h1")).to_have_text("Classic UNO")
    expect(page.locator(".length:has(~ .starting)")).to_contain_text("can't be made from 5 players")


def test_a_link_moves_a_game_to_another_device_once(server, visit):
    url = server.lan_url
    old = visit(f"/t/{server.stage(moment('a plain turn'), ['ann', '<sharp>'])}", url=url)
    held = hand_of(old)
    button(old, "Menu").click()
    button(old, "Move to another device").click()
    path = old.locator("dialog .link").inner_text().removeprefix(url)
    new = visit(path, name="new", url=url)
    assert (hand_of(new), "take" in new.url) == (held, False)
    expect(old.locator(".standing-note")).to_contain_text("moved to your other device")
    expect(visit(path, name="late", url=url).get_by_role("alert")).to_contain_text("has been used")


def test_a_latecomer_types_on_through_play_queues_and_is_seen(sit, visit, server):
    ann = sit(moment("between rounds", seats=3), ["ann", "others", "<sharp>"])
    late = visit(ann.url.removeprefix(server.url), name="late")
    late.get_by_label("Name").fill("Gr")
    ann.others.send("ready", step=ann.others.catch_up()["step"])
    ann.locator("[data-move='next round']").click()
    late.locator(".centre").wait_for()
    late.keyboard.type("an")
    late.keyboard.press("Enter")
    expect(ann.locator(".queue")).to_have_text("Waiting for a seat: Gran")
    expect(late.locator(".standing-note")).to_contain_text("You are in the queue")
    expect(button(late, "Cancel")).to_be_focused()


def test_someone_removed_is_told_and_can_be_kept_out(server, visit):
    code = lobby_of(server)
    ann, bo = visit(f"/t/{code}"), visit(f"/t/{code}", name="bo")
    bo.get_by_label("Name").fill("Bo")
    button(bo, "Sit down").click()
    button(ann, "Remove Bo").click()
    expect(bo.locator(".standing-note")).to_have_text("The host has taken Bo out of this game.")
    button(ann, "Keep out").click()
    ann.get_by_role("dialog").locator(".primary").click()
    expect(bo.get_by_role("alert")).to_contain_text("keeping this device out")


def test_home_lists_a_lobby_and_a_replay_leads_back_to_its_table(server, visit):
    code = lobby_of(server)
    page = visit()
    page.get_by_role("link", name=code).click()
    expect(button(page, "Start")).to_be_visible()
    table = f"{server.url}/t/{server.stage(moment('over'), ['ann', '<sharp>'])}"
    page.goto(table)
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Back").click()
    expect(page).to_have_url(table)


def test_a_silent_line_is_noticed(sit):
    page = sit(moment("a plain turn"), script=FAULTY_LINE)
    page.locator("[data-move]").first.wait_for()
    page.evaluate("line.dead = true")
    expect(page.locator(".ticker")).to_have_text("Reconnecting…")
    expect(page.locator("[data-move]")).to_have_count(0)
    page.evaluate("line.dead = false")
    page.locator("[data-move]").first.wait_for()


def test_leaving_while_offline_is_delivered_and_home_fills_when_it_can(server, visit):
    server.stage(moment("a plain turn"), ["bo", "<sharp>"])
    code = lobby_of(server)
    guest = server.join("bo", code)
    guest.send("sit", name="Bo")
    guest.catch_up()
    guest.close()
    page = visit(f"/t/{code}", name="bo")
    server.stop()
    button(page, "Leave the table").click()
    page.get_by_role("dialog").locator(".primary").click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    server.start()
    host = server.join("ann", code)
    expect(page.locator(".listed")).to_have_count(1)
    if len(host.state["table"]["seats"]) > 1:
        host.until(lambda state: len(state["table"]["seats"]) == 1)


def test_two_quick_choices_both_hold_on_a_slow_line(server, visit):
    code = lobby_of(server)
    page, watcher = visit(f"/t/{code}", script=FAULTY_LINE), server.join("tv", code)
    page.evaluate("line.held = []")
    page.get_by_label("To 500").click()
    page.get_by_label("Fast").click()
    page.evaluate("() => { const { held } = line; line.held = null; held.forEach(go => go()); }")
    state = watcher.until(lambda state: state["table"]["settings"]["pace"] == "fast")
    assert state["table"]["settings"]["options"] == {"target": 500}


def test_a_refusal_is_beside_its_cause_and_goes_with_it(server, visit):
    page = visit(f"/t/{lobby_of(server, *[{'bot': 'sharp'}] * 4)}")
    page.get_by_label("UNO Junior").click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.locator("[aria-label^=Remove]").last.click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_reaction_shows_on_the_result(sit):
    page = sit(moment("over"))
    page.locator(".result").wait_for()
    page.evaluate(
        """() => new MutationObserver(() => { window.shown ??= effects.textContent; })
          .observe(effects, { childList: true })"""
    )
    page.others.send("react", reaction="clap")
    expect(page.locator("#announcer")).to_contain_text("Bo: ")
    assert page.evaluate("shown") == "👏Bo"


@pytest.mark.parametrize("name", ["a plain turn", "between rounds"])
def test_a_television_shows_ten_seats_and_the_way_in_and_no_form(server, visit, name):
    code = server.stage(moment(name, seats=10), ["ann"] + ["<sharp>"] * 9)
    page = visit(f"/t/{code}", TELEVISION, name="tv")
    way_in = ".code" if server.has_codes else ".qr"
    expect(page.locator(way_in)).to_have_text(code if server.has_codes else "")
    expect(page.locator("form")).to_have_count(0)
    rows = page.locator(".seats .seat, .total-row")
    expect(rows).to_have_count(10)
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=0.99)
    assert boxes(page, way_in)[0]["bottom"] <= TELEVISION[1]
