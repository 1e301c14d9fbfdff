"""Leaving a game in the terminal, seeing it again, and users' bots at its table."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

import lastcard as library
from commands import LASTCARD
from lastcard.terminal import screen

ONES = "1\n" * 20_000
COUNTER = """
class Counter:
    asked = 0
    def choose(self, view):
        self.asked += 1
        print("move", self.asked)
        return view.legal[0] if self.asked != 2 else view.hand
"""


def words_of(command):
    """To `shlex`, the backslashes of a Windows path would be escapes."""
    return shlex.split(command.replace(os.sep, "/"))


@pytest.fixture
def play(lastcard, monkeypatch, tmp_path):
    """Runs `lastcard play`, and returns all that it said."""
    monkeypatch.setenv("LASTCARD_DATA", str(tmp_path / "my games"))

    def run(arguments, typed="", status=0):
        words = ["play", "--seed", "1", "--move-time", "100", *words_of(arguments)]
        done = lastcard(*words, typed=typed)
        assert done.returncode == status
        return done.stdout + done.stderr

    return run


def way_back(shown):
    """The arguments that it gave for going on, and the file among them."""
    arguments = shown.partition("To go on: lastcard play ")[2].splitlines()[0]
    return arguments, Path(words_of(arguments)[1])


def test_quitting_keeps_a_match_and_says_how_to_go_on(play, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    arguments, longer = way_back(play("extreme --target 50", "1\n1\nquit\n"))
    _, shorter = way_back(play("extreme --target 50", "quit\n"))
    assert longer.read_text().startswith(shorter.read_text())
    assert longer.read_text() != shorter.read_text()
    assert "To go on" not in play(arguments, ONES)
    assert library.load(longer).over
    assert len(list(Path("my games", "saved").iterdir())) == 2


def test_a_game_is_kept_even_if_the_data_folder_cannot_be_written(play, monkeypatch, tmp_path):
    Path("my games").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert library.load(way_back(play("junior"))[1]).name == "junior"


def test_table_shows_it_again_and_a_hand_only_to_its_owner(play):
    covered, uncovered = play("junior --players Ann,Bo", "table\n1\nrules\ntable\n").split("> 1\n")
    assert ("On top" in covered, "Hand (" in covered) == (True, False)
    before, after = uncovered.split("> table\n")
    assert after.partition("Your move")[0].strip() == before.partition("Your move")[0].strip()


def test_names_do_not_break_across_lines(play, monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    people = "Mary Ann Lee,Jo van Dyke,Al de Wit"
    shown = play(f"classic --players '{people}' --seed 2", ONES)
    for name in (*people.split(","), "Wild Draw 4"):
        assert " ".join(shown.split()).count(name) == shown.count(name) > 0


def test_the_pace_scales_every_pause(play, monkeypatch):
    pauses = []
    monkeypatch.setattr(screen, "time", SimpleNamespace(sleep=pauses.append))
    monkeypatch.setattr(screen, "_is_watched", lambda: True)
    totals = {}
    for pace in ("slow", "normal", "Fast", "instant"):
        play(f"junior --watch --pace {pace}")
        totals[pace], pauses[:] = sum(pauses), []
    assert totals["slow"] > totals["normal"] > totals["Fast"] > totals["instant"] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_at_a_real_terminal_a_line_can_be_edited_and_closing_it_keeps_the_game(tmp_path):
    pytest.importorskip("readline")
    ours, theirs = os.openpty()
    environment = {
        **os.environ,
        "TERM": "xterm",
        "INPUTRC": os.devnull,
        "LASTCARD_DATA": str(tmp_path),
    }
    with subprocess.Popen(
        [*LASTCARD, "play", "junior", "--seed", "1", "--pace", "instant"],
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        os.close(theirs)

        def answer_to(keys):
            os.write(ours, keys)
            shown = b""
            # Editing may draw the prompt again, on the same line.
            while not (b"\n" in shown and shown.endswith(b"> ")):
                shown += os.read(ours, 4096)
            return shown

        try:
            answer_to(b"")
            assert b"Hint: " in answer_to(b"hnt\x1b[D\x1b[Di\r")
            assert b"Hint: " in answer_to(b"\x1b[A\r")
        finally:
            process.send_signal(signal.SIGHUP)
            os.close(ours)
    (kept,) = (tmp_path / "saved").iterdir()
    assert not library.load(kept).over


def test_a_users_bot_remembers_and_is_covered_for_when_it_fails(play):
    Path("Ada.py").write_text(COUNTER)
    shown = play("extreme --bots Ada.py", ONES)
    assert shown.count("Ada failed, so sharp moves for it.") == 1
    assert ("won the game!" in shown, "move 1" in shown) == (True, False)
    during, _, after = shown.partition("won the game!")
    assert "The first time that Ada failed, it answered (<Card" in after
    assert "<Card" not in during
    path = Path(after.partition("The log of Ada is in ")[2].strip())
    assert f"The cause, which may name its cards, is in {path}" in during
    log = path.read_text()
    assert log.startswith("move 1\nmove 2\nAda answered (<Card")
    assert "move 3" in log


def test_the_cause_of_a_fault_is_not_told_while_the_game_can_go_on(play):
    Path("lee, max.py").write_text("def choose(view): return view.hand")
    shown = play("junior --bots 'lee, max.py,random'", "1\n" * 3)
    assert ("lee, max failed" in shown, "To go on" in shown) == (True, True)
    assert "<Card" not in shown


def test_a_resumed_bot_gets_its_own_seat_and_a_record_never_names_code_to_run(play):
    Path("ada.py").write_text(f"open('ran', 'w')\n{COUNTER}")
    arguments, path = way_back(play("classic --rule teams --bots ada.py,sharp,gentle"))
    assert arguments.endswith(" --bots ada.py")
    shown = play(arguments)
    assert ("Your move" in shown, "Pass the keyboard" in shown) == (True, False)
    Path("ran").unlink()
    path.write_text(path.read_text().replace('"ada"', '"ada.py"'))
    assert "sharp plays for ada.py" in play(f"--resume '{path}'", "1\n" * 9)
    assert not Path("ran").exists()


def test_bots_can_be_watched_through_a_match_with_nothing_typed(play):
    shown = play("extreme --watch --bots random,random --hand-size 3 --target 300 --save g")
    game = library.load("g")
    assert (game.over, game.players, game.round_number > 1) == (True, ("Random", "Random 2"), True)
    assert ("Random 2 holds" in shown, "> " in shown) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("junior --pace quick", "the paces are slow, normal, fast, instant"),
        ("junior --watch --players Ann", "leave out --players"),
        ("junior --bots typo.py", "typo could not start: SyntaxError"),
    ],
)
def test_bad_arguments_get_their_cause(play, arguments, said):
    Path("typo.py").write_text("def choose(view)")
    assert said in play(arguments, status=1)


def test_a_finished_game_is_kept_with_the_command_that_reviews_it(play):
    command = play("classic --hand-size 3", ONES).partition("To review it: ")[2]
    *words, path = words_of(command)
    assert words == ["lastcard", "review"]
    assert library.load(path).over


def test_a_resumed_match_shows_its_score_at_once_and_with_the_table(play):
    shutil.copy(Path(__file__).parents[1] / "bots/positions/match-position.jsonl", "match.jsonl")
    shown = play("--resume match.jsonl", "1\nquit\n")
    assert "The score: Ann 416, Bo 451" in shown
    assert re.search("Score +Ann 416, Bo 451", shown)
