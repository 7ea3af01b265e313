language: 1
name: Briscola
about: The Italian trick game for card points, with no duty to follow suit
extends: [families/tricks, decks/italian]
sources:
  - http://www.viniciocoletti.it/cards/briscola/regole.php
  - http://en.biska.com/briscola-rules.html
  - https://everything2.com/user/rax/writeups/Briscola
  - https://downci.com/games/briscola-card-game

options:
  trump_swap:
    default: false
    about: A leader may swap the 7 of trumps for the turned-up card, or the 2 for a turned-up 7
  open_partners:
    default: false
    about: Partners see each other's hands once the stock is gone (unconfirmed)

rules:
  turned_up: bottom(stock)
  time_to_swap: empty(table) and any(stock) because "only a leader may swap, while the stock lasts"
  # The 7 never takes a turned-up 2, which could take it straight back (convention).
  swappable:
    by: turned_up.rank
    7: hand where suit == trump and rank == 2 because "only the 2 of trumps takes a turned-up 7"
    2: none because "a turned-up 2 stays where it is"
    else: hand where suit == trump and rank == 7 because "only the 7 of trumps may be swapped"

moves:
  swap:
    card: swappable
    when: trump_swap and time_to_swap
    do: [move turned_up to hand, move card under stock, repeat turn]

change:
  options:
    players: {default: 2, choices: [2, 3, 4], about: Number of seats. Four play as two partnerships}
    # A drawn round counts for nobody, and the deal passes on (convention).
    target: {default: 2, about: Rounds needed to win the match}
  deck:
    # Which 2 three players leave out is a convention.
    use: players != 3 or it != 2C
  attributes:
    strength: order(rank, [2, 4, 5, 6, 7, J, Q, K, 3, A])
    worth: {by: rank, A: 11, 3: 10, K: 4, Q: 3, J: 2, else: 0}
  rules:
    cards_each: 3
    playable: hand
  steps:
    play_card: choose play or swap when any(hand)

steps:
  # The turned-up card lies under the stock, and is the last to be drawn.
  turn_up:
    after: deal_hands
    do:
      - move top(stock) under stock
      - show turned_up
      - set trump to turned_up.suit
  # The winner of the trick draws first.
  draw:
    after: keep_trick
    when: count(stock) >= players
    do:
      draw_cards: deal 1 to each hand
      show_partners:
        when: open_partners and partnerships and empty(stock)
        each: player
        do: show hand to partner

scoring:
  # Between two sides this takes 61. Among three players the most is enough (convention).
  card_points: {label: Most card points, most: sum(worth of won)}

display: {direction: anticlockwise}

examples:
  The lowest trump takes an ace:
    given: {trump: H, hand: [AS 5C, 2H 6C]}
    play: [AS, 2H]
    then: sum(worth of last_taker.won) == 11 and last_taker == eldest + 1
  A card of another suit cannot win:
    given: {trump: H, hand: [4C 5C, AD 6C]}
    play: [4C, AD]
    then: sum(worth of last_taker.won) == 11 and last_taker == eldest
  The 3 beats the Re:
    set: {players: 4}
    given: {trump: H, hand: [KD 4C, 3D 5C, AS 6C, JD 7C]}
    play: [KD, 3D, AS, JD]
    then: sum(worth of last_taker.won) == 27 and last_taker == eldest + 1
  Sixty all is a draw:
    given: {won: [AD AH AS AC 3D KD JD, rest]}
    points: [0, 0]
  The leader may swap the 7 of trumps:
    set: {trump_swap: true}
    given: {trump: H, hand: [7H 2H, 4C 5C], stock: 6S AH}
    moves: [7H, 2H, swap 7H]
