"""A match being played: its positions, moves and events, and what each viewer has seen of them."""
