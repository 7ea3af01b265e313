"""Code that runs beside a game's generated code, on either engine.

These modules are written in the subset of Python that `native/subset.py` describes. They are linked into one namespace
with a game, which is why they import each other, and `game`, for type checkers only.
"""
