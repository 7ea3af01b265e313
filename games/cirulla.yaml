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
  # What it counts as in a capture.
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
        do: [add opening_scope to dealer.sweeps, move table to dealer.won, set last_taker to dealer]
      two_aces: redeal when count(table where rank == A) >= 2 because "two aces lie on the table"
  # Declaring is automatic (convention), just before the hand's first card (unconfirmed).
  declare:
    before: play_card
    when: count(hand) == 3 and (three_alike or under_ten)
    reveals: true
    do:
      - show hand
      - score three_alike and under_ten
      - set matta_value to (if three_alike then first(plain_hand).value else 1)
        when matta_keeps_value and 7H in hand

scoring:
  three_alike: {label: Three of a rank, when: three_alike, points: 10, best_of: declarations}
  under_ten: {label: Nine or less, when: under_ten, points: 3, best_of: declarations}
  grande: {when: JD + QD + KD in won, points: 5}
  piccola: {when: diamond_run >= 3, points: "min(diamond_run, piccola_top)"}

display: {direction: clockwise, figure: pips}
