"""All that the people at the keyboard are told and asked. A hand is shown only to its owner."""

import os
import shlex
import subprocess
from collections import deque
from functools import partial

from rich.text import Text

from lastcard.bots.hints import hint
from lastcard.bots.roster import SUBSTITUTE
from lastcard.engine.events import Called, Dealt, Event, Played, RoundEnded, Secret
from lastcard.engine.moves import CATCH, DRAW, UNO, Move
from lastcard.engine.view import View
from lastcard.table import waits
from lastcard.table.messages import MakeMove, Message, Ready
from lastcard.table.table import Table
from lastcard.table.table_events import BotFailed, BotOverran
from lastcard.terminal.game_setup import GameSetup
from lastcard.terminal.menu import Choice, Menu, WrongAnswerError
from lastcard.terminal.move_prompt import MovePrompt
from lastcard.terminal.renderer import Renderer
from lastcard.terminal.rules import explain
from lastcard.terminal.screen import Screen
from lastcard.terminal.thinker import Thinker
from lastcard.text.catalogue import template
from lastcard.text.names import printable
from lastcard.text.wording import Wording

_HELP = """\
Type a number from the menu, or words:
  a card       red 5, r5, tiger, blue skip, wild green
  draw, pass   'press' and 'take' also draw
  uno          before or with your second-last card (r5 uno), or just after it
  catch        when someone has one card left and didn't call
  table        shows the table and your hand again
  quit         keeps the game, and says how to go on
  hint, rules, help"""
_RECAP_LINES = 12


