language: 1
name: Drawing and discarding
about: Draw from the stock, and get rid of cards on a pile
family: drawing
extends: [families/base, decks/french]

attributes:
  place: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K])
  value: min(place, 10)

rules:
  cards_each: 7
  hand_value: sum(value of hand)

moves:
  draw: {when: any(stock) because "the stock is empty", do: {take_card: deal 1 to hand}}
  discard:
    card: playable
    do:
      lay_card: move card to table

round:
  deal:
    deal_hands: deal cards_each to each hand
    turn_up: deal 1 to table
  play:
    until: any(seats where empty(hand))
    do:
      turn:
        draw_card: choose draw when any(stock)
        play_card: choose discard
        next_player: set player to player + 1

change:
  zones:
    table: {ordered: true, label: Discards, role: heap}
    won: {role: aside}
  rules:
    partnerships: false

display: {sort_by: [suit, place]}
