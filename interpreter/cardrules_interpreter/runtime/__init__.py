"""Code that runs beside a game's generated code, on either engine.

These modules are written in the same small subset of Python as generated code: 64-bit integers, lists of them, and
plain control flow. They are linked into one namespace with a game, which is why they import each other, and `game`,
for type checkers only. Masks and random words are never ordered or divided, and `>>` is never given a negative number.
"""
