"""What `search` has made of a position before it weighs the moves. It is a list of numbers, with these slots."""

SIDE = 0
# 1 if points help, -1 if low scores win, and 0 if something else decides the match.
SIGN = 1
# Sixteen times the margin of a typical round, and the lead from which more of a lead counts for much less.
SWING = 2
SAFE_LEAD = 3
# Whether a round is worth its margin alone, whatever the match.
IS_PLAIN = 4
# How many bits it takes to say how the rest of a round went.
BITS_LEFT = 5
IS_SOLVED = 6
HAS_ODDS = 7
HAS_HABITS = 8
# How far `standing` has moved by the cards that lay on tricks, and by the tricks themselves.
STAKES = 9
YIELDS = 10
# A bit for the seat, if it plays against the grain; the other seat that may, and the worth that it would be after.
OWN_PLAN = 11
SUSPECT = 12
PRIZE = 13
# For each card and lie, a mean and the number of cases that it rests on. See `habits`.
HABITS = 14
