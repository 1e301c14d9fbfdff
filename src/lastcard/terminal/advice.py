"""The moves at a real table, best first, with their chances and reasons."""

from collections.abc import Sequence

from rich.text import Text

from lastcard.engine.cards import Card
from lastcard.review.advice import Advice
from lastcard.terminal.renderer import Renderer
from lastcard.terminal.screen import Screen
from lastcard.text.wording import Wording


def show_advice(wording: Wording, hand: Sequence[Card], ranked: Sequence[Advice]) -> None:
    screen = Screen()
    renderer, is_match = Renderer(wording, screen), wording.edition.target is not None
    screen.say(renderer.title())
    screen.say(Text("Your hand: ") + renderer.cards(hand))
    screen.say(
        "Your chance of winning" + (" the match, and the round:" if is_match else ":"), "dim"
    )
    for each in ranked:
        odds = f"{each.chance:6.1%} {each.round_chance:4.0%}" if is_match else f"{each.chance:4.0%}"
        screen.say(Text.assemble((odds, "bold"), "  ", renderer.move(each.move)))
        if each.reason:
            screen.say(Text(f"{' ' * len(odds)}  {each.reason}", "dim"))
