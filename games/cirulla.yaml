language: 1
name: Cirulla
about: The Genoese Scopa, with fifteens, sweeping aces and hands that score as they are dealt
extends: [families/scopa, decks/italian]
sources:
  - https://www.regoledelgioco.com/giochi-di-carte/cirulla/
  - https://www.lottomatica.it/skill/tutto-sui-giochi-di-carte/regole-cirulla
  - https://ilmugugnogenovese.it/gioco-della-cirulla-regole/2
  - https://www.pagat.com/fishing/cirulla.html (second-hand)
  - https://it.wikipedia.org/wiki/Cirulla (second-hand)

options:
  free_sums: {default: false, about: A sum may be taken even when an equal card is there}
  wild_opening: {default: false, about: The matta is also wild for the dealer's 15 or 30}
  matta_keeps_value:
    {default: false, about: A declared matta keeps its assumed value until captured (unconfirmed)}
  piccola_top: {default: 7, choices: [6, 7], about: Where the piccola stops (6 is unconfirmed)}

set:
  # A tie for the lead is played off (convention).
  target: 51

fix:
  court_order: italian
  primiera: all_suits
  primiera_courts: ten
  last_sweep: false
  must_capture: card
  fewest_cards: false
  asso_piglia_tutto: false
  asso_scopa: false
  re_bello: false
  napola: false
  napola_cap: 10

counters:
  matta_value: {start: 7}

attributes:
  # What it counts as in a capture. A matta worth 1 is still no ace (convention).
  pips: if matta_keeps_value and it == 7H then matta_value else value

rules:
  # The 7 of cups is the matta, which may stand for any rank in a declaration.
  plain_hand: hand - 7H
  three_alike: any(sets(rank of plain_hand, count(plain_hand)))
  under_ten: sum(value of plain_hand) + count(hand - plain_hand) <= 9
  table_makes(n):
    if wild_opening and 7H in table then n - sum(value of table - 7H) in (1 to 10)
    else sum(value of table) == n
  opening_scope: if table_makes(30) then 2 else if table_makes(15) then 1 else 0
  whole_table(card): if card.rank == A and empty(table where rank == A) then table else none

change:
  rules:
    pairs(card): table where pips == card.pips
    sums(card): groups(pips of table, card.pips)
    captures(card):
      ((if free_sums then sums(card) else inherited(card))
      + groups(pips of table, 15 - card.pips) + whole_table(card))
      because "a card takes its equal, or else a sum; or makes 15; or, as an ace, takes all"
  scoring:
    diamonds: {label: Most coins}
    seven_of_diamonds: {label: Settebello}
  match:
    outright: cards_are_out and diamonds in won

remove:
  options: [redeal_kings]
  steps: [kings_on_table]
  scoring: [sevens, napola, re_bello]

steps:
  opening:
    after: deal
    do:
      dealer_sweeps:
        when: opening_scope > 0
        do: [set last_taker to dealer, add opening_scope to dealer.sweeps, move table to dealer.won]
      two_aces: redeal when count(table where rank == A) >= 2 because "two aces lie on the table"
  # Declaring is automatic (convention), just before the hand's first card (unconfirmed).
  declare:
    before: play_card
    when: count(hand) == 3 and (three_alike or under_ten)
    reveals: true
    do:
      - show hand
      - score three_alike and under_ten
      # In a hand of nine or less, the matta is taken to be a 1 (convention).
      - set matta_value to (if three_alike then first(plain_hand).value else 1)
        when matta_keeps_value and 7H in hand

scoring:
  three_alike: {label: Three of a kind, when: three_alike, points: 10, best_of: declarations}
  under_ten: {label: Nine or less, when: under_ten, points: 3, best_of: declarations}
  grande: {when: JD + QD + KD in won, points: 5}
  piccola: {when: diamond_run >= 3, points: "min(diamond_run, piccola_top)"}

display: {direction: clockwise, figure: pips}

examples:
  A 6 takes the 6 or makes fifteen, and an ace takes all:
    given: {hand: [6H AH, KC], table: 2S 3S 4S 6S}
    moves: [6H x 6S, 6H x 3S 6S, 6H x 2S 3S 4S, AH x 2S 3S 4S 6S]
  An ace that takes all makes a scopa:
    given: {hand: [6H AH, KC], table: 2S 3S 4S 6S}
    play: [AH x 2S 3S 4S 6S]
    then: sweeps == 1
  An ace, a 3 and a 5 add up to nine:
    given: {hand: [AS 3S 5S, KC]}
    play: [5S]
    points: [3, 0]
  The matta stands for a third Re:
    given: {hand: [KS KH 7H, KC]}
    play: [KS]
    points: [10, 0]
  With a 2 and a 6, the matta makes nine:
    given: {hand: [2S 6S 7H, KC]}
    play: [6S]
    points: [3, 0]
  Eight coins make a piccola and the grande:
    given: {won: [AD 2D 3D 4D 6D JD QD KD, rest]}
    items: {piccola: [4, 0], grande: [5, 0], diamonds: [1, 0]}
    points: 10
  With a 4 and a 5, the matta is no help:
    given: {hand: [4S 5S 7H, KC]}
    play: [5S]
    points: [0, 0]
