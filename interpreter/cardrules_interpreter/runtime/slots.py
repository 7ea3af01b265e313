"""Numbers that are the same for every game."""

# The first slots of a core, the one run of integers that holds a match.
STAGE = 0
PLAYER = 1
DEALER = 2
ROUND = 3
ATTEMPT = 4
SEED = 5
CHANCE = 6
# The work that long loops, listings and searches for catches have done since the last move or listing began.
EFFORT = 7
WATCH = 8
FIXED_SLOTS = 9

# What WATCH holds, unless it is 0: nobody watches an imagined match. Notes are dear, and kept only when needed.
WATCHED = 1
NOTED = 2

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

# How cards join a pile.
ON_TOP = 0
UNDER = 1
INTO = 2

# What onlookers can tell of how cards were picked: their place in a pile, their names, or nothing.
BY_PLACE = 0
BY_NAME = 1
IN_SECRET = 2
# They cannot even tell which step moved them, and so not where they were put.
BY_SECRET_STEP = 3

# Events.
MOVED = 0
SHOWN = 1
COUNTED = 2
REDEALT = 3
PLACED = 4
MADE = 5
# The step that the next events come from.
CAUSE = 6
EARNED = 7

# Faults that belong to no one expression.
TOO_MANY_MOVES = 0
ENDLESS_ROUND = 1
ENDLESS_MATCH = 2
TOO_MUCH_WORK = 3
