"""Trains a small policy to imitate `search` at Hearts, and seats it as a bot.

Usage: python examples/trained_policy.py [ROUNDS]
"""

import sys

import numpy as np

import cardrules
from cardrules.pettingzoo import env


class Policy:
    """A linear score for each action. Any model that reads an observation and a mask would do in its place."""

    def __init__(self, game):
        self.table = env(game).unwrapped
        spaces = self.table.observation_space("player_0")
        self.weights = np.zeros((spaces["action_mask"].shape[0], spaces["observation"].shape[0] + 1))

    def chances(self, observation):
        features = np.append(observation["observation"] > 0, 1.0)
        scores = np.where(observation["action_mask"], self.weights @ features, -np.inf)
        odds = np.exp(scores - scores.max())
        return features, odds / odds.sum()

    def learn(self, observation, action, rate=0.01):
        features, chances = self.chances(observation)
        chances[action] -= 1
        self.weights -= rate * np.outer(chances, features)

    def choose(self, view, seed):
        """A move may take several actions, so they are made on a table that fits the view."""
        self.table.reset(options={"match": view.sample(seed)})
        moves = {tuple(self.table.actions_of(move)): move for move in view.moves()}
        actions = ()
        while actions not in moves:
            actions += (int(self.chances(self.table.last()[0])[1].argmax()),)
            self.table.step(actions[-1])
        return moves[actions]


def lessons(game, rounds):
    """Yield what a seat observes, and the first action of the move that `search` makes there."""
    table, teacher = env(game).unwrapped, cardrules.bot("search:300")
    for seed in range(rounds):
        match = game.start(seed)
        while not match.over:
            view = match.view(match.player)
            move = teacher.choose(view, seed)
            table.reset(options={"match": match})
            yield table.observation_of(view), table.actions_of(move)[0]
            match.play(move)


def main(rounds=100):
    game = cardrules.load("hearts", {"target": 1})
    policy = Policy(game)
    for observation, action in 3 * list(lessons(game, rounds)):
        policy.learn(observation, action)
    result = cardrules.simulate(game, [policy, "random", "random", "random"], matches=2 * rounds, seed=1)
    print(f"Against three random players it won {result.wins[0]} of {result.matches} rounds outright.")
    print(f"They won {', '.join(map(str, result.wins[1:]))}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
