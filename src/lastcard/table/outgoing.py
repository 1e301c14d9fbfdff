"""Every message that a table sends. A device is told of no hidden card but its own seats'."""

from collections.abc import Iterable, Iterator
from copy import copy
from math import ceil
from operator import attrgetter, itemgetter

import msgspec
from msgspec import Raw

from lastcard.engine.cards import Card
from lastcard.engine.debts import Debt
from lastcard.engine.editions import Scoring
from lastcard.engine.errors import IllegalMoveError
from lastcard.engine.events import Event, RoundEnded, Secret, seen_by
from lastcard.engine.game import Game
from lastcard.engine.moves import CATCH
from lastcard.engine.view import View
from lastcard.records.reading import replay
from lastcard.table import permissions, schema, waits
from lastcard.table.guests import Guest, id_of
from lastcard.table.play import Play
from lastcard.table.refused import RefusedError
from lastcard.table.state_cache import Hands, Recipient, StateCache
from lastcard.table.table import Table
from lastcard.table.table_events import Handover, Player, players_at
from lastcard.text.events import event_data
from lastcard.text.wording import Wording, refusal_key

_to_json = msgspec.json.Encoder().encode
_name = attrgetter("name")


class _State(msgspec.Struct, omit_defaults=True):
    """A `schema.State` whose shared parts are encoded already."""

    type: str
    step: int
    table: Raw
    game: Raw
    events: object = None
    you: object = None
    log: object = None


def encode(message: schema.Incoming) -> str:
    return _to_json(message).decode()


def states(
    table: Table, events: list[Event], now: float, newcomer: str | None = None
) -> Iterator[tuple[str, str]]:
    """Each device that is here, with its `state` message. A newcomer's also has the recent log."""
    play, edition, state_cache = table.play, table.edition, _state_cache(table)
    game = None
    if play is not None:
        # The moves of the seat on turn are wanted anyway, and the game keeps one seat's.
        view, hands = play.game.view(play.turn or 0), play.game.hands
        game = _game_at(table, play, view, hands)
        _update_hands(state_cache, play, view, hands)
    public, confided = [], []
    for event in events:
        if isinstance(event, Secret):
            confided.append(table.seating.seats[event.seat].owner)
        else:
            public.append(event_data(event, edition))
    # What everyone is told is encoded once, and only the rest for each device.
    for_all = Raw(_to_json(public))
    state = _State("state", table.step, _table_json(table, state_cache, now), Raw(_to_json(game)))
    for recipient in state_cache.recipients:
        device = recipient.device
        state.you, state.events, state.log = recipient.encoded, for_all, None
        if device in confided:
            seen = seen_by(recipient.you["seats"], events)
            state.events = [event_data(event, edition) for event in seen]
        if device == newcomer and play:
            state.log = [event_data(event, edition) for event in play.log]
        yield device, _to_json(state).decode()


def error(problem: RefusedError | IllegalMoveError, table: Table | None = None) -> str:
    key = problem.text_key if isinstance(problem, RefusedError) else refusal_key(problem)
    english = str(problem)
    if isinstance(problem, IllegalMoveError) and table is not None:
        english = Wording(table.edition, table.seating.names()).refusal(problem)
    reason, details = problem.reason, problem.details
    said = schema.Refusal(type="error", reason=reason, details=details, text=key, message=english)
    return encode(said)


def progress(play: Play) -> schema.Progress:
    game = play.game
    return {"round": game.round_number, "counts": game.view(0).counts, "scores": game.scores}


def replay_pieces(record: str, players: list[Player], handovers: list[Handover]) -> Iterator[bytes]:
    """A finished game step by step, with every hand shown. `players` are as they sat at the end."""
    yield b'{"frames":['
    for line, (game, events) in enumerate(replay(record), 2):
        told = [event_data(event, game.edition) for event in events]
        frame = {"game": public_game(game, True), "events": told}
        if (then := players_at(line, players, handovers)) != players:
            frame["players"] = [player.name for player in then]
        yield b"," * (line > 2) + _to_json(frame)
    names = [player.name for player in players]
    header = _to_json({"game": game.name, "options": game.options, "players": names})
    yield b"]," + header[1:]


def _state_cache(table: Table) -> StateCache:
    seating = table.seating
    people = (
        seating.seats,
        seating.present,
        seating.guest_list.guests,
        seating.stood_in,
        seating.left,
    )
    role = (seating.host_device, seating.host_overdue, seating.last_acted)
    facts = (table.settings, table.play, role)
    if table.state_cache.facts != (facts, people):
        recipients = [_recipient(table, device) for device in seating.present]
        table.state_cache = StateCache((facts, tuple(map(copy, people))), recipients)
    return table.state_cache


