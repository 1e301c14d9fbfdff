"""`lastcard compare`, from its arguments to its report."""

import random
import re
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import mean

import pytest

import lastcard
from lastcard import events
from lastcard.lab.comparison import run as comparison
from lastcard.lab.comparison.means import Mean
from lastcard.lab.comparison.report import findings
from lastcard.userbots.sources import bots_named

MEASURES = ("turns", "minutes", "starter", "skill", "comebacks")


@pytest.fixture
def compare(command):
    return partial(command, "compare")


def records(folder="out"):
    return [lastcard.load(path) for path in sorted(Path(folder).iterdir())]


def turns_of(game):
    """Each turn's last step, found without the engine's count."""
    steps = list(lastcard.replay(game))
    for step, later in zip(steps, [*steps[1:], None], strict=True):
        on_turn = step.move.verb == "draw" and not step.view.debts
        goes_on = on_turn and later.view.seat == step.view.seat and later.view.fresh
        if step.move.verb in ("play", "pass") or (on_turn and not goes_on):
            yield later


def minutes_of(game):
    verbs = Counter(step.move.verb for step in lastcard.replay(game))
    others = verbs.total() - verbs["draw"] - verbs["uno"]
    return (1.5 * verbs["draw"] + 3 * others + 15 * (game.round_number - 1)) / 60


def lead_of(game, seats):
    return len(seats & {*game.winners}) / len(game.winners) - len(seats) / len(game.players)


