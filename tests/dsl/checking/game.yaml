language: 1
name: Conformance
about: A game with one of everything, for the cases in cases.yaml to ask about

options:
  players: {default: 4, choices: [3, 4]}
  mood: {default: calm, choices: [calm, wild]}

# Deck order is AD AH AS 2D 2H 2S 3D 3H 3S 4D 4H 4S KD KH KS joker.
deck:
  suits: D H S C
  ranks: A 2 3 4 5 K
  classes: plain special
  cards:
    KD: {class: special, name: big_king}
  extra: [joker]
  use: suit != C and rank != 5

zones:
  stock: {seen_by: nobody, ordered: true}
  table: {seen_by: all}
  hand: {owner: player, seen_by: owner}
  pile: {owner: player, seen_by: all, ordered: true}
  won: {owner: side, seen_by: all}

# The engine works out constants early, so the cases also ask through counters.
counters:
  a: {start: 0}
  b: {start: 0}
  flag: {start: false}
  bid: {owner: player}
  taker: {holds: player}
  trump: {holds: suit}
  marked: {holds: card}

attributes:
  value: order(rank, [A, 2, 3, 4])
  power: if suit == trump then 10 + value else value

rules:
  held: count(hand)
  who: player
  mover: to_move
  ace_player: played_by(AD)
  double(n): 2 * n
  by_number: {by: a, 1 2: 10, -1: 20}
  by_truth: {by: flag, true: 1, false: 2}
  by_option: {by: mood, calm: 1, wild: 2}
  by_card(card): {by: card, AD big_king: 1, else: {by: card.suit, H: 2, else: 3}}
  # A file's own name comes before a built-in one.
  shadowed(score): score + 1

moves:
  pass: {prompt: Pass}

round:
  turn: choose pass

scoring:
  diamonds: {points: count(won where suit == D)}

match:
  sides: if players == 4 then 2 else 3
