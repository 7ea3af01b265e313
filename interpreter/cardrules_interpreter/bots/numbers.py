"""Numbers that the bots and their matches share with whoever calls them."""

# Kinds of bot. A larger number is a search of that many playouts, plus GREEDY.
SCRIPTED = -1
RANDOM = 0
GREEDY = 1

# The sums of a tally. Wins have a slot for each entry or side, and bins one for each count up to their most.
MATCHES = 0
ROUNDS = 1
# Choices beyond those that the last bin stands for.
FURTHER_CHOICES = 2
DRAWS = 3
REDEALS = 4
POINTS = 5
DEALER_MARGIN = 6
FIRST_DEALER_WINS = 7
# The matches that were given up, and their rounds and moves.
UNFINISHED = 8
UNFINISHED_ROUNDS = 9
UNFINISHED_MOVES = 10
ENTRY_WINS = 16
SIDE_WINS = 32
CHOICE_BINS = 48
MOST_CHOICES = 31
LENGTH_BINS = 80
MOST_LENGTH = 255
# Three for each line of the score sheet: rounds in which it scored, sides that it scored for, and points.
ITEMS = 336
