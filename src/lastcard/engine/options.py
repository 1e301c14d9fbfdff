"""A game's options, checked and made into an edition. Every front end's options come here."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from numbers import Integral
from typing import Any, Final

from lastcard.engine.decks import changed_deck, checked_copies
from lastcard.engine.editions import GAMES, LEVELS, MIN_SEATS, Edition, OptionValue, Scoring
from lastcard.engine.errors import OptionError, SetupError, quoted
from lastcard.engine.house_rules import PRESETS, house_rules
from lastcard.engine.powers import powers_of
from lastcard.engine.specs import replacing

HAND_SIZES: Final = range(3, 16)
FEWEST_IN_TEAMS: Final = 4


def option_names(game: str) -> list[str]:
    rules = [rule.name for rule in house_rules(game)]
    if _base(game).scoring is Scoring.NONE:
        return ["level", *rules, "hand_size"]
    return ["target", *rules, "hand_size", "deck"]


def rules_named(game: str, names: list[str]) -> dict[str, OptionValue]:
    """The options that switch on these house rules and presets, as a person types them."""
    presets = PRESETS[_base(game).game]
    valid = [*(rule.name for rule in house_rules(game)), *presets]
    options: dict[str, OptionValue] = {}
    for typed in names:
        name = typed.strip().lower().replace("-", "_")
        if name not in valid:
            raise SetupError(f"{game} has no house rule {quoted(typed)}; it has {', '.join(valid)}")
        options = laid_over(options, presets.get(name, {name: True}))
    return options


def with_presets_written_out(game: str, options: Mapping[str, object]) -> dict[str, object]:
    presets = PRESETS[_base(game).game]
    chosen = [name for name in options if name in presets and _is_on(name, options[name])]
    others = {name: value for name, value in options.items() if name not in presets}
    return laid_over(rules_named(game, chosen), others)


def laid_over(options: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    """Both sets of options. The later prevails, and in a deck does so face by face."""
    both = {**options, **later}
    if "deck" in options and isinstance(later.get("deck"), Mapping):
        both["deck"] = {**options["deck"], **later["deck"]}
    return both


def edition_of(game: str, options: Mapping[str, object]) -> Edition:
    """The edition for a game's name and options, or a `SetupError` that lists what is valid."""
    valid = option_names(game)
    for name in options:
        if name not in valid:
            message = f"{game} has no option {quoted(name)}; it has {', '.join(valid)}"
            raise OptionError(message, "option", name, ", ".join(valid))
    chosen: dict[str, object] = {}
    if "level" in valid:
        chosen["level"] = _level(options.get("level", "beginner"))
    elif options.get("target") is not None:
        chosen["target"] = _target(options["target"])
    for rule in house_rules(game):
        if _is_on(rule.name, options.get(rule.name, False)):
            chosen[rule.name] = True
    if options.get("hand_size") is not None:
        chosen["hand_size"] = _hand_size(options["hand_size"])
    if options.get("deck") is not None and (copies := checked_copies(GAMES[game], options["deck"])):
        chosen["deck"] = copies
    return _edition(game, tuple(chosen.items()))


@lru_cache(maxsize=256)
def _edition(game: str, options: tuple[tuple[str, Any], ...]) -> Edition:
    base, chosen = GAMES[game], dict(options)
    settings: dict[str, Any] = {n: chosen[n] for n in ("target", "hand_size") if n in chosen}
    if "level" in chosen:
        settings["deck"] = LEVELS[chosen["level"]]
    if "deck" in chosen:
        settings["deck"] = changed_deck(base, chosen["deck"])
        if "target" in chosen and not any(card.points for card in settings["deck"]):
            message = "no card in this deck is worth a point, so a match would never end"
            raise OptionError(message, "worthless", chosen["target"])
        # If all the cards count the same, every draw for the start would be a tie.
        settings["draw_for_start"] = len({card.number or 0 for card in settings["deck"]}) > 1
    specs = base.powers.specs
    for rule in house_rules(game):
        if rule.name in chosen:
            settings.update(rule.settings)
            specs = replacing(specs, *rule.specs)
    return replace(base, options=options, powers=powers_of(specs), **settings)


# Every game asks, and counting a deck's cards would take a good part of a short one's time.
@lru_cache(maxsize=256)
def check_seats(edition: Edition, seats: int) -> None:
    """Raise `SetupError` unless this many can play it."""
    most = edition.max_seats
    if not MIN_SEATS <= seats <= most:
        raise SetupError(f"{edition.game} is for {MIN_SEATS} to {most} players, not {seats}")
    if edition.teams and (seats < FEWEST_IN_TEAMS or seats % 2):
        choices = ", ".join(map(str, range(FEWEST_IN_TEAMS, most + 1, 2)))
        message = f"teams need an even number of players ({choices}), not {seats}"
        raise OptionError(message, "teams", seats, choices)
    # So that one is always left to open the round.
    numbers, size = sum(card.number is not None for card in edition.deck), edition.hand_size
    if seats * size >= numbers:
        message = (
            f"{seats} hands of {size} need a deck with more than {seats * size} number cards, "
            f"and this one has {numbers}"
        )
        # Whether fewer players or smaller hands could help.
        subject = "deal" if numbers > MIN_SEATS * HAND_SIZES[0] else "numbers"
        raise OptionError(message, subject, seats, size=size, dealt=seats * size, numbers=numbers)


def check_match(edition: Edition) -> None:
    """Refuse to seat people at a match in which hardly a round would score."""
    if edition.target is not None and not any(card.color and card.points for card in edition.deck):
        message = (
            "only the wild cards in this deck are worth points, and they are nearly always played, "
            "so a match might never end"
        )
        raise OptionError(message, "only_wilds", edition.target)


def _base(game: object) -> Edition:
    if not isinstance(game, str) or game not in GAMES:
        message = f"there is no game {quoted(game)}; the games are {', '.join(GAMES)}"
        raise OptionError(message, "game", game, ", ".join(GAMES))
    return GAMES[game]


def _level(value: object) -> str:
    if not isinstance(value, str) or value not in LEVELS:
        message = f"there is no level {quoted(value)}; the levels are {', '.join(LEVELS)}"
        raise OptionError(message, "level", value, ", ".join(LEVELS))
    return value


def _target(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        message = f"the target must be a positive whole number, not {quoted(value)}"
        raise OptionError(message, "target", value)
    return int(value)


def _hand_size(value: object) -> int:
    if not isinstance(value, Integral) or int(value) not in HAND_SIZES:
        least, most = HAND_SIZES[0], HAND_SIZES[-1]
        message = (
            f"the hand size must be a whole number from {least} to {most}, not {quoted(value)}"
        )
        raise OptionError(message, "hand_size", value, least=least, most=most)
    return int(value)


def _is_on(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        message = f"the house rule {name} must be true or false, not {quoted(value)}"
        raise OptionError(message, "switch", name)
    return value
