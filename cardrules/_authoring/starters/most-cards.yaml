  # A point to start from, since a match ends only if something scores.
  most_cards:
    most: count(won)
