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
  trump_swap: {default: false, about: A leader may swap the 7 of trumps for the turned-up card}
  open_partners: {default: false, about: Partners see each other's hands once the stock is gone (unconfirmed)}

rules:
  turned_up: bottom(stock)
  # The 7 never takes a turned-up 2, which could take it straight back (convention).
  swappable: {by: turned_up.rank, 7: hand where rank == 2, 2: none, else: hand where rank == 7}

moves:
  swap:
    card: swappable where suit == trump because "only the 7 of trumps swaps, or the 2 for a turned-up 7"
    when: trump_swap and empty(table) and any(stock)
    do:
      - move turned_up to hand
      - move card under stock
      - repeat turn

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
  turn_up:
    after: deal_hands
    do:
      - move top(stock) under stock
      - show turned_up
      - set trump to turned_up.suit
  draw:
    after: keep_trick
    when: count(stock) >= players
    do:
      draw_cards: deal 1 to each hand
      show_partners:
        when: open_partners and partnerships and empty(stock)
        each: player
        do: show hand to player + 2

scoring:
  card_points:
    label: Most card points
    most: sum(worth of won)
