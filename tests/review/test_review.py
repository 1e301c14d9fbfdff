"""The review of a record, in the library and at the command line."""

import json
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import lastcard as library
from blunders import blunder
from commands import LASTCARD, lastcard
from lastcard.engine.chance import Chance
from lastcard.review.judging import WORTH_MENTIONING, judge
from lastcard.review.luck import Luck
from lastcard.review.record import Review
from lastcard.review.work import finished
from positions import Position

RECORDS = Path(__file__).parents[1] / "records"


def turns_of(record, **options):
    return list(filter(None, Review(record, budget=20, **options).steps()))


def test_hidden_cards_and_what_followed_change_nothing():
    turns = turns_of(blunder())
    assert [turn.line for turn in turns] == [4, 5]
    assert turns_of(blunder(["wild", "wild", "red-9"], got="red-2")) == turns
    assert turns_of(blunder() + '{"seat": 0, "move": "pass"}')[:2] == turns
    assert turns_of(blunder(), seat=0) == turns
    assert turns_of(blunder(), seed=1) != turns


@pytest.mark.parametrize("name", ["classic-teams-match", "extreme-jump-in", "extreme-all-hit"])
def test_turns_name_their_lines(name):
    record = (RECORDS / "further" / f"{name}.jsonl").read_text()
    turns = list(islice(filter(None, Review(record, budget=20).steps()), 2))
    assert turns
    for turn in turns:
        line = json.loads(record.splitlines()[turn.line - 1])
        assert (line["seat"], line["move"]) == (turn.seat, turn.move.text)


def test_work_comes_in_slices():
    assert list(islice(Review(blunder()).steps(), 20)) == [None] * 20


def test_a_press_is_set_against_the_launchers_odds():
    position, luck = Position("extreme", "red-5", "blue-1", "blue-2"), Luck()
    got = [library.Card.parse(f"green-{number}") for number in range(1, 8)]
    luck.note_draw(position.game.view(0, open_hands=True), got)
    assert (luck.launched.got, luck.launched.verdict) == (7, "unlucky")
    assert luck.launched.expected == pytest.approx(0.18 * 5)


def test_a_draw_is_set_against_the_supply():
    luck = Review(blunder(got="red-2")).luck[0]
    # Of the 101 cards left, 21 are red, 6 are other Skips and 8 are wild.
    assert (luck.playable.got, luck.playable.expected) == (1, pytest.approx(35 / 101))
    assert luck.wilds.expected == pytest.approx(3 * 8 / 107 + 8 / 101)


def test_the_command_tells_a_mistake_in_words_and_as_json(tmp_path):
    file = tmp_path / "game.jsonl"
    file.write_text(blunder(name="[red]Ann\x1b[2J"))
    told = lastcard("review", file, "--budget", 40, PYTHONIOENCODING="ascii").stdout
    assert "Line 5: [red]Ann" in told
    assert "Better: play o red Reverse, for 100%" in told
    assert "\x1b" not in told
    last = json.loads(lastcard("review", file, "--budget", 40, "--json").stdout)["decisions"][-1]
    expected = {"line": 5, "seat": 0, "move": "draw", "best": "play red-reverse", "mistake": True}
    assert last.items() >= expected.items()


def test_a_bad_record_or_seat_is_named(tmp_path):
    with pytest.raises(library.SetupError, match="no seat 2"):
        Review(blunder(), seat=2)
    file = tmp_path / "game.jsonl"
    file.write_text(blunder(got="purple-1"))
    done = lastcard("review", file)
    assert (done.returncode, done.stdout) == (1, "")
    assert "line 5: there is no card called 'purple-1'" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGINT to send")
def test_ctrl_c_keeps_what_was_found():
    command = [*LASTCARD, "review", RECORDS / "format1/extreme-shared-win.jsonl", "--budget", "20"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "Round 1\n" in process.stdout
        process.send_signal(signal.SIGINT)
        rest = process.stdout.read()
    assert process.returncode == 130
    assert "So far" in rest
    assert "Stopped after" in rest


def test_between_two_a_card_that_is_saved_for_a_run_is_no_mistake():
    hands = "red-8 red-skip blue-hit2 blue-discard-all extreme-hit", "green-1 green-2 yellow-3"
    view = Position("extreme", "blue-2", *hands).game.view(0)
    verdict = finished(judge(view, library.Move.parse("play blue-hit2"), Chance(1), 200))
    assert verdict.loss > WORTH_MENTIONING + 3 * verdict.error
    assert not verdict.mistake
