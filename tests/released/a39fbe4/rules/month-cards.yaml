extends: koikoi
rules:
  months_cards: all_cards where order(suit, suits) == (round - 1) mod 12 + 1
scoring:
  tsukifuda:
    when: months_cards in won
    points: 4
