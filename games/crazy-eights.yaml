language: 1
name: Crazy Eights
about: Match the suit or the rank, and be the first with no cards. Eights are wild
extends: families/drawing
sources:
  - https://en.doc.boardgamearena.com/Gamehelpcrazyeights
  - https://webcasty.com/2013/how-to-play-crazy-eights-the-card-game/
  - https://www.regledujeu.fr/regle-8-americain/
  - https://fr.m.wikibooks.org/wiki/Sp%C3%A9cial:MobileDiff/178758
  - https://trictrac.net/jeu-de-societe/huit-americain

# Action cards: each must be playable as usual, and has no effect as the first card of the pile or
# as a last card. A debt takes what the stock has, and stops the test for a block (all convention).

options:
  skip: {default: none, choices: [none, seven, queen, jack], about: The next player is skipped}
  reverse: {default: none, choices: [none, jack, ace], about: The direction of play turns round}
  ten_plays_again: {default: false, about: A 10 gives another turn}
  two_draws_two: {default: false, about: After a 2 the next player draws two and loses their turn}
  ace_owes_two: {default: false, about: "After an ace you owe two, or play an ace or an 8"}
  draw_one: {default: false, about: You draw only once in a turn}
  reshuffle: {default: false, about: "The pile makes a new stock, twice at most (convention)"}
  hand_size: {default: 0, choices: [0, 7, 8], about: "Cards each; 0 is 7 for two players, else 5"}

set:
  target: 100

zones:
  drawn: {owner: player, seen_by: owner, role: aside}

counters:
  wanted: {holds: suit, label: Suit}
  way: {start: 1}
  owed: {label: Owed}
  reshuffles: {}

attributes:
  skips: {by: skip, none: false, seven: rank == 7, queen: rank == Q, jack: rank == J}
  reverses: {by: reverse, none: false, jack: rank == J, ace: rank == A}
  fits: rank == 8 or rank == top(table).rank or (suit == wanted and owed == 0)

rules:
  # The higher targets are unconfirmed.
  goal: target * players / 2
  blocked: empty(stock) and owed == 0 and empty(((hand + drawn) of seats) where fits)
  last_card: count(hand + drawn) == 1

moves:
  play:
    card: playable where rank != 8 or last_card because "with an 8 you must name a suit"
    do:
      - move card to table
      - set wanted to card.suit
      - when: any(hand)
        do:
          - add 2 to owed when ace_owes_two and card.rank == A
          - set way to -way when card.reverses
          - deal min(2, count(stock)) to (player + way).hand when two_draws_two and card.rank == 2
          - set player to player + way when card.skips or two_draws_two and card.rank == 2
          - repeat turn when ten_plays_again and card.rank == 10
  eight:
    card: playable where rank == 8
    names: suits
    when: not last_card
    do: [move card to table, set wanted to named, set owed to 0]
  pay: {when: owed > 0, do: ["deal min(owed, count(stock)) to hand", set owed to 0]}
  pass:
    when: any(drawn) or (empty(stock) and empty(playable) and owed == 0) because "you must play"
    do: move drawn to hand

change:
  options:
    players: {choices: [2, 3, 4, 5]}
    target: {about: "Points that end a match of two. Each further player adds half as many"}
  attributes:
    value: if rank == 8 then 50 else inherited
  rules:
    cards_each: if hand_size > 0 then hand_size else if players == 2 then 7 else 5
    playable: (drawn otherwise hand) where fits because "you must match the suit or the rank"
  moves:
    draw:
      when: inherited and owed == 0 and empty(drawn)
      do: [deal 1 to hand when not draw_one, deal 1 to drawn when draw_one, repeat turn]
  steps:
    # An 8 is shuffled back (convention).
    turn_up:
      - deal 1 to table
      - {while: top(table).rank == 8, do: [move table into stock, deal 1 to table]}
      - set wanted to top(table).suit
    # Otherwise the pile is never reshuffled (convention).
    draw_card:
      when: reshuffle and empty(stock) and count(table) > 1 and reshuffles < 2
      do: [move table - top(table) into stock, add 1 to reshuffles]
    play_card:
      - end round when blocked
      - choose play or eight or draw or pay or pass
    next_player: set player to player + way
  match:
    # The limit of 50 rounds is a convention.
    over: (max(score of sides) >= goal and count(leaders) == 1) or round >= 50
    standing: 100 * total - 20 * count(hand + drawn) + count(hand where suit == wanted or rank == 8)

remove:
  moves: [discard]

scoring:
  going_out: {when: empty(hand + drawn), points: sum(hand_value of opponents)}
  # If the lowest value is shared, nobody scores (convention).
  blocked:
    when: blocked and all(any(hand) of seats)
    most: -hand_value
    points: sum(hand_value of seats) - players * hand_value

display: {target: goal}
