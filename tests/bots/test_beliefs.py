"""What a bot works out from the public history."""

from collections import Counter

from lastcard import Card, Color
from lastcard.bots.clues import traits_lacked
from lastcard.bots.dealer import Dealer
from lastcard.engine.cards import color_trait
from lastcard.engine.chance import Chance
from lastcard.engine.legal import legal_moves
from positions import Position, any_game, wander


def guessed_hands(p, seat, of):
    dealer, chance = Dealer(p.game.view(seat)), Chance(1)
    return [dealer.deal(chance).hands[of] for _ in range(300)]


def fits(card, top):
    top = Card.parse(top)
    return card.color in (None, top.color) or card.symbol == top.symbol


def test_with_no_clue_any_unseen_card_may_be_held():
    p = Position("extreme", "red-5", "blue-1 blue-2", "green-1 green-2")
    assert any(fits(card, "red-5") for hand in guessed_hands(p, 1, of=0) for card in hand)


def test_someone_who_draws_holds_nothing_playable():
    p = Position("extreme", "red-5", "blue-1 blue-2", "green-1 green-2")
    p.draw(0)
    assert not any(fits(card, "red-5") for hand in guessed_hands(p, 1, of=0) for card in hand)


def test_the_cards_that_they_were_then_launched_may_be_anything():
    p = Position("extreme", "red-5", "blue-1 blue-2", "green-1 green-2")
    p.draw(0, "blue-7")
    p.play(0, "pass")
    assert {sum(fits(c, "red-5") for c in hand) for hand in guessed_hands(p, 1, of=0)} == {0, 1}


def test_in_junior_a_drawn_card_that_was_kept_is_not_playable_either():
    p = Position("junior", "red-5", "blue-1 blue-2", "green-1 green-2")
    p.draw(0, "blue-7")
    assert not any(fits(card, "red-5") for hand in guessed_hands(p, 1, of=0) for card in hand)


def test_a_draw_by_choice_gives_nothing_away():
    p = Position("extreme", "red-5", "blue-1 blue-2", "green-1 green-2", draw_by_choice=True)
    p.draw(0)
    assert traits_lacked(p.game.view(1))[0] == [0, 0]


def test_the_dealer_leans_against_a_colour_that_was_drawn_on_and_towards_one_that_was_named():
    def reds(p):
        hands = guessed_hands(p, 1, of=0)
        return sum(card.color is Color.RED for hand in hands for card in hand) / len(hands)

    drew = Position("classic", "red-5", "blue-1 blue-2", "green-1 green-2")
    drew.draw(0, "blue-7")
    drew.play(0, "pass")
    named = Position("classic", "green-5", "wild blue-1 blue-2 blue-3", "green-1 green-2")
    named.play(0, "play wild red")
    # By counting alone, three cards would include 0.7 red ones.
    assert 0 < reds(drew) < 0.3
    assert reds(named) > 1.0


def test_someone_who_plays_a_wild_in_extreme_lacks_the_colour():
    for any_time in (False, True):
        p = Position("extreme", "red-5", "wild blue-1 blue-2", "green-1", wild_any_time=any_time)
        p.play(0, "play wild green")
        lacked = traits_lacked(p.game.view(1))[0]
        assert lacked == [0 if any_time else color_trait(Color.RED)] * 2
        reds = sum(card.color is Color.RED for hand in guessed_hands(p, 1, of=0) for card in hand)
        assert reds > 10 if any_time else reds == 0


def test_clues_follow_a_hand_that_is_swapped():
    p = Position("extreme", "red-5", "blue-1 blue-2", "red-7 red-1 red-2", "red-3", seven_zero=True)
    p.draw(0)
    p.play(1, "play red-7 0")
    assert not any(fits(card, "red-5") for hand in guessed_hands(p, 2, of=1) for card in hand)


def test_the_clues_are_always_true_of_the_real_hands():
    clues = 0
    for seed in range(80):
        game = any_game(seed)
        for step, _ in enumerate(wander(game, seed, 150)):
            if step % 2 or game.round_over:
                continue
            for hand, lacked in zip(game.hands, traits_lacked(game.view(0)), strict=True):
                assert len(lacked) == len(hand)
                # An older card has all the clues of a newer, so counting finds a match for each.
                for older, traits in enumerate(lacked):
                    assert not traits or sum(not card.traits & traits for card in hand) > older
                    clues += traits != 0
    assert clues > 10_000


def test_a_guess_is_a_whole_round_that_looks_the_same_to_the_seat():
    for seed in range(60):
        game = any_game(seed)
        list(wander(game, seed, seed))
        if game.round_over:
            continue
        view = game.view(game.turn)
        guess = Dealer(view).deal(Chance(seed))
        assert Counter(sum(map(list, guess.hands), guess.supply + guess.discards)) == Counter(
            game.edition.deck
        )
        assert legal_moves(guess, view.seat) == view.legal
        game._round = guess
        assert game.view(view.seat) == view
