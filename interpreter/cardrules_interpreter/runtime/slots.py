"""Numbers that are the same for every game."""

# The first slots of a core.
STAGE = 0
PLAYER = 1
DEALER = 2
ROUND = 3
ATTEMPT = 4
MOVE_NUMBER = 5
SEED = 6
CHANCE = 7
# Cards that everyone saw shuffled into a pile since a card was last dealt face down.
BURIED = 8
# The work that large searches for catches have done since the last move or listing began.
EFFORT = 9
FIXED_SLOTS = 10

# What STAGE holds.
ROUND_OVER = 0
MATCH_OVER = 1
VOID = 2
FIRST_DECISION = 3

# A move is two integers: a head, and the cards that it takes. The head packs its card, label and named value.
CARD_BITS = 511
LABEL_SHIFT = 9
LABEL_BITS = 8191
NAMED_SHIFT = 22
NAMED_BIAS = 2147483648

# How cards join a pile. SECRETLY is added when others cannot tell which cards were picked.
ON_TOP = 0
UNDER = 1
INTO = 2
SECRETLY = 4

# Events.
MOVED = 0
SHOWN = 1
COUNTED = 2
REDEALT = 3
PLACED = 4
MADE = 5
SHUFFLED = 6
SCORED = 7

# Faults that belong to no one expression.
TOO_MANY_MOVES = 0
ENDLESS_ROUND = 1
ENDLESS_MATCH = 2
TOO_MUCH_WORK = 3

# Kinds of bot. A larger number is a search of that many playouts, plus GREEDY.
SCRIPTED = -1
RANDOM = 0
GREEDY = 1

# The sums of a tally. Wins have a slot for each entry or side, and bins one for each count up to their most.
MATCHES = 0
ROUNDS = 1
MOVES = 2
CHOICES = 3
DRAWS = 4
REDEALS = 5
POINTS = 6
DEALER_MARGIN = 7
FIRST_DEALER_WINS = 8
ENTRY_WINS = 16
SIDE_WINS = 32
CHOICE_BINS = 48
MOST_CHOICES = 31
LENGTH_BINS = 80
MOST_LENGTH = 255
# Three for each line of the score sheet: rounds in which it scored, sides that it scored for, and points.
ITEMS = 336
