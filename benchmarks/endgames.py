"""How often a bot misses the best move once every card is known, against plain minimax.

`greedy` plays 200 first rounds until the stock is empty, and the bot plays on for both.
Usage: python benchmarks/endgames.py [BOT]
"""

import sys

import cardrules


def margin_after(match: cardrules.Match, move: cardrules.Move, seat: int) -> int:
    match = match.copy()
    match.play(move)
    if match.rounds:
        return match.rounds[0].points[seat] - match.rounds[0].points[1 - seat]
    return (max if match.player == seat else min)(margin_after(match, reply, seat) for reply in match.moves())


def measure(name: str, bot: cardrules.Bot) -> str:
    game, greedy, decisions, misses = cardrules.load(name), cardrules.bot("greedy"), 0, 0
    for seed in range(200):
        match = game.start(seed)
        while match.player is not None and not match.rounds:
            move = (greedy if match.cards("stock") else bot).choose(match.view(match.player), seed)
            if not match.cards("stock"):
                margins = {one: margin_after(match, one, match.player) for one in match.moves()}
                decisions += len({*margins.values()}) > 1
                misses += margins[move] < max(margins.values())
            match.play(move)
    return f"{name}: {misses} of {decisions} decisions in which the moves differ"


if __name__ == "__main__":
    for name in ("scopa", "escoba"):
        print(measure(name, cardrules.bot((sys.argv[1:] or ["search"])[0])), flush=True)
