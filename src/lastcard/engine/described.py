"""A position as one player at a real table describes it, checked and made into a view."""

from collections import Counter
from collections.abc import Iterable
from typing import SupportsIndex

from lastcard.engine.cards import COLORS, Card, Color
from lastcard.engine.chance import Chance, whole_number
from lastcard.engine.debts import Debt
from lastcard.engine.editions import AfterDraw, Edition
from lastcard.engine.errors import SetupError, quoted
from lastcard.engine.hands import hand_of
from lastcard.engine.history import Action, History
from lastcard.engine.launcher import MOST_DUDS
from lastcard.engine.legal import turn_moves
from lastcard.engine.moves import Move
from lastcard.engine.options import check_seats, edition_of, with_presets_written_out
from lastcard.engine.round import Round
from lastcard.engine.view import View, view_of

Cards = str | Iterable[Card | str]


def described_view(
    game: str,
    hand: Cards,
    top: Card | str,
    others: Iterable[SupportsIndex],
    *,
    color: Color | str | None = None,
    direction: SupportsIndex = 1,
    scores: Iterable[SupportsIndex] | None = None,
    played: Cards = (),
    drawn: Cards = (),
    owed: SupportsIndex = 0,
    color_before: Color | str | None = None,
    duds: SupportsIndex = 0,
    **options: object,
) -> View:
    """That of seat 0, on its turn. A position that can't arise raises `SetupError`."""
    edition = edition_of(game, with_presets_written_out(game, options))
    counts = _numbers(others, "others")
    check_seats(edition, len(counts) + 1)
    state = _dealt(edition, _cards(hand), [*_cards(played), _card(top)], counts)
    state.color = _color_in_play(state.top, color)
    state.direction = _one_of(direction, "direction", (1, -1))
    state.duds = _one_of(duds, "duds", range(MOST_DUDS + 1 if edition.launcher else 1))
    state.fresh = _just_drawn(state, _cards(drawn))
    history = _penalty(state, whole_number(owed, "number owed"), color_before)
    totals = _scores(edition, state.seats, scores)
    return view_of(state, 0, turn_moves(state, 0), totals, History(history), False)


def _card(card: Card | str) -> Card:
    return card if isinstance(card, Card) else Card.parse(card)


def _cards(cards: Cards) -> list[Card]:
    return list(map(_card, cards.replace(",", " ").split() if isinstance(cards, str) else cards))


def _numbers(values: Iterable[SupportsIndex], name: str) -> list[int]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise SetupError(f"{name} must be a list of whole numbers, not {quoted(values)}")
    return [whole_number(value, f"number in {name}") for value in values]


def _one_of(value: SupportsIndex, name: str, choices: range | tuple[int, ...]) -> int:
    if (number := whole_number(value, name)) not in choices:
        raise SetupError(f"{name} must be {' or '.join(map(str, choices))} here, not {number}")
    return number


def _dealt(edition: Edition, hand: list[Card], discards: list[Card], counts: list[int]) -> Round:
    """The other hands hold any cards, since only a view of it is used."""
    deck = Counter(edition.deck)
    for card, copies in Counter(hand + discards).items():
        if copies > deck[card]:
            has = f"only {deck[card]}, and you name {copies}" if deck[card] else "none"
            level = edition.written_options().get("level")
            whose = f"the {level} level's" if level else "this game's"
            raise SetupError(f"of {card.name}, {whose} deck has {has}")
    if not hand or min(counts) < 1:
        raise SetupError("everyone must hold a card: when someone has none, the round is over")
    supply = list((deck - Counter(hand + discards)).elements())
    if sum(counts) > len(supply):
        raise SetupError(f"the others can't hold {sum(counts)} cards: only {len(supply)} are left")
    hands = [hand_of(hand), *(hand_of([supply.pop() for _ in range(count)]) for count in counts)]
    state = Round(None, edition, hands, supply, discards, Chance(0))
    state.top = discards[-1]
    return state


def _color(color: Color | str) -> Color:
    for each in COLORS:
        if str(color).strip().lower() in (each, each[0]):
            return each
    raise SetupError(f"there is no colour {quoted(color)}; they are {', '.join(COLORS)}")


def _color_in_play(top: Card, named: Color | str | None) -> Color:
    color = top.color if named is None else _color(named)
    if color is None:
        raise SetupError(
            f"the top card is {top.name}, so give the colour that was named, as --color or color="
        )
    if top.color not in (None, color):
        raise SetupError(f"the top card is {top.name}, so the colour can't be {color}")
    return color


def _just_drawn(state: Round, drawn: list[Card]) -> tuple[Card, ...]:
    edition, held = state.edition, Counter(state.hands[0].cards())
    if not drawn:
        return ()
    if not Counter(drawn) < held:
        raise SetupError("the hand must have the cards just drawn, and those held before them")
    if edition.launcher is None and len(drawn) > 1:
        raise SetupError("a draw gives one card, and only the last one drawn may be played")
    state.fresh = tuple(drawn)
    if edition.after_draw is AfterDraw.TURN_ENDS or not turn_moves(state, 0):
        raise SetupError("that draw ended your turn, so there is nothing to choose")
    return state.fresh


def _penalty(state: Round, owed: int, color_before: Color | str | None) -> list[Action]:
    """Make seat 0 owe the top card's draws, and return the play that a challenge is about."""
    top, power = state.top, state.powers[state.top.index]
    color = None if color_before is None else _color(color_before)
    if not owed:
        return []
    if state.fresh:
        raise SetupError("someone who owes a penalty can't play a card that they have just drawn")
    if not (power.answers or power.may_be_bluff):
        raise SetupError(f"by these rules {top.name} leaves nothing to answer or challenge")
    if owed < power.draws or (owed > power.draws and not power.answers):
        wanted = f"{'at least ' if power.answers else ''}{power.draws}"
        raise SetupError(f"{top.name} makes you owe {wanted}, not {owed}")
    challengeable = power.may_be_bluff and owed == power.draws
    state.debts = (Debt(0, owed, 0, top, challengeable),)
    if not challengeable:
        return []
    if color is None:
        wanted = "so give it, as --color-before or color_before="
        raise SetupError(f"a challenge turns on the colour before the {top.name}, {wanted}")
    player = -state.direction % state.seats
    under = next((card for card in state.edition.deck if card.color is color), top)
    return [Action(player, Move.parse(f"play {top.name} {state.color}"), under, color, False, -1)]


def _scores(edition: Edition, seats: int, given: Iterable[SupportsIndex] | None) -> tuple[int, ...]:
    if given is None:
        return (0,) * seats
    scores = _numbers(given, "scores")
    if edition.target is None:
        raise SetupError("scores count only in a match, so give its target too")
    if len(scores) != seats:
        raise SetupError(f"{seats} players have {seats} scores, yours first, not {len(scores)}")
    if not 0 <= min(scores) <= max(scores) < edition.target:
        raise SetupError(f"while the match goes on, a score is from 0 to {edition.target - 1}")
    if any(scores[seat] != scores[edition.partner_of(seat, seats)] for seat in range(seats)):
        raise SetupError("partners sit opposite each other, and share one score")
    return tuple(scores)
