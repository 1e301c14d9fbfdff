"""Users' bots in `simulate`: as `module:Class`, and as files."""

import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

import commands
import lastcard
from lastcard.records.reading import replay

EXAMPLES = Path(__file__).parents[2] / "examples"

BOTS = """
import os, random

class Dice:
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal).text

class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)
    def choose(self, view):
        return self.rng.choice(view.legal)

class Raises:
    def choose(self, view):
        return view.legal[0] if len(view.history) < 4 else 1 / 0

class Cheats:
    def choose(self, view):
        return view.legal[0] if len(view.history) < 4 else "challenge"

class Forgets:
    def choose(self, view):
        return view.legal[0] if len(view.history) < 4 else None

class Jumps(Seeded):
    def jump_in(self, view):
        return view.legal[0]

class Dies:
    def choose(self, view):
        os._exit(3)
"""


@pytest.fixture(autouse=True)
def _bots_in_the_current_folder(simulate, monkeypatch, tmp_path):
    Path("own_bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)


def test_the_example_beats_random(simulate):
    shutil.copy(EXAMPLES / "my_bot.py", ".")
    run = simulate("extreme --bots my_bot:LongSuit,random --games 200 --seed 1 --jobs 1 --json")
    assert run.figures()["bots"][0]["wins"] > 110


def test_their_luck_repeats_with_the_seed_and_their_prints_stay_out_of_the_json(simulate):
    command = "junior --bots own_bots:Dice,own_bots:Seeded --games 20 --seed 2 --json"
    alone = simulate(f"{command} --jobs 1")
    assert "thinking" in alone.err
    assert alone.figures() == simulate(f"{command} --jobs 2").figures()


@pytest.mark.parametrize(
    ("bot", "jobs", "fault"),
    [
        ("Raises", 1, "raised ZeroDivisionError: division by zero (own_bots.py, line 17)"),
        ("Raises", 2, "raised ZeroDivisionError"),
        ("Cheats", 1, "answered 'challenge': nothing_to_challenge"),
        ("Forgets", 1, "answered None: that is not a move"),
    ],
)
def test_one_that_misplays_is_named_with_the_games_record(simulate, bot, jobs, fault):
    run = simulate(f"junior --bots random,own_bots:{bot} --seed 1 --jobs {jobs}")
    assert run.code == 1
    assert f"the bot own_bots:{bot} {fault}" in run.err
    game = lastcard.load(run.err.split("Its record is in ")[1].splitlines()[0])
    assert game.players[game.to_move] == f"own_bots:{bot}"
    assert len(game.view(0).history) >= 4


def test_one_that_ends_its_process_does_not_hang_the_run(simulate):
    run = simulate("junior --bots random,own_bots:Dies --jobs 2")
    assert (run.code, "a worker process died" in run.err) == (1, True)


def test_only_a_bot_that_has_the_method_jumps_in(simulate):
    bots = "own_bots:Seeded,own_bots:Jumps,sharp"
    simulate(f"classic --rule jump_in --bots {bots} --games 6 --seed 1 --jobs 1 --records out")
    jumped = {
        game.players[happened[0].seat]
        for path in Path("out").iterdir()
        for game, happened in replay(path.read_text())
        if isinstance(happened[0], lastcard.events.JumpedIn)
    }
    assert jumped == {"own_bots:Jumps", "sharp"}


FIRST = "return view.legal[0]"
WRONG = "raise ValueError"
FILES = {
    "a function": f"def choose(view): {FIRST}",
    "by any name, with helpers": f"def best(view): {FIRST}\ndef mine(view): return best(view)",
    "with any name for the view": "def worth(a, b): pass\ndef go(v): return v.legal[0]",
    "a class": f"class Ada:\n def choose(self, view): {FIRST}\ndef choose(cards): {WRONG}",
    "on a base class": f"class A:\n def choose(s, view): {WRONG}\n"
    f"class B(A):\n def choose(s, view): {FIRST}",
    "beside a protocol": "from typing import Protocol\n"
    f"class Bot(Protocol):\n def choose(s, view): ...\nclass A:\n def choose(s, view): {FIRST}",
    "a dataclass": "from __future__ import annotations\nimport dataclasses\n"
    f"@dataclasses.dataclass\nclass A:\n seed: int\n def choose(s, view): {FIRST}",
    "one made already": f"class A:\n def __init__(s, n): pass\n def choose(s, view): {FIRST}\n"
    "bot = A(3)",
    "over a class of its own": f"class Net:\n def choose(s, x): {WRONG}\ndef choose(view): {FIRST}",
    "over a function of its own": f"def choose(view): {WRONG}\n"
    "class A:\n def choose(s, view): return view.legal[0] or choose(view)",
    "beside one of ours": "import lastcard\nspare = lastcard.new_bot('random', seed=1)\n"
    f"def mine(view): {FIRST}",
    "a script too": f"def choose(view): {FIRST}\nif __name__ == '__main__': {WRONG}",
    "saved on Windows": f"\ufeff# Zoë\r\ndef choose(view):\r\n    {FIRST}\r\n",
}


@pytest.mark.parametrize("code", FILES.values(), ids=FILES)
def test_the_bot_in_a_file_is_found(simulate, code):
    Path("ada.py").write_bytes(code.encode())
    Path("plain.py").write_text(FILES["a function"])
    runs = [
        simulate(f"junior --bots {bot},random --games 4 --seed 1 --jobs 1 --json").figures()
        for bot in ("ada.py", "./plain.py:choose")
    ]
    assert runs[0]["rounds"] == runs[1]["rounds"]
    assert [run["bots"][0]["name"] for run in runs] == ["ada.py", "./plain.py:choose"]


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("own_bots.py", "has several bots (Dice, Raises, Cheats, Forgets, Jumps, Dies); name one"),
        ("own_bots.py:Nobody", "there is no class 'Nobody' in"),
        ("own_bots", "for the file, write own_bots.py"),
        ("./own_bots", "for the file, write ./own_bots.py"),
        ("class/ada.py", "there is no file or folder 'class/ada.py'"),
        ("./class/ada.py:Bot", "there is no file or folder './class/ada.py'"),
        ("blank.py", "blank.py has no bot"),
        ("typo.py", "SyntaxError: expected ':' (typo.py, line 1)"),
        ("wide.py", "save it as UTF-8"),
        ("empty", "the folder 'empty' has no .py files"),
    ],
)
def test_a_file_that_will_not_do_is_refused_with_its_cause(simulate, bot, complaint):
    Path("blank.py").touch()
    Path("typo.py").write_text("def choose(view)\n    pass")
    Path("wide.py").write_text(FILES["a function"], "utf-16")
    Path("empty").mkdir()
    run = simulate(f"junior --bots random,{bot}")
    assert (run.code, run.out) == (1, "")
    assert complaint in run.err


