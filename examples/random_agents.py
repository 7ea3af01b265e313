"""Plays one match in the PettingZoo environment, with agents that choose at random among the allowed actions.

python examples/random_agents.py [GAME]
"""

import sys

from cardrules.pettingzoo import env


def main(game: str = "scopa") -> None:
    table = env(game)
    table.reset(seed=1)
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            print(f"{agent}: {reward:+}")
            table.step(None)
        else:
            table.step(table.action_space(agent).sample(observation["action_mask"]))


if __name__ == "__main__":
    main(*sys.argv[1:2])
