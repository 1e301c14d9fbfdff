"""Looking back: the replay, the review, record files, statistics and a party's wins."""

import zipfile

import pytest
from playwright.sync_api import expect

import lastcard
from blunders import POSITIONS, a_short_match, blunder, lost_by_a_blunder
from fingers import Fingers
from lastcard.review.record import Review
from staging import game_where


def choose_file(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record file").click()
    file = {"name": "game.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    chooser.value.set_files(file)


def expect_shown(page, step):
    expect(page.locator(".replay")).to_have_attribute("data-shown", str(step))


def blunders_rate():
    review = Review(lastcard.dumps(lost_by_a_blunder()), seat=0)
    decisions = review.data(list(filter(None, review.steps())))["decisions"]
    return f"{sum(each['round_loss'] for each in decisions) / len(decisions):.1%}"


def test_a_lost_game_is_reviewed_tried_again_and_counted_once(sit):
    page = sit(lost_by_a_blunder(), ["ann", "<sharp>"], reduced_motion="reduce", has_touch=True)
    page.get_by_role("link", name="Replay and review").click()
    expect(page.locator("[data-reviewed]")).to_contain_text("One clear mistake in 2 choices")
    expect(page.locator(".moment .better")).to_contain_text("Red Reverse100%")
    expect(page.locator(".moment")).to_contain_text("for certain: red Reverse and red 1, in that")
    expect(page.locator(".totals tbody th")).to_have_text(["Ann", "Bo"])
    page.get_by_text("The graph in words").click()
    expect(page.locator("details").get_by_role("row").nth(2)).to_contain_text(
        "Take a card (a mistake)"
    )
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".own-cards .better")).to_have_attribute("data-card", "red-reverse")
    advice, raised = (
        page.locator(it).bounding_box() for it in (".callout", ".own-cards .better .card")
    )
    assert advice["y"] + advice["height"] + 3 <= raised["y"]
    fingers = Fingers(page)
    fingers.rest()
    fingers.tap(".ticker button", times=2)
    expect(page.locator(".board h1", has_text="Tried again")).to_be_visible()
    # Called beforehand, so that no bot can catch it.
    page.locator(".uno.near").click()
    expect(page.locator(".uno")).to_have_attribute("aria-pressed", "true")
    page.locator("[data-move='play red-reverse']").click()
    expect(page.locator(".hand-card")).to_have_count(1)
    page.locator("[data-move='play red-1']").click()
    expect(page.locator(".headline")).to_contain_text("You won")
    page.go_back()
    expect_shown(page, 1)
    page.locator(".top-bar a").click()
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".listed")).to_have_count(2)
    expect(page.locator(".listed", has_text="Tried again")).to_have_count(1)
    page.get_by_role("link", name="My games").click()
    expect(page.locator("[data-read] .tally").first).to_contain_text("Won 0 of 1")
    expect(page.locator(".tally").first).to_contain_text("share is 0.5 · Too few games to tell")
    expect(page.locator(".stats")).to_contain_text(f"average choice lost {blunders_rate()} in")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save all records").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        games = [lastcard.loads(archive.read(name).decode()) for name in archive.namelist()]
    assert sorted(game.winners for game in games) == [(0,), (1,)]


def test_the_line_starts_before_a_first_mistake_and_drops_at_the_step_that_is_shown(visit):
    page = visit("/my-games", reduced_motion="reduce")
    choose_file(page, blunder().replace("play red-skip", "play red-1").rsplit("{", 1)[0])
    page.get_by_role("button", name="Review this game").click()
    expect(page.locator("[data-reviewed] .moment h3")).to_have_text("Step 0 · a mistake")
    page.get_by_role("button", name="To the end").click()
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".read-out")).to_have_text("Step 0 of 1100% to win for Ann")
    page.get_by_text("The graph in words").click()
    expect(page.locator("details")).to_contain_text("Ann began with a 100% chance")
    points = page.locator(".graph-line").get_attribute("points").split()
    (x, top), (same_x, foot) = (map(float, point.split(",")) for point in points[:2])
    assert (x, same_x) == (0, 0)
    assert top < foot
    dot = page.locator(".graph i").evaluate("dot => [dot.style.left, parseFloat(dot.style.top)]")
    assert dot == ["0%", pytest.approx(foot, abs=0.01)]


def test_a_round_is_reviewed_while_its_match_goes_on_and_a_reload_keeps_the_place(sit):
    game = lastcard.load(POSITIONS / "only-draws.jsonl")
    page = sit(game, ["ann", "<sharp>"], reduced_motion="reduce")
    page.get_by_role("link", name="Replay and review").click()
    second = len(game.logs[0].actions) + 1
    expect_shown(page, second)
    expect(page.locator("[data-reviewed]")).to_contain_text("Chance lost in all")
    expect(page.locator(".moment h3")).to_contain_text(["Round 2"] * 3)
    page.get_by_role("button", name="Step forward").click()
    expect_shown(page, second + 1)
    page.reload()
    expect_shown(page, second + 1)
    page.locator(".top-bar a").click()
    page.get_by_role("button", name="Next round").click()
    expect(page.locator(".hand-card").first).to_be_visible()


