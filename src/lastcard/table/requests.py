"""What a device asks of a table: who may ask it, when, and what it does."""

from lastcard.bots.hints import hint
from lastcard.bots.roster import default_bot
from lastcard.engine.cards import Card
from lastcard.engine.errors import NotationError
from lastcard.engine.moves import CATCH, UNO, Move, a_play_of
from lastcard.table import messages, pace, reports
from lastcard.table.outcome import Outcome
from lastcard.table.play import Play
from lastcard.table.refused import RefusedError
from lastcard.table.settings import Settings, settled
from lastcard.table.table import Saved, Table


def open_table(
    code: str, device: str, asked: messages.NewTable, now: float, seed: int | None = None
) -> tuple[Table, Outcome]:
    table, outcome = Table(code, Saved(asked.settings, device), seed=seed), Outcome(rearranged=True)
    seating = table.seating
    for seat in asked.seats:
        made = (
            seating.bot(seat.bot) if seat.bot else seating.person(device, seat.name, seat.picture)
        )
        seating.add(made, table.edition.max_seats)
    if asked.start:
        table.start(now, outcome)
    return table, outcome


def handle(table: Table, device: str, message: messages.Message, now: float) -> Outcome:
    outcome = Outcome()
    try:
        if isinstance(message, messages.MakeMove):
            _move(table, device, message, now, outcome)
        elif isinstance(message, messages.HostMessage):
            _check_host(table, device)
            _as_host(table, message, now, outcome)
        else:
            _as_anyone(table, device, message, now, outcome)
    except NotationError as error:
        raise RefusedError("malformed", cause=str(error)) from None
    return outcome


def _move(
    table: Table, device: str, asked: messages.MakeMove, now: float, outcome: Outcome
) -> None:
    play, move = _own_play(table, device, asked.seat), Move.parse(asked.move)
    play.check_fresh(move, asked.step)
    play.move(asked.seat, move, outcome)
    if asked.uno and move.card is not None and UNO in play.game.legal_moves(asked.seat):
        play.move(asked.seat, UNO, outcome)
    if move is not UNO and move is not CATCH:
        play.timed_out = None
    table.after_moves(now, outcome)


def _as_anyone(
    table: Table, device: str, message: messages.Message, now: float, outcome: Outcome
) -> None:
    match message:
        case messages.Ping():
            outcome.to_sender = reports.encode({"type": "pong"})
        case messages.Why(seat, name):
            game, card = _own_play(table, device, seat).game, Card.parse(name)
            if all(move.card is not card for move in game.legal_moves(seat)):
                raise game.refusal(seat, a_play_of(card))
        case messages.AskHint(seat):
            outcome.to_sender = _hint(table, device, seat)
        case messages.Ready(step):
            _ready(table, device, step, now, outcome)
        case messages.React(reaction):
            seat = _first_seat(table, device)
            if now - table.reacted_at.get(device, -pace.REACTION_GAP) < pace.REACTION_GAP:
                raise RefusedError("too_fast")
            table.reacted_at[device] = now
            outcome.to_all = reports.encode(
                {"type": "reaction", "seat": seat, "reaction": reaction}
            )
        case messages.Sit():
            _sit(table, device, message, outcome)
        case messages.Remove(seat, step):
            _check_step(table, step)
            _remove(table, device, seat, outcome)
        case messages.Leave():
            _leave(table, device, outcome)


def _as_host(table: Table, message: messages.HostMessage, now: float, outcome: Outcome) -> None:
    seating = table.seating
    match message:
        case messages.StandIn(seat):
            owner = seating.at(seat).owner
            if owner is None or owner in seating.present:
                raise RefusedError("not_away")
            seating.stood_in.add(owner)
            table.rearranged(outcome)
        case messages.Reopen():
            if table.play is None or not table.play.game.over:
                raise RefusedError("not_over")
            table.reopen(outcome)
        case _ if table.play is not None:
            raise RefusedError("already_started")
        case messages.Start():
            table.start(now, outcome)
        case messages.Configure(settings):
            _configure(table, settings, outcome)
        case messages.AddBot(bot):
            seating.add(seating.bot(bot), table.edition.max_seats)
            table.rearranged(outcome)
        case messages.Reorder(seat, to, step):
            _check_step(table, step)
            seating.at(seat)
            seating.at(to)
            seating.seats.insert(to, seating.seats.pop(seat))
            table.rearranged(outcome)


def _hint(table: Table, device: str, seat: int) -> str:
    game = _own_play(table, device, seat).game
    if not table.settings.hints:
        raise RefusedError("no_hints")
    if game.turn != seat:
        raise RefusedError("hint_on_turn")
    advice = hint(game.view(seat))
    said = {"move": advice.move.text, "text": f"hint.{advice.reason}"}
    return reports.encode({"type": "hint", "seat": seat, "step": table.step, **said})


def _ready(table: Table, device: str, step: int, now: float, outcome: Outcome) -> None:
    play = _own_play(table, device, _first_seat(table, device))
    _check_step(table, step)
    if not play.game.round_over:
        raise RefusedError("not_over")
    if not play.ready:
        play.ready_since = now
    play.ready.add(device)
    outcome.changed = True
    if play.ready.issuperset(table.seating.players_here()):
        table.go_on(now, outcome)


def _sit(table: Table, device: str, asked: messages.Sit, outcome: Outcome) -> None:
    seating = table.seating
    if table.play is not None and not table.play.game.round_over:
        raise RefusedError("wait_for_round")
    person = seating.person(device, asked.name, asked.picture)
    if asked.seat is not None:
        if seating.at(asked.seat).bot is None:
            raise RefusedError("seat_taken")
        seating.seats[asked.seat] = person
    elif table.play is None:
        seating.add(person, table.edition.max_seats)
    else:
        raise RefusedError("already_started")
    table.rearranged(outcome)


def _remove(table: Table, device: str, number: int, outcome: Outcome) -> None:
    seating = table.seating
    seat = seating.at(number)
    if seat.owner != device:
        _check_host(table, device)
    if table.play is None:
        del seating.seats[number]
    elif seat.owner is None:
        raise RefusedError("already_started")
    elif sum(other.owner is not None for other in seating.seats) == 1:
        raise RefusedError("no_people")
    else:
        seating.seats[number] = seating.bot(default_bot(table.edition.game))
    table.rearranged(outcome)


def _leave(table: Table, device: str, outcome: Outcome) -> None:
    seating = table.seating
    if table.play is not None:
        seating.leaving.add(device)
    elif seating.belongs(device):
        seating.seats = [seat for seat in seating.seats if seat.owner != device]
        if device == seating.founder:
            seating.founder = next(iter(seating.players_here()), device)
        table.rearranged(outcome)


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


def _check_host(table: Table, device: str) -> None:
    if device != table.seating.host:
        raise RefusedError("host_only")


def _check_step(table: Table, step: int) -> None:
    if step != table.step:
        raise RefusedError("stale")
