"""Every limit on a rule file, in one place. The manual's page on limits is tested against these."""

FILE_BYTES = 256 * 1024
# Merged rules hold the deepest table in the deepest step, at two levels a step.
YAML_DEPTH = 100
YAML_VALUES = 12_000
FILES = 32
EXTENDS_DEPTH = 16
EXPRESSION_LENGTH = 2_000
EXPRESSION_DEPTH = 100
TERMS = 30_000
CARDS = 256
WORDS = 60
LISTED = 1_000
NAMED_PARTS = 4
SEATS = 12
OPTIONS = 256
ZONES = 64
COUNTERS = 256
STEPS = 1_000
STEP_DEPTH = 32
TABLE_DEPTH = 32
DRAWING_DEPTH = 16
MOVES = 10_000
# Catches that may be joined freely are many more: on a full table, about once in a million random rounds.
UNION_MOVES = 100_000
CODE_SIZE = 60_000
COMPILE_WORK = 200_000
WORK = 5_000_000
GROUP_TOTAL = 2_000
REDEALS = 1_000
ROUND_MOVES = 10_000
MATCH_ROUNDS = 20_000
DIAGNOSTICS = 50

SMALLEST = -(2**31)
LARGEST = 2**31 - 1
