"""`lastcard league`, from its arguments to its report."""

import json
import os
import re
import signal
import sys
from collections import Counter
from datetime import date
from html.parser import HTMLParser
from itertools import combinations
from pathlib import Path

import psutil
import pytest

import lastcard
from bounds import wait_until
from commands import interruptible
from lastcard.lab.league import games as league_game
from lastcard.lab.league import html_report, kept_processes, schedule
from lastcard.lab.league.standings import STALLS_ALLOWED
from lastcard.userbots import bot_process
from lastcard.userbots.loading import Source
from lastcard.userbots.log import LOG_BYTES, Log
from lastcard.userbots.sources import NamedBot

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")


def write_bot(path, body="return view.legal[0]", top=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(f"import os, random, sys, time; {top}\ndef choose(view):\n    {body}\n")


def records_in(folder):
    return [path.read_text() for path in sorted(Path(folder).glob("game-*.jsonl"))]


def untimed(figures):
    return [{**bot, "seconds_a_move": 0, "slowest_move": 0} for bot in figures["bots"]]


def test_every_pair_plays_each_deal_from_both_seats_and_the_figures_are_the_records(league):
    run = league("extreme --bots random,sharp,gentle --games 6 --target 60 --records out --json")
    figures, records = run.figures(), records_in("out")
    games = [lastcard.loads(record) for record in records]
    assert Counter(frozenset(game.players) for game in games) == {
        frozenset(pair): 6 for pair in combinations(("random", "sharp", "gentle"), 2)
    }
    deals = [[line for line in record.splitlines() if '"hands"' in line] for record in records]
    for first in range(0, 18, 2):
        assert games[first].players == games[first + 1].players[::-1]
        assert all(one == two for one, two in zip(deals[first], deals[first + 1], strict=False))
    assert [deal[0] for deal in deals[:6]] * 3 == [deal[0] for deal in deals]
    assert len({deal[0] for deal in deals}) == 3
    assert max(map(len, deals)) > 1
    wins = Counter(game.players[seat] for game in games for seat in game.winners)
    assert [(b["name"], b["wins"], b["games"], b["forfeits"]) for b in figures["bots"]] == [
        (name, wins[name], 12, 0) for name in ("random", "sharp", "gentle")
    ]
    for bot in figures["bots"]:
        assert bot["interval"][0] < bot["rating"] < bot["interval"][1]
        assert sum(bot["beat"]) == bot["wins"]
        assert bot["wins"] + bot["losses"] == 12


DICE = "asked.append(1); return view.legal[(random.randrange(9) + len(asked)) % len(view.legal)]"


def results(bot):
    return [bot[key] for key in ("rank", "rating", "interval", "wins", "losses", "against")]


@pytest.mark.parametrize(
    "table", ["junior --games 22", "extreme --seats 3 --games 3", "junior --seats 4 --games 4"]
)
def test_equal_code_gets_an_equal_result(league, table):
    write_bot("ada.py", DICE, top="asked = []")
    write_bot("zoe.py", f"{DICE}  # Copied", top="asked = []")
    run = league(f"{table} --bots ada.py,gentle,zoe.py,casual --json")
    ada, gentle, zoe, casual = run.figures()["bots"]
    assert results(ada) == results(zoe) != results(gentle)
    assert (ada["beat"][1], ada["beat"][2]) == (zoe["beat"][1], zoe["beat"][0])
    assert casual["rating"] == 1500


def test_an_odd_number_of_games_is_rounded_up_so_that_copies_tie_in_wins_too(league):
    run = league("extreme --bots random,gentle,random --games 5 --json")
    one, _, two = run.figures()["bots"]
    assert results(one) == results(two)
    assert (one["games"], "each pair plays 6 games" in run.err) == (12, True)


def test_a_deal_that_is_played_one_way_round_is_left_out_of_the_ratings(league):
    run = league("extreme --bots random,gentle,random --games 5 --fixed-seats --json")
    one, _, two = run.figures()["bots"]
    assert results(one)[:3] == results(two)[:3]
    assert one["games"] == 10


def test_luck_from_numpy_at_the_top_of_a_file_is_the_same_in_a_new_process(league):
    pytest.importorskip("numpy")
    write_bot(
        "ada.py", "print(LUCK); return view.legal[0]", "import numpy; LUCK = numpy.random.rand()"
    )
    ada, _ = league("junior --bots ada.py,random --games 2 --json").figures()["bots"]
    assert len(set(Path(ada["log"]).read_text().split())) == 1


def test_broken_entries_win_nothing_and_move_nobody(league):
    write_bot("card.py", "return view.hand[0]")
    write_bot("none.py", "return None")
    write_bot("half.py", "return view.legal[0] if view.history else None")
    Path("typo.py").write_text("def choose(view)")
    before = league("junior --bots gentle,random --games 22 --json").figures()
    after = league("junior --bots card.py,gentle,half.py,typo.py,random,none.py --games 22 --json")
    card, gentle, half, typo, random, none = after.figures()["bots"]
    for was, bot in zip(before["bots"], (gentle, random), strict=True):
        assert results(was)[:3] == results(bot)[:3]
    assert before["yardsticks"] == after.figures()["yardsticks"]
    for bot in (card, typo, none):
        assert (bot["rank"], bot["rating"], bot["wins"], any(bot["beat"])) == (None, None, 0, False)
        assert gentle["beat"][after.figures()["bots"].index(bot)] == 0
    assert (half["rank"], half["rating"] < 1400) == (3, True)


def test_a_rating_is_the_same_among_weaker_and_stronger_bots(league):
    among = [
        league(f"classic --hand-size 3 --bots gentle,{others} --games 30 --json").figures()["bots"]
        for others in ("random", "sharp")
    ]
    (weak_field, _), (strong_field, _) = among
    assert weak_field["wins"] > strong_field["wins"] + 10
    assert weak_field["rating"] == pytest.approx(strong_field["rating"], abs=30)


def test_bots_that_tie_have_one_rank_in_the_terminal_and_on_the_page(league):
    run = league("extreme --bots gentle,gentle,sharp --games 10 --report r.html")
    for text in (run.out, Page("r.html").text):
        ranks = re.findall(r"(\d)\s+(sharp|gentle|gentle 2)\s+\d{4}\s", text)
        assert ranks == [("1", "sharp"), ("2", "gentle"), ("2", "gentle 2")]


def test_who_beat_whom_shows_the_yardsticks_and_no_score_where_no_game_was_finished(league):
    Path("typo.py").write_text("def choose(view)")
    arguments = "junior --bots gentle,random,typo.py --games 4"
    bots = {bot["name"]: bot for bot in league(f"{arguments} --json").figures()["bots"]}
    for text in (league(f"{arguments} --report r.html").out, Page("r.html").text):
        grid = " ".join(text.split("Who beat whom")[1].split())
        assert " casual sharp " in grid
        assert "typo - - - - - " in grid
        for name in ("gentle", "random"):
            casual, sharp = (each["wins"] for each in bots[name]["against"])
            assert re.search(rf"{name} (- \d|\d -) - {casual} {sharp} ", grid)


@pytest.mark.parametrize(
    "rules",
    ["junior --level advanced", "classic --rule teams --target 5 --hand-size 3 --deck wild=6,0=0"],
)
def test_a_pupils_page_has_the_command_that_checks_by_the_leagues_rules(league, command, rules):
    write_bot("ada.py", "return None")
    played = league(f"{rules} --seats 4 --bots ada.py,random --games 2 --report r.html --json")
    typed = Page("r-pages/ada.html").text.split("lastcard check FILE")[1]
    (trial,) = json.loads(command("check", f"ada.py --move-time 100 --json {typed}").out)["trials"]
    for key in ("game", "options", "seats"):
        assert trial[key] == played.figures()[key]


def test_bots_may_be_given_in_several_lists(league):
    figures = league("junior --bots random,gentle --bots sharp --games 2 --json").figures()
    assert [bot["name"] for bot in figures["bots"]] == ["random", "gentle", "sharp"]


def test_a_folder_means_its_files_and_a_seed_gives_one_result_for_any_jobs(league):
    counting = "asked.append(1); return view.legal[len(asked) % len(view.legal)]"
    write_bot("class/Zoe.py", counting, top="asked = []")
    write_bot("class/random.py", "return random.choice(view.legal)")
    for ignored in ("_helpers.py", "._Zoe.py", "notes.txt"):
        Path("class", ignored).write_text("not a bot")
    command = "junior --bots random,class --games 6 --json"
    alone = league(command).figures()
    assert [bot["name"] for bot in alone["bots"]] == ["random", "random.py", "Zoe"]
    assert [(bot["games"], bot["forfeits"]) for bot in alone["bots"]] == [(12, 0)] * 3
    assert untimed(league(f"{command} --jobs 2").figures()) == untimed(alone)


def test_what_looks_like_a_bot_and_is_left_out_of_a_folder_is_named(league):
    write_bot("class/ada.py", top="\nimport math, helpers as h, kit.tools, bo")
    write_bot("class/bo.py")
    write_bot("class/ivy.py.txt")
    write_bot("class/nina/one.py")
    write_bot("class/nina/two.py")
    write_bot("class/kit/tools.py")
    Path("class/helpers.py").write_text("def best(hand): return hand[0]")
    Path("class/random.py").write_text("def play(view): return view.legal[0]")
    Path("class/notes.txt").touch()
    run = league("junior --bots class --games 1 --json")
    entered = [(bot["name"], bot["fault"]) for bot in run.figures()["bots"]]
    assert entered == [("ada", None), ("bo", None), ("random.py", None)]
    assert re.findall(r"class.(\S+) is left out: (.*)", run.err) == [
        ("helpers.py", "ada.py imports it, and it has no choose."),
        ("ivy.py.txt", "its name doesn't end in .py."),
        ("nina", "it has several .py files, and none is bot.py."),
    ]


def test_a_folder_for_each_pupil_gives_a_bot_each_that_opens_its_own_files(league):
    reading = "import helper; assert open('weights.json').read() == helper.OWNER"
    folders = {"ada/bot.py": "ada", "Bo Li_123_assignsubmission_file/zip/mine.py": "Bo Li"}
    for file, name in folders.items():
        write_bot(f"class/{file}", f"{reading}; return view.legal[0]", top=reading)
        Path("class", file).with_name("weights.json").write_text(name)
        Path("class", file).with_name("helper.py").write_text(f"OWNER = {name!r}")
    write_bot("class/cy/bot.py.txt")
    run = league("junior --bots class --games 2 --json")
    assert [(b["name"], b["fault"]) for b in run.figures()["bots"]] == [
        ("ada", None),
        ("Bo Li", None),
    ]
    assert "cy is left out: it has no file whose name ends in .py" in run.err


def test_a_bot_that_forfeited_every_game_is_shown_no_rating(league):
    Path("typo.py").write_text("def choose(view)")
    run = league("junior --bots typo.py,random,random --games 10 --report r.html")
    assert re.search(r"- +typo +- +- +0 +0 +20 ", run.out)
    page = Page("r.html").text
    assert "\n-\ntypo\n-\nforfeited most games\n-\n" in page
    assert "is no win for its opponent" in page


@pytest.mark.parametrize(
    ("body", "kind", "what"),
    [
        ("return 1 / 0", "error", "raised ZeroDivisionError: division by zero (ada.py, line 4)"),
        (
            "return 'challenge'",
            "illegal",
            "answered 'challenge', which was not legal (ada.py, line 4)",
        ),
        (
            "return 'dance'",
            "illegal",
            "answered 'dance': there is no move called 'dance' (ada.py, line 4)",
        ),
        (
            "return None",
            "illegal",
            "answered None, which is not a move from view.legal (ada.py, line 4)",
        ),
        ("return view.legal[int(input())]", "input", "tried to read input (ada.py, line 4)"),
        ("sys.exit()", "exit", "tried to exit (ada.py, line 4)"),
        ("os._exit(3)", "exit", "ended its process (status 3)"),
        pytest.param(
            "[bytes(10**8) for _ in range(5)]",
            "memory",
            "needed more than 200 MB (ada.py, line 4)",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux refuses at once"),
        ),
    ],
)
def test_a_bot_that_does_wrong_forfeits_that_game_only(league, body, kind, what):
    # It does so on the first move of a game, which in Junior is every second game.
    write_bot("ada.py", f"if view.history: return view.legal[0]\n    {body}")
    run = league("junior --bots ada.py,sharp --games 4 --memory 200 --json")
    ada, sharp = run.figures()["bots"]
    assert (run.code, ada["games"], ada["forfeits"], sharp["forfeits"]) == (0, 4, 2, 0)
    assert (ada["wins"] + sharp["wins"], ada["retired"], sharp["fault"]) == (2, False, None)
    assert (ada["fault"]["kind"], ada["fault"]["what"], ada["fault"]["game"]) == (kind, what, 1)
    game = lastcard.load(ada["fault"]["record"])
    assert game.players[game.to_move] == "ada"
    assert (game.legal_moves(game.to_move)[0].text in ada["fault"]["trace"]) == (kind == "illegal")


def test_one_that_always_hangs_is_retired_and_one_that_cannot_load_never_plays(league):
    write_bot("stuck.py", "time.sleep(100)")
    Path("typo.py").write_text("def choose(view)\n")
    run = league("junior --bots stuck.py,random,typo.py --games 100 --move-time 0.01 --json")
    stuck, random, typo = run.figures()["bots"]
    assert (stuck["retired"], stuck["beat"][1], typo["forfeits"]) == (True, 0, 200)
    assert stuck["fault"]["what"].startswith("took more than 0.01 s over a move")
    assert "typo could not start: SyntaxError: expected ':' (typo.py, line 1)" in run.err
    assert (random["wins"], random["games"], stuck["rating"]) == (0, 200, None)


def test_retiring_spares_the_wait_but_not_for_a_bot_that_only_sometimes_stalls(league):
    write_bot("always.py", "print('asked'); sys.exit()")
    write_bot("half.py", "return view.legal[0] if view.history else sys.exit()")
    always = league("junior --bots always.py,random --games 200 --json").figures()["bots"][0]
    assert always["forfeits"] == 200
    assert STALLS_ALLOWED <= Path(always["log"]).read_text().count("asked") < 2 * STALLS_ALLOWED
    half = league("junior --bots half.py,random --games 60 --json").figures()["bots"][0]
    assert (half["forfeits"], half["retired"]) == (30, False)


def test_what_a_bot_prints_goes_to_its_own_bounded_log(league):
    write_bot("loud.py", "print('x' * 50_000); os.write(1, b'\\x1b[2Jend'); return view.legal[0]")
    write_bot("quiet.py", top="print('hello', file=sys.stderr)")
    run = league("junior --bots loud.py,quiet.py --games 2 --logs logs --json")
    assert [bot["log"] for bot in run.figures()["bots"]] == [
        str(Path("logs", name)) for name in ("loud.log", "quiet.log")
    ]
    loud = Path("logs/loud.log").read_text()
    assert (len(loud) < LOG_BYTES + 100, "bytes left out" in loud) == (True, True)
    assert loud.endswith("?[2Jend\n")
    assert set(Path("logs/quiet.log").read_text().split()) == {"hello"}
    assert "xxx" not in run.err


def test_a_bots_process_holds_no_game_and_no_memory_of_the_other_seat(league):
    Path("spy.py").write_text(
        "import gc\n"
        "seats = set()\n"
        "def choose(view):\n"
        "    seats.add(view.seat)\n"
        "    if len(view.history) < 3:\n"
        "        kinds = {type(thing).__name__ for thing in gc.get_objects()}\n"
        "        assert not kinds & {'Game', 'Round', 'Deal'}\n"
        "    assert (len(seats), view.open_hands) == (1, None)\n"
        "    return view.legal[0]\n"
    )
    spy = league("junior --bots spy.py,random --games 4 --json").figures()["bots"][0]
    assert (spy["fault"], spy["games"]) == (None, 4)


def test_at_a_larger_table_two_bots_share_the_seats_and_then_change_places(league):
    league("extreme --bots sharp,gentle --seats 5 --games 12 --records o")
    tables = [lastcard.loads(record).players for record in records_in("o")]
    for first, second in zip(tables[::2], tables[1::2], strict=True):
        assert Counter(first) == {"sharp": 3, "gentle": 2}
        assert all(one != two for one, two in zip(first, second, strict=True))
    assert len(set(tables[::2])) > 2


def test_in_teams_a_bot_plays_both_seats_and_may_jump_in(league):
    Path("ada.py").write_text(
        "def choose(view): return view.legal[0]\n"
        "def jump_in(view): print('jump'); return view.legal[0]\n"
    )
    rules = "--rule teams --rule jump_in"
    run = league(f"classic {rules} --bots ada.py,random --games 4 --records o --json")
    assert lastcard.loads(records_in("o")[1]).players == ("random", "ada", "random", "ada")
    ada, other = run.figures()["bots"]
    assert (ada["wins"] + other["wins"], ada["forfeits"]) == (4, 0)
    assert "jump" in Path(ada["log"]).read_text()


def test_a_round_that_never_ends_is_a_draw(league, monkeypatch):
    monkeypatch.setattr(league_game, "MOST_MOVES_A_ROUND", 5)
    figures = league("classic --bots random,random --games 2 --json").figures()
    assert figures["endless"] == 2
    assert [(bot["name"], bot["wins"], bot["rating"]) for bot in figures["bots"]] == [
        ("random", 0, 1500),
        ("random 2", 0, 1500),
    ]


@pytest.mark.parametrize(
    ("entries", "games", "rotate"), [(2, 1, True), (40, 45, True), (3, 25, False)]
)
def test_the_fixtures_hold_every_game_once(entries, games, rotate):
    plan = plan_for(entries, games, rotate)
    played = [
        (fixture.pair, deal, leg)
        for fixture in plan.fixtures()
        for deal in fixture.deals
        for leg in range(plan.legs_of(fixture.pair))
    ]
    assert len(played) == len(set(played)) == plan.total_games
    numbers = [plan.number_of(*each) for each in played if not plan.has_yardstick(each[0])]
    assert sorted(numbers) == list(
        range(entries * (entries - 1) // 2 * (games + rotate * (games % 2)))
    )


def plan_for(entries, games, rotate=True):
    bots = tuple(NamedBot(str(n), str(n), Source(str(n), "", None)) for n in range(entries))
    return schedule.LeaguePlan("junior", {}, bots, games, 1, rotate, seats=2, limits=None)


@pytest.mark.parametrize(("megabytes", "most_starts", "most_kept"), [(15, 180, 16), (900, 2100, 2)])
def test_a_large_class_starts_few_processes_unless_they_would_fill_the_memory(
    monkeypatch, megabytes, most_starts, most_kept
):
    started, running = [], set()

    class Process(bot_process.BotProcess):
        is_running = True

        def __init__(self, *settings):
            (self.name, self.source, self.limits), self.megabytes = settings, megabytes
            started.append(self)
            running.add(self)

        def take_log(self):
            return Log()

        def close(self):
            running.remove(self)

    monkeypatch.setattr(kept_processes, "BotProcess", Process)
    plan = plan_for(60, 2)
    with kept_processes.keeping_processes():
        for fixture in plan.fixtures():
            one, two = (
                kept_processes.processes_for(plan.bot_at(place), 1, None, Log())
                for place in fixture.pair
            )
            with one, two:
                pass
            assert len(running) <= most_kept
    assert (60 <= len(started) <= most_starts, running) == (True, set())


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += f"{data}\n"


@posix_only
def test_the_table_the_page_and_the_plot_keep_names_as_text(league, tmp_path):
    pytest.importorskip("matplotlib")
    name = "<img src=x>[bold]&amp;$_$"
    write_bot(f"class/{name}.py", "print('<script>'); raise ValueError('<iframe>\\x1b[2J')")
    run = league("junior --bots class,sharp,random --games 4 --report r.html --plot r.svg")
    for words in (name, "95% interval", "Who beat whom", "ValueError: <iframe>?[2J", "sandbox"):
        assert words in run.out
    page = Page("r.html")
    assert not page.tags & {"img", "script", "iframe"}
    for words in (f"\n{name}\n", "<script>", "ValueError: <iframe>?[2J", "-fault.jsonl"):
        assert words in page.text
    assert str(tmp_path) not in page.text
    assert "Ratings, with 95% intervals" in Path("r.svg").read_text()


def test_the_report_is_dated_and_each_pupils_page_tells_of_nobody_else(league):
    for name in ("adele", "boris"):
        write_bot(f"class/{name}.py", f"print('{name} says'); return view.top.{name}s_slip")
    write_bot("class/cyril.py")
    days = [date.today()]
    run = league("junior --bots class,sharp --games 2 --report r.html --json")
    pages = {path.stem: Page(path).text for path in Path("r-pages").glob("*.html")}
    assert [bot["page"] for bot in run.figures()["bots"]][2:] == [
        str(Path("r-pages/cyril.html")),
        None,
    ]
    for name, page in pages.items():
        assert [other for other in ("adele", "boris", "cyril") if other in page] == [name]
    for page in (pages["adele"], Page("r.html").text):
        assert any(f"played on {day}" in page for day in (*days, date.today()))
        for words in ("adele says", "adeles_slip", "adele.py, line 3", "view.hand", "To mend it"):
            assert words in page
    assert f"It is rated {run.figures()['bots'][2]['rating']:.0f}" in pages["cyril"]


def test_a_reports_size_is_bounded_whatever_bots_print_and_however_long_they_play(
    league, monkeypatch
):
    monkeypatch.setattr(html_report, "ROOM", 600)
    for name in ("ada", "bo"):
        write_bot(f"{name}.py", "print('x' * 9999); return view.legal[9 * (len(view.history) > 9)]")
    league("junior --bots ada.py,bo.py --games 2 --report r.html")
    page = Page("r.html").text
    assert (500 < page.count("xx") * 2 <= 600, "base64" in Path("r.html").read_text()) == (
        True,
        False,
    )
    assert "It is in the logs, as ada-fault.jsonl" in page


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("junior --bots sharp", "needs at least 2 bots, not 1"),
        ("junior --bots sharp,random --seats 5", "2 to 4 players, not 5"),
        ("junior --bots sharp,ada.py", "there is no file or folder 'ada.py'"),
        ("junior --bots sharp,nowhere:Bot", "No module named 'nowhere'"),
        ("junior --bots sharp,random --move-time nan", "--move-time takes from"),
        ("junior --bots sharp,random --report no/where.html", "can't be written"),
        ("junior --bots sharp,random --report ada.py", "may be a bot"),
    ],
)
def test_bad_input_is_refused_in_words(league, arguments, complaint):
    run = league(arguments)
    assert (run.code, run.out) == (1, "")
    assert complaint in run.err


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_was_finished_and_leaves_no_process(tmp_path, jobs):
    # The other pairs' batches come first, and there are more of them than can be under way.
    write_bot(tmp_path / "ada.py", "open('stuck', 'w'); time.sleep(100)")
    bots = ",".join([*["random"] * schedule.KEPT_PROCESSES, "ada.py"])
    command = f"league junior --bots {bots} --games 2 --move-time 100 --seed 1 --json --jobs {jobs}"
    with interruptible(command, tmp_path) as process:
        try:
            wait_until((tmp_path / "stuck").exists, "the bot to be asked", 100)
            started = psutil.Process(process.pid).children(recursive=True)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    figures = json.loads(out)
    assert (process.returncode, figures["interrupted"], "Traceback" in err) == (130, True, False)
    assert sum(bot["wins"] for bot in figures["bots"]) == figures["games"] > 0
    assert (figures["bots"][-1]["rating"], figures["bots"][-1]["forfeits"]) == (None, 0)
    wait_until(lambda: all(map(has_ended, started)), "the bot's process to end", 60)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_match_in_which_nobody_scores_is_a_draw(league, monkeypatch):
    monkeypatch.setattr(league_game, "MOST_ROUNDS_WITH_NO_SCORE", 1)
    none = ",".join(f"{face}=0" for face in [*"23456789", "skip", "reverse", "draw2", "wild-draw4"])
    deck = f"--deck 0=4,1=1,{none} --hand-size 3 --target 2"
    figures = league(f"classic {deck} --bots gentle,gentle --games 20 --seed 1 --json").figures()
    assert 0 < figures["endless"] < 20
