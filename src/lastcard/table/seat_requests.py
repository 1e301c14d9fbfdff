"""How people come to a seat and lose one: sitting, queueing, asking, moving and being removed."""

import hashlib
import secrets

from msgspec.structs import replace

from lastcard.bots.roster import default_bot
from lastcard.table import messages, pace, permissions
from lastcard.table.guests import WAITING, Guest, id_of
from lastcard.table.outcome import Outcome
from lastcard.table.refused import RefusedError
from lastcard.table.table import MoveKey, Table


def sit(table: Table, device: str, asked: messages.Sit, outcome: Outcome) -> None:
    seating = table.seating
    if table.play is not None and not table.play.resting:
        raise RefusedError("wait_for_round")
    person = seating.person(device, asked.name, asked.picture, asked.seat, asked.person)
    if asked.seat is not None:
        seating.check_free(asked.seat, seating.free_for(device))
        table.reseat(asked.seat, person, outcome)
    elif table.play is None:
        table.add_seat(person)
    else:
        raise RefusedError("already_started")
    seating.guest_list.forget(device)
    table.rearranged(outcome)


def queue(table: Table, device: str, asked: messages.Queue, outcome: Outcome) -> None:
    """Wait for a seat, or take it now if no round is being played."""
    seating = table.seating
    if seating.held_by(device):
        raise RefusedError("already_seated")
    seating.guest_list.check_room(device)
    if asked.seat is not None:
        seating.check_free(asked.seat, seating.free())
    person = seating.person(device, asked.name, asked.picture, asked.seat, asked.person)
    guest = Guest(device, "queued", person.name, person.picture, asked.seat, person.person)
    seating.guest_list.note(guest)
    if table.play is None or table.play.resting:
        new_game = table.play is None or table.play.over
        table.seat_guest(guest, seating.free_for(device), outcome, new_game)
    table.rearranged(outcome)


def rename(table: Table, device: str, asked: messages.Rename, outcome: Outcome) -> None:
    """Only in the lobby, since a game's record has its players' names."""
    seating = table.seating
    if table.play is not None:
        raise RefusedError("already_started")
    table.check_step(asked.step)
    seating.check_owner(device, asked.seat)
    old = seating.seats[asked.seat]
    new = seating.person(device, asked.name, asked.picture or old.picture, asked.seat)
    person = asked.person or old.person
    seating.seats[asked.seat] = replace(old, name=new.name, picture=new.picture, person=person)
    # A claim finds its seat by name.
    seating.guest_list.guests = [
        replace(guest, name=new.name, picture=new.picture)
        if guest.standing == "asking" and guest.name == old.name
        else guest
        for guest in seating.guest_list.guests
    ]
    table.rearranged(outcome)


def claim(table: Table, device: str, asked: messages.Claim, outcome: Outcome) -> None:
    """Ask for a person's seat, with its cards, from another device than theirs."""
    seating, number = table.seating, asked.seat
    seat = seating.at(number)
    if seat.owner is None or seat.owner == device:
        raise RefusedError("nothing_to_claim")
    if number in (own := seating.to_take_back(device)):
        seating.move(own, device, "replaced")
    else:
        seating.guest_list.check_room(device)
        guest = Guest(device, "asking", seat.name, seat.picture, number)
        seating.guest_list.note(replace(guest, claimed=True, together=asked.together))
    table.rearranged(outcome)


def admit(table: Table, device: str, asked: messages.Admit, outcome: Outcome) -> None:
    """Say yes to someone who waits, or undo a removal."""
    seating = table.seating
    guest = seating.guest_list.called(asked.guest)
    if guest is None or not permissions.may_admit(seating, device, guest):
        permissions.check_host(seating, device)
        raise RefusedError("no_such_guest")
    free = seating.free_for(guest.device)
    if table.play is not None and not table.play.resting:
        free = [n for n in free if permissions.may_give_hand(seating, device, n, guest.device)]
    if guest.standing == "asking":
        numbers = seating.seats_asked_for(guest)
        if asked.seats not in (None, numbers):
            raise RefusedError("no_such_guest")
        seating.move(numbers, guest.device, "replaced")
    elif guest.claimed:
        seating.guest_list.forget(guest.device)
    elif not table.seat_guest(guest, free, outcome):
        if guest.standing == "queued":
            raise RefusedError("no_free_seat")
        seating.guest_list.note(replace(guest, standing="queued", seat=None))
    table.rearranged(outcome)


