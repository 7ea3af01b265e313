language: 1
name: Hanafuda
about: Match a card from your hand, then a card from the stock
family: hanafuda
extends: families/base

options:
  rounds: {default: 12, min: 1, about: Length of the match}

zones:
  drawn: {seen_by: all, role: aside}

counters:
  winner: {holds: player}

rules:
  cards_each: 8
  table_size: 8
  matching(card): table where suit == card.suit
  captures(card):
    if count(matching(card)) == 3
    then matching(card) because "the fourth card of a kind takes the other three"
    else singles(matching(card)) because "a card takes one card that matches it"
  # How many suits have exactly this number of cards among these.
  sets_of(size, cards): count(count(cards where suit == s) == size for each s in suits)
  four_of_a_kind(cards): sets_of(4, cards) > 0
  _in_play: drawn because "the card turned up from the stock comes first" otherwise playable

moves:
  capture:
    card: _in_play
    takes: captures(card)
    do:
      keep_card: move card to won
      keep_catch: move taken to won
  trail:
    card: _in_play
    when: empty(captures(card))
    do:
      lay_card: move card to table

round:
  deal:
    deal_hands: deal cards_each to each hand
    deal_table: deal table_size to table
  play:
    turn:
      while: any(hand)
      do:
        play_card: choose capture or trail
        draw:
          when: any(stock)
          do:
            turn_up: deal 1 to drawn
            settle_drawn: choose capture or trail
        next_player: set player to player + 1

change:
  rules:
    partnerships: false
  steps:
    # The round's winner deals. With no winner, the dealer stays.
    next_dealer: set dealer to winner when winner != nobody
  match:
    first_player: dealer
    over: round >= rounds

remove:
  options: [target]

display: {direction: anticlockwise, rounds: rounds, round_winner: winner, fanfare: scoring}
