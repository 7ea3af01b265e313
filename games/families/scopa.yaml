language: 1
name: Scopa base
about: The captures, points and house rules that the Scopa games share
extends: families/fishing

options:
  must_capture:
    default: card
    choices: [card, hand]
    about: With hand, you may lay a card down only if no card of your hand can capture
  last_sweep: {default: true, about: The last card of the round can make a scopa}
  court_order:
    default: french
    choices: [french, italian]
    about: French is queen 8 and jack 9. Italian is jack 8 and queen 9
  primiera:
    default: none
    choices: [none, best_four, per_suit, all_suits]
    about: Replaces the point for sevens. With all_suits, a side missing a suit cannot score it
  primiera_courts:
    default: eleven
    choices: [eleven, ten, graded]
    about: What the courts count in the primiera. Graded is 8, 9 and 10
  napola:
    default: false
    about: The ace, 2 and 3 of diamonds score 3, and each further diamond in unbroken order 1
  napola_cap:
    default: 10
    min: 3
    max: 10
    about: The most that a napola scores. At 10, all ten diamonds win the match
  re_bello: {default: false, about: The king of diamonds scores 1}
  asso_piglia_tutto: {default: false, about: An ace takes the whole table if no ace lies there}
  asso_scopa: {default: false, about: An ace that takes all in this way makes a scopa}
  fewest_cards: {default: false, about: Among several sums you must take one with the fewest cards}
  redeal_kings: {default: false, about: Three or four kings on the opening table are a redeal}

attributes:
  value:
    by: court_order
    french: order(rank, [A, 2, 3, 4, 5, 6, 7, Q, J, K])
    italian: order(rank, [A, 2, 3, 4, 5, 6, 7, J, Q, K])
  primiera_value:
    by: value
    7: 21
    6: 18
    1: 16
    2 3 4 5: 10 + value
    else: {by: primiera_courts, eleven: 11, ten: 10, graded: value}

rules:
  pairs(card): table where value == card.value
  sums(card):
    if fewest_cards
    then fewest(groups(value of table, card.value)) because "the sum of fewest cards comes first"
    else groups(value of table, card.value) because "a catch adds up to the card played"
  # Asso piglia tutto. An ace that finds an ace on the table takes only that one.
  takes_all(card): asso_piglia_tutto and card.value == 1 and empty(pairs(card))
  diamonds: all_cards where suit == D
  best_four: highest(primiera_value of won, 4)
  # The best card of each suit on the primiera scale, added up. A missing suit counts 0.
  best_by_suit: sum(max(primiera_value of won where suit == s) for each s in suits)
  has_every_suit: all(any(won where suit == s) for each s in suits)
  # The diamonds won from the ace up, without a gap.
  diamond_run: if diamonds in won then 10 else min(value of diamonds - won) - 1
  # All ten diamonds win the match, unless the napola is capped.
  napolone: napola and napola_cap == 10 and diamonds in won

change:
  options:
    players: {choices: [2, 3, 4], about: Number of seats. Four play as two partnerships}
  counters:
    sweeps: {label: Scope}
  rules:
    captures(card):
      if takes_all(card) then table because "an ace takes the whole table"
      else singles(pairs(card)) because "a pair comes before a sum"
      otherwise sums(card)
    playable:
      if must_capture == card then hand
      else hand where any(captures(it)) because "you must capture when a card of your hand can"
      otherwise hand
    sweep(card):
      if cards_are_out and not last_sweep then 0
      else if takes_all(card) and not asso_scopa then 0
      else 1
  match:
    over: inherited or any(sides where napolone)
    # A napolone outranks any score.
    rank_by: if napolone then 1000000 else inherited

steps:
  kings_on_table:
    after: deal
    when: redeal_kings
    do: redeal when count(table where value == 10) >= 3 because "three kings lie on the table"

scoring:
  cards:
    label: Most cards
    most: count(won)
  diamonds:
    label: Most diamonds
    most: count(won where suit == D)
  seven_of_diamonds:
    label: 7 of diamonds
    when: 7D in won
  sevens:
    label: Most sevens, then sixes
    when: primiera == none
    most:
      - count(won where value == 7)
      - count(won where value == 6)
  primiera:
    when: primiera != none
    most:
      by: primiera
      best_four: sum(primiera_value of best_four)
      per_suit: best_by_suit
      else: if has_every_suit then best_by_suit else 0
  scope:
    points: sweeps
  napola:
    when: napola and diamond_run >= 3
    points: min(diamond_run, napola_cap)
  re_bello:
    label: Re Bello
    when: re_bello and any(won where suit == D and value == 10)

display: {sort_by: [value, suit], figure: value}
