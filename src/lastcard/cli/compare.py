"""`lastcard compare`"""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from lastcard.cli import arguments, long_runs
from lastcard.engine.errors import SetupError, quoted

if TYPE_CHECKING:
    from lastcard.lab.comparison.run import Variant

_SETTINGS = ("rule", "hand_size", "deck", "target", "level", "players", "game", "way")


def compare(
    game: arguments.Game,
    variants: Annotated[
        list[str],
        typer.Option(
            "--variant",
            metavar="SETTINGS",
            help="As in a start link: rule=stacking, deck=wild=8, players=4, "
            "'hand_size=5&target=200'. Repeat for more.",
        ),
    ],
    level: arguments.Level = None,
    target: arguments.Target = None,
    rules: arguments.Rules = None,
    hand_size: arguments.HandSize = None,
    deck: arguments.Deck = None,
    bots: arguments.SeatedBots = "casual,casual",
    games: Annotated[
        int,
        typer.Option(metavar="N", min=1, callback=arguments.check_games, help="How many deals."),
    ] = 1000,
    seed: arguments.Seed = None,
    jobs: long_runs.Jobs = None,
    scheduler: long_runs.Scheduler = None,
    rotate: long_runs.Rotate = True,
    open_hands: long_runs.OpenHands = False,
    records: long_runs.Records = None,
    as_json: long_runs.AsJson = False,
    plot: long_runs.Plot = None,
) -> None:
    """See what a rule changes, by playing the same deals with and without it."""
    from lastcard.lab.comparison.report import print_report
    from lastcard.lab.comparison.run import Comparison, ComparisonPlan

    game, seated = game.lower(), tuple(arguments.named_bots(bots))
    options = arguments.game_options(game, level, target, rules, hand_size, deck)
    _check(game, options, len(seated))
    plan = ComparisonPlan(
        game=game,
        bots=seated,
        options=options,
        games=games,
        seed=long_runs.seed_or_new(seed),
        rotate=rotate,
        open_hands=open_hands,
        keep_records=records is not None,
        variants=tuple(_variant(text, game, options, len(seated)) for text in variants),
    )
    with long_runs.loading_bots(plan):
        run = Comparison(plan)
    long_runs.play(run, long_runs.prepare(plan, jobs, scheduler, records, plot), records)

    figures = run.figures()
    long_runs.show(figures, as_json, print_report)
    if plot is not None and run.games_played:
        from lastcard.lab.plot import save_comparison_plot

        save_comparison_plot(figures, plot)
    long_runs.exit_if_interrupted(run)


def _variant(text: str, game: str, plain: dict[str, Any], seats: int) -> "Variant":
    """The plain game, with a link's settings laid over it."""
    from lastcard.engine.options import laid_over
    from lastcard.lab.comparison.run import Variant

    try:
        given = _settings_in(text)
        single = {name: values[0] for name, values in given.items()}
        game = single.get("game", game).lower()
        changes = arguments.game_options(
            game,
            single.get("level"),
            _number(single, "target"),
            arguments.comma_list(",".join(given.get("rule", []))),
            _number(single, "hand_size"),
            given.get("deck"),
        )
        options, players = laid_over(plain, changes), _number(single, "players")
        seats = seats if players is None else players
        _check(game, options, seats)
    except SetupError as error:
        raise SetupError(f"in the variant {quoted(text)}, {error}") from None
    return Variant(single.get("way", text), game, options, seats)


def _settings_in(text: str) -> dict[str, list[str]]:
    """Of a whole link, or of the part after its question mark."""
    from urllib.parse import parse_qsl

    settings: dict[str, list[str]] = {}
    for typed, value in parse_qsl(text.split("?", 1)[-1], keep_blank_values=True):
        name = typed.strip().lower().replace("-", "_")
        name = "rule" if name == "rules" else name
        if name not in _SETTINGS:
            raise SetupError(
                f"there is no setting {quoted(typed)}; they are {', '.join(_SETTINGS)}, "
                "as in rule=stacking"
            )
        if not value.strip():
            raise SetupError(f"{name} needs a value after an equals sign")
        if name in settings and name not in ("rule", "deck"):
            raise SetupError(f"{name} is given twice; give each value a --variant of its own")
        settings.setdefault(name, []).append(value.strip())
    if not settings:
        raise SetupError("there are no settings, such as rule=stacking")
    return settings


def _number(settings: dict[str, str], name: str) -> int | None:
    try:
        return int(settings[name]) if name in settings else None
    except ValueError:
        raise SetupError(f"{name} must be a whole number, not {quoted(settings[name])}") from None


def _check(game: str, options: dict[str, Any], seats: int) -> None:
    from lastcard.engine.options import check_seats, edition_of

    check_seats(edition_of(game, options), seats)
