"""What one move has over another: the truest thing that sets them apart, and its particulars."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from lastcard.bots.beliefs import beliefs_of
from lastcard.bots.dealer import Dealer
from lastcard.bots.hints import is_likely_bluff, why_play
from lastcard.bots.judge import Judge
from lastcard.bots.tactics import CLOSE_TO_WINNING, fewest_cards, outlook_of
from lastcard.engine.cards import COLOR_TRAITS, WILD_TRAITS, Card, color_trait
from lastcard.engine.chance import Chance
from lastcard.engine.legal import matching_traits
from lastcard.engine.moves import CHALLENGE, DRAW, Move
from lastcard.engine.view import View
from lastcard.text.wording import Wording

_POINTS_THAT_MATTER = 10
_DEALS = 50
_LESS_LIKELY = 0.15


class Details(TypedDict):
    cards: NotRequired[list[str]]
    seat: NotRequired[int]
    # What the hand counts after the better move, and after the other.
    fewer: NotRequired[int]
    more: NotRequired[int]


@dataclass(frozen=True)
class Reason:
    """The catalogue words it under `hint.` and its `name`."""

    name: str
    cards: tuple[Card, ...] = ()
    seat: int | None = None
    points: tuple[int, int] | None = None

    def details(self) -> Details:
        details: Details = {"cards": [card.name for card in self.cards]} if self.cards else {}
        if self.seat is not None:
            details["seat"] = self.seat
        if self.points is not None:
            details["fewer"], details["more"] = self.points
        return details

    def in_english(self, wording: Wording) -> str:
        return wording.sentence(f"hint.{self.name}", self.details())


def reason_for(view: View, move: Move | None, other: Move | None) -> Reason | None:
    """A bluff is always called one, whatever else can be said for it."""
    if move is not None and (run := Judge(view, Chance(0)).winning_run(move)):
        cards = tuple(play.card for play in run if play.card)
        return Reason("wins_run", cards) if len(cards) > 1 else Reason("goes_out")
    if _is_bluff(view, move):
        return Reason("is_bluff")
    if move is CHALLENGE:
        return Reason("likely_bluff") if is_likely_bluff(view) else None
    kinds = (_known_card, _fewer_points, _as_a_hint, _fewer_cards, _colors, _kept, _hard_to_follow)
    return next(filter(None, (kind(view, move, other) for kind in kinds)), None)


def _is_bluff(view: View, move: Move | None) -> bool:
    if move is None or move.card is None or view.debts:
        return False
    return view.edition.power(move.card).may_be_bluff and view.held.has(color_trait(view.color))


def _known_card(view: View, move: Move | None, other: Move | None) -> Reason | None:
    """The other move lets the next player use a card that was seen, and this one doesn't."""
    if other is None or other.card is None:
        return None
    seat, cards = _known_answers(view, other)
    if cards and seat != view.partner and not _known_answers(view, move)[1]:
        return Reason("known_card", cards, seat)
    return None


def _known_answers(view: View, move: Move | None) -> tuple[int, tuple[Card, ...]]:
    """The seat that plays next, and those of its known cards that will fit."""
    if move is None or move.card is None:
        seat = (view.seat + view.direction) % len(view.scores)
        traits = matching_traits(view.top, view.color)
    elif _moves_hands(view, move):
        return view.seat, ()
    else:
        seat = outlook_of(view).forecast(move, move.card).next_seat
        traits = matching_traits(move.card, move.color)
    return seat, tuple(dict.fromkeys(view.known_in(seat).cards(traits)))


def _fewer_points(view: View, move: Move | None, other: Move | None) -> Reason | None:
    """In a match, with someone about to go out."""
    if not view.edition.target or fewest_cards(view) > CLOSE_TO_WINNING:
        return None
    if _moves_hands(view, move, other) or other is DRAW:
        return None
    if _as_a_hint(view, move, other) == Reason("slows_leader"):
        return None
    fewer, more = (sum(card.points for card in _left(view, each)) for each in (move, other))
    matters = more - fewer >= _POINTS_THAT_MATTER
    return Reason("fewer_points", points=(fewer, more)) if matters else None


def _as_a_hint(view: View, move: Move | None, other: Move | None) -> Reason | None:
    """What a hint would say for it, if it wouldn't say the same for the other."""
    if _is_bluff(view, other) and move is not None and move.card is not None:
        return Reason("no_bluff")
    beliefs = beliefs_of(view)
    own, others = (
        why_play(view, each, each.card, beliefs) if each and each.card else None
        for each in (move, other)
    )
    if move is None or own is None or own in (others, "best_odds", "long_color"):
        return None
    same_color = other is not None and move.traits & other.traits & COLOR_TRAITS
    return None if own == "they_lack_color" and same_color else Reason(own)


def _fewer_cards(view: View, move: Move | None, other: Move | None) -> Reason | None:
    if move is None or other is None or move.target is None or other.target is None:
        return None
    if move.target != view.partner and view.count_of(move.target) < view.count_of(other.target):
        return Reason("fewer_cards", seat=move.target)
    return None


def _colors(view: View, move: Move | None, other: Move | None) -> Reason | None:
    """Between two plays, or two colours, of which neither gives up a card worth keeping."""
    if move is None or other is None or not (move.traits and other.traits):
        return None
    if _moves_hands(view, move, other) or _kept(view, move, other):
        return None
    left, others_left = _left(view, move), _left(view, other)
    followers = [card for card in left if card.traits & move.traits & COLOR_TRAITS]
    if len(followers) > sum(bool(c.traits & other.traits & COLOR_TRAITS) for c in others_left):
        return Reason("follows_with", tuple(dict.fromkeys(followers))[:3])
    colors, other_colors = ({card.color for card in each} for each in (left, others_left))
    return Reason("more_colors") if len(colors) > len(other_colors) else None


def _kept(view: View, move: Move | None, other: Move | None) -> Reason | None:
    if other is None or other.card is None:
        return Reason("plays_a_card") if move and move.card else None
    # A card kept in a hand that is given away is not kept.
    if _moves_hands(view, move):
        return None
    played = move.card if move else None
    if other.card.color is None and (played is None or played.color is not None):
        return Reason("saves_wild")
    is_special = not view.edition.power(other.card).plain
    if played is None or (is_special and played.color and played.symbol != other.card.symbol):
        return Reason("saves_card", (other.card,))
    return None


def _hard_to_follow(view: View, move: Move | None, other: Move | None) -> Reason | None:
    """By deals of the hidden cards, which allow for how each player has been playing."""
    if move is None or other is None or move.card is None or other.card is None:
        return None
    seat = outlook_of(view).forecast(move, move.card).next_seat
    if seat in (view.seat, view.partner) or _moves_hands(view, move, other):
        return None
    dealer, chance = Dealer(view), Chance(0)
    hands = [dealer.deal(chance).hands[seat] for _ in range(_DEALS)]
    own, others = (
        sum(hand.has(each.traits & ~WILD_TRAITS) for hand in hands) for each in (move, other)
    )
    return Reason("hard_to_follow", seat=seat) if others - own >= _DEALS * _LESS_LIKELY else None


def _moves_hands(view: View, *moves: Move | None) -> bool:
    return any(view.edition.power(move.card).moves_hands for move in moves if move and move.card)


def _left(view: View, move: Move | None) -> list[Card]:
    """The hand after a move that moves no hands, before any draw."""
    if move is None or move.card is None:
        return list(view.hand)
    shed = view.edition.power(move.card).sheds
    return [c for c in view.held.minus(move.card).cards() if not shed or c.color != move.card.color]
