"""The one way out to devices. A device is told of no hidden card but its own seats'."""

from collections.abc import Iterable, Iterator
from math import ceil

import msgspec
from msgspec import Raw

from lastcard.engine.cards import Card
from lastcard.engine.editions import Scoring
from lastcard.engine.errors import IllegalMoveError
from lastcard.engine.events import Event, RoundEnded, Secret, seen_by
from lastcard.engine.game import Game
from lastcard.engine.moves import CATCH
from lastcard.engine.view import View
from lastcard.records.reading import replay
from lastcard.table import pace
from lastcard.table.play import Play
from lastcard.table.refused import RefusedError
from lastcard.table.table import Table
from lastcard.text.events import event_data
from lastcard.text.wording import Wording

_to_json = msgspec.json.Encoder().encode


class _State(msgspec.Struct, omit_defaults=True):
    type: str
    step: int
    table: Raw
    game: Raw
    events: object = None
    you: object = None
    log: object = None


def encode(message: object) -> str:
    return _to_json(message).decode()


def states(
    table: Table, events: list[Event], now: float, newcomer: str | None = None
) -> Iterator[tuple[str, str]]:
    """Each device that is here, with its `state` message. A newcomer's also has the recent log."""
    play, seating, edition = table.play, table.seating, table.edition
    # What everyone is told is encoded once, and only the rest for each device.
    game = play and {"id": play.id, **_game(play.game, bool(table.settings.open_hands))}
    public = Raw(_to_json([event_data(event, edition) for event in seen_by((), events)]))
    state = _State("state", table.step, _table_json(table, now), Raw(_to_json(game)))
    confided = {seating.seats[event.seat].owner for event in events if isinstance(event, Secret)}
    host, hands = seating.host, play.game.hands if play else ()
    for device in seating.present:
        seats = seating.held_by(device)
        own = [_hand(play, seat, hands[seat]) for seat in seats] if play else []
        state.you = {"seats": seats, "host": device == host, "hands": own}
        state.events, state.log = public, None
        if device in confided:
            state.events = [event_data(event, edition) for event in seen_by(seats, events)]
        if device == newcomer and play:
            state.log = [event_data(event, edition) for event in play.log]
        yield device, _to_json(state).decode()


def error(problem: RefusedError | IllegalMoveError, table: Table | None = None) -> str:
    key, english = f"error.{problem.reason}", str(problem)
    if isinstance(problem, IllegalMoveError) and table is not None:
        key = f"refusal.{problem.reason}"
        english = Wording(table.edition, table.seating.names()).refusal(problem)
    said = {"reason": problem.reason, "details": problem.details, "text": key, "message": english}
    return encode({"type": "error", **said})


def replay_frames(record: str, names: list[str]) -> bytes:
    """A finished game step by step, with every hand shown."""
    frames = []
    for game, events in replay(record):
        told = [event_data(event, game.edition) for event in events]
        frames.append(Raw(_to_json({"game": _game(game, True), "events": told})))
    header = {"game": game.name, "options": game.options, "players": names}
    return _to_json({**header, "frames": frames})


def _table_json(table: Table, now: float) -> Raw:
    """Most moves change nothing about the table itself, so its last encoding is kept."""
    seating, play = table.seating, table.play
    if table.waiting() or (play and play.ready):
        return Raw(_to_json(_table(table, now)))
    people = (seating.founder, *seating.seats, *seating.present, None, *seating.stood_in)
    if table.reported[0] != (facts := (table.settings, play, people)):
        table.reported = facts, Raw(_to_json(_table(table, now)))
    return table.reported[1]


def _table(table: Table, now: float) -> dict[str, object]:
    seating, play = table.seating, table.play
    host = seating.host
    seats = [
        {
            "name": seat.name,
            "picture": seat.picture,
            "bot": table.bot_at(number),
            "away": seat.owner is not None and seat.owner not in seating.present,
            "host": seat.owner is not None and seat.owner == host,
            "ready": play is not None and seat.owner in play.ready,
        }
        for number, seat in enumerate(seating.seats)
    ]
    here = seating.players_here()
    waiting = table.waiting() if here else None
    if play and play.ready and here:
        waiting = "ready", play.ready_since + pace.READY_WAIT
    return {
        "code": table.code,
        "settings": table.settings,
        "seats": seats,
        "watchers": len(seating.present.difference(here)),
        "paused": play is not None and not here,
        "waiting": waiting and {"reason": waiting[0], "seconds": max(0, ceil(waiting[1] - now))},
    }


def _game(game: Game, open_hands: bool) -> dict[str, object]:
    """What everyone knows. Any seat's view has it, and none of that seat's own cards are read."""
    view = game.view(0, open_hands=open_hands)
    result = game.result
    return {
        "round": game.round_number,
        "top": view.top.name,
        "color": view.color,
        "direction": view.direction,
        "turn": view.turn,
        "counts": view.counts,
        "supply": view.supply,
        "duds": view.duds,
        "debts": [{"seat": debt.seat, "draws": debt.draws} for debt in view.debts],
        "owes_turn": view.owes_turn,
        "caller": view.caller,
        "called": _called(game, view),
        "scores": view.scores,
        "open_hands": view.open_hands and [_names(hand) for hand in view.open_hands],
        "result": result and _result(result, game),
        "winners": game.winners,
    }


def _result(result: RoundEnded, game: Game) -> dict[str, object]:
    return {
        "winner": result.winner,
        "hands": [_names(hand) for hand in result.hands],
        "values": [[card.points for card in hand] for hand in result.hands],
        "points": result.points,
        "scores": result.scores,
        "high_wins": game.edition.scoring is Scoring.WINNER_TAKES,
    }


def _called(game: Game, view: View) -> list[int]:
    """The seats that called for the one card that they still hold."""
    waiting = {seat for seat, count in enumerate(view.counts) if count == 1}
    called = []
    for action in reversed(game.logs[-1].actions):
        if not waiting:
            break
        if action.seat in waiting and (action.change or action.move.text == "uno"):
            waiting.remove(action.seat)
            if not action.change:
                called.append(action.seat)
    return called


def _hand(play: Play, seat: int, cards: tuple[Card, ...]) -> dict[str, object]:
    moves = play.game.legal_moves(seat)
    legal = [move.text for move in moves if move is not CATCH or play.catch_offered]
    fresh = _names(play.game.view(seat).fresh) if moves else []
    return {"seat": seat, "cards": _names(cards), "fresh": fresh, "legal": legal}


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]
