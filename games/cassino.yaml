language: 1
name: Cassino
about: Capture by pairs and sums, or build on the table to capture later
extends: families/fishing
sources:
  - https://www.convocards.com/casino
  - http://www.fast-casino.info/casino.html
  - http://www.ecole-polonaise.com/what-are-the-rules-for-playing-casino-cards/
  - http://bigchance.biz/casino-table-rules.php
  - http://trinityguides.info/online_casino/08586-casino-card-game-rules-wiki.html
  - https://www.pagat.com/fishing/casino.html (second-hand)

options:
  sweeps_score: {default: false, about: Each sweep scores 1}
  three_courts: {default: false, about: "A court card may take three of its rank, but never two"}
  builds_in_sums: {default: false, about: A single build counts in a sum like one card}
  owner_may_trail: {default: false, about: The owner of a build may trail}
  royal: {default: false, about: "Jack 11, queen 12, king 13, ace 1 or 14 (unconfirmed)"}

set:
  target: 21

zones:
  # A build lies before its owner.
  build: {owner: player, per: 1 to 14, seen_by: all, role: aside}

attributes:
  place: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K])
  value: if place <= 10 or royal then place else 0

rules:
  # In Royal Cassino nobody builds ones, so that no ace answers for two builds (convention).
  values: if royal then (2 to 14) else (1 to 10)
  pile(v): build(v) of seats
  counts_as(card, v): card.value == v or royal and card.rank == A and v == 14
  making(cards, v): groups(value of cards, v) + singles(cards where counts_as(it, v))
  is_single(v): sum(value of pile(v)) == v
  single_builds: if builds_in_sums then pile(it) of values where is_single(it) else none
  keeps_whole(cards): all(pile(v) in cards or pile(v) - cards == pile(v) for each v in values)
  sums(v): making(table + single_builds, v) where not builds_in_sums or keeps_whole(it)
  numeral_catches(v): unions(sums(v) + pile(v)) because "each group must add up to the card"
  court_catches(card):
    sets(table where rank == card.rank, 1 to (if three_courts then 3 else 1)) where count(it) != 2
    because "a court card takes one card of its rank"
  # Loose cards do not count towards a raise (unconfirmed).
  raised(card, v): if is_single(v - card.value) then pile(v - card.value) + card else none
  # Two builds of one value merge (convention).
  building(card, v):
    unions(making(table + card, v) + raised(card, v) + pile(v)) where card + pile(v) in it
    because "a build is made of groups of its value, and takes in any other build of that value"
  # A partner's card does not count (unconfirmed).
  can_take(cards, v): any(cards where counts_as(it, v))
  own_builds: values where any(build(it))
  keeps_cards_for_builds(card, taken):
    all(pile(v) in taken or can_take(hand - card, v) for each v in own_builds)
    because "you must keep a card that can take your build"

moves:
  build:
    card: playable where value > 0 because "a court card cannot be built with"
    names: values where can_take(hand - card, it) because "you must hold a card of that value"
    takes: building(card, named) - card
    when: keeps_cards_for_builds(card, taken)
    do: move card + taken to build(named)

change:
  options:
    players: {choices: [2, 3, 4], about: Number of seats. Four play as two partnerships}
  rules:
    cards_each: 4
    captures(card):
      if card.value == 0 then court_catches(card)
      else if counts_as(card, 14) then numeral_catches(1) + numeral_catches(14)
      else numeral_catches(card.value)
  moves:
    capture: {when: "keeps_cards_for_builds(card, taken)"}
    # You may trail a card that could capture, or take less than you could (unconfirmed).
    trail:
      when:
        (owner_may_trail or empty(own_builds) because "you may not trail while you own a build")
        and keeps_cards_for_builds(card, none)
  steps:
    play_card: choose capture or trail or build when any(hand)
    count_sweep: add 1 to sweeps when sweeps_score and taken == table + (build of seats)
    leftovers: move table + (build of seats) to last_taker.won when last_taker != nobody

scoring:
  cards: {label: Most cards, most: count(won), points: 3}
  spades: {label: Most spades, most: count(won where suit == S)}
  aces: {points: count(won where rank == A)}
  big_cassino: {when: 10D in won, points: 2}
  little_cassino: {when: 2S in won}
  sweeps: {when: sweeps_score, points: sweeps}

display: {direction: clockwise, sort_by: [place, suit]}

examples:
  A 9 takes a 9 and two sums at once:
    given: {hand: [9H, KC], table: AS 2S 3S 6S 7S 9S}
    play: [9H x 9S 2S 7S 3S 6S]
    then: table == AS
  The same 9 may take another sum instead:
    given: {hand: [9H, KC], table: AS 2S 3S 6S 7S 9S}
    play: [9H x 9S AS 2S 6S]
    then: table == 3S + 7S
  A build of 7 is raised to 9, and changes owner:
    given: {hand: [3H 7H, 2C 9C], table: 4S}
    play: [build 3H 7 x 4S, build 2C 9 x 4S 3H]
    then: (player + 1).build(9) == 4S + 3H + 2C
  A multiple build cannot be raised:
    given: {hand: [2C 9C, 7H], build_7: ["", 4S 3H 7D]}
    moves: [2C, 9C]
  A round's score:
    given:
      won:
        - AH 10D 3S 4S 5S 6S 7S 8S 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH 2D 3D 4D 5D 6D 7D 8D
        - rest
    points: [6, 5]
