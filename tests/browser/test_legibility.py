"""What matters is large enough, uncovered and in view, on the screens where room is short."""

from functools import partial

import pytest
from playwright.sync_api import expect

from moments import moment
from screens import SCREENS
from staging import NAMES, can, game_where
from tapping import boxes

SMALLEST = (320, 568)
MEASURES = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const covered = (badge) => {
    const a = badge.getBoundingClientRect();
    const b = badge.parentElement.querySelector(".picture").getBoundingClientRect();
    return Math.min(a.right, b.right) - Math.max(a.left, b.left);
  };
  const size = (text) => text.checkVisibility() ? parseFloat(getComputedStyle(text).fontSize) : 0;
  return {
    card: document.querySelector(".discards").offsetWidth,
    covered: Math.max(...all(".seats :is(.count, .team)").map(covered)),
    text: Math.min(...all(".seats .seat-name > *").map(size)),
  };
}"""


@pytest.fixture
def server(serve):
    return serve(public_url="http://192.168.1.20:8432")


@pytest.mark.parametrize(
    ("seats", "size", "locale"), [(4, SMALLEST, "en"), (10, SMALLEST, "ar"), (6, (375, 667), "en")]
)
def test_teams_on_a_small_phone_leave_the_top_card_faces_and_scores_legible(
    sit, seats, size, locale
):
    game = game_where(can(0, "play"), seats=seats, teams=True, target=500)
    page = sit(game, size=size, locale=locale, reduced_motion="reduce")
    seen = page.evaluate(MEASURES)
    assert seen["card"] >= 60
    assert seen["covered"] <= 5
    assert seen["text"] >= 12


def test_a_result_has_the_last_card_and_outlines_the_winners_named_in_full(sit):
    game = game_where(lambda game: game.over, seats=4, teams=True, target=50)
    page = sit(game, size=SMALLEST)
    expect(page.locator(".headline").get_by_role("img", name="On top:")).to_be_in_viewport()
    rows = page.locator(".total-row")
    outlines = rows.evaluate_all("rows => rows.map(row => getComputedStyle(row).borderTopColor)")
    assert [outline == "rgb(255, 201, 51)" for outline in outlines] == [True, False]
    names = rows.first.locator("strong")
    expect(names).to_have_text(" and ".join(NAMES[seat] for seat in game.winners))
    names.evaluate("names => names.textContent = 'Alexandra and Christopher'")
    assert names.evaluate("names => names.scrollWidth <= names.clientWidth")


def test_the_standings_come_before_a_long_tally(server, visit):
    winners = [{"name": name, "picture": "sun", "wins": 1} for name in NAMES[:8]]
    page = SCREENS["tonight"](server, visit)
    page.route("**/tonight", lambda route: route.fulfill(json={"games": 8, "winners": winners}))
    page.set_viewport_size({"width": 375, "height": 667})
    page.reload()
    expect(page.locator(".tonight li")).to_have_count(8)
    expect(page.locator(".total-row").last).to_be_in_viewport(ratio=1)


def test_a_phone_shows_the_final_scores_of_five(sit):
    page = sit(game_where(lambda game: game.over, seats=5, target=50), size=(360, 640))
    expect(page.locator(".total-row").nth(4)).to_be_in_viewport(ratio=0.99)


def test_a_fan_of_cards_keeps_clear_of_a_tablets_edges(sit):
    page = sit(
        moment("a new game", game="classic", hand_size=8), size=(1024, 768), reduced_motion="reduce"
    )
    expect(page.locator(".hand-card")).to_have_count(8)
    first, *_, last = boxes(page, ".hand-card")
    assert min(first["left"], 1024 - last["right"]) >= 10


def test_two_lines_of_news_keep_clear_of_the_turn_bar(server, visit):
    page = SCREENS["under-fire"](server, partial(visit, size=(390, 844)))
    lines, gap = page.locator(".ticker > p").evaluate("""(news) => {
      const text = document.createRange();
      text.selectNodeContents(news);
      const below = news.parentElement.getBoundingClientRect().bottom;
      return [text.getClientRects().length, below - text.getBoundingClientRect().bottom];
    }""")
    assert lines >= 2
    assert gap >= 5


def test_a_switch_on_juniors_pale_table_stands_out_from_its_white_knob(server, visit):
    page = SCREENS["watching-junior"](server, partial(visit, size=(390, 844)))
    switch = page.locator(".toggle input")
    expect(switch).not_to_be_checked()
    expect(switch).to_have_css("background-color", "rgb(61, 53, 114)")


def test_a_tablet_shows_the_whole_of_the_longest_menu(server, visit):
    page = SCREENS["junior-menu"](server, partial(visit, size=(1024, 768)))
    expect(page.get_by_role("button", name="Leave the table")).to_be_in_viewport(ratio=1)


def test_the_choice_of_whom_to_swap_with_marks_the_partner(sit):
    page = sit(game_where(can(0, "play red-7 "), "classic", 4, teams=True, seven_zero=True))
    page.locator("[data-card=red-7]").first.click()
    expect(page.locator(".pick-seat", has=page.get_by_label("Your partner"))).to_contain_text("Cy")


def test_a_television_in_the_lobby_shows_the_code_and_all_ten_and_no_form(server, visit):
    page = SCREENS["lobby-television"](server, partial(visit, size=(1280, 720), locale="ja"))
    expect(page.locator(".code")).to_be_in_viewport(ratio=1)
    expect(page.locator(".seat-rows li").nth(9)).to_be_in_viewport(ratio=1)
    expect(page.locator(".seat-rows li").nth(9)).to_contain_text("ピクセル")
    expect(page.get_by_role("textbox")).to_have_count(0)
    page.locator(".newcomer button").first.click()
    expect(page.get_by_role("textbox")).to_be_visible()