def test_a_guest_reviews_their_own_round_while_the_match_goes_on(server, visit):
    code = server.stage(lastcard.load(POSITIONS / "only-draws.jsonl"), ["ann", "bo"])
    visit(f"/t/{code}")
    bo = visit(f"/t/{code}", name="bo", reduced_motion="reduce")
    bo.get_by_role("link", name="Replay and review").click()
    expect(bo.locator("[data-reviewed]")).to_contain_text("Chance lost in all")
    expect(bo.locator("main")).to_contain_text("Review for Robo")
    bo.locator(".top-bar a").click()
    expect(bo.get_by_role("button", name="Next round")).to_be_enabled()


def test_a_file_is_refused_by_its_line_or_else_replayed_and_played_on(visit):
    page = visit("/my-games", reduced_motion="reduce")
    choose_file(page, blunder(got="<b>1</b>"))
    expect(page.get_by_role("alert")).to_contain_text("line 5: there is no card called '<b>1</b>'")
    choose_file(page, blunder())
    expect_shown(page, 0)
    page.reload()
    page.get_by_role("button", name="To the end").click()
    expect(page.locator(".own-cards .card")).to_have_count(3)
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Ann and Bo on this device").click()
    expect(page.locator(".cover")).to_contain_text("Ann")


def test_a_replay_plays_pauses_and_goes_by_keys_rounds_and_the_graph(server, visit):
    game = a_short_match()
    code = server.stage(game, ["ann"] * len(game.players))
    page = visit(f"/replay/game{code}")
    expect(page.locator(".replay .launcher")).to_be_visible()
    page.get_by_role("button", name="Play the replay").click()
    page.wait_for_function("() => document.querySelector('.replay').dataset.shown >= 2")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Go to a round").select_option("2")
    second = len(game.logs[0].actions) + 1
    expect_shown(page, second)
    page.locator("h1").focus()
    page.keyboard.press("ArrowRight")
    steps = len(game.logs[1].actions)
    expect(page.locator(".step-number")).to_have_text(f"Step 1 of {steps}")
    page.get_by_role("button", name="Review this game").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    track = page.locator(".graphed .track")
    track.click(position={"x": track.bounding_box()["width"] - 2, "y": 20})
    expect_shown(page, second + steps)
    expect(page.locator(".ticker")).to_contain_text("went out")


def test_a_review_waits_out_a_server_that_is_away(server, visit):
    code = server.stage(lost_by_a_blunder(), ["ann", "<sharp>"])
    page = visit(f"/replay/game{code}")
    server.stop()
    page.get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("alert")).to_contain_text("can't be reached")
    server.start()
    expect(page.locator("[data-reviewed] .moment")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_my_games_reviews_the_latest_and_a_record_leads_to_its_moment(server, visit):
    for _ in range(2):
        server.stage(lost_by_a_blunder(), ["ann", "ann"])
    game = game_where(lambda game: game.over and len(game.logs[0].draws) > 3)
    renamed = lastcard.loads(lastcard.dumps(game).replace('"Ann", "Bo"', '"Cy", "Zip"'))
    server.stage(renamed, ["ann", "<expert>"])
    page = visit("/my-games")
    page.locator("[data-read]").wait_for()
    page.get_by_role("button", name="Review 2 games").click()
    expect(page.locator(".bars > span")).to_have_text([blunders_rate()] * 2)
    page.get_by_label("Whose games").select_option("Cy")
    most = max(len(got) for seat, _, got in game.logs[0].moves() if seat == 0)
    page.get_by_role("link", name="Biggest launch").click()
    expect(page.locator(".ticker")).to_contain_text(f"Cy pressed: {most} cards")


def test_counts_that_an_earlier_release_kept_are_shown_until_they_are_reviewed_again(server, visit):
    code = server.stage(lost_by_a_blunder(), ["ann", "<sharp>"])
    page = visit("/")
    page.evaluate(f"""localStorage["lastcard.reviews"] = '{{"game{code} 0": [7, 9]}}'""")
    page.goto(f"{server.url}/my-games")
    page.get_by_text("The graph in words").click()
    expect(page.locator(".in-words td")).to_have_text(["7 / 9", ""])
    page.get_by_role("button", name="Review one game").click()
    expect(page.locator(".in-words td")).to_have_text(["1 / 2", blunders_rate()])


def test_a_party_sees_its_wins_and_a_small_child_sees_none_of_this(server, visit):
    def last_of_two(game):
        return [server.stage(game, ["ann", "ann"]) for _ in range(2)][-1]

    page = visit(f"/t/{last_of_two(lost_by_a_blunder())}")
    expect(page.locator(".result .tonight li")).to_have_text(["Bo2"])
    page.get_by_role("button", name="Change game").click()
    expect(page.locator(".panel .tonight li")).to_have_text(["Bo2"])
    child = visit(f"/t/{last_of_two(game_where(lambda game: game.over, 'junior'))}")
    child.locator(".play-again").wait_for()
    child.wait_for_load_state("networkidle")
    expect(child.locator(".tonight, a")).to_have_count(0)
