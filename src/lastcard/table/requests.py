"""What a device asks of a table: who may ask it, when, and what it does."""

from collections.abc import Sequence

from lastcard.bots.hints import hint
from lastcard.engine.cards import Card
from lastcard.engine.errors import IllegalMoveError, NotationError
from lastcard.engine.moves import CATCH, UNO, Move, a_play_of
from lastcard.table import messages, outgoing, pace, permissions, schema, seat_requests, waits
from lastcard.table.outcome import Outcome
from lastcard.table.play import Play
from lastcard.table.refused import RefusedError
from lastcard.table.settings import Settings, settled
from lastcard.table.table import Saved, Table


def open_table(
    code: str,
    device: str,
    asked: messages.NewTable,
    now: float,
    seed: int | None = None,
    own_bots: Sequence[str] = (),
) -> tuple[Table, Outcome]:
    table = Table(code, Saved(asked.settings, device), None, seed, own_bots)
    outcome = Outcome(rearranged=True)
    seating = table.seating
    for seat in asked.seats:
        made = (
            seating.bot(seat.bot)
            if seat.bot
            else seating.person(device, seat.name, seat.picture, person=seat.person)
        )
        seating.add(made, table.edition.max_seats)
    if asked.start:
        table.start(now, outcome)
    seating.place_role()
    return table, outcome


def handle(table: Table, device: str, message: messages.Message, now: float) -> Outcome:
    outcome = Outcome()
    table.seating.guest_list.check_welcome(device)
    if isinstance(message, messages.Ping):
        pong: schema.Pong = {"type": "pong"}
        if message.id is not None:
            pong["id"] = message.id
        outcome.to_sender = outgoing.encode(pong)
        return outcome
    if isinstance(message, messages.Hold):
        _hold(table, device, message, now)
        return outcome
    is_back = _take_back_from_bot(table, device, message, now, outcome)
    is_awaited = table.host_awaited_since is not None
    heard_host = is_awaited and device == permissions.acting_host(table.seating)
    try:
        _carry_out(table, device, message, now, outcome)
    except (RefusedError, IllegalMoveError) as refusal:
        if not is_back:
            raise
        outcome.to_sender = outgoing.error(refusal, table)
    if heard_host:
        table.seating.last_acted = device
    return table.settle(now, outcome, heard_host)


def _hold(table: Table, device: str, asked: messages.Hold, now: float) -> None:
    """A page sends this by itself, so it is never refused, and is no sign that anyone is back."""
    may_hold = table.seating.held_by(device) or table.seating.has_only_bots()
    if table.play is not None and asked.step == table.step and may_hold:
        table.play.hold(device, asked.on, now)


def _take_back_from_bot(
    table: Table, device: str, message: messages.Message, now: float, outcome: Outcome
) -> bool:
    """Whatever an idle person does, even if it is refused, shows that they are back."""
    seating = table.seating
    idle = [n for n, seat in enumerate(seating.seats) if seat.idle and seat.owner == device]
    if not idle:
        return False
    if isinstance(message, messages.MakeMove | messages.Why | messages.AskHint | messages.Back):
        idle = [number for number in idle if number == message.seat]
    elif isinstance(message, messages.Leave | messages.StandIn) or not seating.is_idle(device):
        idle = []
    with table.adjusting_timers(now):
        for number in idle:
            seating.set_idle(number, False)
            outcome.rearranged = outcome.changed = True
    return bool(idle)


def _carry_out(
    table: Table, device: str, message: messages.Message, now: float, outcome: Outcome
) -> None:
    try:
        if isinstance(message, messages.MakeMove):
            _move(table, device, message, now, outcome)
        elif isinstance(message, messages.HostMessage):
            permissions.check_host(table.seating, device)
            _as_host(table, message, now, outcome)
        else:
            with table.adjusting_timers(now):
                _as_anyone(table, device, message, now, outcome)
    except NotationError as error:
        raise RefusedError("malformed", cause=str(error)) from None


def _move(
    table: Table, device: str, asked: messages.MakeMove, now: float, outcome: Outcome
) -> None:
    play, move = _own_play(table, device, asked.seat), Move.parse(asked.move)
    play.check_fresh(asked.seat, move, asked.step)
    _check_not_ended(play)
    play.move(asked.seat, move, outcome)
    if asked.uno and move.card is not None and play.game.caller == asked.seat:
        play.move(asked.seat, UNO, outcome)
    if move is not UNO and move is not CATCH:
        play.timed_out = None
    if move.card is not None:
        play.unhurried = asked.unhurried
    table.after_moves(now, outcome)