class Dialogue:
    def __init__(
        self, setup: GameSetup, table: Table, screen: Screen, thinker: Thinker, hints: bool
    ) -> None:
        self._setup, self._table, self._screen = setup, table, screen
        self._thinker, self._hints = thinker, hints
        self._game = game = setup.game
        self._people = table.seating.held_by(table.seating.host_device)
        # The person who may see the screen, and whether it shows cards they have yet to take in.
        self._viewer = self._people[0] if len(self._people) == 1 else None
        self._unread = False
        # What each person has missed, and whose own move is about to be told.
        self._recaps = {seat: deque[Text](maxlen=_RECAP_LINES) for seat in self._people}
        self._mover: int | None = None
        self._asking: View | None = None
        self._first_faults: dict[int, str] = {}
        # Each is offered once for a top card.
        self._call_offered = self._jump_offered = False
        self._renderer = Renderer(Wording(game.edition, game.players, self._viewer), screen)
        self._names = self._renderer.wording.names
        self._menu = Menu(screen)
        self._menu.commands = {
            **dict.fromkeys(("help", "?"), lambda: screen.say(Text(_HELP))),
            **dict.fromkeys(("quit", "q", "exit"), _quit),
            "rules": self._rules,
            **dict.fromkeys(("table", "t", "hand", "look"), self._show_table),
            "hint": self._hint,
        }

    def greet(self) -> None:
        game = self._game
        self._tell_of_the_file()
        self._screen.say(self._renderer.title())
        if game.edition.teams:
            self._screen.say(self._renderer.teams())
        if game.edition.jump_in and len(self._people) > 1:
            self._screen.say(template("sheet.jump_in.shared"), "dim")
        for name in self._setup.missing:
            self._screen.say(f"{SUBSTITUTE} plays for {name}, whose file --bots doesn't name.")
        how = "Answer with a number or in words. Type 'help' for more."
        self._screen.say(how if self._people else "Ctrl-C stops, and keeps the game.", "dim")
        if self._setup.is_new:
            self.tell(game.opening)
        elif game.result is not None:
            self.tell([game.result])
            if game.over:
                self._screen.say("This game is over.")
        elif game.edition.target:
            scores = self._renderer.totals(game.scores)
            self._screen.say(Text.assemble(f"Round {game.round_number}. The score: ", scores))

    def close(self) -> None:
        """Say how to go on, or else how to review, and what had to wait for the end."""
        setup = self._setup
        if not self._game.over:
            words = ["lastcard", "play", "--resume", str(setup.autosave.path)]
            if own := dict.fromkeys(bot.given for bot in setup.bots if bot and bot.source):
                words += ["--bots", ",".join(own)]
            self._screen.say()
            self._screen.say_unwrapped(f"To go on: {_command_line(words)}")
        else:
            for seat, what in self._first_faults.items() if self._people else ():
                self._screen.say(f"The first time that {self._names[seat]} failed, it {what}.")
            words = ["lastcard", "review", str(setup.autosave.path)]
            self._screen.say_unwrapped(f"To review it: {_command_line(words)}")
        for name, log in self._thinker.logs.items():
            if log.is_written:
                self._screen.say_unwrapped(f"The log of {name} is in {log.path}")

    def tell(self, events: list[Event]) -> None:
        self._tell_of_the_file()
        mover, self._mover = self._mover, None
        for event in events:
            if isinstance(event, BotFailed):
                self._tell_of_fault(event)
            elif not isinstance(event, Secret):
                self._tell_all(self._renderer.event(event))
            elif event.seat == self._viewer:
                self._unread = True
                self._screen.say(self._renderer.event(event))
            if isinstance(event, RoundEnded):
                self._screen.show(self._renderer.scores(event))
            elif isinstance(event, Played | Dealt):
                self._call_offered = self._jump_offered = False
            if mover is not None and not isinstance(event, Called):
                self._recaps[mover].clear()

    def show_bots_turn(self, view: View) -> None:
        if not self._people and not _is_mid_penalty(view):
            # With nobody to hide it from, what a bot chooses among is the thing to watch.
            holds = f"{self._names[view.seat]} holds "
            self._screen.say(Text.assemble("\n", (holds, "dim"), self._renderer.cards(view.hand)))
            self._screen.pause(0.8)
        self._screen.pause(0.7)

    def ask_out_of_turn(self) -> Message | None:
        """For a call or a catch once the table takes both, and for a jump once that is settled."""
        play = self._table.play
        assert play is not None
        if play.caller is not None and play.catch_offered and not self._call_offered:
            self._call_offered = True
            if call := self._offer_call(play.caller):
                return call
        is_settled = play.caller is None or (play.catch_offered and play.bot_catcher is None)
        if is_settled and self._game.jumpers and not self._jump_offered:
            self._jump_offered = True
            return self._offer_jump()
        return None

    def ask_to_go_on(self) -> Message:
        """For the move that the table waits for, or else for the next deal."""
        if (seat := waits.waited_for(self._table)) is not None:
            return self._ask_move(seat)
        self._menu.ask("Ready?", [Choice("Deal the next round", None, ("deal", "next"))])
        if len(self._people) > 1:
            # Everyone has been looking at the scores.
            self._screen.wipe()
            self._viewer = None
        return Ready(self._table.step)

    def _ask_move(self, seat: int) -> MakeMove:
        self._hand_over(seat)
        self._asking = view = self._game.view(seat)
        self._screen.say()
        if not _is_mid_penalty(view):
            self._screen.show(self._renderer.table(view))
        prompt = self._prompt(view)
        move = prompt.ask()
        self._asking, self._unread, self._mover = None, False, seat
        if move is DRAW and view.edition.launcher:
            self._screen.pause(0.6)
        return self._message(seat, move, prompt.will_call)

    def _offer_call(self, caller: int) -> MakeMove | None:
        """A person's call or catch. Whoever is on turn finds a catch in their own menu."""
        others = [seat for seat in self._people if CATCH in self._game.legal_moves(seat)]
        name = self._names[caller]
        choices: list[Choice[MakeMove | None]] = [Choice("Go on", None, ("", "go", "ok"))]
        if caller in self._people:
            choices.append(Choice("Call “Uno!”", self._message(caller, UNO), ("uno",)))
        elif not others or self._game.turn in others:
            return None
        if others:
            catcher = min(others, key=lambda seat: (seat - caller) % len(self._names))
            label = f"{self._names[catcher]} catches {name}"
            choices.append(Choice(label, self._message(catcher, CATCH), ("catch",)))
        return self._menu.ask(f"One card left for {'you' if name == 'You' else name}.", choices)

    def _offer_jump(self) -> MakeMove | None:
        """Only to the hand on the screen, since to ask anyone else would tell what they hold."""
        if (seat := self._viewer) is None or seat not in self._game.jumpers:
            return None
        prompt = self._prompt(self._game.view(seat))
        if (move := prompt.ask_to_jump()) is None:
            return None
        self._mover = seat
        return self._message(seat, move, prompt.will_call)

    def _message(self, seat: int, move: Move, uno: bool = False) -> MakeMove:
        return MakeMove(seat, move.text, self._table.step, uno)

    def _prompt(self, view: View) -> MovePrompt:
        return MovePrompt(self._menu, self._renderer, view, partial(self._game.refusal, view.seat))

    def _hand_over(self, seat: int) -> None:
        if self._viewer == seat:
            return
        if self._viewer is not None:
            if self._unread:
                self._menu.ask("Seen your cards?", [Choice("Hide my hand", None, ("hide",))])
            self._screen.wipe()
            for line in self._recaps[seat]:
                self._screen.say(line)
        self._viewer = None
        name = self._names[seat]
        ready = Choice(f"I am {name}: show my hand", None, ("show", name.lower()))
        self._menu.ask(f"Pass the keyboard to {name}.", [ready])
        self._viewer = seat

    def _tell_all(self, line: Text) -> None:
        for recap in self._recaps.values():
            recap.append(line)
        self._screen.say(line)

    def _tell_of_the_file(self) -> None:
        while notices := self._setup.autosave.notices:
            self._screen.say_unwrapped(notices.pop(0))

    def _tell_of_fault(self, event: BotFailed) -> None:
        fault, log = self._thinker.faults[event.seat]
        # What it answered or raised may name its cards, so players are told at the end.
        cause = " ".join(fault.what.split())
        vaguely = "took too long" if isinstance(event, BotOverran) else "failed"
        what = vaguely if self._people else cause
        line = printable(f"{self._names[event.seat]} {what}, so {SUBSTITUTE} moves for it.")
        self._tell_all(Text(line, "yellow"))
        if self._people and event.seat not in self._first_faults and log.is_written:
            self._screen.say_unwrapped(f"The cause, which may name its cards, is in {log.path}")
        self._first_faults.setdefault(event.seat, cause)

    def _show_table(self) -> None:
        viewer, result = self._viewer, self._game.result
        if result is not None:
            self._screen.show(self._renderer.scores(result))
        else:
            # Between turns, anyone who shares the keyboard may be the one who asks.
            is_private = viewer is not None and (len(self._people) == 1 or bool(self._asking))
            self._screen.show(self._renderer.table(self._game.view(viewer or 0), is_private))

    def _rules(self) -> None:
        explain(self._screen, self._game.edition)
        self._screen.say("Type 'table' to see the table again.", "dim")

    def _hint(self) -> None:
        if not self._hints:
            raise WrongAnswerError("Hints are off in this game.")
        if self._asking is None:
            raise WrongAnswerError("Ask for a hint when it is your move.")
        advice = hint(self._asking)
        move, renderer = advice.move, self._renderer
        parts = [renderer.card(move.card) if move.card else Text(move.verb.capitalize())]
        if move.color is not None:
            parts.append(renderer.color(move.color))
        if move.target is not None:
            parts.append(Text(f"at {self._names[move.target]}"))
        reason = template(f"hint.{advice.reason}")
        self._screen.say(Text.assemble("Hint: ", Text(", ").join(parts), f". {reason}"))


def _command_line(words: list[str]) -> str:
    """As this system's shell wants it typed."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _is_mid_penalty(view: View) -> bool:
    return bool(view.debts and view.debts[0].paid)


def _quit() -> None:
    raise EOFError
