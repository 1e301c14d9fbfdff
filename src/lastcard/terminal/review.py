"""A review in words, as it is found."""

import shutil
from collections.abc import Sequence

from rich.text import Text

from lastcard.engine.moves import Move
from lastcard.review.luck import Count
from lastcard.review.record import Review
from lastcard.review.totals import Totals
from lastcard.review.turns import Decision, Turn, costliest
from lastcard.terminal.renderer import Renderer
from lastcard.terminal.screen import Screen
from lastcard.text.wording import Wording

_MOMENTS = 3
_WIDEST_GRAPH = 72
_BARS = "▁▂▃▄▅▆▇█"
_DIGITS = "0123456789"
_LUCK = {
    "launched": ("card launched", "cards launched", "in", "press", "presses"),
    "wilds": ("wild card", "wild cards", "among", "card dealt or drawn", "cards dealt or drawn"),
    "playable": ("playable card", "playable cards", "in", "draw on a turn", "draws on a turn"),
}


class Report:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._screen = Screen()
        wording = Wording(review.game.edition, review.game.players)
        self._renderer = Renderer(wording, self._screen)
        self._names = wording.names
        self._round: list[Turn] = []
        self._is_match = review.game.edition.target is not None
        # One move does little to a whole match.
        self._digits = 1 if self._is_match else 0

    def begin(self) -> None:
        self._screen.say(self._renderer.title())
        if self._review.game.edition.teams:
            self._screen.say(self._renderer.teams())
        counts = {seat: luck.counts() for seat, luck in self._review.luck.items()}
        if any(counts.values()):
            self._heading("Luck")
        for seat in filter(counts.get, counts):
            self._screen.say(self._names[seat])
            for name, count in counts[seat].items():
                self._screen.say(f"  {_luck_in_words(name, count)}")

    def add(self, turn: Turn) -> None:
        if not self._round or self._round[0].round != turn.round:
            self._end_round(whole=True)
            self._heading(f"Round {turn.round}")
        self._round.append(turn)
        if isinstance(turn, Decision) and turn.mistake:
            self._screen.say(self._mistake(turn))

    def end(self, turns: Sequence[Turn]) -> None:
        whole = len(turns) == self._review.total
        self._end_round(whole)
        moments = costliest(turns)[:_MOMENTS]
        if moments:
            self._heading("What mattered most")
        for place, moment in enumerate(moments):
            if place:
                self._screen.say()
            self._tell(moment)
        self._heading("In all" if whole else "So far")
        totals, is_split = self._review.totals(turns), self._review.splits_the_result(turns)
        for seat in self._review.seats:
            self._screen.say(f"{self._names[seat]}: {_tally(totals[seat])}.")
            if totals[seat]["decisions"]:
                self._screen.say(f"  {self._lost(totals[seat])}.")
            if is_split:
                self._screen.say(f"  {self._split(totals[seat])}.")
            missed = [call.loss for call in self._review.missed_calls if call.seat == seat]
            if whole and missed:
                times, cost = _counted(len(missed), "time", "times"), self._points(sum(missed))
                self._screen.say(f"  Caught with no call {times}, which lost {cost} points more.")
        if whole and not is_split:
            self._screen.say(
                "Without --seat, it also says how much was play and how much luck.", "dim"
            )

    def _percent(self, chance: float) -> str:
        return f"{chance:.{self._digits}%}"

    def _points(self, change: float, sign: str = "") -> str:
        return f"{100 * change:{sign}z.{self._digits}f}"

    def _lost(self, totals: Totals) -> str:
        rate = f"{100 * totals['error_rate']:.{self._digits + 1}f}"
        return (
            f"Points of chance lost: {self._points(totals['lost'])}. Error rate: {rate} a decision"
        )

    def _split(self, totals: Totals) -> str:
        way = f"From {self._percent(totals['start'])} to {self._percent(totals['end'])}"
        # Rounded first, so that the figures shown add up.
        start, end, play = (
            round(each, self._digits + 2)
            for each in (totals["start"], totals["end"], totals["play"])
        )
        by_play, by_luck = self._points(play, "+"), self._points(end - start - play, "+")
        return f"{way}: {by_play} by play, {by_luck} by luck"

    def _heading(self, text: str) -> None:
        self._screen.say()
        self._screen.say(text, "bold")

    def _end_round(self, whole: bool) -> None:
        turns, self._round = self._round, []
        if not turns:
            return
        prize = "the match" if self._is_match else "the game"
        self._screen.say(
            f"Chance of winning {prize}, from line {turns[0].line} to {turns[-1].line}:"
        )
        width = min(shutil.get_terminal_size().columns - 2, _WIDEST_GRAPH)
        for seat in sorted({turn.seat for turn in turns}):
            own = [turn for turn in turns if turn.seat == seat]
            chances = [_chance_before(own[0]), *(turn.chance for turn in own)]
            figures = f"first {self._percent(chances[0])}, last {self._percent(chances[-1])}"
            if len(own) > 2:
                lowest, highest = self._percent(min(chances)), self._percent(max(chances))
                figures += f", lowest {lowest}, highest {highest}"
            self._screen.say(f"{self._names[seat]}: {figures}")
            self._screen.say(f"  {_graph(turns, seat, width, self._screen.unicode)}", "cyan")
        if whole:
            winner = self._review.round_winners.get(turns[0].round)
            stops = "The record stops here."
            self._screen.say(stops if winner is None else f"{self._names[winner]} went out.")

    def _mistake(self, mistake: Decision, names_round: bool = False) -> Text:
        where = f"Round {mistake.round}, line" if names_round else "Line"
        who = f"{where} {mistake.line}: {self._names[mistake.seat]} lost "
        cost = f"{self._points(mistake.loss)} points of chance by choosing to "
        return Text.assemble(who, cost, self._move(mistake, mistake.move), ".")

    def _tell(self, mistake: Decision) -> None:
        screen = self._screen
        screen.say(self._mistake(mistake, names_round=self._is_match))
        screen.show(self._renderer.table(mistake.view))
        # Rounded first, so that the figures shown add up.
        better = min(sum(round(x, self._digits + 2) for x in (mistake.chance, mistake.loss)), 1.0)
        figures = f", for {self._percent(better)} against {self._percent(mistake.chance)}"
        if mistake.error:
            figures += (
                f" (give or take {self._points(max(2 * mistake.error, 0.01 / 10**self._digits))})"
            )
        if self._is_match:
            ours = mistake.round_chance
            figures += f"; for the round, {ours + mistake.round_loss:.0%} against {ours:.0%}"
        screen.say(Text.assemble("Better: ", self._move(mistake, mistake.best), figures, "."))
        if mistake.reason is not None:
            screen.say(Text(mistake.reason.in_english(self._renderer.wording)))

    def _move(self, decision: Decision, move: Move | None) -> Text:
        return self._renderer.move(move, jumps=decision.view.turn != decision.seat)


