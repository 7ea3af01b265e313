language: 1
name: Scopone
about: Scopa for two partnerships, with the primiera in place of most sevens
extends: scopa

options:
  hand_size:
    default: 3
    choices: [3, 9, 10]
    about: With 9 or 10 there is one deal, and with 10 the table starts empty

set:
  players: 4
  primiera: best_four

change:
  rules:
    cards_each: hand_size
    # Hands of ten leave the table only what cannot be shared out.
    table_size: if hand_size == 10 then 40 mod players else 4
