"""The J lines of docs/rules.md."""

from collections import Counter

import pytest

from lastcard import SetupError, new_game
from lastcard.engine.cards import ANIMALS
from positions import Position


def deck(level):
    return new_game("junior", level=level).edition.deck


def test_j1_two_to_four_players_get_five_cards_and_seat_0_starts():
    game = new_game("junior", 4, seed=1)
    assert (game.view(0).counts, game.turn) == ((5, 5, 5, 5), 0)
    assert new_game("junior", 4, starter=2).turn == 2
    for seats in (1, 5):
        with pytest.raises(SetupError, match="2 to 4 players"):
            new_game("junior", seats)


def test_j1_there_are_no_points():
    p = Position("junior", "red-5", "red-1", "wild blue-8")
    p.play(0, "play red-1")
    assert p.game.scores == (0, 0)


def test_j2_nine_animals_come_once_in_each_colour():
    assert len(set(deck("beginner"))) == 36
    assert {card.number for card in deck("beginner")} == set(range(9))
    assert len(set(ANIMALS)) == 9
    assert {"elephant", "monkey", "tiger"} <= set(ANIMALS)


def test_j3_each_level_adds_its_cards():
    assert Counter(card.face for card in deck("beginner")) == {"number": 36}
    middle = {"number": 36, "skip": 4, "reverse": 4, "wild": 4}
    assert Counter(card.face for card in deck("intermediate")) == middle
    assert Counter(card.face for card in deck("advanced")) == {**middle, "draw1": 4, "draw2": 4}


def test_j4_a_drawn_card_that_fits_must_be_played():
    p = Position("junior", "red-5", "blue-1", "green-3")
    p.draw(0, "green-5")
    assert p.legal(0) == {"play green-5"}
    assert p.refusal(0, "pass") == "must_play_drawn"


def test_j5_a_wild_goes_on_anything_but_only_in_turn():
    p = Position("junior", "red-5", "wild red-1", "wild")
    assert p.playable(0) == {"wild", "red-1"}
    assert p.refusal(1, "play wild red") == "not_your_turn"


@pytest.mark.parametrize(("card", "got"), [("red-draw1", 1), ("red-draw2", 2)])
def test_j6_draw_cards_cost_cards_and_a_turn(card, got):
    p = Position("junior", "red-5", f"{card} red-1 red-2", "red-3", "red-4")
    p.play(0, f"play {card}")
    for _ in range(got):
        p.play(1, "draw")
    assert (p.game.view(0).counts[1], p.turn) == (1 + got, 2)


def test_j6_draw_1_and_draw_2_are_different_symbols():
    p = Position("junior", "red-5", "red-draw1 blue-draw1 blue-draw2", "green-3")
    p.play(0, "play red-draw1")
    p.play(1, "draw")
    assert p.playable(0) == {"blue-draw1"}


def test_j7_cards_are_turned_until_an_animal_shows_and_the_others_do_nothing():
    p = Position("junior", "blue-draw2 wild red-5", "red-1", "green-3")
    assert p.legal(0) == {"play red-1"}
    flips = [new_game("junior", seed=s, level="advanced").view(0).discards for s in range(60)]
    assert all([c.number is not None for c in flip].index(True) == len(flip) - 1 for flip in flips)
    assert max(map(len, flips)) > 1


def test_j8_a_last_draw_card_does_nothing():
    p = Position("junior", "red-5", "red-draw2", "green-3")
    p.play(0, "play red-draw2")
    assert (p.game.over, p.hand(1)) == (True, "green-3")
