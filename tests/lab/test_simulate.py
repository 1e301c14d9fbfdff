"""`lastcard simulate`, from its arguments to its report."""

import json
import os
import secrets
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import Future
from pathlib import Path

import pytest

import lastcard
from commands import LASTCARD, interruptible
from lastcard.cli import long_runs
from lastcard.lab import simulation, workers
from lastcard.lab.figures import percentile, wilson_interval


def test_the_figures_are_those_of_the_records(simulate):
    run = simulate("extreme --target 150 --bots sharp,random,gentle --games 12 --seed 1 "
                   "--jobs 1 --records out --json")  # fmt: skip
    figures, paths = run.figures(), sorted(Path("out").glob("*.jsonl"))
    games = [lastcard.load(path) for path in paths]
    lines = [json.loads(line) for path in paths for line in path.read_text().splitlines()]
    assert (run.code, figures["games"], len(games)) == (0, 12, 12)
    assert Counter(game.players[0] for game in games) == {"sharp": 4, "random": 4, "gentle": 4}
    wins = Counter(game.players[seat] for game in games for seat in game.winners)
    assert [(bot["name"], bot["wins"]) for bot in figures["bots"]] == [
        (name, wins[name]) for name in ("sharp", "random", "gentle")
    ]
    assert figures["moves"] == sum("move" in line for line in lines)
    assert figures["rounds"]["count"] == sum("hands" in line for line in lines) > 12
    launches = Counter(len(line["got"]) for line in lines if "got" in line)
    assert figures["launcher"]["sizes"] == [launches[size] for size in range(14)]


def test_length_is_in_turns_so_the_call_adds_nothing_to_it(simulate):
    command = "classic --bots casual,casual --games 20 --seed 1 --jobs 1"
    plain, silent = (
        simulate(f"{command} --json {rule}").figures() for rule in ("", "--rule no_call")
    )
    assert plain["turns"] == silent["turns"]
    assert plain["rounds"]["mean"] > silent["rounds"]["mean"] > silent["turns"]["mean"]
    assert f"turns, mean {plain['turns']['mean']:.1f}" in simulate(command).out


def test_with_fixed_seats_the_first_bot_starts_every_junior_game(simulate):
    figures = simulate("junior --games 61 --fixed-seats --jobs 1 --seed 1 --json").figures()
    assert figures["starter"]["wins"] == figures["bots"][0]["wins"] != figures["bots"][1]["wins"]
    assert figures["launcher"] is None


def test_a_seed_gives_the_same_result_for_any_number_of_jobs(simulate, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 271_828)
    command = "junior --level advanced --bots random,sharp,random --games 60 --json"
    alone = simulate(f"{command} --jobs 1").figures()
    assert simulate(f"{command} --jobs 2 --seed {alone['seed']}").figures() == alone
    assert simulate(f"{command} --jobs 1 --seed -1").figures()["rounds"] != alone["rounds"]


def test_a_bot_that_draws_luck_as_it_loads_plays_alike_for_any_number_of_jobs(simulate):
    Path("ada.py").write_text(
        "import random\nLIKES = [random.random() for _ in range(999)]\n"
        "def choose(view):\n"
        "    return max(view.legal, key=lambda move: LIKES[sum(move.text.encode()) % 999])"
    )
    command = "junior --bots ada.py,random --games 20 --seed 1 --json --jobs"
    assert simulate(f"{command} 1").figures() == simulate(f"{command} 2").figures()


