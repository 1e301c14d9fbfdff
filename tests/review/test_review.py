"""The review of a record, in the library and at the command line."""

import json
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import lastcard as library
from blunders import a_short_match, blunder
from commands import LASTCARD, lastcard
from lastcard.review.luck import Luck
from lastcard.review.record import Review
from lastcard.terminal.review import Report
from positions import Position, any_game, wander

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
    steps = list(Review(blunder()).steps())
    assert steps[-3:-1] == [None, None]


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
    expected |= {"reason": "wins_run", "details": {"cards": ["red-reverse", "red-1"]}}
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


def test_a_seat_is_named_or_numbered_and_a_round_is_judged_as_in_the_whole(tmp_path):
    record = library.dumps(a_short_match())
    whole = list(filter(None, Review(record, seat=1, budget=0).steps()))
    part = Review(record, seat="bO", round=2, budget=0)
    assert list(filter(None, part.steps())) == [turn for turn in whole if turn.round == 2]
    assert 0 < part.luck[1].launched.tries < Review(record).luck[1].launched.tries
    (tmp_path / "game.jsonl").write_text(record)
    done = lastcard("review", tmp_path / "game.jsonl", "--seat", "Ann", "--round", 2, "--json")
    assert {(turn["seat"], turn["round"]) for turn in json.loads(done.stdout)["chances"]} == {
        (0, 2)
    }


@pytest.mark.parametrize(
    ("name", "asked", "cause"),
    [
        ("Ann", {"seat": "Cy"}, "nobody is called 'Cy': 0 is Ann, 1 is Bo"),
        ("bo", {"seat": "Bo"}, "more than one player is called 'Bo'"),
        ("Ann", {"seat": "-1"}, "no seat -1"),
        ("Ann", {"seat": "--1"}, "nobody is called"),
        ("Ann", {"round": 2}, "no round 2"),
    ],
)
def test_a_seat_or_round_that_is_not_there_is_named(name, asked, cause):
    with pytest.raises(library.SetupError, match=cause):
        Review(blunder(name=name), **asked)


def test_the_file_of_everything_is_told_from_a_record():
    done = lastcard("review", RECORDS.parent / "device/everything_version_1.json")
    assert "load it there with 'Save or load games'" in done.stderr


def test_play_and_luck_make_up_the_result_and_one_sides_loss_is_the_others_gain():
    game = library.new_game("classic", 4, seed=3, teams=True, hand_size=3)
    bot = library.new_bot("random", seed=1)
    while not game.over:
        game.play(game.to_move, bot.choose(game.view(game.to_move)))
    review = Review(library.dumps(game), budget=0)
    data = review.data(list(filter(None, review.steps())))
    lost = [sum(d["loss"] for d in data["decisions"] if d["seat"] == seat) for seat in range(4)]
    assert min(lost) > 0
    for seat, totals in enumerate(data["totals"]):
        ours = lost[seat] + lost[(seat + 2) % 4]
        assert (totals["start"], totals["end"]) == (0.5, seat in game.winners)
        assert totals["error_rate"] * totals["decisions"] == pytest.approx(lost[seat], abs=0.01)
        assert totals["play"] == pytest.approx(sum(lost) - 2 * ours, abs=0.01)
        assert totals["play"] + totals["luck"] == pytest.approx(totals["end"] - 0.5, abs=0.001)


def test_one_seats_review_does_not_split_the_result():
    review = Review(blunder(), seat=0)
    (totals,) = review.data(list(filter(None, review.steps())))["totals"]
    assert (totals["mistakes"], totals["play"], totals["luck"]) == (1, None, None)


def test_a_missed_call_is_the_play_and_not_the_luck_of_whoever_was_caught(capsys):
    def reviewed(*more):
        lines = [*blunder().splitlines()[:-1], '{"seat": 0, "move": "play red-1"}', *more]
        review = Review("\n".join(lines), budget=0)
        return review, list(filter(None, review.steps()))

    (called, turns), (caught, _) = reviewed(), reviewed('{"seat": 1, "move": "catch"}')
    [missed] = caught.missed_calls
    assert missed.seat == 0
    assert missed.loss > 0.05
    for seat, sign in enumerate((-1, 1)):
        change = caught.totals(turns)[seat]["play"] - called.totals(turns)[seat]["play"]
        assert change == pytest.approx(sign * missed.loss, abs=0.001)
    Report(caught).end(turns)
    ann, *others = capsys.readouterr().out.split("In all")[1].split("Bo: ")
    assert f"Caught with no call 1 time, which lost {100 * missed.loss:.0f} points more" in ann
    assert "Caught" not in "".join(others)


def test_a_line_of_chances_starts_before_the_first_move(tmp_path):
    (tmp_path / "game.jsonl").write_text(
        blunder().replace('"play red-skip"', '"play red-1"', 1).rsplit("{", 1)[0]
    )
    told = lastcard("review", tmp_path / "game.jsonl").stdout
    assert "Ann: first 100%, last " in told


@pytest.mark.parametrize("seed", range(12))
def test_any_game_is_reviewed_in_words_with_sound_figures(seed, capsys):
    game = any_game(seed)
    list(wander(game, seed, 40))
    review = Review(library.dumps(game), budget=1)
    report, turns = Report(review), list(filter(None, review.steps()))
    for turn in turns:
        report.add(turn)
    report.end(turns)
    assert "by luck" in capsys.readouterr().out
    data = json.loads(json.dumps(review.data(turns), allow_nan=False))
    for each in data["decisions"]:
        assert 0 <= each["chance"] <= each["chance"] + each["loss"] <= 1.001
        assert each["reason"] or not each["mistake"]
    assert sum(each["play"] for each in data["totals"]) == pytest.approx(0, abs=0.001)
