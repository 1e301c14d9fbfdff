"""A numbered menu that also takes words. Answer 1 is always legal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.text import Text

from lastcard.terminal.screen import Screen

T = TypeVar("T")


class WrongAnswerError(Exception):
    """Its message is the reason, in a player's words."""


@dataclass(frozen=True)
class Choice(Generic[T]):
    label: str | Text
    value: T
    words: Sequence[str] = ()


class Menu:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        # Words such as "help", which work at every prompt and then show it again.
        self.commands: Mapping[str, Callable[[], None]] = {}

    def ask(
        self,
        question: str,
        choices: Sequence[Choice[T]],
        understand: Callable[[str], T | None] = lambda _: None,
    ) -> T:
        while True:
            self._screen.say(question, "bold")
            for number, choice in enumerate(choices, 1):
                self._screen.say(Text.assemble((f"{number:>3}. ", "cyan"), choice.label))
            answer = " ".join(self._screen.read().lower().split())
            try:
                for number, choice in enumerate(choices, 1):
                    if answer.rstrip(".!") in (str(number), *choice.words):
                        return choice.value
                if not answer and len(choices) == 1:
                    return choices[0].value
                if answer in self.commands:
                    self.commands[answer]()
                elif not answer.isdigit() and (value := understand(answer)) is not None:
                    return value
                else:
                    numbers = f"a number from 1 to {len(choices)}" if choices[1:] else "1"
                    raise WrongAnswerError(f"That isn't on the menu. Type {numbers}, or 'help'.")
            except WrongAnswerError as wrong:
                self._screen.say(str(wrong), "yellow")
