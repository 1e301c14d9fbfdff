"""A little of everything that is compiled, run while installing so that GCC learns what is hot.

It can count on the standard library alone. What it leaves out is compiled for size, not speed.
"""

import lastcard
from lastcard.bots.driver import our_player
from lastcard.engine.chance import Chance
from lastcard.engine.options import edition_of
from lastcard.engine.walking import positions
from lastcard.lab.simulator import Simulator
from lastcard.learning.batch import Batch
from lastcard.learning.encoding import Encoding
from lastcard.learning.episodes import Episodes

GAMES = {"junior": {"level": "advanced"}, "extreme": {}, "classic": {}}


def play(game, options, bots, games):
    players = [our_player(bot) for bot in bots]
    simulator = Simulator(edition_of(game, options), ("bot",) * len(bots), players, Chance(1))
    for _ in range(games):
        simulator.play(0)


def play_by_hand(game, options, games):
    """As a user's own loop does, with events."""
    for seed in range(games):
        dealt, chance = lastcard.new_game(game, seed=seed, **options), Chance(seed)
        while not dealt.over:
            legal = dealt.legal_moves(dealt.to_move)
            dealt.play(dealt.to_move, legal[chance.below(len(legal))])


def learn(game, options, opponents, full, steps):
    encoding = Encoding(edition_of(game, options), 2, full=full)
    bot = lastcard.new_bot("random", seed=1)
    made = encoding, ("", ""), [(bot, True)] * opponents
    batch = Batch(encoding, [Episodes(*made, Chance(n), None, 99, False) for n in range(100)])
    for _ in range(steps):
        moves = [(table.seat, table.ended or bot.choose(table.view())) for table in batch.tables]
        actions = [encoding.numbers[seat].get(move, 0) for seat, move in moves]
        batch.check(actions, False)
        for column in range(encoding.width)[encoding.rewritten]:
            batch.observations[column :: encoding.width] = bytes(len(actions))
        batch.flags[:] = bytes(len(batch.flags))
        batch.step(actions)


for game, options in GAMES.items():
    random, casual, sharp, gentle = (
        lastcard.new_bot(name, seed=1) for name in ("random", "casual", "sharp", "gentle")
    )
    expert = lastcard.new_bot("expert", seed=1, budget=30)
    games = {"junior": 3000, "extreme": 2500, "classic": 150}[game]
    play(game, options, [random, random], games)
    play_by_hand(game, options, games // 3)
    play(game, options | {"stacking": True}, [sharp, gentle, random], 60)
    play(game, options, [casual, casual], 200)
    play(game, options, [expert, sharp], 6)
    play(game, options, [expert, sharp, sharp], 2)
    if game != "junior":
        play(game, {"target": 200}, [expert, sharp], 1)
    learn(game, options, opponents=1, full=False, steps=300)
    learn(game, options, opponents=0, full=False, steps=200)
    learn(game, options, opponents=0, full=True, steps=50)
    for seed in range(3):
        dealt = lastcard.new_game(game, seed=seed, **options)
        lastcard.evaluate(dealt.view(dealt.to_move), seed=seed, budget=20)
        while not dealt.over:
            dealt = dealt.copy()
            dealt.play(dealt.to_move, sharp.choose(dealt.view(dealt.to_move)))
        list(positions(dealt))
