"""What a table does by itself as time passes: bots move, waits run out, and catches open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from lastcard.bots.bot import Thinks
from lastcard.bots.roster import SUBSTITUTE, default_bot, kind_of, new_bot
from lastcard.engine.moves import CATCH, DRAW, UNO, Move
from lastcard.engine.view import View
from lastcard.table import pace, waits
from lastcard.table.guests import Guest
from lastcard.table.outcome import Lapse, Outcome, Think, Thought
from lastcard.table.play import Play
from lastcard.table.table_events import BotAbsent, BotFailed, BotMoved, BotOverran, TimedOut

if TYPE_CHECKING:
    from lastcard.table.table import Table

Job = Callable[["Table", float, Outcome], None]

_LAPSES = {Lapse.FAILED: BotFailed, Lapse.OVERRAN: BotOverran, Lapse.ABSENT: BotAbsent}


def jobs(table: Table) -> list[tuple[float, Job]]:
    """What is to be done, and when, if nothing else happens first."""
    seating, play = table.seating, table.play
    due = _jobs_in_play(table, play) if play is not None and seating.is_attended() else []
    if table.host_awaited_since is not None and not (seating.host_overdue or table.is_cut_off):
        due.append((table.host_awaited_since + pace.IDLE_WAIT, _let_players_host))
    for guest in seating.guest_list.claims():
        if (time := waits.claim_granted_at(table, guest)) is not None:
            due.append((time, partial(_grant_claim, guest)))
    return due


def _jobs_in_play(table: Table, play: Play) -> list[tuple[float, Job]]:
    if play.resting:
        all_ready = play.ready and play.ready.issuperset(table.seating.players_here())
        soonest = max(play.ready_since, table.resumed_at + pace.RECONNECT_WAIT)
        time = soonest if all_ready else waits.goes_on_at(table)
        return [] if time is None else [(time, _go_on)]
    due: list[tuple[float, Job]] = []
    if play.caller is not None:
        if not play.catch_offered:
            due.append((_into_the_race(table, play, pace.CATCH_GRACE), _offer_catch))
        elif (
            play.bot_catcher is not None and table.bot_at(play.bot_catcher) and not table.is_cut_off
        ):
            catches_at = _bots_let_pass(table, play, pace.bot_catch_wait(table.settings))
            due.append((catches_at, _bot_catches))
    may_jump = table.edition.jump_in and play.bots_may_jump
    if may_jump and not table.seating.share_a_device() and _bots_with_twins(table, play):
        due.append((_after_peoples_chances(table, play), _bot_jumps_in))
    if waits.waited_for(table) is None:
        if play.thinking is None:
            due.append((_bot_moves_at(table, play), _bot_moves))
        return due
    if waiting := waits.waiting(table):
        due.append((waiting[1], _stand_in if waiting[0] == "away" else _time_out))
    if not play.overdue:
        due.append((play.moved_at + pace.IDLE_WAIT, _offer_stand_in))
    return due


def act_on(table: Table, request: Think, thought: Thought, now: float, outcome: Outcome) -> None:
    """What a bot that thought elsewhere has come back with."""
    play, seat = _on_turn(table)[0], request.view.seat
    if isinstance(thought, Move):
        _move_as_bot(table, thought, now, outcome, seat)
    elif request.jumping:
        # To tell of a lapse here would be to tell that it holds the twin.
        play.bots_may_jump = True
    else:
        play.tell(_LAPSES[thought or Lapse.FAILED](seat), outcome)
        _move_as_bot(table, new_bot(SUBSTITUTE).choose(request.view), now, outcome)


def _move_as_bot(
    table: Table, move: Move, now: float, outcome: Outcome, jumper: int | None = None
) -> None:
    play, on_turn = _on_turn(table)
    seat = on_turn if jumper is None else jumper
    if table.seating.seats[seat].owner is not None:
        play.tell(TimedOut(seat) if play.timed_out == seat else BotMoved(seat), outcome)
    play.move(seat, move, outcome)
    if play.timed_out == seat and play.game.caller == seat:
        play.move(seat, UNO, outcome)
    if move.card is not None:
        play.unhurried = False
    table.after_moves(now, outcome)


def _into_the_race(table: Table, play: Play, seconds: float) -> float:
    """The time that is so long after someone was left with one card."""
    return play.caller_since + seconds * pace.time_to_call(table.settings, play.unhurried)


def _held_until(table: Table, play: Play) -> float:
    """When the bots stop waiting for the devices that asked them to."""
    latest = play.moved_at + pace.LONGEST_HOLD
    if play.holders.isdisjoint(table.seating.present):
        return min(latest, play.released_at + pace.AFTER_HOLD)
    return latest


def _bots_let_pass(table: Table, play: Play, seconds: float) -> float:
    """As `_into_the_race`, but for bots the race begins only once they are no longer held."""
    held_for = max(0.0, _held_until(table, play) - play.caller_since)
    return _into_the_race(table, play, seconds) + held_for + table.lag


def _bot_moves_at(table: Table, play: Play) -> float:
    ready = play.moved_at + pace.bot_pause(table.settings, play.latest, play.hesitation)
    return max(ready, _after_peoples_chances(table, play))


def _after_peoples_chances(table: Table, play: Play) -> float:
    """When people have had time to call, catch or jump in. It tells nothing of their hands."""
    time = play.moved_at
    if play.game.invites_a_jump:
        time += pace.jump_wait(table.settings) + table.lag
    if play.caller is None:
        return max(time, _held_until(table, play))
    return max(time, _bots_let_pass(table, play, pace.call_window(table.settings)))


def _bots_with_twins(table: Table, play: Play) -> list[tuple[int, str]]:
    seats = (seat for seat in play.game.jumpers if seat not in play.asked_to_jump)
    return [(seat, bot) for seat in seats if (bot := table.bot_at(seat))]


def _bot_jumps_in(table: Table, now: float, outcome: Outcome) -> None:
    play, _ = _on_turn(table)
    play.bots_may_jump = False
    for seat, bot in _bots_with_twins(table, play):
        play.asked_to_jump.add(seat)
        if not table.happens(kind_of(bot).manners.jumps):
            continue
        if table.is_kept_outside(bot):
            think = Think(bot, _view_for(table, seat), table.code, play.id, jumping=True)
            play.thinking = outcome.think = think
            return
        move = new_bot(bot, seed=table.next_seed()).jump_in(play.game.view(seat))
        if move is not None:
            _move_as_bot(table, move, now, outcome, seat)
            return


def _go_on(table: Table, now: float, outcome: Outcome) -> None:
    table.go_on(now, outcome)


def _let_players_host(table: Table, now: float, outcome: Outcome) -> None:
    table.seating.host_overdue = outcome.changed = True


def _grant_claim(guest: Guest, table: Table, now: float, outcome: Outcome) -> None:
    with table.adjusting_timers(now):
        table.seating.move_unasked(table.seating.asked_of(guest) or "", guest.device)
    table.rearranged(outcome)


def _offer_stand_in(table: Table, now: float, outcome: Outcome) -> None:
    _on_turn(table)[0].overdue = outcome.changed = True


def _offer_catch(table: Table, now: float, outcome: Outcome) -> None:
    _on_turn(table)[0].catch_offered = outcome.changed = True


def _bot_catches(table: Table, now: float, outcome: Outcome) -> None:
    play, _ = _on_turn(table)
    assert play.bot_catcher is not None
    play.move(play.bot_catcher, CATCH, outcome)
    table.after_moves(now, outcome)


def _stand_in(table: Table, now: float, outcome: Outcome) -> None:
    table.seating.stood_in.add(table.seating.seats[_on_turn(table)[1]].owner or "")
    table.rearranged(outcome)


def _time_out(table: Table, now: float, outcome: Outcome) -> None:
    play, seat = _on_turn(table)
    play.timed_out = seat
    outcome.changed = True


def _bot_moves(table: Table, now: float, outcome: Outcome) -> None:
    play, seat = _on_turn(table)
    bot = table.bot_at(seat) or default_bot(table.edition.game)
    view, is_outside = _view_for(table, seat), table.is_kept_outside(bot)
    if UNO in view.legal:
        _move_as_bot(table, UNO, now, outcome)
    elif view.legal == (DRAW,) and not is_outside:
        _move_as_bot(table, DRAW, now, outcome)
    elif is_outside or kind_of(bot).thinks is Thinks.IN_A_WORKER:
        play.thinking = outcome.think = Think(bot, view, table.code, play.id)
    else:
        _move_as_bot(table, new_bot(bot, seed=table.next_seed()).choose(view), now, outcome)


def _view_for(table: Table, seat: int) -> View:
    return _on_turn(table)[0].game.view(seat, open_hands=bool(table.settings.open_hands))


def _on_turn(table: Table) -> tuple[Play, int]:
    assert table.play is not None
    assert table.play.turn is not None
    return table.play, table.play.turn
