"""`lastcard.advise` and `lastcard advise`."""

import json

import pytest

import lastcard as library
from commands import lastcard
from lastcard import SetupError, advise
from lastcard.terminal.card_parser import card_list

POSITION = {"game": "classic", "hand": "red-1 blue-2", "top": "red-5", "others": [3], "budget": 0}


def moves(**changes):
    return [each.move.text for each in advise(**POSITION | changes)]


def test_a_forced_win_comes_first_with_its_cards():
    best, *rest = advise("classic", ["red-1", "red-skip"], "red-5", [2], budget=8)
    assert (best.move.text, best.chance) == ("play red-skip", 1)
    assert best.reason == "It goes out for certain: red Skip and red 1, in that order."
    assert {each.move.text for each in rest} == {"play red-1", "draw"}
    assert 1 > rest[0].chance >= rest[1].chance


@pytest.mark.parametrize("game", ["junior", "extreme", "classic"])
def test_a_real_position_gets_the_games_own_moves_and_first_opinion(game):
    view = library.new_game(game, 3, seed=2, starter=0).view(0)
    assert view.legal
    ranked = advise(game, view.hand, view.top, view.counts[1:], budget=0)
    wanted = library.evaluate(view, budget=0)
    assert {each.move: each.chance for each in ranked} == {m: e.chance for m, e in wanted.items()}


def test_the_score_and_the_direction_change_the_advice():
    late = {"hand": "red-3 green-2 wild", "others": [1], "target": 500}
    behind, ahead = (advise(**POSITION | late | {"scores": s})[0] for s in ([0, 451], [451, 0]))
    assert behind.chance + 0.2 < behind.round_chance + 0.2 < ahead.chance
    table = {"hand": "red-draw2 red-1 blue-2 blue-3", "others": [1, 9, 9]}
    chances = [
        {each.move.text: each.chance for each in advise(**POSITION | table, direction=way)}
        for way in (1, -1)
    ]
    gains = [each["play red-draw2"] - each["play red-1"] for each in chances]
    assert gains[0] > gains[1]


def test_a_drawn_card_and_a_penalty_leave_their_own_choices():
    assert set(moves(hand="red-1 red-2", drawn="red-2")) == {"play red-2", "pass"}
    hit = {"top": "wild-draw4", "color": "red", "owed": 4, "color_before": "B"}
    assert set(moves(**hit)) == {"draw", "challenge"}
    stacked = {"hand": "blue-draw2 red-1", "top": "red-draw2", "owed": 4, "stacking": True}
    assert set(moves(**stacked)) == {"draw", "play blue-draw2"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": "red-5 red-5"}, "of red-5, this game's deck has only 2, and you name 3"),
        ({"played": "red-1 red-1"}, "of red-1, this game's deck has only 2"),
        ({"hand": "red-hit2"}, "of red-hit2, this game's deck has none"),
        ({"game": "junior", "hand": "wild"}, "of wild, the beginner level's deck has none"),
        ({"hand": ""}, "everyone must hold a card"),
        ({"others": [3, 0]}, "everyone must hold a card"),
        ({"others": []}, "for 2 to 10 players, not 1"),
        ({"others": 3}, "others must be a list"),
        ({"others": [60, 60]}, "can't hold 120 cards: only 105 are left"),
        ({"top": "wild"}, "the colour that was named, as --color"),
        ({"color_before": "pink"}, "there is no colour"),
        ({"color": "blue"}, "the colour can't be blue"),
        ({"color": "pink"}, "no colour 'pink'"),
        ({"direction": 0}, "direction must be 1 or -1"),
        ({"duds": 1}, "duds must be 0"),
        ({"scores": [1, 2]}, "give its target too"),
        ({"scores": [1], "target": 500}, "2 players have 2 scores"),
        ({"scores": [1, 500], "target": 500}, "a score is from 0 to 499"),
        ({"scores": [1, 2, 3, 4], "target": 9, "teams": True, "others": [1] * 3}, "share one"),
        ({"teams": True}, "teams need an even number"),
        ({"drawn": "red-2"}, "must have the cards just drawn"),
        ({"drawn": "red-1 red-2", "hand": "red-1 red-2 red-3"}, "a draw gives one card"),
        ({"game": "junior", "drawn": "blue-2"}, "ended your turn"),
        ({"owed": 2}, "nothing to answer or challenge"),
        ({"top": "wild-draw4", "color": "red", "owed": 3}, "owe 4, not 3"),
        ({"top": "wild-draw4", "color": "red", "owed": 4}, "the colour before"),
        ({"budget": -1}, "budget"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(changes, cause):
    with pytest.raises(SetupError, match=cause):
        moves(**changes)


def test_the_command_takes_cards_as_they_are_typed_at_the_prompt():
    asked = ["advise", "classic", "--hand", "r8, +4", "--top", "wild red", "--others", "Bo: 2 5"]
    told = lastcard(*asked, "--budget", 0, PYTHONIOENCODING="ascii").stdout
    assert "Your hand: o red 8, " in told
    assert "play o red 8" in told
    assert "It is a bluff" in told
    ranked = json.loads(lastcard(*asked, "--budget", 0, "--json").stdout)
    assert len(ranked) == 6
    assert set(ranked[0]) == {"move", "chance", "error", "round_chance", "reason"}


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("r5 B2 wild", "red-5 blue-2 wild"),
        ("wild red 5 2 blue", "wild red-5 blue-2"),
        ("Red Five; green plus two and wild draw four", "red-5 green-draw2 wild-draw4"),
        ("wild +4, wild, +4,", "wild-draw4 wild wild-draw4"),
        ("red hit 2 blue discard all", "red-hit2 blue-discard-all"),
    ],
)
def test_a_hand_is_read_as_people_type_it(typed, cards):
    assert [card.name for card in card_list(typed)] == cards.split()


@pytest.mark.parametrize(
    ("hand", "others", "cause"),
    [
        ("r5 wild draw 4", "3", "can be read in two ways; put commas"),
        ("red 5 blue", "3", "no card called 'red 5 blue'"),
        ("5", "3", "'5' needs a colour"),
        ("wild red", "3", "has no colour until it is played"),
        ("r1", "three", "--others takes whole numbers"),
        ("r1", "Bo=1 Bo 2", "'Bo' twice"),
    ],
)
def test_the_command_names_what_it_cannot_read(hand, others, cause):
    done = lastcard("advise", "classic", "--hand", hand, "--top", "r7", "--others", others)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_reverse_that_keeps_the_turn_from_a_last_card_says_so_and_not_what_it_counts():
    hand, more = ["red-reverse", "red-1", "blue-2", "green-4"], {"target": 500, "budget": 0}
    advice = advise("classic", hand, "red-7", [1, 6, 6], **more)
    assert advice[0].move.text == "play red-reverse"
    assert advice[0].reason == "It slows down a player who is close to winning."


def test_one_play_is_not_preferred_to_another_for_getting_rid_of_a_card():
    advice = advise("classic", ["red-5", "blue-2", "wild"], "red-7", [3, 1])
    plays = [each.reason for each in advice if each.move.card]
    assert "It gets rid of a card." not in plays[:-1]
