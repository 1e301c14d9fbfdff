"""A user's bot in a process of its own."""

import pickle
from contextlib import closing
from pathlib import Path

import pytest

import lastcard
from lastcard.cli.arguments import named_bots
from lastcard.userbots.bot_process import BotProcess
from lastcard.userbots.faults import Fault
from lastcard.userbots.limits import BotLimits
from lastcard.userbots.log import LogFile
from lastcard.userbots.sources import bots_named
from lastcard.userbots.table_bot import MOST_STALLS, TableBot
from lastcard.userbots.view_diffs import ViewReceiver, ViewSender

VIEW = lastcard.new_game("junior", seed=1).view(0)


def process_for(code, folder, seconds=100):
    (folder / "ada.py").write_text(code)
    (bot,) = bots_named([str(folder / "ada.py")])
    return closing(BotProcess(bot.name, bot.source, BotLimits(seconds, 2048)))


def test_views_arrive_whole_and_stay_so_though_only_their_changes_travel():
    sender, receiver, pairs, sizes = ViewSender(), ViewReceiver(), [], []
    for seed in (1, 2):
        game, bot = lastcard.new_game("extreme", 3, seed=seed), lastcard.new_bot("random", seed=1)
        while not game.over:
            view = game.view(game.to_move)
            sent = pickle.dumps(sender.changes(view))
            pairs.append((view, receiver.view(pickle.loads(sent))))
            sizes.append(len(sent))
            game.play(game.to_move, bot.choose(view))
    assert all(view == arrived for view, arrived in pairs)
    assert max(sizes[1:]) < len(pickle.dumps(VIEW))


def test_a_bot_that_cannot_be_interrupted_is_ended_and_can_start_again(tmp_path):
    code = """
import time
def choose(view):
    for _ in range(100):
        try:
            time.sleep(1)
        except BaseException:
            pass
"""
    with process_for(code, tmp_path, seconds=0.01) as process:
        process.begin(0)
        with pytest.raises(Fault, match=r"took more than 0\.01 s over a move"):
            process.choose(VIEW)
        process.begin(0)
        assert process.is_running


POOL = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
def first(moves): return moves[0]
def ask(moves):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(first, moves).result()
def choose(view): return ask(view.legal)
"""


def test_a_bot_may_use_a_pool_of_spawned_processes(tmp_path):
    with process_for(POOL, tmp_path) as process:
        process.begin(0)
        assert process.choose(VIEW) is VIEW.legal[0]


def test_among_people_a_bot_that_keeps_stalling_is_not_waited_for_until_the_next_game(tmp_path):
    log = LogFile(tmp_path / "ada.log")
    with process_for("def choose(view): print('asked'); raise SystemExit", tmp_path) as process:
        bot = TableBot(process, log)
        for game in (1, 2):
            bot.begin(game)
            for _ in range(MOST_STALLS + 2):
                with pytest.raises(Fault, match="tried to exit"):
                    bot.answer(VIEW)
            assert log.path.read_text().splitlines().count("asked") == game * MOST_STALLS


def test_a_comma_in_the_name_of_a_file_or_a_folder_does_not_split_a_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("7B, Monday").mkdir()
    Path("7B, Monday/ada.py").touch()
    Path("lee, max.py").touch()
    named = named_bots("sharp, 7B, Monday,lee, max.py,,random,")
    assert [bot.name for bot in named] == ["sharp", "ada", "lee, max", "random"]


def test_bots_get_the_shortest_names_that_tell_them_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = ["ada.py", "Sharp.py", "a/bot.py", "b/bot.py"]
    for file in map(Path, files):
        file.parent.mkdir(exist_ok=True)
        file.touch()
    named = bots_named([*files, "SHARP", "ada.py", "ada.py:Other", "pack.mod:Bot"])
    assert [bot.name for bot in named] == [
        *("ada", "Sharp.py", "a/bot", "b/bot", "sharp", "ada", "ada:Other", "pack.mod:Bot")
    ]
