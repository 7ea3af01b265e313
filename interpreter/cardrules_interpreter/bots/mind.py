"""What `search` has made of a position before it weighs the moves. It is a list of numbers, with these slots."""

SIDE = 0
# 1 if points help, -1 if low scores win, and 0 if something else decides the match.
SIGN = 1
# Sixteen times the margin of a typical round.
SWING = 2
# What losing the match costs on top of a round's margin, in twelfths of a point. A win brings that from each rival.
MATCH_WORTH = 3
# How many bits it takes to say how the rest of a round went.
BITS_LEFT = 4
IS_SOLVED = 5
HAS_ODDS = 6
HAS_HABITS = 7
# How far `standing` has moved by the cards that lay on tricks, and by the tricks themselves.
STAKES = 8
YIELDS = 9
# A bit for the seat, if it plays against the grain; the other seat that may, and the worth that it would be after.
OWN_PLAN = 10
SUSPECT = 11
PRIZE = 12
# For each card and lie, a mean and the number of cases that it rests on. See `habits`.
HABITS = 13
