"""Where each part of an observation lies, and moves as numbered actions.

Seats are counted from the observer's left.
"""

from __future__ import annotations

from collections import Counter
from typing import Final, final

from lastcard.engine.cards import COLORS, Card
from lastcard.engine.compiling import i64
from lastcard.engine.editions import Edition
from lastcard.engine.moves import CHALLENGE, DRAW, MOVES, PASS, Move, Verb, ways_to_choose

MOST_OWED: Final = 127
RECENT_MOVES_A_SEAT: Final = 8
_USUAL_MOST_COPIES: Final = 4
_MOST_DUDS: Final = 4
_NO_ACTION: Final = 255


@final
class Encoding:
    """With `known` an observation has one more part, and with `full` that and all the rest."""

    def __init__(
        self, edition: Edition, seats: int, known: bool = False, full: bool = False
    ) -> None:
        cards = tuple(sorted(set(edition.deck)))
        places = {card.place: number for number, card in enumerate(cards)}
        # As seat 0 would write them, so that a seat in a move is a number of places to the left.
        actions = _moves_of_seat_zero(edition, cards, seats)
        moves = [[_seen_from(seat, seats, move) for move in actions] for seat in range(seats)]
        layout: dict[str, slice] = {}
        highs: list[int] = []
        for name, (size, high) in _parts(edition, len(cards), seats, known, full).items():
            layout[name] = slice(len(highs), len(highs) + size)
            highs += [high] * size
        self.edition: Final = edition
        self.seats: Final[i64] = seats
        self.is_match: Final = edition.target is not None
        self.known: Final = known or full
        self.full: Final = full
        self.cards: Final = cards
        self.kinds: Final[i64] = len(cards)
        # By `Card.place`, where it stands among `cards`.
        self.places: Final = bytes([places.get(place, 0) for place in range(max(places) + 1)])
        self.layout: Final = layout
        self.starts: Final = Starts(layout)
        self.highs: Final = highs
        self.width: Final[i64] = len(highs)
        self.actions: Final = actions
        self.action_count: Final[i64] = len(actions)
        self.moves: Final = moves
        self.numbers: Final = [{move: n for n, move in enumerate(each)} for each in moves]
        # The same by seat and then `Move.index`, to spare the hashing.
        assert len(actions) <= _NO_ACTION
        self._numbers_at: Final = [
            bytes([each.get(move, _NO_ACTION) for move in MOVES]) for each in self.numbers
        ]
        # All but the counts of cards, which an `Observer` keeps from one view to the next.
        self.rewritten: Final = slice(layout["top"].start, None)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Encoding, (self.edition, self.seats, self.known, self.full)

    def check(self, action: int) -> None:
        if not 0 <= action < len(self.actions):
            raise ValueError(f"an action is from 0 to {len(self.actions) - 1}, not {action}")

    def write_mask(self, seat: i64, moves: tuple[Move, ...], out: bytearray, start: i64) -> None:
        """Into bytes that are all 0."""
        numbers = self._numbers_at[seat]
        for move in moves:
            number: i64 = numbers[move.index]
            if number != _NO_ACTION:
                out[start + number] = 1


@final
class Starts:
    """Where each part begins, in the form that compiled code reads fastest."""

    def __init__(self, layout: dict[str, slice]) -> None:
        start = Counter({name: part.start for name, part in layout.items()})
        self.hand: Final[i64] = start["hand"]
        self.fresh: Final[i64] = start["fresh"]
        self.discards: Final[i64] = start["discards"]
        self.top: Final[i64] = start["top"]
        self.color: Final[i64] = start["color"]
        self.counts: Final[i64] = start["counts"]
        self.turn: Final[i64] = start["turn"]
        self.draws_owed: Final[i64] = start["draws_owed"]
        self.owes_turn: Final[i64] = start["owes_turn"]
        self.drew_on: Final[i64] = start["drew_on"]
        self.clockwise: Final[i64] = start["clockwise"]
        self.supply: Final[i64] = start["supply"]
        self.duds: Final[i64] = start["duds"]
        self.known: Final[i64] = start["known"]
        self.challenge: Final[i64] = start["challenge"]
        self.contestable: Final[i64] = start["contestable"]
        self.draws_paid: Final[i64] = start["draws_paid"]
        self.until_fired: Final[i64] = start["until_fired"]
        self.reached: Final[i64] = start["reached"]
        self.drawing_to_match: Final[i64] = start["drawing_to_match"]
        self.caller: Final[i64] = start["caller"]
        self.recent_seat: Final[i64] = start["recent_seat"]
        self.recent_verb: Final[i64] = start["recent_verb"]
        self.recent_card: Final[i64] = start["recent_card"]
        self.recent_named: Final[i64] = start["recent_named"]
        self.recent_target: Final[i64] = start["recent_target"]
        self.recent_color: Final[i64] = start["recent_color"]
        self.recent_penalty: Final[i64] = start["recent_penalty"]
        self.recent_count: Final[i64] = start["recent_count"]


def _parts(
    edition: Edition, kinds: int, seats: int, known: bool, full: bool
) -> dict[str, tuple[int, int]]:
    """Each part's size and highest value, in order."""
    copies = max(_USUAL_MOST_COPIES, *Counter(edition.deck).values())
    parts = {
        "hand": (kinds, copies),
        "fresh": (kinds, copies),
        "discards": (kinds, copies),
        "top": (kinds, 1),
        "color": (len(COLORS), 1),
        "counts": (seats, len(edition.deck)),
        "turn": (seats, 1),
        "draws_owed": (seats, MOST_OWED),
        "owes_turn": (seats, 1),
        "drew_on": (seats * len(COLORS), 1),
        "scores": (seats, 1),
        "clockwise": (1, 1),
        "supply": (1, len(edition.deck)),
        "duds": (1, _MOST_DUDS),
    }
    if known or full:
        parts["known"] = ((seats - 1) * kinds, copies)
    if full:
        moves = RECENT_MOVES_A_SEAT * seats
        parts |= {
            "challenge": (len(COLORS), 1),
            "contestable": (1, 1),
            "draws_paid": (1, MOST_OWED),
            "until_fired": (seats, 1),
            "reached": (seats, 1),
            "drawing_to_match": (1, 1),
            "caller": (seats, 1),
            "recent_seat": (moves * seats, 1),
            "recent_verb": (moves * len(list(Verb)), 1),
            "recent_card": (moves * kinds, 1),
            "recent_named": (moves * len(COLORS), 1),
            "recent_target": (moves * seats, 1),
            "recent_color": (moves * len(COLORS), 1),
            "recent_penalty": (moves, 1),
            "recent_count": (moves, len(edition.deck)),
        }
    return parts


def _moves_of_seat_zero(edition: Edition, cards: tuple[Card, ...], seats: int) -> tuple[Move, ...]:
    ways = edition.powers.ways_to_play(seats)[0].by_card
    moves = [DRAW, PASS, CHALLENGE, *[move for card in cards for move in ways[card.index]]]
    if not edition.opens_on_number:
        asks = [edition.power(card).asks_seat for card in cards if card.color is None]
        moves += [move for asks_seat in asks for move in ways_to_choose(asks_seat, 0, seats)]
    return tuple(dict.fromkeys(moves))


def _seen_from(seat: int, seats: int, move: Move) -> Move:
    if move.target is None:
        return move
    return Move.parse(f"{move.text.rpartition(' ')[0]} {(seat + move.target) % seats}")