def _recipient(table: Table, device: str) -> Recipient:
    seating = table.seating
    seats = seating.held_by(device)
    you = schema.You(seats=seats, host=permissions.may_host(seating, device), hands=[])
    guests = seating.guest_list.latest()
    if seating.guest_list.of(device):
        you["guest"] = id_of(device)
    if own := seating.once_held_by(device):
        you["own"] = own
    if taken := seating.to_take_back(device):
        you["may_take_back"] = taken
    if welcome := [g for g in guests if permissions.may_admit(seating, device, g)]:
        you["may_admit"] = [id_of(guest.device) for guest in welcome]
    if unwelcome := [g for g in guests if permissions.may_keep_out(seating, device, g.device)]:
        you["may_keep_out"] = [id_of(guest.device) for guest in unwelcome]
    others = ((n, seat.owner) for n, seat in enumerate(seating.seats) if n not in seats)
    if people := [n for n, by in others if by and permissions.may_remove(seating, device, by)]:
        you["may_remove"] = people
    return Recipient(device, you, Raw(_to_json(you)), itemgetter(*seats) if seats else None)


def _update_hands(state_cache: StateCache, play: Play, view: View, hands: Hands) -> None:
    """Most hands are as they were, and most seats have nothing to do."""
    movers = _may_move(play)
    for recipient in state_cache.recipients:
        if recipient.own_among is None:
            continue
        you = recipient.you
        idle_with = recipient.own_among(hands) if movers.isdisjoint(you["seats"]) else None
        if idle_with is not None and idle_with == recipient.idle_with:
            continue
        you["hands"] = []
        for seat in you["seats"]:
            cards = _names(hands[seat])
            hand: schema.Hand = {"seat": seat, "cards": cards, "fresh": [], "legal": []}
            if seat in movers:
                _add_moves(hand, play, view if seat == view.seat else play.game.view(seat))
            you["hands"].append(hand)
        recipient.encoded, recipient.idle_with = Raw(_to_json(you)), idle_with


def _table_json(table: Table, state_cache: StateCache, now: float) -> Raw:
    play = table.play
    counts_down = waits.waiting(table) or table.seating.guest_list.claims()
    if counts_down or (play and (play.resting or play.overdue)):
        return Raw(_to_json(_table(table, now)))
    if state_cache.table is None:
        state_cache.table = Raw(_to_json(_table(table, now)))
    return state_cache.table


