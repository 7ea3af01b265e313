"""How often `search` makes the contracts that it bids, with `search` in every seat.

Usage: python benchmarks/contracts.py [DEALS [BOT [GAME...]]]
"""

import sys
from collections import Counter

import cardrules

# The line of the score sheet that is above 0 for a taker who has succeeded, and the counter that names the contract.
GAMES = {
    "coinche": ("contract", "bid"),
    "skat": ("game", "game"),
    "tarot": ("contract", "contract"),
    "briscola-chiamata": ("contract", "rank_bid"),
    "euchre": (None, "alone"),
}


def measure(name: str, deals: int, bot: cardrules.Bot) -> str:
    game, (line, counter) = cardrules.load(name), GAMES[name]
    bid, made = Counter[str](), Counter[str]()
    for seed in range(deals):
        match, moves = game.start(seed=seed), 0
        dealer, counters = match.dealer, {}
        while match.dealer == dealer and match.player is not None and not match.rounds:
            view = match.view(match.player)
            counters, moves = view.to_dict()["counters"], moves + 1
            match.play(bot.choose(view, seed * 1000 + moves))
        if match.rounds and counters["taker"] is not None:
            scored, value = match.rounds[0], counters[counter]
            kind = str(any(value) if isinstance(value, list) else value)
            bid[kind] += 1
            made[kind] += (scored.items[line] if line else scored.points)[counters["taker"] % game.sides] > 0
    kinds = ", ".join(f"{kind} {made[kind]}/{count}" for kind, count in bid.most_common())
    share = made.total() / max(bid.total(), 1)
    return f"{name}: {bid.total()} contracts in {deals} deals, {share:.0%} made ({counter}: {kinds})"


if __name__ == "__main__":
    deals, bot, *names = sys.argv[1:] + ["200", "search"][len(sys.argv) - 1 :]
    for name in names or GAMES:
        print(measure(name, int(deals), cardrules.bot(bot)), flush=True)
