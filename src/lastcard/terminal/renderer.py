"""Cards, sentences and the table as coloured text."""

from collections.abc import Iterable
from itertools import groupby

from rich import box
from rich.table import Table
from rich.text import Text

from lastcard.engine.cards import Card, Color
from lastcard.engine.editions import Edition, Scoring
from lastcard.engine.events import Event, RoundEnded
from lastcard.engine.moves import CHALLENGE, DRAW, PASS, Move
from lastcard.engine.view import View
from lastcard.terminal.screen import Screen, unbroken
from lastcard.text.catalogue import template
from lastcard.text.wording import Wording

_STYLES = {
    Color.RED: "bold bright_red",
    Color.YELLOW: "bold yellow",
    Color.GREEN: "bold green",
    Color.BLUE: "bold bright_blue",
    None: "bold magenta",
}
_SHAPES = {Color.RED: "●", Color.YELLOW: "★", Color.GREEN: "▲", Color.BLUE: "■", None: "◆"}
_PLAIN_SHAPES = {Color.RED: "o", Color.YELLOW: "*", Color.GREEN: "^", Color.BLUE: "#", None: "?"}
_EMOJI = "🐍🦆🐸🐒🐷🐯🦉🐮🐘"


def title_of(edition: Edition) -> str:
    parts = [template(f"game.{edition.game}")]
    for name, value in edition.options:
        if name == "target":
            parts.append(f"a match to {value}")
        elif name == "hand_size":
            parts.append(f"hands of {value}")
        elif name == "deck":
            parts.append(f"a deck of {len(edition.deck)}")
        else:
            parts.append(template(f"level.{value}" if name == "level" else f"rule.{name}"))
    return ", ".join(parts)


class Renderer:
    def __init__(self, wording: Wording, screen: Screen) -> None:
        self.wording = wording
        self._unicode = screen.unicode
        self._shapes = _SHAPES if screen.unicode else _PLAIN_SHAPES
        screen.keep_whole(wording.names)

    def title(self) -> Text:
        return Text(title_of(self.wording.edition), "bold")

    def teams(self) -> Text:
        names, edition = self.wording.names, self.wording.edition
        teams = dict.fromkeys(edition.team_of(seat, len(names)) for seat in range(len(names)))
        return Text("Teams: " + "; ".join(" and ".join(names[s] for s in team) for team in teams))

    def color(self, color: Color) -> Text:
        return Text(unbroken(f"{self._shapes[color]} {color}"), _STYLES[color])

    def card(self, card: Card) -> Text:
        return Text(unbroken(f"{self._shapes[card.color]} {self._name(card)}"), _STYLES[card.color])

    def cards(self, cards: Iterable[Card]) -> Text:
        return Text(", ").join(map(self.card, cards))

    def move(self, move: Move | None, jumps: bool = False) -> Text:
        if move is None:
            return Text("stay out of it")
        if move is DRAW:
            return Text("press the launcher" if self.wording.edition.launcher else "draw")
        if move in (PASS, CHALLENGE):
            return Text(move.text)
        words = Text()
        if move.card is not None:
            words = Text.assemble("jump in with " if jumps else "play ", self.card(move.card))
        if move.color is not None:
            words += Text.assemble(" and name " if words else "name ", self.color(move.color))
        if move.target is not None:
            words += f", picking {self.wording.names[move.target]}"
        return words

    def event(self, event: Event) -> Text:
        sentence = Text()
        for piece in self.wording.event(event):
            if isinstance(piece, Card):
                sentence.append(self.card(piece))
            elif piece == "You" and sentence and not sentence.plain.endswith((". ", "! ")):
                # The name of a player who gave none.
                sentence.append("you")
            else:
                sentence.append(self.color(piece) if isinstance(piece, Color) else piece)
        return sentence

    def table(self, view: View, with_hand: bool = True) -> Table:
        """Everything that the player sees before choosing, or only what everyone does."""
        grid = Table.grid(padding=(0, 1))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_column(overflow="fold")
        grid.add_row("Players", self._seats(view, with_hand))
        if view.edition.target and any(view.scores):
            grid.add_row("Score", self.totals(view.scores))
        top = self.card(view.top)
        if view.top.color is None and view.color is not None:
            top = Text.assemble(top, ", colour ", self.color(view.color))
        grid.add_row("On top", top)
        label = f"Hand ({len(view.hand)})"
        for color, cards in groupby(view.hand if with_hand else (), lambda card: card.color):
            names = ", ".join(
                unbroken(self._name(card).removeprefix(f"{color} ")) for card in cards
            )
            row = f"{self._shapes[color]} {color or 'wild':<6}  {names}"
            grid.add_row(label, Text(row, _STYLES[color]))
            label = ""
        return grid

    def totals(self, scores: tuple[int, ...]) -> Text:
        named = zip(self.wording.names, scores, strict=True)
        return Text(", ".join(unbroken(f"{name} {score}") for name, score in named))

    def scores(self, result: RoundEnded) -> Table:
        scored = self.wording.edition.scoring is not Scoring.NONE
        table = Table("Player", "Cards left", box=box.SIMPLE_HEAD if self._unicode else box.ASCII)
        for heading in ("Points", "Total") if scored else ():
            table.add_column(heading, justify="right")
        for column in table.columns:
            column.overflow = "fold"
        for seat, name in enumerate(self.wording.names):
            figures = (str(result.points[seat]), str(result.scores[seat])) if scored else ()
            table.add_row(Text(unbroken(name)), self.cards(result.hands[seat]) or "none", *figures)
        return table

    def _name(self, card: Card) -> str:
        name = self.wording.card(card)
        if self._unicode and card.number is not None and self.wording.animal(card):
            return f"{name} {_EMOJI[card.number]}"
        return name

    def _seats(self, view: View, is_own: bool) -> Text:
        arrows = ("→", "←") if self._unicode else ("->", "<-")
        seats = []
        for seat, name in enumerate(self.wording.names):
            notes = ", loses a turn" if view.owes_turn[seat] else ""
            notes += ", partner" if is_own and seat == view.partner else ""
            style = "bold" if seat == (view.seat if is_own else view.turn) else ""
            seats.append(Text(unbroken(f"{name} ({view.counts[seat]}") + f"{notes})", style))
        return Text(f" {arrows[view.direction < 0]} ").join(seats)