def _chance_before(turn: Turn) -> float:
    return turn.chance + (turn.loss if isinstance(turn, Decision) else 0.0)


def _graph(turns: Sequence[Turn], seat: int, width: int, unicode: bool) -> str:
    """One seat's chance through a round, in bars or in tenths, on the time axis of all seats."""
    marks = _BARS if unicode else _DIGITS
    latest, held = " ", []
    for turn in turns:
        if turn.seat == seat:
            latest = marks[min(int(turn.chance * len(marks)), len(marks) - 1)]
        held.append(latest)
    columns = max(min(width, len(held)), 1)
    return "".join(held[(column + 1) * len(held) // columns - 1] for column in range(columns))


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def _luck_in_words(name: str, count: Count) -> str:
    thing, things, link, attempt, attempts = _LUCK[name]
    got, tries = _counted(count.got, thing, things), _counted(count.tries, attempt, attempts)
    return f"{got} {link} {tries}, {count.expected:,.1f} expected: {count.verdict}"


def _tally(totals: Totals) -> str:
    decisions, mistakes = totals["decisions"], totals["mistakes"]
    if not decisions:
        return "no decisions"
    found = _counted(mistakes, "mistake", "mistakes") if mistakes else "no clear mistakes"
    return f"{found} in {_counted(decisions, 'decision', 'decisions')}"
