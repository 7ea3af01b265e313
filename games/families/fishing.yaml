language: 1
name: Fishing
about: Play a card to capture from the table, or leave it there
family: fishing
extends: [families/base, decks/french]

counters:
  sweeps: {owner: side, label: Sweeps}
  last_taker: {holds: player}

rules:
  cards_each: 3
  table_size: 4
  # The catches that a card may choose from. With none, it stays on the table.
  captures(card): singles(table where rank == card.rank)
  # How many sweeps a card makes by taking the whole table.
  sweep(card): 1
  # No hand holds a card, and the stock cannot go round.
  cards_are_out: empty(hand of seats) and count(stock) < players

moves:
  capture:
    card: playable
    takes: captures(card)
    do:
      keep_card: move card to won
      count_sweep: add sweep(card) to sweeps when taken == table
      keep_catch: move taken to won
      note_taker: set last_taker to player
  trail:
    card: playable
    when: empty(captures(card))
    do:
      lay_card: move card to table

round:
  deal:
    deal_hands: deal cards_each to each hand
    deal_table: deal table_size to table
  play:
    until: cards_are_out
    do:
      # A stock too short for full hands is shared out evenly.
      deal_again:
        when: empty(hand of seats)
        do: deal min(cards_each, count(stock) / players) to each hand
      turn:
        play_card: choose capture or trail when any(hand)
        next_player: set player to player + 1
  # The last player to have captured takes what is left. That is no sweep.
  leftovers: move table to last_taker.won when last_taker != nobody

display: {direction: anticlockwise, sort_by: [rank, suit], fanfare: count_sweep}
