"""How long `expert` thinks: with its fixed trials in a simulation, and by the clock at a table.

python benchmarks/thinking.py
"""

from functools import partial
from itertools import count, islice
from statistics import median
from time import perf_counter

import lastcard
from lastcard.bots.roster import table_move

POSITIONS = 40


def positions():
    """Views with a real choice, from Extreme for two, four and ten."""
    bot = lastcard.new_bot("sharp")
    for seed in count():
        game = lastcard.new_game("extreme", (2, 4, 10)[seed % 3], seed=seed)
        for step in range(60):
            if game.over:
                break
            view = game.view(game.to_move)
            if step % 6 == 0 and view.caller is None and len(view.legal) > 1:
                yield view
            game.play(view.seat, bot.choose(view))


def main():
    for place, choose in {
        "In a simulation": lastcard.new_bot("expert", seed=1).choose,
        "At a table": partial(table_move, "expert"),
    }.items():
        times = []
        for view in islice(positions(), POSITIONS):
            start = perf_counter()
            choose(view)
            times.append(1000 * (perf_counter() - start))
        print(f"{place}: median {median(times):.0f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
