"""`lastcard check`, on the slips that people make in a first bot."""

import json
import sys
from functools import partial
from pathlib import Path

import pytest

import lastcard
from lastcard.lab.check import checking, report
from lastcard.userbots import mends


@pytest.fixture
def check(command):
    def run(code, arguments="--game junior --games 2"):
        Path("ada.py").write_text(code, encoding="utf-8")
        return command("check", f"ada.py --move-time 100 {arguments}")

    return run


def bot(line):
    return f"def choose(view):\n    {line}\n"


@pytest.mark.parametrize(
    ("line", "what", "mend"),
    [
        ("return view.hand[0]", "answered <Card ", "and not the card"),
        ("print('hm')", "answered None", "return view.legal[0]"),
        ("return view.top.colour", "no attribute 'colour'", "Write .color in place of .colour"),
        ("return int(input())", "tried to read input", "Take out input()"),
    ],
)
def test_a_fault_is_told_with_its_line_its_position_and_its_mend(check, line, what, mend):
    run = check(bot(line), "")
    assert run.code == 1
    game = lastcard.load(run.out.split("lastcard replay ")[1].strip())
    hand = ", ".join(map(str, game.view(game.to_move).hand))
    for words in (what, "(ada.py, line 2)", line, mend, f"view.hand   {hand}\n", "--game extreme"):
        assert words in run.out


def test_nothing_that_a_bot_holds_prints_or_raises_can_steer_the_terminal(check):
    run = check(bot("print('\x1b[2Jsaid'); raise ValueError('\x1b[2Jraised')"))
    assert ("?[2Jsaid" in run.out, "?[2Jraised" in run.out) == (True, True)
    assert "\x1b" not in run.out + run.err


def test_a_file_that_cannot_be_loaded_is_told_with_its_line(check):
    run = check(bot("return “draw”"))
    assert run.code == 1
    for words in ("(ada.py, line 2)", "return “draw”", "word processor", "forfeit every game"):
        assert words in run.out


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_a_file_that_hangs_as_it_loads_is_stopped_early_but_not_in_a_library(check, monkeypatch):
    monkeypatch.setattr(checking, "OWN_LOAD_SECONDS", 1)
    Path("libraries").mkdir()
    Path("libraries/large.py").write_text("import time; time.sleep(1.2)")
    sys.path.append(str(Path("libraries").absolute()))
    Path("helpers.py").write_text("while True: pass")
    run = check("import large\nimport helpers\n" + bot("pass"), "--move-time 1")
    assert run.code == 1
    for words in ("more than 1 s to load (ada.py, line 2)", "while True", "--move-time 20"):
        assert words in run.out


def test_a_slip_that_only_a_later_game_brings_out_is_found(check):
    run = check(bot("assert view.game != 'classic'; return view.legal[0]"), "--games 1")
    assert (run.code, "in Classic against" in run.out, "--game junior" in run.out) == (
        1,
        True,
        True,
    )


VIEW = lastcard.new_game("junior", seed=1).view(0)


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("view.legal_moves", "Write .legal in"),
        ("view.top_card", "Write .top in"),
        ("view.top.value", "Write .number in"),
        ("view.legal[0].points", "move.card.points"),
        ("view.top.card", "a card, and not a move"),
        ("view.weather", "A view has these: legal, hand"),
        ("lastcard.Move.parse('draw').card.color", "move.card is None"),
        ("lastcard.Card.parse('wild').number > 3", "number is None"),
        ("view.legal()", "Leave out the round brackets"),
        ("view['hand']", "Use a dot"),
        ("view.hand.sort()", "Copy one with list"),
        ("sorted(view.legal * 2)", "Moves have no order"),
        ("max([])", "may be empty"),
        ("random.choice(view.legal)", "import random"),
        ("veiw.legal", "Did you mean view?"),
        ("hand", "Write view.hand"),
        ("open('no such weights.json')", "beside the bot's"),
    ],
)
def test_common_errors_have_their_mends(line, mend):
    with pytest.raises(Exception) as raised:  # noqa: PT011
        eval(line, {"view": VIEW, "lastcard": lastcard})
    assert mend in mends.mend_for_error(raised.value)


def test_every_member_that_a_mend_may_name_exists():
    for thing in (VIEW, VIEW.top, VIEW.legal[0]):
        named = [*mends._MEMBERS[type(thing)], *mends._OTHER_WORDS.get(type(thing), {}).values()]
        assert all(map(partial(hasattr, thing), named))


def test_a_sound_bot_is_told_how_it_does_and_what_cost_it_most(check, capsys):
    # It draws whenever it may, unless it holds many cards.
    hoarder = bot("return view.legal[-(len(view.hand) < 4)]")
    run = check(hoarder, "--game classic --games 6 --hand-size 3 --json")
    figures = json.loads(run.out)
    (trial,) = figures["trials"]
    assert (run.code, figures["fault"], trial["repeats"]) == (0, None, True)
    assert [(each["name"], each["games"]) for each in trial["against"]] == [
        (name, 6) for name in ("random", "casual", "sharp")
    ]
    worst = figures["decisions"][0]
    legal = worst["position"].split("view.legal  ")[1].splitlines()[0].split(", ")
    assert len({worst["move"], worst["best"]} & set(legal)) == 2
    assert worst["loss"] >= figures["decisions"][-1]["loss"] > 0
    report.print_report(figures)
    said = capsys.readouterr().out
    for words in ("18 games with no fault", "won 0 of 6", f"Better was '{worst['best']}'"):
        assert words in said


def test_a_position_that_came_up_against_two_opponents_is_shown_once(check):
    run = check(bot("return view.legal[0]"), "--game classic --games 2 --json")
    positions = [each["position"] for each in json.loads(run.out)["decisions"]]
    assert len(set(positions)) == len(positions) > 1


def test_a_bot_whose_luck_no_seed_decides_is_told_so(check):
    unseeded = "import random\n" + bot("return random.SystemRandom().choice(view.legal[:2])")
    run = check(unseeded, "--game extreme --hand-size 15 --games 2")
    assert (run.code, "played the same deal in two ways" in run.out) == (0, True)


def test_a_slow_bot_gets_fewer_games(check, monkeypatch):
    monkeypatch.setattr(checking, "SECONDS", 0)
    run = check(bot("return view.legal[0]"), "")
    assert (run.code, "played 2 games" in run.out) == (0, True)
    assert "no time to try Extreme or Classic" in run.out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("nobody.py", "there is no file or folder 'nobody.py'"),
        ("ada.py:Bold", "there is no class 'Bold'"),
        (".", "has 2 bots; check one, such as ada.py"),
        ("ada.py --rule stacking", "name the game too"),
        ("ada.py --game junior --seats 9", "2 to 4 players"),
    ],
)
def test_bad_input_is_refused_in_words(command, arguments, complaint):
    for name in ("ada.py", "bo.py"):
        Path(name).write_text(bot("return view.legal[0]"))
    run = command("check", arguments)
    assert (run.code, run.out, complaint in run.err) == (1, "", True)
