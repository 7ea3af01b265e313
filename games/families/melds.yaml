language: 1
name: Melds
about: Draw and discard to make sets of a rank and runs in a suit
extends: families/drawing

rules:
  meld_sets(cards): sets(rank of cards, 3 to 4)
  suit_runs(cards, s): runs(place of cards where suit == s, 3 to 13)
  meld_runs(cards): suit_runs(cards, it) of suits
  # Each way to lay down melds that share no card.
  layouts(cards): unions(meld_sets(cards) + meld_runs(cards))
  deadwood(cards): sum(value of cards) - max(sum(value of it) of layouts(cards))
