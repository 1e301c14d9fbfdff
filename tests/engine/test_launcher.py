"""The launcher's odds, measured through real presses."""

from collections import Counter, defaultdict
from itertools import accumulate
from math import nextafter
from statistics import fmean, pvariance

import pytest

from lastcard import new_game
from lastcard.engine.chance import Chance
from lastcard.engine.launcher import GENTLE, MEASURED, duds_after
from positions import Position


def presses(count, **options):
    """By duds since the last launch, the cards that each press gave."""
    launcher = new_game("extreme", **options).edition.launcher
    chance, duds, seen = Chance(7), 0, defaultdict(list)
    for _ in range(count):
        cards = chance.cards_fired(launcher, duds)
        seen[duds].append(cards)
        duds = duds_after(duds, cards)
    return seen


def test_it_fires_as_the_table_says():
    seen = presses(200_000)
    table = [(0.18, 5), (0.50, 5), (0.59, 5), (0.55, 5), (1.00, 7.2)]
    for duds, (fires, mean) in enumerate(table):
        launches = [cards for cards in seen[duds] if cards]
        hit = (mean - 1) / 12
        assert len(launches) / len(seen[duds]) == pytest.approx(fires, abs=0.015)
        assert fmean(launches) == pytest.approx(mean, abs=0.08)
        assert pvariance(launches) == pytest.approx(12 * hit * (1 - hit), abs=0.2)
    every = [cards for row in seen.values() for cards in row]
    assert fmean(every) == pytest.approx(2.1, abs=0.05)
    assert set(every) == set(range(14))
    assert 0 not in seen[4]


def test_the_gentle_launcher_fires_as_often_but_one_to_three_cards():
    sizes = Counter(
        cards for row in presses(60_000, gentle_launcher=True).values() for cards in row
    )
    assert set(sizes) == {0, 1, 2, 3}
    assert [sizes[n] / 60_000 for n in (1, 2, 3)] == pytest.approx([0.4 / 3] * 3, abs=0.01)


@pytest.mark.parametrize("launcher", [MEASURED, GENTLE])
@pytest.mark.parametrize("duds", range(5))
def test_each_size_has_exactly_its_share_of_the_luck(launcher, duds):
    edges = list(accumulate(launcher.odds(duds)))[:-1]
    for point in [*edges, *[share / 256 for share in range(257)]]:
        for luck in {nextafter(point, 0), point} - {1}:
            assert launcher.cards_fired(duds, luck) == sum(luck >= edge for edge in edges)


def test_it_counts_everyones_duds_stops_at_the_fifth_and_starts_again_after_a_launch():
    p = Position("extreme", "red-5", "blue-1", "blue-2")
    counts = []
    for press in range(6):
        p.draw(press % 2)
        counts.append(p.game.view(0).duds)
    assert counts == [1, 2, 3, 4, 4, 4]
    p.play(0, "draw")
    assert (p.game.view(0).duds, len(p.game.hands[0]) > 1) == (0, True)


def test_a_press_of_an_empty_launcher_is_a_dud_even_when_it_must_fire():
    p = Position("extreme", "red-5", "blue-1", "blue-2")
    p.state.supply.clear()
    for press in range(6):
        p.play(press % 2, "draw")
    assert p.game.view(0).duds == 4


def test_each_round_starts_with_no_duds():
    p = Position("extreme", "red-5", "blue-1", "red-2", target=500)
    p.draw(0)
    p.play(1, "play red-2")
    p.game.deal()
    assert p.game.view(0).duds == 0
