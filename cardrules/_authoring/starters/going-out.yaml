  # A point to start from, since a match ends only if something scores.
  going_out:
    when: empty(hand)
