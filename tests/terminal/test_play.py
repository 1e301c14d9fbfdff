"""`lastcard play`."""

import hashlib
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import commands
import lastcard as library
from moments import moment
from staging import about_to_have_one_card, can, game_where

ONES = "1\n" * 20_000
# A seed with which `sharp` forgets its first call.
FORGETFUL = 10


def saved(game, tmp_path):
    library.save(game, tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


def moves_after(game, path):
    return [
        json.loads(line)["move"]
        for line in path.read_text().splitlines()[len(library.dumps(game).splitlines()) :]
        if '"move"' in line
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        "junior",
        "junior --level advanced --players Ann,Bo --bots sharp,gentle",
        "extreme",
        "extreme --target 150 --players Ann,Bo --bots random --rule as_in_the_box",
        "classic --rule stacking --rule seven-zero --bots sharp,sharp",
    ],
)
def test_answering_1_to_everything_finishes_a_game_that_is_saved_whole(
    lastcard, arguments, tmp_path
):
    done = lastcard("play", *arguments.split(), "--seed", 4, "--save", tmp_path / "g", typed=ONES)
    game = library.load(tmp_path / "g")
    assert (done.returncode, game.over) == (0, True)
    assert f"{game.players[game.winners[0]]} won the game!" in done.stdout
    assert "isn't on the menu" not in done.stdout


def test_partners_finish_a_game_with_the_further_rules_and_a_deck_of_their_own(lastcard, tmp_path):
    arguments = "extreme --players Ann,Bo --rule teams --rule quick --rule jump-in --hand-size 3"
    deck = "--deck", "wild-hit-fire=8, 0=0", "--deck", "Wild-All-Hit=4"
    done = lastcard(
        "play", *arguments.split(), *deck, "--seed", 4, "--save", tmp_path / "g", typed=ONES
    )
    game = library.load(tmp_path / "g")
    assert game.options["deck"] == {"0": 0, "wild-all-hit": 4, "wild-hit-fire": 8}
    assert (game.players[0::2], game.options["hand_size"]) == (("Ann", "Bo"), 3)
    assert "won the game together!" in done.stdout


def test_a_person_with_the_twin_is_asked_before_anyone_moves_on(lastcard, tmp_path):
    game = moment("able to jump in")
    path = saved(game, tmp_path)
    done = lastcard(
        "play", "--resume", path, "--bots", "sharp,sharp", "--seed", 1, typed="jump\nquit\n"
    )
    assert "You jumped in!" in done.stdout
    assert moves_after(game, path)[0] == f"play {game.view(0).top}"


def test_a_seed_repeats_the_game():
    first, second = (
        commands.lastcard("play", "extreme", "--seed", 9, typed=ONES).stdout for _ in range(2)
    )
    # Each is kept in a file of its own.
    assert first.partition("To review it")[:2] == second.partition("To review it")[:2]


@pytest.mark.parametrize(
    ("arguments", "digest"),
    [
        ("extreme --bots random,random,random --rule jump-in", "0cf0c1479f57"),
        ("junior --bots random,random", "88900001fb76"),
    ],
)
def test_a_seed_gives_random_bots_the_game_that_it_always_has(lastcard, arguments, digest):
    lastcard("play", *arguments.split(), "--watch", "--seed", 3, "--save", "g")
    moves = Path("g").read_text().partition("\n")[2]
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == digest


def test_it_works_in_ascii_and_without_colour():
    plain = commands.lastcard(
        "play", "junior", "--players", "Zoë", "--seed", 1, typed=ONES, PYTHONIOENCODING="ascii"
    )
    assert plain.stdout.isascii()
    assert "Zo?" in plain.stdout
    assert (
        "\x1b[1;9"
        in commands.lastcard("play", "junior", "--seed", 1, FORCE_COLOR="1", TERM="xterm").stdout
    )
    drab = commands.lastcard(
        "play", "junior", "--seed", 1, FORCE_COLOR="1", TERM="xterm", NO_COLOR="1"
    )
    assert "\x1b[1;9" not in drab.stdout


