"""Train an agent to beat `random` at two-player Extreme, with NumPy alone.

    pip install ".[env]"
    python examples/train.py [GAMES]

The policy gives each legal action a score that is linear in a few features, and samples from their
softmax. REINFORCE makes the choices of a game that was won more likely, and of one lost less.
"""

import sys

import numpy as np

import lastcard
from lastcard.env import env

table = env("extreme", players=2)
opponent = lastcard.new_bot("random", seed=1)
rng = np.random.default_rng(1)

# An action's kind ignores its colour, so that what is learned about red holds for blue too.
kinds = [move.card.face if move.card else move.verb for move in table.actions]
is_kind = np.array([[kind == each for each in dict.fromkeys(kinds)] for kind in kinds])
colors = [move.color or (move.card and move.card.color) for move in table.actions]
in_color = np.array([[color and card.color is color for card in table.cards] for color in colors])
in_color = in_color.astype(bool)


def features(observation, actions):
    """For each action, its kind crossed with what the hand and the opponent look like."""
    hand, counts = observation[table.layout["hand"]], observation[table.layout["counts"]]
    of_color, one = in_color[actions] @ hand, np.ones(len(actions))
    situation = np.stack([one, 3 * of_color / counts[0], of_color > 1, one * (counts[1] <= 2)], 1)
    return (is_kind[actions, :, None] * situation[:, None, :]).reshape(len(actions), -1)


def play(weights, seed, explore):
    """One game: the reward, and the gradient of the log-likelihood of the learner's choices."""
    table.reset(seed=seed)
    learner, gradient = table.possible_agents[seed % 2], np.zeros_like(weights)
    while not table.terminations[learner]:
        agent = table.agent_selection
        if agent != learner:
            table.step(table.action_of(agent, opponent.choose(table.view(agent))))
            continue
        seen = table.observe(agent)
        actions, choice = np.flatnonzero(seen["action_mask"]), 0
        if len(actions) > 1:
            rows = features(seen["observation"], actions)
            scores = rows @ weights
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            choice = rng.choice(len(actions), p=chances) if explore else scores.argmax()
            gradient += rows[choice] - chances @ rows
        table.step(actions[choice])
    return table.rewards[learner], gradient


def train(games):
    weights = np.zeros(4 * is_kind.shape[1])
    squares, baseline = np.full_like(weights, 1e-3), 0.0
    for game in range(games):
        reward, gradient = play(weights, game, explore=True)
        gradient *= reward - baseline
        # Long games have the most choices and say the least about any one of them.
        gradient /= max(1.0, np.linalg.norm(gradient))
        squares += gradient**2
        weights += 0.3 * gradient / np.sqrt(squares)
        baseline += (reward - baseline) / 500
        if (game + 1) % 2000 == 0:
            print(f"{game + 1:6} games: winning about {(baseline + 1) / 2:.0%}", flush=True)
    return weights


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 12_000
    weights, trials = train(games), max(1, games // 6)
    wins = sum(play(weights, games + game, explore=False)[0] > 0 for game in range(trials))
    print(f"It won {wins} of {trials} new games against random: {wins / trials:.1%}")
