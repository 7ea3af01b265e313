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

options:
  sweeps_score: {default: false, about: Each sweep scores 1}
  three_courts: {default: false, about: "A court card may take three of its rank, but never two"}
  builds_in_sums: {default: false, about: A single build counts in a sum like one card}
  owner_may_trail: {default: false, about: The owner of a build may trail}
  royal: {default: false, about: "Jack 11, queen 12, king 13, ace 1 or 14 (unconfirmed)"}

set:
  target: 21

zones:
  build: {per: 1 to 14, seen_by: all, role: aside}

counters:
  builder: {per: 1 to 14, holds: player}

attributes:
  place: order(rank, [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K])
  value: if place <= 10 or royal then place else 0

rules:
  # In Royal Cassino nobody builds ones, so that no ace answers for two builds (convention).
  values: if royal then (2 to 14) else (1 to 10)
  counts_as(card, v): card.value == v or royal and card.rank == A and v == 14
  is_single(v): sum(value of build(v)) == v
  single_builds: if builds_in_sums then build(it) of values where is_single(it) else none
  keeps_whole(cards): all(build(v) in cards or build(v) - cards == build(v) for each v in values)
  sums(v): groups(value of table + single_builds, v) where not builds_in_sums or keeps_whole(it)
  numeral_catches(v): unions(sums(v) + build(v)) because "each group must add up to the card"
  court_catches(card):
    sets(table where rank == card.rank, 1 to (if three_courts then 3 else 1)) where count(it) != 2
    because "a court card takes one card of its rank"
  # Loose cards do not count towards a raise (unconfirmed).
  raised(card, v): if is_single(v - card.value) then build(v - card.value) + card else none
  # Two builds of one value merge (convention).
  building(card, v):
    unions(groups(value of table + card, v) + raised(card, v) + build(v))
    where card + build(v) in it
  # A partner's card does not count (unconfirmed).
  can_take(cards, v): any(cards where counts_as(it, v))
  own_builds: values where builder(it) == player and any(build(it))
  keeps_cards_for_builds(card, taken):
    all(build(v) in taken or can_take(hand - card, v) for each v in own_builds)
    because "you must keep a card that can take your build"

moves:
  build:
    card: playable where value > 0 because "a court card cannot be built with"
    names: values where can_take(hand - card, it) because "you must hold a card of that value"
    takes: building(card, named) - card
    when: keeps_cards_for_builds(card, taken)
    do:
      - move card + taken to build(named)
      - set builder(named) to player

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
    # Capturing is optional (unconfirmed).
    trail:
      when:
        (owner_may_trail or empty(own_builds) because "you may not trail while you own a build")
        and keeps_cards_for_builds(card, none)
  steps:
    play_card: choose capture or trail or build when any(hand)
    count_sweep: add 1 to sweeps when sweeps_score and taken == table + build
    leftovers: move table + build to last_taker.won when last_taker != nobody

scoring:
  cards: {label: Most cards, most: count(won), points: 3}
  spades: {label: Most spades, most: count(won where suit == S)}
  aces: {points: count(won where rank == A)}
  big_cassino: {when: 10D in won, points: 2}
  little_cassino: {when: 2S in won}
  sweeps: {when: sweeps_score, points: sweeps}

display: {direction: clockwise, sort_by: [place, suit]}
