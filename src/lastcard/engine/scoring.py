"""Points for a round, and the end of a match."""

from lastcard.engine.cards import Card
from lastcard.engine.editions import Edition, Scoring


def hand_worth(edition: Edition, hand: list[Card]) -> int:
    worth = 0
    if edition.scoring is not Scoring.NONE:
        for card in hand:
            worth += card.points
    return worth


def round_points(edition: Edition, worth: list[int], winner: int) -> list[int]:
    if edition.scoring is Scoring.WINNER_TAKES:
        return [sum(worth) if seat == winner else 0 for seat in range(len(worth))]
    return worth


def game_winners(edition: Edition, scores: tuple[int, ...], round_winner: int) -> tuple[int, ...]:
    """Who has won the game after a round, or nobody if it goes on."""
    if edition.target is not None and max(scores) < edition.target:
        return ()
    if edition.target is None or edition.scoring is Scoring.WINNER_TAKES:
        return (round_winner,)
    lowest = min(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == lowest)