def test_a_dask_cluster_with_threads_and_its_own_disk_plays_a_users_bot_alike(
    simulate, league, monkeypatch
):
    distributed = pytest.importorskip("distributed")
    from lastcard.lab import cluster as on_workers

    files = {
        "ada.py": "import random, helper\ndef choose(view):\n"
        "    sum(range(20_000))\n    return random.choice(view.legal[: helper.MOST])",
        "helper.py": "from kit.sizes import MOST",
        "kit/sizes.py": "from pathlib import Path\n"
        "MOST = int((Path(__file__).parents[1] / 'most.txt').read_text())",
        "most.txt": "2",
        "marks.csv": "private",
    }
    Path("class/kit").mkdir(parents=True)
    for name, text in files.items():
        Path("class", name).write_text(text)
    command = "junior --bots class/ada.py,random --games 24 --seed 4 --json"
    here = simulate(f"{command} --jobs 1").figures()
    register, sent = distributed.Client.register_plugin, set()

    def with_no_shared_disk(client, plugin, name):
        Path("class").rename("elsewhere")
        register(client, plugin, name)
        sent.update(path.name for path in Path("worker").rglob("lastcard-*/*/*"))

    def on_the_cluster(run):
        done = run(f"{command} --scheduler {cluster.scheduler_address}")
        Path("elsewhere").rename("class")
        return done

    monkeypatch.setattr(distributed.Client, "register_plugin", with_no_shared_disk)
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": "worker"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=4, **settings) as cluster:
        assert on_the_cluster(simulate).figures() == here
        assert on_the_cluster(league).figures()["bots"][0]["forfeits"] == 0
        assert sent == {"ada.py", "helper.py", "kit", "most.txt"}
        monkeypatch.setattr(on_workers, "MOST_MEGABYTES", 0)
        assert "needs its own copy" in on_the_cluster(league).err
        assert not list(Path("worker").rglob("lastcard-*"))


def test_a_dask_cluster_plays_the_same_games(simulate, league):
    distributed = pytest.importorskip("distributed")
    command = "extreme --games 20 --seed 4 --json"
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **settings) as cluster:
        there = simulate(f"{command} --scheduler {cluster.scheduler_address} --records there")
        # The workers are elsewhere, for all that this file knows: it is sent to them.
        Path("ada.py").write_text("def choose(view): return view.legal[0]")
        places = (f"--scheduler {cluster.scheduler_address}", "")
        contest = "junior --bots ada.py,random --games 4 --json"
        leagues = [league(f"{contest} {place}").figures() for place in places]
        for figures in leagues:
            for bot in figures["bots"]:
                del bot["seconds_a_move"], bot["slowest_move"]
    assert there.figures() == simulate(f"{command} --jobs 1 --records here").figures()
    here, there = ([path.read_text() for path in sorted(Path(folder).iterdir())]
                   for folder in ("here", "there"))  # fmt: skip
    assert here == there
    assert leagues[0] == leagues[1]
    assert leagues[0]["games"] == 4


@pytest.mark.parametrize("address", ["", "bogus://127.0.0.1:1", "127.0.0.1", "127.0.0.1:port"])
def test_a_malformed_scheduler_address_is_refused(simulate, address):
    pytest.importorskip("distributed")
    assert "is not an address" in simulate(f"junior --scheduler={address}").err


