"""What a game's generated code, and the engine that links it, supply to the runtime and the bots."""

from .kinds import Cards, Slots, Table

NATIVE: bool
WITH_SEARCH: bool
TELLING: bool
PLAYERS: int
SIDES: int
CARDS: int
ALL_CARDS: Cards
MOST_MOVES: int
MOST_ROUND_MOVES: int
MOST_ROUNDS: int
MOST_WORK: int
# Slots of the core, and its size.
SCORES: int
ROUND_SCORES: int
MASKS: int
CORE_SIZE: int
# Slots that follow the core of a match that is watched, and the size with them.
KNOWN: int
NOTES: int
WATCHED_SIZE: int
PILES: int
STOCK: int
STOCK_ORDER: int
HANDS: int
LINES: int
# A bit for each seat, and the next for a spectator.
EVERYONE: int
# By card number: its bit, and those of all the cards after it.
BITS: Table
AFTER: Table
# By pile: who sees it, the slot at which its order starts or 0, and the slot at which its notes start or 0.
VIEWERS: Table
ORDERS: Table
NOTES_OF: Table
# By hand, a pile that one seat alone sees: its number.
HAND_PILES: Table
# The slot of the cards that seat 0 has played, or 0 if they are not kept.
PLAYED: int
# By secret value: its slot, and who sees it. Then the first of the slots that say what was last shown.
SECRETS: Table
SECRET_VIEWERS: Table
SHOWN_SECRETS: int
LABELS: int
# By a move's label: whether it is risky, and whether it is secret.
RISKY: Table
SECRET_MOVES: Table
HAS_TEAMS: int
# Whether a pile has the role of the trick, and its number.
HAS_TRICKS: int
TRICK: int
# Whether any move is risky, and in builds that watch: by stage, whether one is on offer there for all to see.
HAS_CALLS: int
CALLING_STAGES: Table
HISTORY_SIZE: int
# By line of the score sheet: the slot of its first side.
ROWS: Table
# Only in builds for whole matches: the slots of the numbers that last one, and the round after which it is first asked
# whether it will ever end.
LASTING: Table
FIRST_LOOK: int
# Only in a build for trial play: the size of a core with its gauges.
TRIAL_SIZE: int

class Fault(Exception): ...

def start_match(s: Slots) -> int: ...
def start_round(s: Slots) -> int: ...
def score_round(s: Slots) -> int: ...
def list_moves(s: Slots, m: Slots) -> int: ...
def play(s: Slots, head: int, taken: Cards) -> int: ...
def play_at_random(s: Slots, keys: Slots, moves: int, tally: list[int]) -> int: ...
def is_over(s: Slots, p: int) -> int: ...
def distance(s: Slots, goal: int, p: int) -> int: ...
def rank_by(s: Slots, p: int) -> int: ...
def standing(s: Slots, p: int) -> int: ...
def team_by(s: Slots, p: int) -> int: ...