def turn_away(table: Table, device: str, asked: messages.TurnAway, outcome: Outcome) -> None:
    seating = table.seating
    guest = seating.guest_list.called(asked.guest)
    may_answer = guest is not None and permissions.may_admit(seating, device, guest)
    if not may_answer and device != permissions.acting_host(seating):
        raise RefusedError("host_only")
    # Someone who was removed may have sat down again since, and a player may claim a second seat.
    seated = (
        Guest(seat.owner, "removed", seat.name, seat.picture, number, seat.person)
        for number, seat in enumerate(seating.seats)
        if seat.owner and id_of(seat.owner) == asked.guest
    )
    if guest is None or asked.keep_out:
        guest = next(seated, guest)
    if guest is None:
        raise RefusedError("no_such_guest")
    if asked.keep_out:
        _keep_out(table, device, guest, outcome)
    elif guest.standing in WAITING:
        seating.guest_list.note(replace(guest, standing="declined"))
    else:
        seating.guest_list.forget(guest.device)
    table.rearranged(outcome)


def remove(table: Table, device: str, asked: messages.Remove, outcome: Outcome) -> None:
    seating = table.seating
    seat = seating.at(asked.seat)
    if seat.owner is None:
        permissions.check_host(seating, device)
        if table.play is not None:
            raise RefusedError("already_started")
        del seating.seats[asked.seat]
        table.rearranged(outcome)
        return
    guest = Guest(seat.owner, "removed", seat.name, seat.picture, asked.seat, seat.person)
    is_acting_host = device == permissions.acting_host(seating)
    if asked.keep_out:
        _keep_out(table, device, guest, outcome)
    elif seat.owner != device and not permissions.may_remove(seating, device, seat.owner):
        if not is_acting_host or table.play is None:
            raise RefusedError("host_stays" if is_acting_host else "host_only")
        # In a game, a bot can still play the host's cards until they are back.
        if seat.owner not in seating.present:
            seating.stood_in.add(seat.owner)
    elif table.play is not None and sum(other.owner is not None for other in seating.seats) == 1:
        raise RefusedError("no_people")
    else:
        if is_acting_host:
            seating.guest_list.note(guest)
        _vacate(table, asked.seat, outcome)
    table.rearranged(outcome)


def leave(table: Table, device: str, outcome: Outcome) -> None:
    seating = table.seating
    if (guest := seating.guest_list.of(device)) and guest.standing != "removed":
        seating.guest_list.forget(device)
        table.rearranged(outcome)
    if table.play is not None and seating.held_by(device):
        seating.leaving.add(device)
        if device not in seating.present:
            seating.let_go(device)
            table.rearranged(outcome)
    elif table.play is None and seating.belongs(device):
        seating.seats = [seat for seat in seating.seats if seat.owner != device]
        if device == seating.host_device:
            seating.pass_role_on()
        table.rearranged(outcome)


def offer_move(table: Table, device: str, now: float, outcome: Outcome) -> str:
    """A key that moves this device's seats to whichever device uses it first."""
    if not table.seating.belongs(device):
        raise RefusedError("not_seated")
    key = secrets.token_urlsafe(16)
    table.move_keys[device] = MoveKey(_digest(key), now + pace.MOVE_KEY_LIFE)
    outcome.rearranged = True
    return key


def take_over(table: Table, device: str, key: str, now: float, outcome: Outcome) -> None:
    seating, digest = table.seating, _digest(key)
    offers = table.move_keys.items()
    old = next((by for by, offer in offers if offer.digest == digest and now < offer.until), None)
    if old is None:
        raise RefusedError("used_link")
    if old == device:
        return
    del table.move_keys[old]
    seating.move(seating.held_by(old), device, "moved")
    if old == seating.host_device:
        seating.host_device = device
    table.rearranged(outcome)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _keep_out(table: Table, device: str, guest: Guest, outcome: Outcome) -> None:
    seating = table.seating
    if not permissions.may_keep_out(seating, device, guest.device):
        is_acting_host = device == permissions.acting_host(seating)
        raise RefusedError("host_stays" if is_acting_host else "host_only")
    if table.play is not None and all(seat.owner in (None, guest.device) for seat in seating.seats):
        raise RefusedError("no_people")
    for number in reversed(seating.held_by(guest.device)):
        _vacate(table, number, outcome)
    seating.guest_list.note(replace(guest, standing="kept_out"))
    outcome.expelled = guest.device


def _vacate(table: Table, number: int, outcome: Outcome) -> None:
    seating = table.seating
    if table.play is None:
        del seating.seats[number]
    else:
        bot = seating.bot(default_bot(table.edition.game))
        table.reseat(number, replace(bot, former=seating.seats[number].owner), outcome)
