"""A record told move by move, with every card shown."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from rich.segment import Segment
from rich.text import Text

from lastcard.engine.events import Dealt, Event, RoundEnded
from lastcard.records.lines import Lines
from lastcard.records.reading import replay
from lastcard.terminal.renderer import Renderer
from lastcard.terminal.screen import Screen
from lastcard.text.wording import Wording

_PIECES_AT_ONCE = 1000


def tell(screen: Screen, record: Lines) -> None:
    """All that comes before a bad line is told before its error is raised."""
    waiting: list[Segment] = []
    try:
        for pieces in _story(screen, record):
            waiting += pieces
            if len(waiting) > _PIECES_AT_ONCE:
                full, waiting = waiting, []
                screen.write(full)
    finally:
        screen.write(waiting)


def _story(screen: Screen, record: Lines) -> Iterator[list[Segment]]:
    def said(text: str | Text) -> list[Segment]:
        return screen.laid_out(screen.line(text))

    # Laying a sentence out takes far longer than its move, and most come again and again.
    @lru_cache(maxsize=4096)
    def sentence(event: Event) -> list[Segment]:
        return said(renderer.event(event))

    steps = replay(record)
    game, opening = next(steps)
    renderer = Renderer(Wording(game.edition, game.players), screen)
    yield said(renderer.title())
    for event in chain(opening, (event for _, events in steps for event in events)):
        yield sentence(event)
        if isinstance(event, Dealt):
            for name, hand in zip(renderer.wording.names, game.logs[-1].deal.hands, strict=True):
                yield said(Text.assemble(f"  {name}: ", renderer.cards(sorted(hand))))
        elif isinstance(event, RoundEnded):
            yield screen.laid_out(renderer.scores(event))
    if not game.over:
        yield said("The record stops here. 'lastcard play --resume FILE' goes on from it.")