def test_names_are_never_markup_or_escapes(lastcard, tmp_path):
    name = "[bold]:smile:\x1b[2J[/x]"
    played = lastcard(
        "play", "extreme", "--players", name, "--seed", 4, "--save", tmp_path / "g", typed=ONES
    )
    for shown in (played.stdout, lastcard("replay", tmp_path / "g").stdout):
        assert "[bold]:smile:?[2J[/x]" in shown
        assert "\x1b" not in shown


def test_a_wrong_answer_gets_its_reason_and_the_prompt_again(lastcard, tmp_path):
    def holds_a_barred_wild(game):
        view = game.view(0)
        wild = library.Card.parse("wild")
        return (
            can(0, "play")(game)
            and not view.fresh
            and wild in view.hand
            and not can(0, "play wild")(game)
        )

    game = game_where(holds_a_barred_wild)
    done = lastcard("play", "--resume", saved(game, tmp_path), typed="1\nwild\ndraw\n99\n²\nhelp\n")
    assert f"You hold a {game.view(0).color} card, so you can't play a Wild." in done.stdout
    assert "You have a card that fits, so you must play." in done.stdout
    assert done.stdout.count("isn't on the menu") == 2
    assert done.stdout.count("Your move, Ann:") == 6
    assert (done.returncode, moves_after(game, tmp_path / "game.jsonl")) == (0, [])


@pytest.mark.parametrize(
    ("name", "move", "typed"),
    [
        ("extreme", "play red-5", "Red 5"),
        ("extreme", "play red-5", "r5"),
        ("junior", "play red-5", "red tiger"),
        ("extreme", "play blue-discard-all", "blue discard all"),
        ("extreme", "play green-reverse", "reverse green"),
        ("extreme", "play wild blue", "wild\nback\nwild\nb"),
        ("extreme", "play extreme-hit red 2", "extreme hit red cy"),
        ("extreme", "play extreme-hit red 2", "extreme\nred\nCy"),
        ("classic", "challenge", "challenge"),
        ("extreme", "draw", "press"),
    ],
)
def test_words_work_as_well_as_numbers(lastcard, name, move, typed, tmp_path):
    game = game_where(can(0, move), name, seats=3)
    path = saved(game, tmp_path)
    lastcard("play", "--resume", path, "--seed", 1, typed=f"1\n{typed}\n")
    assert moves_after(game, path) == [move]


@pytest.mark.parametrize(
    ("typed", "then"), [("1\nuno", "uno"), ("uno\n1", "uno"), ("1\n1", "catch")]
)
def test_a_person_can_call_or_forget_and_be_caught(lastcard, typed, then, tmp_path):
    game = game_where(about_to_have_one_card)
    path = saved(game, tmp_path)
    lastcard("play", "--resume", path, "--bots", "expert", "--seed", 1, typed=f"{typed}\n")
    assert moves_after(game, path)[1] == then


def test_a_person_can_catch_a_bot_that_forgot(lastcard, tmp_path):
    game = game_where(lambda game: game.view(0).caller == 1 and game.turn == 0)
    path = saved(game, tmp_path)
    done = lastcard(
        "play", "--resume", path, "--bots", "sharp", "--seed", FORGETFUL, typed="catch\n"
    )
    assert "You caught Bo with no call!" in done.stdout


def test_a_hand_is_shown_only_after_the_hand_over(lastcard):
    shown = lastcard("play", "junior", "--players", "Ann,Bo", "--seed", 1, typed="1\n1\n").stdout
    before, anns_turn, waiting_for_bo = shown.split("Pass the keyboard to")
    assert ["Hand (" in part for part in (before, anns_turn, waiting_for_bo)] == [
        False,
        True,
        False,
    ]


