"""Numbers that the bots and their matches share with whoever calls them."""

# Kinds of bot. Those that play rounds out have their number of playouts added, so many times over.
SCRIPTED = -1
RANDOM = 0
GREEDY = 1
FLAT = 2
SEARCH = 3
BEGINNER = 4
PLAYOUT = 8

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
LEAD_CHANGES = 11
# The finished matches in which one side led at half-way, and those of them that it did not win.
HALFWAY_LEADS = 12
COMEBACKS = 13
ENTRY_WINS = 16
SIDE_WINS = 32
CHOICE_BINS = 48
MOST_CHOICES = 31
LENGTH_BINS = 80
MOST_LENGTH = 255
# For each line of the score sheet: rounds in which it scored, sides that it scored for, points, and the
# matches that it decided.
ITEMS = 336
ITEM_SUMS = 4

# The further sums of a study, which follow those. Two plays of a deal have their margins multiplied, and squared.
PRODUCTS = 0
SQUARED = 1
TURNS = 2
FREE_TURNS = 3
REAL_TURNS = 4
GREEDY_ERRS = 5
# The deals that were played twice, and the margins of each side in them, counted from the dealer's.
PAIRS = 6
SEAT_SUMS = 7
# For each card, how often it was dealt to a hand, and that side's margins. Then for each label of a move, the turns at
# which it was one kind among others, and those at which it was clearly worse.
CARD_SUMS = 23