def _as_anyone(
    table: Table, device: str, message: messages.Message, now: float, outcome: Outcome
) -> None:
    match message:
        case messages.Why(seat, name):
            play, card = _own_play(table, device, seat), Card.parse(name)
            _check_not_ended(play)
            if all(move.card is not card for move in play.game.legal_moves(seat)):
                raise play.game.refusal(seat, a_play_of(card))
        case messages.AskHint(seat):
            outcome.to_sender = _hint(table, device, seat)
        case messages.Ready(step):
            _ready(table, device, step, now, outcome)
        case messages.React(reaction):
            outcome.to_all = _reaction(table, device, reaction, now)
        case messages.StandIn(seat):
            _stand_in(table, device, seat, now, outcome)
        case messages.Back(seat):
            table.seating.check_owner(device, seat)
        case messages.Sit():
            seat_requests.sit(table, device, message, outcome)
        case messages.Queue():
            seat_requests.queue(table, device, message, outcome)
        case messages.Rename():
            seat_requests.rename(table, device, message, outcome)
        case messages.Claim():
            seat_requests.claim(table, device, message, outcome)
        case messages.Admit():
            seat_requests.admit(table, device, message, outcome)
        case messages.TurnAway():
            seat_requests.turn_away(table, device, message, outcome)
        case messages.OfferMove():
            key = seat_requests.offer_move(table, device, now, outcome)
            offer = schema.MoveKey(type="move_key", key=key, seconds=pace.MOVE_KEY_LIFE)
            outcome.to_sender = outgoing.encode(offer)
        case messages.TakeOver(key):
            seat_requests.take_over(table, device, key, now, outcome)
        case messages.Remove():
            table.check_step(message.step)
            seat_requests.remove(table, device, message, outcome)
        case messages.Leave():
            seat_requests.leave(table, device, outcome)


def _as_host(table: Table, message: messages.HostMessage, now: float, outcome: Outcome) -> None:
    seating = table.seating
    match message:
        case messages.End(step):
            _end(table, step, outcome)
        case messages.Reopen():
            if table.play is None or not table.play.over:
                raise RefusedError("not_over")
            table.reopen(outcome)
        case _ if table.play is not None:
            raise RefusedError("already_started")
        case messages.Start():
            table.start(now, outcome)
        case messages.Configure(settings):
            _configure(table, settings, outcome)
        case messages.AddBot(bot):
            table.add_seat(seating.bot(bot))
            table.rearranged(outcome)
        case messages.Reorder(seat, to, step):
            table.check_step(step)
            seating.at(seat)
            seating.at(to)
            seating.seats.insert(to, seating.seats.pop(seat))
            table.rearranged(outcome)


def _end(table: Table, step: int, outcome: Outcome) -> None:
    """Stop the game where it stands or, if it is over already, the countdown to a rematch."""
    if table.play is None:
        raise RefusedError("not_started")
    table.check_step(step)
    if not table.play.over:
        table.play.end()
    table.play.ready.clear()
    table.rearranged(outcome)


def _stand_in(table: Table, device: str, number: int, now: float, outcome: Outcome) -> None:
    seating, play = table.seating, table.play
    is_player = play is not None and seating.belongs(device)
    if not is_player:
        permissions.check_host(seating, device)
    owner = seating.at(number).owner
    is_overdue = (
        play and waits.waited_for(table) == number and now >= play.moved_at + pace.IDLE_WAIT
    )
    if owner is None or (owner in seating.present and not is_overdue):
        raise RefusedError("not_away")
    if owner in seating.present:
        seating.set_idle(number, True)
    else:
        if not is_overdue:
            permissions.check_host(seating, device)
        seating.stood_in.add(owner)
    table.rearranged(outcome)


def _reaction(table: Table, device: str, reaction: str, now: float) -> str:
    seat = _first_seat(table, device)
    if now - table.reacted_at.get(device, -pace.REACTION_GAP) < pace.REACTION_GAP:
        raise RefusedError("too_fast")
    recent = {other: at for other, at in table.reacted_at.items() if now - at < pace.REACTION_GAP}
    table.reacted_at = {**recent, device: now}
    return outgoing.encode(schema.Reaction(type="reaction", seat=seat, reaction=reaction))


def _hint(table: Table, device: str, seat: int) -> str:
    play = _own_play(table, device, seat)
    if not table.settings.hints:
        raise RefusedError("no_hints")
    if play.turn != seat:
        raise RefusedError("hint_on_turn")
    advice = hint(play.game.view(seat))
    move, text = advice.move.text, f"hint.{advice.reason}"
    said = schema.Hint(type="hint", seat=seat, step=table.step, move=move, text=text)
    return outgoing.encode(said)


def _ready(table: Table, device: str, step: int, now: float, outcome: Outcome) -> None:
    if table.play is not None and table.seating.has_only_bots():
        permissions.check_host(table.seating, device)
        play = table.play
    else:
        play = _own_play(table, device, _first_seat(table, device))
    table.check_step(step)
    if not play.resting:
        raise RefusedError("not_over")
    if not play.ready:
        play.ready_since = now
    play.ready.add(device)
    table.rearranged(outcome)
    if play.ready.issuperset(table.seating.players_here()):
        table.go_on(now, outcome)


def _configure(table: Table, asked: Settings, outcome: Outcome) -> None:
    settings, edition = settled(asked)
    if len(table.seating.seats) > edition.max_seats:
        raise RefusedError("table_full", most=edition.max_seats)
    table.settings, table.edition = settings, edition
    table.rearranged(outcome)


def _own_play(table: Table, device: str, seat: int) -> Play:
    table.seating.check_owner(device, seat)
    if table.play is None:
        raise RefusedError("not_started")
    return table.play


def _first_seat(table: Table, device: str) -> int:
    seats = table.seating.held_by(device)
    if not seats:
        raise RefusedError("not_seated")
    return seats[0]


def _check_not_ended(play: Play) -> None:
    if play.ended:
        raise IllegalMoveError("game_over", {})