def test_a_number_with_a_call_is_the_menus_number(lastcard, tmp_path):
    game = game_where(about_to_have_one_card, "junior")
    path = saved(game, tmp_path)
    lastcard("play", "--resume", path, "--bots", "gentle", "--seed", 1, typed="1 uno\n")
    assert moves_after(game, path)[:2] == [game.legal_moves(0)[0].text, "uno"]


def test_every_new_round_starts_with_a_hand_over(lastcard):
    shown = lastcard(
        "play", "classic", "--target", 300, "--players", "Ann,Bo", "--seed", 1, typed=ONES
    ).stdout
    rounds = shown.split("Deal the next round")[1:]
    assert rounds
    assert all("Pass the keyboard" in round_.partition("Hand (")[0] for round_ in rounds)


def test_a_player_with_no_name_is_you_in_the_middle_of_a_sentence(lastcard):
    deals = [lastcard("play", "extreme", "--seed", seed).stdout for seed in range(8)]
    assert all("\nYou and Sharp drew" in shown and " You." not in shown for shown in deals)
    assert any("The start went to you." in shown for shown in deals)


def test_a_hint_names_a_move_unless_hints_are_off(lastcard):
    assert "Hint: " in lastcard("play", "junior", "--seed", 1, typed="hint\n").stdout
    assert "Hints are off" in lastcard("play", "junior", "--no-hints", typed="hint\n").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGINT to send")
def test_ctrl_c_leaves_cleanly_and_the_game_goes_on_with_its_bots(tmp_path):
    path = tmp_path / "g"
    command = [*commands.LASTCARD, "play", "junior", "--seed", "1", "--save", str(path)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        assert any(b"Your move" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        # Python misses a signal that comes just as it begins to read, until the read ends.
        _, complaints = process.communicate()
    assert (process.returncode, complaints) == (130, b"")
    resumed = commands.lastcard("play", "--resume", path, "--seed", 1, typed=ONES)
    assert "Pass the keyboard" not in resumed.stdout
    assert library.load(path).over


def test_resuming_keeps_other_writers_notes_and_saving_keeps_the_file_in_the_way(
    lastcard, tmp_path
):
    path = saved(library.new_game("junior", seed=1), tmp_path)
    path.write_text(path.read_text().replace('"game"', '"venue": "kitchen", "game"'))
    lastcard("play", "--resume", path, "--seed", 1, typed=ONES)
    finished = path.read_text()
    assert "kitchen" in finished
    lastcard("play", "extreme", "--save", path)
    assert (tmp_path / "game.jsonl.1.bak").read_text() == finished


def test_a_broken_save_is_refused_and_left_as_it_was(lastcard, tmp_path):
    path = saved(library.new_game("junior", seed=1), tmp_path)
    path.write_bytes(broken := path.read_bytes()[:-20])
    done = lastcard("play", "--resume", path, "--seed", 1, typed=ONES)
    assert (done.returncode, path.read_bytes()) == (1, broken)
    assert "line 2: this line is cut off" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("play", "name a game"),
        ("play poker", "the games are junior, extreme, classic"),
        ("play junior --target 500", "no option 'target'"),
        ("play junior --bots sharp,sharp,sharp,sharp", "2 to 4 players, not 5"),
        ("play extreme --bots clever", "the bots are gentle, random, casual, sharp, expert"),
        ("play classic --rule light_hit", "it has no_call, plain_reverse, stacking"),
        ("play junior --save no/such/folder", "can't save to"),
        ("play --resume missing", "missing: No such file"),
        ("rules poker", "the games are"),
    ],
)
def test_bad_arguments_get_their_cause(lastcard, arguments, said):
    done = lastcard(*arguments.split())
    assert done.returncode == 1
    assert said in done.stderr


def test_a_bad_host_gets_its_cause(tmp_path):
    done = commands.lastcard("serve", "--data", tmp_path, "--host", "é..x", "--no-browser")
    assert (done.returncode, "is not a host name" in done.stderr) == (1, True)
