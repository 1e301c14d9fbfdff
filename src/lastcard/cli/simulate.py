"""`lastcard simulate`"""

from typing import Annotated

import typer

from lastcard.cli import arguments, long_runs


def simulate(
    game: arguments.Game,
    level: arguments.Level = None,
    target: arguments.Target = None,
    rules: arguments.Rules = None,
    hand_size: arguments.HandSize = None,
    deck: arguments.Deck = None,
    bots: arguments.SeatedBots = "sharp,random",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, callback=arguments.check_games, help="How many.")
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
    """Play many games between bots, and report who won."""
    from lastcard.lab.runner import Plan
    from lastcard.lab.simulation import Simulation
    from lastcard.lab.simulation_report import print_report

    plan = Plan(
        game=game.lower(),
        bots=tuple(arguments.named_bots(bots)),
        options=arguments.game_options(game.lower(), level, target, rules, hand_size, deck),
        games=games,
        seed=long_runs.seed_or_new(seed),
        rotate=rotate,
        open_hands=open_hands,
        keep_records=records is not None,
    )
    with long_runs.loading_bots(plan):
        run = Simulation(plan)
    workers = long_runs.prepare(plan, jobs, scheduler, records, plot)
    long_runs.play(run, workers, records)

    figures = run.figures()
    long_runs.show(figures, as_json, print_report)
    if plot is not None and run.games_played:
        from lastcard.lab.plot import save_plot

        save_plot(figures, run.counts.round_turns, plot)
    long_runs.exit_if_interrupted(run)
