"""A suggestion for a person: the judge's move at first sight, and one true reason for it."""

from dataclasses import dataclass

from lastcard.bots.beliefs import Beliefs, beliefs_of
from lastcard.bots.choices import no_choice
from lastcard.bots.dealer import Dealer
from lastcard.bots.judge import Judge
from lastcard.bots.tactics import CLOSE_TO_WINNING, outlook_of
from lastcard.engine.cards import COLOR_TRAITS, Card
from lastcard.engine.chance import Chance
from lastcard.engine.moves import CATCH, CHALLENGE, UNO, Move
from lastcard.engine.view import View

_PLENTY = 2
_SEEMS_SO = 0.8
_DEALS_FOR_A_BLUFF = 50
_LIKELY = 0.4


@dataclass(frozen=True)
class Hint:
    move: Move
    # The catalogue words it under `hint.` and this.
    reason: str


def hint(view: View) -> Hint:
    """A move for the seat whose turn it is; never a call or a catch."""
    if view.turn != view.seat:
        raise no_choice(view)
    moves = tuple(move for move in view.legal if move is not UNO and move is not CATCH)
    if len(moves) == 1:
        return Hint(moves[0], "only_move")
    # A table waits for it, so there are no playouts, and then the luck plays no part.
    move, beliefs = Judge(view, Chance(0)).best(), beliefs_of(view)
    if move is CHALLENGE and is_likely_bluff(view):
        return Hint(move, "likely_bluff")
    reason = None if move.card is None else why_play(view, move, move.card, beliefs)
    if reason is None and not _is_wild(move) and any(map(_is_wild, moves)):
        reason = "saves_wild"
    return Hint(move, reason or "best_odds")


def is_likely_bluff(view: View) -> bool:
    dealer, chance = Dealer(view), Chance(0)
    bluffs = sum(dealer.deal(chance).bluffed for _ in range(_DEALS_FOR_A_BLUFF))
    return bluffs >= _LIKELY * _DEALS_FOR_A_BLUFF


def _is_wild(move: Move) -> bool:
    return move.card is not None and move.card.color is None


def why_play(view: View, move: Move, card: Card, beliefs: Beliefs) -> str | None:
    outlook, color = outlook_of(view), move.traits & COLOR_TRAITS
    forecast = outlook.forecast(move, card)
    rest = list(view.hand)
    rest.remove(card)
    same_color = sum(bool(held.traits & color) for held in rest)
    shed = same_color if forecast.power.sheds else 0
    if shed == len(rest):
        return "goes_out"
    if shed:
        return "sheds_most"
    if view.debts:
        return "passes_it_on"
    if forecast.power.moves_hands:
        gains = view.counts[forecast.hand_for(view.seat)] < len(rest)
        # The hands are about to move, so nothing else said of them would hold.
        return "smaller_hand" if gains else "best_odds"
    stopped = forecast.debtors | forecast.losers
    victims = [seat for seat in range(len(view.counts)) if stopped >> seat & 1]
    # A Reverse stops nobody, but keeps the turn from the seat that would have had it.
    neighbor = (view.seat + view.direction) % len(view.counts)
    delayed = victims if neighbor == forecast.next_seat else [*victims, neighbor]
    if any(view.counts[seat] <= CLOSE_TO_WINNING for seat in delayed if seat != view.partner):
        return "slows_leader"
    if forecast.next_seat == view.partner:
        return None if forecast.contestable else "partner_next"
    following = forecast.next_seat
    if following == view.seat and not forecast.contestable:
        return "plays_again"
    may_lack = following != view.seat and not victims and not view.known_in(following).has(color)
    if may_lack and beliefs.chance_of_none(following, color) > _SEEMS_SO:
        return "they_lack_color"
    return "long_color" if same_color >= _PLENTY else None
