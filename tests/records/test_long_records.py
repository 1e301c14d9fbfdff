"""Whatever we write can be read, in work and memory that grow no faster than the record."""

import gc
import json
import os
import sys
import threading
import tracemalloc
from contextlib import suppress

import pytest

import lastcard
from lastcard.host.study import replay_cache
from lastcard.host.study.recording import Recording, Source
from lastcard.host.study.replay_cache import AskOverview, AskReview, AskSteps, ReplayCache
from lastcard.review.record import Review
from lastcard.table import outgoing
from lastcard.table.table_events import Player
from long_records import one_round, short_rounds


def bytes_for(work):
    # This empties the free lists, whose objects would not be counted.
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def calls_for(work):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        work()
    finally:
        sys.setprofile(None)
    return len(calls)


def hurried_cache():
    return ReplayCache(iter(range(10**9)).__next__, budget=20)


def test_a_match_of_more_than_16_mb_is_read_by_everything(tmp_path):
    # Long notes are the quick way to a large file.
    lines = short_rounds(24).splitlines()
    noted = [line.replace("{", f'{{"note": "{"x" * 1_500_000}", ', 1) for line in lines]
    record = "\n".join(noted)
    (tmp_path / "match").write_text(record)
    assert len(record) > 2 * 16 * 1024**2
    assert lastcard.loads(record).round_number == 6
    assert Review(record).total == Review("\n".join(lines)).total
    stored = Source(record, [Player("Ann", "sun"), Player("Bo", "sun")])
    overview = json.loads(hurried_cache().answer("game", AskOverview([]), stored))
    assert (len(overview["rounds"]), overview["damage"]) == (6, None)
    assert bytes_for(lambda: lastcard.load(tmp_path / "match")) < len(record) / 3


def test_what_is_no_record_is_refused_before_the_rest_is_read(tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.write(b"not a record\n")
        file.truncate(20 * 1024**2)

    def refused():
        with pytest.raises(lastcard.RecordError, match="line 1: each line must be"):
            lastcard.load(tmp_path / "film")

    refused()
    assert bytes_for(refused) < 1024**2


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a named pipe")
@pytest.mark.parametrize("piece", [b"\0" * 65_536, b" " * 65_535 + b"\n"], ids=["zeros", "blanks"])
def test_a_pipe_that_never_ends_is_refused(tmp_path, piece):
    os.mkfifo(tmp_path / "pipe")
    sent = []

    def flood():
        with suppress(BrokenPipeError), (tmp_path / "pipe").open("wb") as pipe:
            sent.extend(pipe.write(piece) for _ in range(1000))

    writer = threading.Thread(target=flood)
    writer.start()
    with pytest.raises(lastcard.RecordError, match="at most 16 MB"):
        lastcard.load(tmp_path / "pipe")
    writer.join()
    assert sum(sent) < 17 * 1024**2


def test_opening_many_rounds_takes_memory_in_step_with_them():
    Recording(Source(short_rounds(4)))
    few, many = Source(short_rounds(400)), Source(short_rounds(4000))
    assert bytes_for(lambda: Recording(many)) < 13 * bytes_for(lambda: Recording(few))


def test_a_review_keeps_no_view_of_a_turn_that_it_has_yet_to_judge():
    record = one_round(3000)
    Review(one_round(10))
    assert bytes_for(lambda: Review(record)) < 4 * len(record)


def test_late_steps_of_a_long_round_cost_what_early_ones_do():
    recording = Recording(Source(one_round(3000)))
    recording.frames(0, 1)
    early, late = (calls_for(lambda at=at: recording.frames(at, 100)) for at in (200, 2800))
    assert late < 1.5 * early


def test_the_next_page_of_steps_copies_none_of_the_past():
    recording = Recording(Source(one_round(3000)))
    recording.frames(2900, 1)
    assert bytes_for(lambda: recording.frames(2901, 1)) < 4 * 2900


@pytest.mark.parametrize("shape", [short_rounds, one_round])
def test_steps_on_either_side_of_a_checkpoint_are_those_of_the_whole_replay(shape):
    record = shape(320)
    whole = json.loads(b"".join(outgoing.replay_pieces(record, [Player("Ann", "sun")] * 2, [])))[
        "frames"
    ]
    at = hurried_cache()
    for first in (0, 99, 100, 101, 200, 201, 301, 319, 320, 5000):
        frames = json.loads(at.answer("game", AskSteps(first), Source(record)))["frames"]
        assert frames == whole[first : first + 100]


def test_the_cache_holds_the_reviews_of_only_so_many_steps(monkeypatch):
    monkeypatch.setattr(replay_cache, "_MOST_STEPS_UNDER_REVIEW", 250)
    at, source, kept = hurried_cache(), Source(one_round(100)), []
    review = replay_cache.RoundReview
    monkeypatch.setattr(
        replay_cache, "RoundReview", lambda *given: kept.append(len(at._reviews)) or review(*given)
    )
    for name in "abcbca":
        at.answer(name, AskReview(seat=0), source)
    # Four are begun, and the oldest goes before a third is made.
    assert kept == [0, 1, 1, 1]
