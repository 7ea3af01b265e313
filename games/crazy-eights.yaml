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
# as a last card. A debt takes what the stock has, costs the turn, and stops the test for a block.
# With two players, a change of direction does nothing (all convention).
# That the jack skips while the ace reverses, at some French tables, is unconfirmed.

options:
  skip: {default: none, choices: [none, seven, queen, jack], about: The next player is skipped}
  reverse: {default: none, choices: [none, jack, ace], about: The direction of play turns round}
  ten_plays_again: {default: false, about: A 10 gives another turn}
  two_draws_two: {default: false, about: After a 2 the next player draws two and loses their turn}
  ace_owes_two: {default: false, about: "After an ace you owe two, or play an ace or an 8"}
  draw_one: {default: false, about: You draw only once in a turn}
  reshuffle: {default: false, about: "The pile makes a new stock, twice at most (convention)"}
  hand_size: {default: 0, choices: [0, 7, 8], about: "Cards each; 0 is 7 for two players, else 5"}

set: {target: 100}

zones: {drawn: {owner: player, seen_by: owner, role: aside}}

counters:
  wanted: {holds: suit, label: Suit}
  way: {start: 1}
  owed: {label: Owed}
  reshuffles: {}

attributes:
  skips: {by: skip, none: false, seven: rank == 7, queen: rank == Q, jack: rank == J}
  reverses: {by: reverse, none: false, jack: rank == J, ace: rank == A}
  fits: rank == 8 or rank == top(table).rank or suit == wanted

rules:
  # The higher targets are unconfirmed.
  goal: target * players / 2
  blocked: empty(stock) and owed == 0 and empty(((hand + drawn) of seats) where fits)
  last_card: count(hand + drawn) == 1

moves:
  play:
    card: playable where rank != 8 or last_card because "with an 8 you must name a suit"
    do:
      lay: [move card to table, set wanted to card.suit]
      action:
        when: any(hand)
        do:
          after_two: add 2 to owed when two_draws_two and card.rank == 2
          after_ace: add 2 to owed when ace_owes_two and card.rank == A
          turn_round: set way to -way when card.reverses
          skip_next: set player to player + way when card.skips
          play_again: repeat turn when ten_plays_again and card.rank == 10
  eight:
    card: playable where rank == 8
    names: suits
    when: not last_card because "no suit is named with a last card"
    do: [move card to table, set wanted to named, set owed to 0]
  pay: {when: owed > 0, do: {pay_up: ["deal min(owed, count(stock)) to hand", set owed to 0]}}
  pass:
    when: any(drawn) or (empty(stock + playable) and owed == 0)
      because "you must play or draw"
    do: move drawn to hand

change:
  options:
    players: {choices: [2, 3, 4, 5]}
    target: {about: "Points that end a match of two. Each further player adds half as many"}
  attributes: {value: if rank == 8 then 50 else inherited}
  rules:
    cards_each: if hand_size > 0 then hand_size else if players == 2 then 7 else 5
    hand_value: sum(value of hand + drawn)
    playable:
      if owed > 0 then hand where rank in [A, 8] and top(table).rank == A because "you owe cards"
      else if any(drawn) then drawn where fits because "only the drawn card may go, if it matches"
      else hand where fits because "you must match the suit or the rank"
  moves:
    draw: {when: inherited and owed == 0 and (empty(drawn) because "you may draw only once")}
  steps:
    # An 8 is shuffled back (convention).
    turn_up:
      first_card: [deal 1 to table, set wanted to top(table).suit]
      bury_eight: {when: top(table).rank == 8, do: [move table into stock, repeat turn_up]}
    take_card: [deal 1 to hand when not draw_one, deal 1 to drawn when draw_one, repeat turn]
    # Otherwise the pile is never reshuffled (convention).
    draw_card:
      when: reshuffle and empty(stock) and count(table) > 1 and reshuffles < 2
      do: [move table - top(table) into stock, add 1 to reshuffles]
    play_card: choose play or eight or draw or pay or pass
    next_player: set player to player + way
  match:
    # The limit of 50 rounds is a convention.
    over: max(score of sides) >= goal or round >= 50
    standing: 100 * total - 20 * count(hand + drawn) + count(hand where suit == wanted or rank == 8)

remove: {moves: [discard]}

steps:
  block:
    {before: play_card, when: blocked, reveals: true, do: [show (hand + drawn) of seats, end round]}
  show_hands: {after: play, each: player, do: show hand + drawn}

scoring:
  going_out: {when: empty(hand + drawn), points: sum(hand_value of opponents)}
  # If the lowest value is shared, nobody scores (convention).
  blocked:
    when: blocked and any(hand) and hand_value < min(hand_value of opponents)
    points: sum(hand_value of seats) - players * hand_value

display: {target: goal}

examples:
  Match the suit or the rank, play an eight, or draw:
    given: {table: 7D, wanted: D, hand: [7S KD 8C 4H, 2C], stock: rest}
    moves: [7S, KD, eight 8C D, eight 8C H, eight 8C S, eight 8C C, draw]
  After an eight, only the named suit counts:
    given: {table: 7D, wanted: D, hand: [7S KD 8C 4H, 2C 9H KS], stock: rest}
    play: [eight 8C H]
    moves: [9H, draw]
  Going out wins the other hands:
    set: {players: 3}
    given: {table: 5H, wanted: H, hand: [5C, 8S KD 3C, AH 10C 7D]}
    play: [5C]
    points: [81, 0, 0]
  In a blocked round the lowest hand wins the differences:
    set: {players: 3}
    given: {table: 6H, wanted: H, hand: [5H AC 4D, KS 2C, 9D 9C QS]}
    play: [5H]
    points: [30, 0, 0]
  Two aces cost the third player four cards:
    set: {players: 3, ace_owes_two: true}
    given: {table: 5H, wanted: H, hand: [AH 3S 4D, AS 2C, 9D KS], stock: 6C 7C 9C JC QC}
    play: [AH, AS, pay]
    moves: [3S, draw]
    then: count(dealer.hand) == 6