def _table(table: Table, now: float) -> schema.Table:
    seating, play = table.seating, table.play
    host, here = permissions.acting_host(seating), seating.is_attended()
    seats: list[schema.Seat] = [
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
    for shown, seat in zip(seats, seating.seats, strict=True):
        if seat.person:
            shown["person"] = seat.person
    told: schema.Table = {
        "code": table.code,
        "settings": table.settings,
        "seats": seats,
        "watchers": len(seating.present.difference(seat.owner for seat in seating.seats)),
        "paused": play is not None and not here,
        "waiting": _waiting(table, now) if here else None,
        "overdue": waits.waited_for(table) if play and play.overdue else None,
        "stood_in": [number for number in range(len(seats)) if seating.is_stood_in(number)],
        "free": seating.free(),
        "guests": [_guest(table, guest, now) for guest in seating.guest_list.latest()],
    }
    if seating.share_a_device():
        owners = dict.fromkeys(seat.owner for seat in seating.seats if seat.owner)
        told["shared"] = [held for held in map(seating.held_by, owners) if len(held) > 1]
    if seating.host_overdue:
        told["host_overdue"] = True
    return told


def _guest(table: Table, guest: Guest, now: float) -> schema.Guest:
    seating = table.seating
    told: schema.Guest = {
        "id": id_of(guest.device),
        "standing": guest.standing,
        "name": guest.name,
        "picture": guest.picture,
        "seat": guest.seat,
        "away": guest.device not in seating.present,
    }
    if guest.claimed or guest.standing == "asking":
        told["claimed"] = True
    if asked_for := seating.seats_asked_for(guest):
        told["seats"] = asked_for
    if (granted_at := waits.claim_granted_at(table, guest)) is not None:
        told["seconds"] = _seconds(granted_at, now)
    if guest.standing == "queued" and guest.device in seating.promised():
        told["promised"] = True
    return told


def _seconds(until: float, now: float) -> int:
    return max(0, ceil(until - now))


def _waiting(table: Table, now: float) -> schema.Waiting | None:
    if (goes_on_at := waits.goes_on_at(table)) is not None:
        return {"reason": "ready", "seconds": _seconds(goes_on_at, now)}
    waiting = waits.waiting(table)
    return waiting and {"reason": waiting[0], "seconds": _seconds(waiting[1], now)}


def _game_at(table: Table, play: Play, view: View, hands: Hands) -> schema.Game:
    game = _public_game(play.game, view, hands, bool(table.settings.open_hands))
    game["id"] = play.id
    if play.taken_up:
        game["taken_up"] = True
    if play.resting:
        game["players"] = players_at(play.lines, table.seating.players(), play.handovers)
        game["standings"] = _standings(play.game)
    if play.ended:
        game |= {"ended": True, "turn": None, "caller": None, "debts": []}
    return game


def _standings(game: Game) -> list[int]:
    """The seats from first to last: by their totals, and then by the cards that they hold."""
    sign = -1 if game.edition.scoring is Scoring.WINNER_TAKES else 1
    counts = game.view(0).counts

    def standing(seat: int) -> tuple[int, int, tuple[int, ...]]:
        team = game.edition.team_of(seat, len(counts))
        return sign * game.scores[seat], min(counts[member] for member in team), team

    return sorted(range(len(counts)), key=standing)


def public_game(game: Game, open_hands: bool) -> schema.Game:
    return _public_game(game, game.view(game.turn or 0), game.hands, open_hands)


def _public_game(game: Game, view: View, hands: Hands, open_hands: bool) -> schema.Game:
    """What everyone knows. Any seat's view has it, and none of that seat's own cards are read."""
    result, counts = game.result, list(map(len, hands))
    known: schema.Game = {
        "round": game.round_number,
        "top": view.top.name,
        "color": view.color,
        "direction": view.direction,
        "turn": view.turn,
        "counts": counts,
        "supply": view.supply,
        "duds": view.duds,
        "debts": list(map(_debt, view.debts)),
        "owes_turn": view.owes_turn if view.lost_turns else [False] * len(counts),
        "caller": view.caller,
        "called": _called(game, counts) if 1 in counts else [],
        "scores": view.scores,
        "open_hands": list(map(_names, hands)) if open_hands else None,
        "result": None if result is None else _result(result, game),
        "winners": game.winners,
    }
    if view.drawing_to_match:
        known["drawing"] = True
    if not game.edition.calls:
        known["no_calls"] = True
    if game.edition.teams:
        seats = len(game.players)
        known["partners"] = [game.edition.partner_of(seat, seats) for seat in range(seats)]
    return known


def _debt(debt: Debt) -> schema.Debt:
    owed: schema.Debt = {"seat": debt.seat, "draws": debt.draws}
    if debt.until_fired:
        owed["until_fired"] = True
    return owed


def _result(result: RoundEnded, game: Game) -> schema.Result:
    return {
        "winner": result.winner,
        "hands": [_names(hand) for hand in result.hands],
        "values": [[card.points for card in hand] for hand in result.hands],
        "points": result.points,
        "scores": result.scores,
        "high_wins": game.edition.scoring is Scoring.WINNER_TAKES,
    }


def _called(game: Game, counts: list[int]) -> list[int]:
    """The seats that called for the one card that they still hold."""
    waiting = {seat for seat, count in enumerate(counts) if count == 1}
    called = []
    for action in reversed(game.logs[-1].actions):
        if not waiting:
            break
        if action.seat in waiting and (action.change or action.move.text == "uno"):
            waiting.remove(action.seat)
            if not action.change:
                called.append(action.seat)
    return called


def _may_move(play: Play) -> set[int | None]:
    """Seats beyond these need not be asked for their moves."""
    game = play.game
    if play.ended:
        return set()
    if game.caller is not None:
        return set(range(len(game.players)))
    return {play.turn, *game.jumpers} if game.edition.jump_in else {play.turn}


def _add_moves(hand: schema.Hand, play: Play, view: View) -> None:
    for move in view.legal:
        if move is not CATCH or play.catch_offered:
            hand["legal"].append(move.text)
        if move.card and play.game.needs_a_call(view.seat, move):
            hand.setdefault("to_call", []).append(move.text)
    if view.legal and view.fresh:
        hand["fresh"] = _names(view.fresh)


def _names(cards: Iterable[Card]) -> list[str]:
    return list(map(_name, cards))
