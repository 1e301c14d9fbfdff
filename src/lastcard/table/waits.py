"""Whom a table is waiting for, and until when. `timers` acts on it, and `outgoing` tells of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from lastcard.table import pace
from lastcard.table.guests import Guest

if TYPE_CHECKING:
    from lastcard.table.table import Table


def waited_for(table: Table) -> int | None:
    """The seat of the person whose move the table waits for."""
    play = table.play
    seat = play.turn if play else None
    if not play or seat is None or table.bot_at(seat) or play.timed_out is not None:
        return None
    return seat


def waiting(table: Table) -> tuple[Literal["away", "timer"], float] | None:
    """Why and until when the table waits for the person on turn, if not for ever."""
    play, timer = table.play, table.settings.timer
    if play is None or play.turn is None or table.is_cut_off:
        return None
    began, owner = play.moved_at, table.seating.seats[play.turn].owner or ""
    # A child whose tablet has gone to sleep is waited for, until a grown-up says otherwise.
    is_away = owner not in table.seating.present and table.edition.game != "junior"
    if not (is_away or timer) or waited_for(table) is None:
        return None
    if is_away:
        gone = max(table.seating.away_since.get(owner, began), table.resumed_at)
        # A timer restarts the wait on every turn, so there all of the absence counts.
        until = (gone if timer else max(began, gone)) + pace.AWAY_WAIT
        if timer is None or until <= began + timer:
            return "away", until
    return None if timer is None else ("timer", began + timer)


def goes_on_at(table: Table) -> float | None:
    """When the next round or game will be dealt, unless someone hastens or stops it."""
    play = table.play
    if play is None or not play.resting:
        return None
    if play.ready:
        return None if table.is_cut_off else play.ready_since + pace.READY_WAIT
    is_watched_match = table.seating.has_only_bots() and not play.over
    return play.moved_at + pace.WATCHERS_REST if is_watched_match else None


def claim_granted_at(table: Table, guest: Guest) -> float | None:
    """When a claim that nobody else could agree to goes through by ittable."""
    seating = table.seating
    owner = seating.asked_of(guest)
    if owner is None or owner not in seating.away_since or not seating.is_alone(owner):
        return None
    is_waiting = guest.device in seating.present and not table.is_cut_off
    return seating.away_since[owner] + pace.CLAIM_WAIT if is_waiting else None


def is_host_awaited(table: Table) -> bool:
    """Whether other players are here, in the lobby, at the result or with a claim to answer."""
    seating = table.seating
    is_due = table.play is None or table.play.over
    if not is_due and seating.guest_list.guests:
        is_due = any(
            guest.device in seating.present and seating.asked_of(guest) not in seating.present
            for guest in seating.guest_list.claims()
        )
    return is_due and any(device != seating.host_device for device in seating.players_here())
