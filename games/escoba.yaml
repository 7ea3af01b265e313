language: 1
name: Escoba
about: The Spanish fishing game, where a card and its catch make fifteen
extends: [families/fishing, decks/spanish]
sources:
  - https://juegosnaipes.com/escoba/
  - https://nhfournier.es/como-jugar/escoba
  - https://en.wikipedia.org/wiki/Escoba
  - https://aprenderjuegoscartas.blogspot.com
  - https://deploy.studylib.es/doc/4892878/escoba-de-quince

options:
  setenta:
    default: false
    about: The best card of each suit, on the primiera scale, replaces most sevens
  extra_awards:
    default: false
    about: 2 for all the oros, 3 for all the sevens, 2 for opponents under ten cards (unconfirmed)

# Playing on when the lead is shared is a convention.
set:
  target: 21

attributes:
  value: order(rank, [A, 2, 3, 4, 5, 6, 7, J, Q, K])
  setenta_value: {by: rank, 7: 21, 6: 18, A: 16, 5: 15, 4: 14, 3: 13, 2: 12, else: 10}

rules:
  table_total: sum(value of table)
  best_by_suit: sum(max(setenta_value of won where suit == s) for each s in suits)
  has_every_suit: all(any(won where suit == s) for each s in suits)
  all_oros: extra_awards and count(won where suit == D) == 10
  all_sevens: extra_awards and count(won where rank == 7) == 4

change:
  options:
    players: {choices: [2, 3, 4], about: Number of seats. Four play as two partnerships}
  counters:
    sweeps: {label: Escobas}
  rules:
    # A card that can capture must do so (unconfirmed).
    captures(card): groups(value of table, 15 - card.value) because "a card and its catch make 15"

steps:
  # The dealer takes an opening 15 for one escoba, or 30 for two (unconfirmed).
  opening_escoba:
    after: deal
    when: table_total in [15, 30]
    do:
      - add table_total / 15 to dealer.sweeps
      - move table to dealer.won
      - set last_taker to dealer

# A level count scores for nobody (unconfirmed).
scoring:
  cards: {label: Most cards, most: count(won)}
  oros: {label: Most oros, when: not all_oros, most: count(won where suit == D)}
  seven_of_oros: {label: 7 of oros, when: 7D in won and not all_sevens}
  sevens:
    label: Most sevens
    when: not setenta and not all_sevens
    most: count(won where rank == 7)
  setenta: {when: setenta, most: if has_every_suit then best_by_suit else 0}
  escobas: {points: sweeps}
  # This takes the place of most oros (convention).
  all_oros: {label: All the oros, when: all_oros, points: 2}
  # This takes the place of the 7 of oros, and of most sevens (convention).
  all_sevens: {label: All four sevens, when: all_sevens, points: 3}
  small_pile:
    label: Opponents under ten cards
    when: extra_awards and cards_are_out and all(count(won) < 10 of opponents)
    points: 2

display: {sort_by: [value, suit], figure: value, fanfare: opening_escoba}

examples:
  A card and its catch make fifteen:
    given: {hand: [JD 4D, 2C], table: AH 3H 4S 7C}
    moves: [JD x 7C, JD x 3H 4S, 4D x 4S 7C, 4D x AH 3H 7C]
  Emptying the table is an escoba:
    given: {hand: [5D, KC], table: 2H 3S 5C}
    play: [5D x 2H 3S 5C]
    items: {escobas: [1, 0]}
  Two sevens each score for nobody:
    given:
      won: [7D AD 2D 3D 7H AH 2H 3H 4H 5H 6H JH QH KH AS 2S 3S 4S 5S 6S JS QS KS, rest]
      sweeps: [1, 0]
    items: {cards: [1, 0], oros: [0, 1], seven_of_oros: [1, 0], sevens: [0, 0]}
    points: [3, 1]
