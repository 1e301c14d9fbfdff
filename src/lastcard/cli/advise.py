"""`lastcard advise`"""

import re
from typing import Annotated

import typer

from lastcard.cli import arguments
from lastcard.engine.errors import SetupError, quoted


def advise(
    game: Annotated[str, typer.Argument(metavar="GAME", help=arguments.GAME_HELP)],
    hand: Annotated[str, typer.Option(metavar="r5,wild", help="Your cards.")],
    top: Annotated[
        str, typer.Option(metavar="CARD", help="The top card; a wild one as 'wild blue'.")
    ],
    others: Annotated[
        str,
        typer.Option(
            metavar="3,5", help="How many cards each holds, from your left; or Bo=3,Cy=5."
        ),
    ],
    anticlockwise: Annotated[
        bool,
        typer.Option("--anticlockwise", "--counterclockwise", help="Play is going to your right."),
    ] = False,
    scores: Annotated[
        str | None, typer.Option(metavar="40,210,95", help="With --target: yours, then theirs.")
    ] = None,
    played: Annotated[
        str, typer.Option(metavar="CARDS", help="Cards that you know are under the top one.")
    ] = "",
    drawn: Annotated[
        str, typer.Option(metavar="CARDS", help="Those in --hand that you have just drawn.")
    ] = "",
    owed: Annotated[
        int, typer.Option(metavar="N", help="Draws that you owe, and may answer or challenge.")
    ] = 0,
    color_before: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="For a challenge: the colour before.")
    ] = None,
    duds: Annotated[int, typer.Option(metavar="N", help="Presses since the launcher fired.")] = 0,
    level: arguments.Level = None,
    target: arguments.Target = None,
    rules: arguments.Rules = None,
    deck: arguments.Deck = None,
    seed: arguments.Sample = 0,
    budget: Annotated[int, typer.Option(metavar="N", help="Playouts for each move.")] = 200,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
) -> None:
    """Rank your moves at a real table, with reasons."""
    import json

    from lastcard.engine.options import edition_of
    from lastcard.review import advice
    from lastcard.terminal.advice import show_advice
    from lastcard.terminal.card_parser import card_list, one_card
    from lastcard.text.wording import Wording

    game = game.lower()
    options = arguments.game_options(game, level, target, rules, None, deck)
    (top_card, color), table = one_card(top, may_name_color=True), _counts(others)
    held = card_list(hand)
    ranked = advice.advise(
        game,
        held,
        top_card,
        table,
        color=color,
        direction=-1 if anticlockwise else 1,
        scores=None if scores is None else [_number(n, "--scores") for n in _items(scores)],
        played=card_list(played),
        drawn=card_list(drawn),
        owed=owed,
        color_before=color_before,
        duds=duds,
        seed=seed,
        budget=budget,
        **options,
    )
    if as_json:
        print(json.dumps([{**vars(each), "move": each.move.text} for each in ranked]))
    else:
        show_advice(Wording(edition_of(game, options), ["You", *table]), held, ranked)


def _items(typed: str) -> list[str]:
    """Each ends in a number, so a space after one does as well as a comma."""
    return arguments.comma_list(re.sub(r"(?<=\d)\s+(?![\s=:])", ",", typed))


def _counts(typed: str) -> dict[str, int]:
    counts = {}
    for seat, item in enumerate(_items(typed), 2):
        *words, count = re.split(r"[\s=:]+", item)
        if (name := " ".join(words) or f"Player {seat}") in counts:
            raise SetupError(f"--others has {quoted(name)} twice")
        counts[name] = _number(count, "--others")
    return counts


def _number(typed: str, option: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise SetupError(f"{option} takes whole numbers, not {quoted(typed)}") from None
