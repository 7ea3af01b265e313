language: 1
name: Basra
about: The Egyptian fishing game, where one card takes every pair and sum at once
extends: families/fishing
sources:
  - https://gamesitereviews.biz/guides/202401/basra-fishing-games/
  - https://en.wikipedia.org/wiki/Bastra
  - https://blog.jawaker.com/en/basra-rules-en/
  - https://cardrulesplus.com/games/basra/
  - https://www.pagat.com/fishing/basra.html (second-hand)

options:
  seven_splits: {default: false, about: The 7D also makes a basra of equal groups worth under 10}
  jack_on_jack: {default: 0, choices: [0, 1, 2], about: Basras for a jack that takes a lone jack}
  most_cards:
    default: 30
    choices: [30, 3]
    about: Points for most cards. With 3, nothing is held over after a tie

set:
  target: 101

counters:
  held_over: {lasts: match, label: Held over}

attributes:
  # Courts have no number. On the floor the 7D is an ordinary 7 (unconfirmed).
  number: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10])
  takes_all: rank == J or it == 7D

rules:
  # Every group at once. None that could be added may be left behind (convention).
  catches(n): combined(groups(number of table, n))
  small_floor: all(number > 0 of table) and sum(number of table) <= 10
  floor_splits: any(any(catches(n) where it == table) for each n in [1, 2, 3, 4, 5, 6, 7, 8, 9])
  lone_jack: count(table) == 1 and first(table).rank == J
  level_on_cards: count(won) == count((player + 1).won)

change:
  options:
    players: {choices: [2, 4], about: Number of seats. Four play as two partnerships}
  zones:
    table: {label: Floor}
  counters:
    sweeps: {label: Basras}
  rules:
    cards_each: 4
    captures(card):
      if card.takes_all then table because "a jack or the 7D takes the whole floor"
      else if card.number == 0
      then table where rank == card.rank because "a queen or king takes its own rank"
      else catches(card.number) because "a numeral takes all the pairs and sums that it can"
    # The last card of the round can make a basra (unconfirmed).
    sweep(card):
      if card.rank == J then (if lone_jack then jack_on_jack else 0)
      else if card == 7D then (if small_floor or seven_splits and floor_splits then 1 else 0)
      else 1

steps:
  # A jack or the 7D on the opening floor goes into the stock, at a random place (convention).
  bury_jacks:
    after: deal
    while: any(table where takes_all)
    do:
      - move table where takes_all into stock
      - deal table_size - count(table) to table
  # At 26 cards each, the 30 goes on to the next round. Repeated ties pile up.
  hold_over:
    before: next_dealer
    do: set held_over to if level_on_cards and most_cards == 30 then held_over + 30 else 0

scoring:
  cards: {label: Most cards, most: count(won), points: most_cards + held_over}
  aces: {points: count(won where rank == A)}
  jacks: {points: count(won where rank == J)}
  two_of_clubs: {label: 2 of clubs, when: 2C in won, points: 2}
  ten_of_diamonds: {label: 10 of diamonds, when: 10D in won, points: 3}
  basras: {points: 10 * sweeps}

display: {sort_by: [number, rank, suit], figure: number}

examples:
  A numeral takes every pair and sum at once:
    given: {hand: [9H, 3C], table: 2S 4S 5S 7S 9S KS}
    moves: [9H x 9S 4S 5S 2S 7S]
  Emptying the floor is a basra:
    given: {hand: [9H, 3C], table: 2S 4S 5S 7S 9S}
    play: [9H]
    items: {basras: [10, 0]}
  The 7D makes a basra of numerals up to 10:
    given: {hand: [7D, 3C], table: AS 3S 6S}
    play: [7D x AS 3S 6S]
    items: {basras: [10, 0]}
  The 7D makes no basra of 11:
    given: {hand: [7D, 3C], table: 5S 6S}
    play: [7D x 5S 6S]
    items: {basras: [0, 0]}
  The 7D makes no basra with a court:
    given: {hand: [7D, 3C], table: 2S QS}
    play: [7D x 2S QS]
    items: {basras: [0, 0]}
  A round's score:
    given:
      won:
        - AD AH AS JD 10D 2D 3D 4D 5D 6D 7D 8D 9D QD KD 2H 3H 4H 5H 6H 7H 8H 9H 10H QH KH 2S 3S
        - rest
      sweeps: [1, 2]
    points: [47, 26]
