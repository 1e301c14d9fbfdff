"""The B lines of docs/rules.md."""

import pytest

from lastcard import Color, IllegalMoveError, events
from positions import Position, cards


def test_b1_a_card_matches_by_colour_number_or_symbol():
    on_number = Position("extreme", "red-5", "red-1 blue-5 blue-6 blue-skip", "green-1")
    assert on_number.playable(0) == {"red-1", "blue-5"}
    assert on_number.refusal(0, "play blue-6") == "no_match"
    on_skip = Position("extreme", "red-skip", "green-1", "blue-skip blue-reverse")
    assert on_skip.playable(1) == {"blue-skip"}


def test_b1_one_card_a_turn():
    p = Position("extreme", "red-5", "red-1 red-1 red-2", "green-1")
    p.play(0, "play red-1")
    assert p.refusal(0, "play red-1") == "not_your_turn"


def test_b2_whoever_can_play_must_and_a_wild_counts():
    assert Position("junior", "red-5", "red-1 blue-2", "green-1").refusal(0, "draw") == "must_play"
    assert Position("junior", "red-5", "wild blue-2", "green-1").refusal(0, "draw") == "must_play"


def test_b2_whoever_cannot_play_draws_once():
    p = Position("junior", "red-5", "blue-2", "green-1")
    assert p.legal(0) == {"draw"}
    p.draw(0, "blue-3")
    assert p.turn == 1


def test_b3_a_wild_names_any_colour_even_the_one_in_play():
    p = Position("junior", "red-5", "wild blue-2 blue-3", "red-1 blue-5")
    assert p.legal(0) == {f"play wild {color}" for color in Color}
    p.play(0, "play wild red")
    assert p.playable(1) == {"red-1"}
    assert p.refusal(1, "play blue-5") == "wrong_color"


def test_b3_the_named_colour_lasts_only_until_the_next_card():
    p = Position("junior", "red-5", "wild blue-2 blue-3", "wild green-1 green-2")
    p.play(0, "play wild green")
    p.play(1, "play wild blue")
    assert p.game.view(0).color is Color.BLUE
    assert p.game.view(0).top.color is None


def test_b4_skip_passes_over_the_next_player():
    p = Position("junior", "red-5", "red-skip red-1 red-2", "green-1", "green-2")
    assert events.Skipped(1) in p.play(0, "play red-skip")
    assert p.turn == 2


def test_b4_reverse_turns_play_round():
    p = Position("junior", "red-5", "red-reverse red-1 red-2", "green-1", "red-3 red-4 red-6")
    p.play(0, "play red-reverse")
    p.play(2, "play red-3")
    assert p.turn == 1


def test_b4_with_two_players_reverse_skips():
    p = Position("junior", "red-5", "red-reverse red-1 red-2", "green-1")
    p.play(0, "play red-reverse")
    assert p.turn == 0


def test_b5_a_penalty_cannot_be_answered_but_the_next_player_may_match_it():
    p = Position("extreme", "red-5", "red-hit2 red-1 red-2", "blue-hit2", "green-hit2 red-3 red-4")
    p.play(0, "play red-hit2")
    assert p.refusal(1, "play blue-hit2") == "owes_presses"
    p.duds(1, 2)
    p.play(2, "play green-hit2")
    assert p.owed() == [(0, 2)]


def test_b6_a_penalty_is_drawn_one_at_a_time_and_its_cards_wait():
    p = Position("junior", "red-5", "red-draw2 red-1 red-2", "green-1", "red-3")
    p.play(0, "play red-draw2")
    p.draw(1, "red-4")
    assert (p.legal(1), p.legal(2)) == ({"draw"}, set())
    p.draw(1, "red-6")
    assert (p.turn, p.legal(1)) == (2, set())


def test_b6_penalties_are_paid_in_the_order_that_they_arose():
    p = Position("junior", "red-5", "red-draw2 red-1", "green-1", "red-3")
    p.play(0, "play red-draw2")
    p.play(2, "catch")
    assert p.owed() == [(1, 2), (0, 2)]
    assert p.refusal(0, "draw") == "not_your_turn"


def test_b7_a_call_ends_the_chance_to_catch():
    p = Position("junior", "red-5", "red-1 red-2", "green-3", "green-2")
    p.play(0, "play red-1")
    assert (p.legal(0), p.legal(2)) == ({"uno"}, {"catch"})
    p.play(0, "uno")
    assert p.refusal(2, "catch") == "nobody_to_catch"


def test_b7_being_caught_costs_two_draws_and_no_turn():
    p = Position("junior", "red-5", "red-skip red-2", "green-3")
    p.play(0, "play red-skip")
    p.play(1, "catch")
    assert p.refusal(0, "uno") == "nothing_to_call"
    p.draw(0, "blue-1")
    p.draw(0, "blue-2")
    assert p.legal(0) == {"play red-2"}


@pytest.mark.parametrize("next_hand", ["red-3 red-4 red-6", "green-3"])
def test_b7_the_next_turn_ends_the_chance_to_catch(next_hand):
    p = Position("junior", "red-5", "red-1 red-2", next_hand, "green-2")
    p.play(0, "play red-1")
    p.play(1, p.game.legal_moves(1)[0])
    assert p.refusal(2, "catch") == "nobody_to_catch"


def test_b7_penalty_draws_leave_the_chance_open():
    p = Position("junior", "red-5", "red-draw1 red-2", "green-3", "green-2")
    p.play(0, "play red-draw1")
    p.draw(1, "blue-1")
    assert "catch" in p.legal(1)


def test_b7_an_early_call_costs_nothing_and_the_proper_one_still_counts():
    p = Position("junior", "red-5", "red-1 red-2", "green-3")
    assert p.refusal(0, "uno") == "nothing_to_call"
    p.play(0, "play red-1")
    assert p.play(0, "uno") == [events.Called(0)]


def test_b8_the_discards_become_the_supply_in_the_middle_of_a_launch():
    p = Position("extreme", "red-5", "red-1 red-2 red-3", "green-3")
    p.state.supply = cards("blue-7")
    p.play(0, "play red-1")
    with pytest.raises(IllegalMoveError, match="not_in_supply"):
        p.draw(1, "red-5 blue-7")
    assert events.Reshuffled(1) in p.draw(1, "blue-7 red-5")
    assert p.game.view(1).discards == tuple(cards("red-1"))


def test_b8_with_nothing_left_a_draw_gives_nothing_and_play_goes_on():
    p = Position("junior", "red-5", "blue-1", "red-3")
    p.state.supply = []
    assert p.play(0, "draw") == [events.Drew(0, 0, 0)]
    assert p.turn == 1


@pytest.mark.parametrize("last", ["red-1", "red-skip", "red-reverse", "wild blue"])
def test_b9_any_card_may_be_the_last(last):
    p = Position("extreme", "red-5", last.split()[0], "green-3")
    p.play(0, f"play {last}")
    assert p.game.winners == (0,)
    assert p.refusal(1, "draw") == "round_over"
