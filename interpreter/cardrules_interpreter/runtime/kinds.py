"""The annotations that tell the native engine how to read 64 bits. A plain `int` is signed."""

from array import array
from typing import TypeAlias

# Never negative, and may use all its bits.
Word: TypeAlias = int
# A set of cards, in which card n is bit n - 1.
Cards: TypeAlias = int
# A list of numbers and words together, such as a core. Arithmetic reads an item as a number, and bit work as a word.
Slots: TypeAlias = list[int]
# A constant with no negative item, whose items are read likewise.
Table: TypeAlias = tuple[int, ...]
# One number that another thread may set.
Signal: TypeAlias = "array[int]"
