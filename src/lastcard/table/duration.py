"""Roughly how long a game will take: some rounds are played out, and matches drawn from those."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from lastcard.bots.choices import choices
from lastcard.bots.driver import Driver
from lastcard.bots.patience import finishing_move, only_wilds_go_round
from lastcard.bots.tactics import by_rule_of_thumb, outlook_of
from lastcard.engine.chance import Chance
from lastcard.engine.editions import Edition, OptionValue
from lastcard.engine.game import Game
from lastcard.engine.moves import DRAW, UNO, Move
from lastcard.engine.options import edition_of
from lastcard.engine.view import View
from lastcard.table import pace, schema
from lastcard.table.settings import Pace, Settings, check_deal, settled
from lastcard.work import Work

# Enough for a rough answer, and little enough for a phone to play while someone waits.
_MOST_ROUNDS = 40
_ENOUGH_MOVES = 10_000
_MATCHES = 200
_MOST_REMEMBERED = 128
# Beyond this target, a match is taken to grow in proportion.
_HIGHEST_DRAWN = 1000
_LONG_MINUTES = 60
_LOWER_TARGETS = (500, 200, 100)
# What is assumed of people, in seconds.
_TO_CHOOSE = 3.0
_TO_DRAW = 1.5
_BETWEEN_ROUNDS = 15.0


class Question(msgspec.Struct):
    settings: Settings
    people: Annotated[int, msgspec.Meta(ge=0)] = 1
    bots: Annotated[int, msgspec.Meta(ge=0)] = 1


@dataclass(frozen=True)
class _Round:
    # Its length if every move were a bot's, and if every move were a person's.
    bot_seconds: float
    people_seconds: float
    points: tuple[int, ...]


_remembered: LRUCache[tuple[Edition, int, Pace], list[_Round]] = LRUCache(_MOST_REMEMBERED)


def duration_of(asked: Question) -> Work[schema.Length]:
    """The usual range, and if that is long, the changes that would shorten it most."""
    settings, edition = settled(asked.settings)
    check_deal(edition, asked.people + asked.bots)

    def minutes(**changes: OptionValue) -> Work[tuple[int, int]]:
        options = settings.options | changes
        return _minutes(replace(asked, settings=replace(settings, options=options)))

    usual = yield from minutes()
    tried: list[schema.Shortcut] = []
    if usual[1] > _LONG_MINUTES:
        if edition.launcher is not None:
            gentle = yield from minutes(gentle_launcher=True)
            tried.append({"options": {"gentle_launcher": True}, "minutes": gentle})
        lower = [target for target in _LOWER_TARGETS if target < (edition.target or 0)]
        for target in lower:
            shorter = yield from minutes(target=target)
            if shorter[1] <= _LONG_MINUTES or target == lower[-1]:
                tried.append({"options": {"target": target}, "minutes": shorter})
                break
    return {"minutes": usual, "shorter": [way for way in tried if way["minutes"][1] < usual[1]]}


def minutes_among_people(game: Game) -> float:
    """How long a game that has been played would have taken with a person in every seat."""
    moves = (action.move for log in game.logs for action in log.actions)
    return (sum(map(_seconds_for_a_person, moves)) + _BETWEEN_ROUNDS * (len(game.logs) - 1)) / 60


def _seconds_for_a_person(move: Move) -> float:
    return 0.0 if move is UNO else _TO_DRAW if move is DRAW else _TO_CHOOSE


def _minutes(asked: Question) -> Work[tuple[int, int]]:
    """The range in which eight games in ten fall."""
    settings, seats = asked.settings, asked.people + asked.bots
    target = edition_of(settings.game, settings.options).target
    one_round = edition_of(
        settings.game, {**settings.options, "target": None} if target else settings.options
    )
    rounds = yield from _rounds(one_round, seats, settings.pace)
    drawn_to, chance, seconds = min(target or 0, _HIGHEST_DRAWN), Chance(0), []
    for _ in range(_MATCHES):
        seconds.append(_match(rounds, drawn_to, asked.people / seats, chance))
        yield
    seconds.sort()
    scale = max(1.0, (target or 0) / _HIGHEST_DRAWN) / 60
    return _rounded(seconds[_MATCHES // 10] * scale), _rounded(seconds[-_MATCHES // 10] * scale)


def _match(rounds: list[_Round], target: int, share_of_people: float, chance: Chance) -> float:
    seats = len(rounds[0].points)
    scores, seconds = [0] * seats, -_BETWEEN_ROUNDS
    # A round that scores at all scores a point, so this bounds even a deck of nearly all zeros.
    for _ in range(target + 1):
        one, shift = rounds[chance.below(len(rounds))], chance.below(seats)
        seconds += one.bot_seconds + share_of_people * (one.people_seconds - one.bot_seconds)
        seconds += _BETWEEN_ROUNDS
        scores = [scores[seat] + one.points[seat - shift] for seat in range(seats)]
        if max(scores) >= target:
            break
    return seconds


def _rounds(edition: Edition, seats: int, speed: Pace) -> Work[list[_Round]]:
    rounds = _remembered.get((edition, seats, speed), [])
    if not rounds:
        settings, chance, moves = Settings(edition.game, pace=speed), Chance(0), 0
        while len(rounds) < _MOST_ROUNDS and moves < _ENOUGH_MOVES:
            game = Game(edition, ("",) * seats, chance)
            rounds.append((yield from _played_out(game, settings)))
            moves += game.logs[-1].history.size
    _remembered[edition, seats, speed] = rounds
    return rounds


def _played_out(game: Game, settings: Settings) -> Work[_Round]:
    bots = people = 0.0
    happened = game.opening
    # Every move is made here, where its events can be timed and the work can pause.
    driver = Driver(most_moves_a_round=_ENOUGH_MOVES)
    while (seat := driver.run(game, [None] * len(game.players))) is not None:
        move = _quick_choice(game.view(seat))
        if move is UNO:
            game.play_quietly(seat, move)
            continue
        wait = pace.jump_wait(settings) if game.invites_a_jump else 0.0
        bots += max(wait, pace.bot_pause(settings, happened, 0.5))
        people += _seconds_for_a_person(move)
        happened = game.play(seat, move)
        yield
    return _Round(bots, people, game.scores)


def _quick_choice(view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if view.seat == view.turn and only_wilds_go_round(view):
        return finishing_move(view, choices(view))
    return by_rule_of_thumb(outlook_of(view), choices(view))


def _rounded(minutes: float) -> int:
    step = 1 if minutes < 15 else 5 if minutes < 60 else 10
    return max(1, round(minutes / step) * step)