def test_the_table_and_the_plot(simulate):
    pytest.importorskip("matplotlib")
    run = simulate("extreme --games 10 --seed 1 --jobs 1 --rule light-hit --plot wins.svg")
    for words in ("Extreme (light_hit), 10 games, seed 1", "95% interval", "Starter", "Launcher"):
        assert words in run.out
    assert "Launcher presses" in Path("wins.svg").read_text()
    assert "must end in" in simulate("extreme --plot wins.txt").err
    assert "can't be written" in simulate("extreme --plot nowhere/wins.png").err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("poker", "there is no game 'poker'"),
        ("junior --bots random", "2 to 4 players, not 1"),
        ("junior --bots random,wizard", "there is no bot 'wizard'"),
        ("junior --bots random,nowhere:Bot", "'nowhere' can't be imported"),
        ("junior --bots random,json:Bot", "there is no class 'Bot'"),
        ("junior --bots random,json:JSONDecoder", "needs a method choose"),
        ("junior --bots random,json:dumps", "could not be made"),
        ("junior --target 500", "no option 'target'"),
        ("classic --rule light_hit", "no house rule 'light_hit'"),
        ("junior --games 0", "--games"),
        ("junior --games 99999999999999999999", "is more than 1,000,000,000,000,000"),
        ("junior --jobs 0", "--jobs"),
        ("junior --jobs 2 --scheduler here", "not both"),
        ("junior --records taken", "taken"),
    ],
)
def test_bad_input_is_refused_in_words(simulate, arguments, complaint):
    Path("taken").touch()
    run = simulate(arguments)
    assert run.code in (1, 2)
    assert (complaint in run.err, run.out) == (True, "")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_was_finished(tmp_path, jobs):
    (tmp_path / "noisy.py").write_text(
        "class Bot:\n"
        "    made = 0\n"
        "    def __init__(self):\n"
        "        Bot.made += 1\n"
        "        if Bot.made == 10: print('well under way', flush=True)\n"
        "    def choose(self, view): return view.legal[0]\n"
    )
    command = f"simulate junior --bots noisy:Bot,random --games 1000000000 --json --jobs {jobs}"
    with interruptible(command, tmp_path) as process:
        assert any("well under way" in line for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    figures = json.loads(out)
    assert (process.returncode, figures["interrupted"], "Traceback" in err) == (130, True, False)
    assert sum(bot["wins"] for bot in figures["bots"]) == figures["games"] > 0


def test_batches_cover_every_game_once_and_stay_small():
    batches = list(simulation.batches_of(123_457))
    assert [number for batch in batches for number in batch] == list(range(123_457))
    assert (len(batches[0]), max(map(len, batches))) == (1, 1000)


def test_the_statistics():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
    lengths = Counter({10: 50, 20: 49, 900: 1})
    assert [percentile(lengths, percent) for percent in (50, 51, 99, 100)] == [10, 20, 20, 900]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--deck wild", "FACE=COPIES, such as wild=6, not 'wild'"),
        ("--deck wild=many", "not 'wild=many'"),
        ("--deck joker=1", "no face 'joker'"),
        ("--hand-size 2", "from 3 to 15"),
        ("--rule teams", "even number of players"),
    ],
)
def test_an_impossible_deck_or_deal_is_refused_with_its_cause(simulate, option, cause):
    run = simulate(f"classic {option}")
    assert (run.code != 0, run.out, cause in run.err) == (True, "", True)


@pytest.mark.parametrize(("compiled", "lines"), [(False, 1), (True, 0)])
def test_slow_work_on_the_plain_build_gets_one_line_of_advice(
    simulate, monkeypatch, compiled, lines
):
    monkeypatch.setattr(long_runs, "is_compiled", lambda: compiled)
    monkeypatch.setattr(threading.Timer, "start", lambda timer: timer.function())
    run = simulate("junior --games 1 --json")
    assert (run.figures()["games"], run.err.count("pip install .")) == (1, lines)


def test_a_full_disk_leaves_no_part_of_a_record(tmp_path):
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [*LASTCARD, "simulate", "junior", "--games", "3", "--jobs", "1", "--records", tmp_path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "game-1.jsonl" in done.stderr


def test_ctrl_c_is_noticed_where_it_interrupts_no_wait(monkeypatch):
    def wait_as_on_windows(futures, timeout=None, return_when=None):
        assert timeout is not None, "this would never end"
        raise KeyboardInterrupt

    monkeypatch.setattr(workers, "wait", wait_as_on_windows)
    with pytest.raises(KeyboardInterrupt):
        next(workers.as_finished(lambda: print, lambda _: Future(), lambda: 1))


def test_a_match_in_which_nobody_scores_stops_the_run(simulate, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_ROUNDS_WITH_NO_SCORE", 1)
    none = ",".join(f"{face}=0" for face in [*"23456789", "skip", "reverse", "draw2", "wild-draw4"])
    match = f"classic --deck 0=4,1=1,{none} --hand-size 3 --target 2 --bots gentle,gentle"
    run = simulate(f"{match} --games 20 --seed 1 --jobs 1 --records out")
    assert (run.code, "was in a match with no score" in run.err) == (1, True)


def test_a_round_that_never_ends_stops_the_run(simulate, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_MOVES_A_ROUND", 5)
    run = simulate("classic --bots sharp,random --seed 1 --jobs 1")
    game = lastcard.load(run.err.split("Its record is in ")[1].splitlines()[0])
    *_, last = history = game.view(0).history
    assert (run.code, len(history)) == (1, 5)
    assert f"the bot {game.players[last.seat]} was still in one round after 5 moves" in run.err