def starters(game):
    first = game.logs[0].deal.starter
    return {first, (first + len(game.players) // 2 * ("teams" in game.options)) % len(game.players)}


def is_comeback(game):
    if game.round_number == 1:
        turns = list(turns_of(game))
        standing = turns[len(turns) // 2 - 1].view.counts
    else:
        happened = (event for step in lastcard.replay(game) for event in step.events)
        ends = [event for event in happened if isinstance(event, events.RoundEnded)]
        standing = ends[len(ends) // 2 - 1].scores
    best = max if game.name == "classic" and game.round_number > 1 else min
    return all(standing[seat] != best(standing) for seat in game.winners)


def measures_of(usual, for_skill):
    sharp = {seat for seat, name in enumerate(for_skill.players) if name == "sharp"}
    return {
        "turns": len(list(turns_of(usual))),
        "minutes": minutes_of(usual),
        "starter": lead_of(usual, starters(usual)),
        "skill": lead_of(for_skill, sharp),
        "comebacks": is_comeback(usual),
    }


@pytest.mark.parametrize(
    "arguments",
    [
        "junior --level advanced --variant players=3",
        "classic --bots casual,gentle,casual,gentle --hand-size 4 --variant rule=teams,seven_zero",
        "classic --hand-size 3 --variant target=60",
        "extreme --rule quick --target 25 --variant hand_size=3&players=3",
    ],
)
def test_the_figures_are_those_of_the_records(compare, arguments):
    figures = compare(f"{arguments} --games 9 --seed 1 --jobs 1 --records out --json").figures()
    games = records()
    plain, varied = (list(map(measures_of, games[at::4], games[at + 1 :: 4])) for at in (0, 2))
    assert (len(games), figures["games"]) == (36, 9)
    for name in MEASURES:
        before, after = (mean(each[name] for each in way) for way in (plain, varied))
        found = figures["variants"][0][name]
        assert figures["plain"][name]["value"] == pytest.approx(before)
        assert (found["value"], found["difference"]) == pytest.approx((after, after - before))
        assert found["interval"][0] < found["difference"] < found["interval"][1]
    assert all({*game.players} == {"sharp", "casual"} for game in games[1::2])
    assert len({game.players for game in games[1::4]}) > 1


def test_every_round_has_the_same_deal_and_a_smaller_hand_is_part_of_it(compare):
    variants = "--variant rule=seven_zero --variant hand_size=3"
    compare(f"classic --target 150 {variants} --games 2 --seed 1 --jobs 1 --records out")
    games, compared = records(), 0
    for plain, ruled, smaller in zip(games[::6], games[2::6], games[4::6], strict=True):
        for logs in zip(plain.logs, ruled.logs, smaller.logs, strict=False):
            one, same, part = (log.deal for log in logs)
            assert (one.starter, one.hands, one.flip) == (same.starter, same.hands, same.flip)
            assert (part.starter, part.hands) == (one.starter, [hand[:3] for hand in one.hands])
            compared += 1
    assert compared > 2
    assert games[0].logs[0].deal.hands != games[6].logs[0].deal.hands


@pytest.mark.parametrize("game", ["junior --level advanced", "extreme", "classic"])
def test_a_rule_that_changes_nothing_among_bots_shows_no_difference(compare, game):
    command = f"{game} --variant rule=no_call --games 12 --seed 1 --jobs 1"
    (variant,) = compare(f"{command} --json").figures()["variants"]
    assert [variant[name]["difference"] for name in MEASURES] == [0] * 5
    assert findings(variant) == ["There is no difference to be seen."]


def test_shares_of_the_wins_are_compared_only_among_as_many_sides(compare):
    variants = "--variant players=4 --variant players=4&rule=teams"
    command = f"classic --hand-size 3 {variants} --games 2 --seed 1 --jobs 1"
    figures = compare(f"{command} --json").figures()
    judged = [[name for name in MEASURES if way[name]["evidence"]] for way in figures["variants"]]
    assert judged == [["turns", "minutes"], [*MEASURES]]
    assert figures["plain"]["comebacks"]["interval"] == [0, 1]
    assert "skill and comebacks can't be compared" in findings(figures["variants"][0])[-1]
    assert len(re.findall(r"\d%? +- +-$", compare(command).out, re.MULTILINE)) == 3


def test_the_report_and_the_plot_say_what_changed(compare):
    pytest.importorskip("matplotlib")
    variants = "--variant hand_size=3&way=$Short$ --variant rule=no_call"
    variants += " --variant players=3&hand_size=3"
    run = compare(f"junior --hand-size 12 {variants} --games 50 --seed 1 --jobs 1 --plot a.svg")
    short, silent = run.out.split("rule=no_call")
    assert "Clearly, games take fewer turns and games take less time." in short
    assert "There is no difference to be seen." in silent
    for words in ("$Short$", "rule=no_call", "Comebacks", "be compared"):
        assert words in run.out
        assert words in Path("a.svg").read_text()


@pytest.mark.parametrize(
    ("text", "options", "players"),
    [
        ("Rule=Stacking,SEVEN-ZERO", {"stacking": True, "seven_zero": True}, 2),
        ("rule=stacking&rules=no_call", {"stacking": True, "no_call": True}, 2),
        ("hand-size=5&target=10", {"hand_size": 5, "target": 10}, 2),
        ("deck=WILD_DRAW4=0,0=2", {"deck": {"0": 2, "wild": 6, "wild-draw4": 0}}, 2),
        ("rule=teams&players=4", {"teams": True}, 4),
        ("http://localhost/?game=classic&deck=wild%3D8", {"deck": {"wild": 8}}, 2),
    ],
)
def test_a_variant_is_read_as_a_link_and_laid_over_the_plain_game(compare, text, options, players):
    run = compare(f"classic --hand-size 3 --deck wild=6 --variant {text} --games 1 --json")
    (variant,) = run.figures()["variants"]
    assert variant["options"] == {"hand_size": 3, "deck": {"wild": 6}, **options}
    assert (variant["name"], variant["players"]) == (text, players)
    assert {variant[name]["evidence"] for name in MEASURES} == {"none"}


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("classic", "Missing option '--variant'"),
        ("poker --variant rule=stacking", "lastcard: there is no game 'poker'"),
        ("classic --bots casual --variant rule=stacking", "lastcard: classic is for 2 to 10"),
        ("classic --variant=", "no settings, such as rule=stacking"),
        ("classic --variant stacking", "no setting 'stacking'; they are rule, hand_size"),
        ("classic --variant rule=", "rule needs a value"),
        ("classic --variant rule=light_hit", "'rule=light_hit', classic has no house rule"),
        ("classic --variant hand_size=five", "whole number, not 'five'"),
        ("classic --variant hand_size=2", "from 3 to 15"),
        ("classic --variant hand_size=4&hand_size=5", "given twice"),
        ("classic --variant deck=wild", "FACE=COPIES"),
        ("classic --variant rule=teams", "even number of players"),
        ("classic --variant players=0", "2 to 10 players, not 0"),
        ("junior --variant target=100", "no option 'target'"),
    ],
)
def test_bad_input_is_refused_in_words_before_anything_is_written(compare, arguments, complaint):
    run = compare(f"{arguments} --records out")
    assert (run.code in (1, 2), run.out, Path("out").exists()) == (True, "", False)
    assert complaint in run.err


def test_a_bots_fault_stops_the_run_and_leaves_its_record(compare):
    Path("ada.py").write_text(
        "def choose(view):\n    return 'pass' if 'stacking' in view.options else view.legal[0]"
    )
    run = compare("junior --bots ada.py,casual --variant rule=stacking --jobs 1 --seed 1")
    assert (run.code, "the bot ada.py answered 'pass'" in run.err) == (1, True)
    assert "stacking" in lastcard.load(run.err.split("Its record is in ")[1].strip()).options


def test_ctrl_c_before_any_deal_is_finished_reports_no_figures(compare):
    Path("ada.py").write_text("def choose(view): raise KeyboardInterrupt")
    command = "junior --bots ada.py,casual --variant hand_size=3 --jobs 1"
    run = compare(f"{command} --json")
    assert (run.code, run.figures()["variants"][0]["turns"]) == (130, None)
    assert "0 games" in compare(command).out


@pytest.fixture
def with_a_users_bot():
    Path("ada.py").write_text("import random\ndef choose(view): return random.choice(view.legal)")
    return "junior --bots ada.py,casual --variant hand_size=3 --games 20 --seed 2 --json"


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(compare, with_a_users_bot):
    alone = compare(f"{with_a_users_bot} --jobs 1").figures()
    assert compare(f"{with_a_users_bot} --jobs 2").figures() == alone
    assert compare(f"{with_a_users_bot} --jobs 1 --seed 3").figures()["plain"] != alone["plain"]


def test_a_dask_cluster_gives_the_same_result(compare, with_a_users_bot):
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 2}
    with distributed.LocalCluster(n_workers=1, **settings) as cluster:
        there = compare(f"{with_a_users_bot} --scheduler {cluster.scheduler_address}")
    assert there.figures() == compare(f"{with_a_users_bot} --jobs 1").figures()


def mean_of(values):
    found = Mean()
    for value in values:
        found.note(value)
    return found


@pytest.mark.parametrize(
    ("difference", "truth", "step"),
    [
        (lambda rng: (rng.random() < 0.6) - (rng.random() < 0.5), 0.1, 1),
        (lambda rng: rng.random() < 0.01, 0.01, 1),
        (lambda rng: rng.expovariate(1 / 50) - rng.expovariate(1 / 20), 30, 50),
    ],
    ids=["a share", "a rule that seldom matters", "a length"],
)
def test_the_intervals_cover_the_truth(difference, truth, step):
    rng = random.Random(1)
    found = [mean_of(difference(rng) for _ in range(100)).interval(step) for _ in range(1000)]
    assert sum(low <= truth <= high for low, high in found) >= 935
    assert mean(high - low for low, high in found) < step / 2


@pytest.mark.parametrize(("variants", "evidence"), [(1, "clear"), (20, "weak")])
def test_among_more_figures_a_difference_must_be_larger_to_be_clear(variants, evidence):
    ways = (comparison.Variant("same", "junior", {}, 2),) * variants
    bots = tuple(bots_named(["casual"] * 2))
    run = comparison.Comparison(comparison.ComparisonPlan("junior", {}, bots, 1, 1, variants=ways))
    result = comparison.play_deals(range(1), run.plan)
    # Three standard errors from nothing.
    result.differences[1, "skill"] = mean_of([1] * 548 + [-1] * 452)
    run.add(result)
    variant = run.figures()["variants"][0]
    assert variant["skill"]["evidence"] == evidence
    assert ("Perhaps skill counts for more" in findings(variant)[0]) == (evidence == "weak")
