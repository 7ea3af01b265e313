"""What a game's generated code, and the engine that links it, supply to the portable modules."""

Table = tuple[int, ...]

TELLING: bool
PLAYERS: int
SIDES: int
EVERYONE: int
CARDS: int
ALL_CARDS: int
CORE_SIZE: int
SCORES: int
ROUND_SCORES: int
SEEN: int
MASKS: int
PILES: int
STOCK: int
SHEET: int
SHEET_ROWS: int
HANDS: int
NOTES_SIZE: int
MOST_MOVES: int
MOST_ROUND_MOVES: int
MOST_ROUNDS: int
MOST_WORK: int
# By card number.
BITS: Table
# By pile: the seats that see it, and the slot at which its order starts, or 0.
VIEWERS: Table
ORDERS: Table
# By hand, a pile that one seat alone sees: its number.
HAND_PILES: Table
# By label: whether the move hides its card.
SECRET: Table

class Fault(Exception): ...

def start_match(s: list[int]) -> int: ...
def start_round(s: list[int]) -> int: ...
def list_moves(s: list[int], m: list[int]) -> int: ...
def play(s: list[int], head: int, taken: int) -> int: ...
def rank_by(s: list[int], p: int) -> int: ...
def standing(s: list[int], p: int) -> int: ...
