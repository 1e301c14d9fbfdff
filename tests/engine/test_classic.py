"""The C lines of docs/rules.md."""

from collections import Counter

import pytest

from lastcard import SetupError, events, new_game
from positions import Position, cards

SPARE = "yellow-1 yellow-2"


def test_c1_the_deck_has_108_cards():
    faces = Counter(card.face for card in new_game("classic").edition.deck)
    assert faces == {"number": 76, "skip": 8, "reverse": 8, "draw2": 8, "wild": 4, "wild-draw4": 4}


def test_c2_a_player_may_draw_by_choice_and_then_play_that_card_or_pass():
    p = Position("classic", "red-5", "red-1 wild", "blue-1")
    assert p.playable(0) == {"red-1", "wild"}
    p.draw(0, "red-2")
    assert p.legal(0) == {"play red-2", "pass"}
    assert p.refusal(0, "play red-1") == "only_fresh"


def draw4_from(rest):
    p = Position("classic", "red-5", f"wild-draw4 {rest}", "blue-1", "blue-2")
    p.play(0, "play wild-draw4 blue")
    return p


def test_c3_wild_draw_4_costs_four_cards_and_a_turn():
    p = draw4_from(SPARE)
    assert p.legal(1) == {"draw", "challenge"}
    p.play(1, "draw")
    assert p.refusal(1, "challenge") == "nothing_to_challenge"
    for _ in range(3):
        p.play(1, "draw")
    assert p.turn == 2


def test_c3_a_challenged_bluffer_draws_instead_and_the_colour_stands():
    p = draw4_from("red-1 yellow-1")
    p.play(1, "challenge")
    assert p.owed() == [(0, 4)]
    for _ in range(4):
        p.play(0, "draw")
    assert p.legal(1) == {"play blue-1", "draw"}


def test_c3_challenging_an_honest_card_costs_six_and_a_number_match_is_no_bluff():
    p = draw4_from("blue-5 blue-6")
    p.play(1, "challenge")
    assert p.owed() == [(1, 6)]
    for _ in range(6):
        p.play(1, "draw")
    assert p.turn == 2


def test_c3_only_the_challenger_sees_the_hand():
    happened = draw4_from(SPARE).play(1, "challenge")
    shown = events.Shown(1, 0, tuple(cards(SPARE)))
    assert shown in events.seen_by([1], happened)
    assert shown not in events.seen_by([2], happened)


def test_c3_a_challenge_ends_the_chance_to_catch():
    p = draw4_from("yellow-1")
    assert p.legal(2) == {"catch"}
    p.play(1, "challenge")
    assert p.legal(2) == set()


def test_c3_a_last_wild_draw_4_cannot_be_challenged():
    assert draw4_from("").legal(1) == {"draw"}


def test_c4_an_opening_draw_2_hits_the_starter():
    p = Position("classic", "red-draw2", "blue-1", "blue-2")
    p.play(0, "draw")
    p.play(0, "draw")
    assert p.turn == 1


def test_c4_a_wild_draw_4_never_opens():
    assert "wild-draw4" not in {new_game("classic", seed=s).view(0).top.name for s in range(300)}
    with pytest.raises(SetupError, match="goes back"):
        Position("classic", "wild-draw4", "blue-1", "blue-2")


@pytest.mark.parametrize(("target", "winners"), [(None, (0,)), (77, (0,)), (78, ())])
def test_c5_the_winner_scores_the_other_hands_and_the_first_to_the_target_wins(target, winners):
    p = Position("classic", "red-5", "red-1", "blue-7 blue-draw2", "wild-draw4", target=target)
    p.play(0, "play red-1")
    assert (p.game.scores, p.game.winners) == ((77, 0, 0), winners)
