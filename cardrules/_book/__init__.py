"""A game's rule book: its written words where they still stand, and sentences made from its rules where not."""