def test_each_file_imports_its_own_neighbours(simulate):
    for pupil in ("ada", "bo"):
        Path(pupil).mkdir()
        Path(pupil, "helpers.py").write_text(f"OWNER = {pupil!r}")
        Path(pupil, "bot.py").write_text(
            f"import helpers\nassert helpers.OWNER == {pupil!r}\ndef choose(view): {FIRST}"
        )
    assert simulate("junior --bots ada/bot.py,bo/bot.py --games 1").code == 0


def test_a_bot_opens_the_files_beside_it_and_the_records_still_go_where_they_were_sent(simulate):
    Path("ada").mkdir()
    Path("ada/first.txt").write_text("0")
    Path("ada/bot.py").write_text(
        "from pathlib import Path\nPath('first.txt').read_text()\n"
        "def choose(view): return view.legal[int(Path('first.txt').read_text())]"
    )
    assert simulate("junior --bots ada/bot.py,sharp --games 1 --records out").code == 0
    assert Path("out/game-1.jsonl").exists()


def test_the_fix_for_a_slip_is_named_too(simulate):
    Path("card.py").write_text("def choose(view): return view.hand[0]")
    Path("colour.py").write_text("def choose(view): return view.top.colour")
    assert "and not the card" in simulate("junior --bots card.py,sharp --jobs 1").err
    assert "Write .color" in simulate("junior --bots colour.py,sharp --jobs 1").err


def test_files_may_have_the_names_of_libraries():
    for name in ("random", "code", "signal"):
        Path(f"{name}.py").write_text(
            "import random\ndef choose(view): return random.choice(view.legal)"
        )
    arguments = "simulate junior --bots random.py,code.py,signal.py,random --games 4 --jobs 2"
    done = commands.lastcard(*arguments.split())
    assert (done.returncode, "4 games" in done.stdout) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_names_the_bot_that_was_thinking(jobs):
    Path("stuck.py").write_text(
        "import time\ndef choose(view):\n    print('stuck', flush=True)\n    time.sleep(100)"
    )
    with commands.interruptible(f"simulate junior --bots sharp,stuck.py --jobs {jobs}") as process:
        assert any("stuck" in line for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        said = process.stderr.read()
    assert (process.returncode, "The bot stuck.py was thinking" in said) == (130, True)
