"""A hint is a legal turn move, with a reason that has words and is true of the position."""

import pytest

from lastcard import IllegalMoveError, Move, new_bot, sample_game
from lastcard.bots.beliefs import beliefs_of
from lastcard.bots.hints import hint, why_play
from lastcard.bots.tactics import outlook_of
from lastcard.engine.events import Skipped
from lastcard.text.catalogue import english
from positions import Position, any_game, next_to_play, wander

SAMPLES = 30
REASONS = """only_move goes_out sheds_most slows_leader plays_again passes_it_on smaller_hand
partner_next long_color saves_wild they_lack_color likely_bluff best_odds""".split()  # noqa: SIM905


def turn_moves(view):
    return [move for move in view.legal if move.text not in ("uno", "catch")]


def share_holding(color, seat, view):
    """Of some deals that fit the view, the share in which the seat has this colour."""
    hands = [sample_game(view, seed=seed).hands[seat] for seed in range(SAMPLES)]
    return sum(any(card.color is color for card in hand) for hand in hands) / SAMPLES


def is_stopped(seat, after, events):
    view = after.view(seat)
    skipped = any(isinstance(event, Skipped) and event.seat == seat for event in events)
    return skipped or view.owes_turn[seat] or any(debt.seat == seat for debt in view.debts)


def bears_out(reason, game, move):
    view, after = game.view(game.turn), game.copy()
    events = after.play(view.seat, move)
    hand, others = after.hands[view.seat], set(range(len(game.players))) - {view.seat, view.partner}
    color = after.view(0).color
    match reason:
        case "only_move":
            return turn_moves(view) == [move]
        case "goes_out":
            return not hand
        case "sheds_most":
            return len(after.view(0).discards) > len(view.discards) + 1
        case "slows_leader":
            neighbor = (view.seat + view.direction) % len(view.counts)
            slowed = {seat for seat in others if is_stopped(seat, after, events)}
            slowed |= {neighbor} & set(others) - {next_to_play(after)}
            return any(view.counts[seat] <= 2 for seat in slowed)
        case "plays_again":
            return next_to_play(after) == view.seat
        case "passes_it_on":
            return view.debts and after.view(0).debts[-1].seat != view.seat
        case "smaller_hand":
            return hand in game.hands and len(hand) < len(view.hand) - 1
        case "partner_next":
            return next_to_play(after) == view.partner
        case "long_color":
            return sum(card.color is color for card in hand) >= 2
        case "saves_wild":
            playable = {each.card for each in view.legal if each.card and not each.card.color}
            return any(hand.count(card) >= view.hand.count(card) for card in playable)
        case "they_lack_color":
            return after.turn in others and share_holding(color, after.turn, view) < 0.5
        case "likely_bluff":
            if move.text != "challenge":
                return False
            accused = view.last_play()
            return share_holding(accused.color, accused.seat, view) > 0.4
        case "best_odds":
            if view.caller == view.seat:
                game = game.copy()
                game.play(view.seat, "uno")
            best = new_bot("expert", budget=0).choose(game.view(view.seat))
            return len(turn_moves(view)) > 1 and best is move
    raise AssertionError(f"nothing checks the reason {reason}")


def test_every_reason_is_given_and_is_true_when_it_is():
    given = set()
    for seed in range(70):
        game = any_game(seed)
        for step, _ in enumerate(wander(game, seed, 90)):
            if not (game.round_over or step % 2):
                advice = hint(view := game.view(game.turn))
                assert advice.move in turn_moves(view)
                assert bears_out(advice.reason, game, advice.move), (seed, step, advice)
                assert f"hint.{advice.reason}" in english()
                given.add(advice.reason)
    assert given == set(REASONS)


def test_only_a_true_reason_passes_the_check_and_an_unknown_one_is_an_error():
    many = "green-1 green-2 green-3 green-4 green-6 green-7 green-8"
    game = Position("classic", "red-5", "red-1 wild blue-2", many).game
    move = Move.parse("play wild yellow")
    assert not any(bears_out(reason, game, move) for reason in REASONS)
    with pytest.raises(AssertionError, match="nothing checks"):
        bears_out("feels_right", game, move)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMoveError, match="not_your_turn"):
        hint(Position("junior", "red-5", "red-1", "red-2").game.view(1))


def test_a_penalty_slows_a_leader_who_keeps_their_turn():
    hands = "extreme-hit blue-1 blue-2", "green-1", "green-2 green-3 green-4"
    view = Position("extreme", "red-5", *hands, light_hit=True).game.view(0)
    move = next(move for move in view.legal if move.target == 1)
    assert outlook_of(view).forecast(move, move.card).next_seat == 1
    assert why_play(view, move, move.card, beliefs_of(view)) == "slows_leader"
