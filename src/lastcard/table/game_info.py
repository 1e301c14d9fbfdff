"""What a table can be set up with, as clients are told it."""

from typing import TypedDict

from lastcard.bots.roster import default_bot
from lastcard.engine.decks import copies_in, most_copies
from lastcard.engine.editions import GAMES, MOST_IN_A_DECK, Edition
from lastcard.engine.house_rules import PRESETS, house_rules
from lastcard.engine.options import HAND_SIZES, option_names
from lastcard.engine.specs import SPECS
from lastcard.engine.vocabulary import Spec


class Face(TypedDict):
    """A card as it is printed. What it does in one game is on that game's rules sheet."""

    wild: bool
    points: int
    effects: list[str]
    most: int


def game_info() -> dict[str, object]:
    return {
        "games": {name: _game(edition) for name, edition in GAMES.items()},
        "faces": {str(spec.symbol): _face(spec) for spec in SPECS},
        "hand_sizes": [HAND_SIZES[0], HAND_SIZES[-1]],
        "most_in_a_deck": MOST_IN_A_DECK,
    }


def _game(edition: Edition) -> dict[str, object]:
    name, presets = edition.game, PRESETS[edition.game]
    return {
        "max_seats": edition.max_seats,
        "launcher": edition.launcher is not None,
        "default_bot": default_bot(name),
        "rules": {rule.name: rule.text_key for rule in house_rules(name)},
        # `ways` has every preset's options, and `presets` only those made of house rules, since
        # a client that knows no `ways` takes each of these names for a switch.
        "presets": {
            preset: list(options)
            for preset, options in presets.items()
            if all(value is True for value in options.values())
        },
        "ways": presets,
        "hand_size": edition.hand_size,
        "deck": copies_in(edition) if "deck" in option_names(name) else None,
    }


def _face(spec: Spec) -> Face:
    effects = [effect.kind for effect in spec.effects]
    most = most_copies(spec.symbol)
    return {"wild": spec.wild, "points": spec.points, "effects": effects, "most": most}
