"""What each legal move is worth: from a view, or from what a player at a real table can see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, SupportsIndex

from lastcard.bots.choices import no_choice
from lastcard.bots.judge import Estimate, Judge
from lastcard.bots.roster import checked_budget
from lastcard.engine.cards import Card
from lastcard.engine.chance import quick_chance_from
from lastcard.engine.described import Cards, described_view
from lastcard.engine.errors import quoted
from lastcard.engine.moves import Move
from lastcard.engine.view import View
from lastcard.review.reasons import Reason, reason_for
from lastcard.text.wording import Wording


@dataclass(frozen=True)
class Advice:
    """A move, its `Estimate`'s three figures, and what can be said for it, in English."""

    move: Move
    chance: float
    error: float
    round_chance: float
    reason: str | None


def evaluate(
    view: View, *, seed: SupportsIndex | None = None, budget: SupportsIndex = 200
) -> dict[Move, Estimate]:
    """Each legal move's chance of winning the game, which in a match is the match.

    `budget` is the number of playouts for each move. The moves are in the order of `view.legal`.
    """
    if not isinstance(view, View):
        raise TypeError(f"evaluate takes a View, as from game.view(seat), not {quoted(view)}")
    playouts, chance = checked_budget(budget), quick_chance_from(seed)
    if not view.legal:
        raise no_choice(view)
    judge = Judge(view, chance)
    judge.play_out(view.legal, playouts)
    return {move: judge.estimate(move) for move in view.legal}


def advise(
    game: str,
    hand: Cards,
    top: Card | str,
    others: Iterable[SupportsIndex] | Mapping[str, SupportsIndex],
    *,
    seed: SupportsIndex | None = 0,
    budget: SupportsIndex = 200,
    **more: Any,
) -> list[Advice]:
    """Your moves, best first. You are seat 0, and `others` has the counts clockwise from you.

    `more` takes `color`, `direction`, `scores`, `played`, `drawn`, `owed`, `color_before`, `duds`
    and the options of `new_game`. A position that can't arise raises `SetupError`.
    """
    counts = others.values() if isinstance(others, Mapping) else others
    view = described_view(game, hand, top, counts, **more)
    unnamed = [f"Player {seat + 1}" for seat in range(1, len(view.scores))]
    names = ["You", *map(str, others if isinstance(others, Mapping) else unnamed)]
    estimates = evaluate(view, seed=seed, budget=budget)
    moves = sorted(estimates, key=lambda move: -estimates[move].chance)
    advice = []
    for place, move in enumerate(moves):
        # A move is set against those that it beats, and the last against the best.
        rivals = moves[place + 1 :] or moves[:1]
        # Any play has the same to be said for it against drawing.
        rivals = [rival for rival in rivals if rival.card] or rivals
        reason = next(filter(None, (reason_for(view, move, rival) for rival in rivals)), None)
        if place == 0 and reason is None:
            reason = Reason("best_odds" if len(moves) > 1 else "only_move")
        words = reason.in_english(Wording(view.edition, names)) if reason else None
        each = estimates[move]
        advice.append(Advice(move, each.chance, each.error, each.round_chance, words))
    return advice
