language: 1
name: Scopone
about: Scopa for two partnerships, with the primiera in place of most sevens
extends: scopa

options:
  hand_size:
    default: 3
    choices: [3, 9, 10]
    about: Cards dealt to each. With 9 or 10 four players have one deal, and with 10 an empty table

set:
  players: 4
  primiera: best_four

change:
  rules:
    cards_each: hand_size
    # Hands of ten leave the table only what cannot be shared out.
    table_size: if hand_size == 10 then 40 mod players else 4

examples:
  The four best cards may share a suit:
    given: {won: [7D 6D AD 7C 2H KS]}
    then: sum(primiera_value of best_four) == 76
  By suit, a court counts 11:
    set: {primiera: per_suit}
    given: {won: [7D 6D AD 7C 2H KS]}
    then: best_by_suit == 65
  The four best cards need not cover the suits:
    given: {won: [7D 6D AD 7C 2H, 5D 5H 5S 5C]}
    items: {primiera: [1, 0]}
    then: sum(primiera_value of best_four) == 76
  By suit, a missing suit counts 0:
    set: {primiera: per_suit}
    given: {won: [7D 6D AD 7C 2H, KD KH KS KC]}
    items: {primiera: [1, 0]}
    then: best_by_suit == 54
  With all suits needed, 44 beats a pile that lacks one:
    set: {primiera: all_suits}
    given: {won: [7D 6D AD 7C 2H, KD KH KS KC]}
    items: {primiera: [0, 1]}
