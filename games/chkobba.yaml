language: 1
name: Chkobba
about: The Tunisian Scopa, in which the first player may keep the card that they cut
extends: families/scopa
sources:
  - https://fr.m.wikipedia.org/wiki/Chkobba
  - https://fr.m.wikibooks.org/wiki/Sp%C3%A9cial:MobileDiff/399116
  - https://chkobba.online/sitemap.xml
  - https://github.com/mabderrahmen1/Chkobba
  - https://chkobagame.xyz/how-to-play

# Conventions: play is anticlockwise; a card that can capture must, though you may choose one that
# cannot; and after a tie at the target, play goes on.

options:
  cut_card: {default: true, about: The first player cuts a card to keep or lay down}
  teams: {default: true, about: Four players are two partnerships}
  lead_by_two: {default: false, about: The winner must also lead by 2}

set:
  target: 21
  last_sweep: false

fix:
  must_capture: card
  primiera: none
  primiera_courts: ten
  fewest_cards: false
  asso_piglia_tutto: false
  asso_scopa: false
  re_bello: false
  napola: false
  napola_cap: 10

moves:
  keep: {prompt: "Keep the card that you cut, or lay it on the table?"}
  lay_down: {do: {lay_cut_card: move hand to table}}

change:
  deck:
    ranks: A 2 3 4 5 6 7 J Q K
  rules:
    partnerships: players == 4 and teams
  counters:
    sweeps: {label: Chkobbas}
  steps:
    deal_hands: {each: player, do: deal cards_each - count(hand) to hand}
    deal_table: deal table_size - count(table) to table
  scoring:
    cards: {label: Karta}
    diamonds: {label: Dinari}
    seven_of_diamonds: {label: Sabaa el haya}
    # With three or four sides, those tied for most 7s are compared on 6s (convention).
    sevens: {label: Barmila}
    scope: {label: Chkobbas}
  match:
    over:
      inherited and (not lead_by_two or any(leaders where score >= max(score of opponents) + 2))

remove:
  options: [redeal_kings]
  steps: [kings_on_table]
  scoring: [primiera, napola, re_bello]

steps:
  # Nobody else sees the cut card (convention).
  cut:
    before: deal_hands
    when: cut_card
    do: [deal 1 to hand, choose keep or lay_down]
  # The cut card goes back too, and is cut afresh (convention).
  void_deal:
    after: deal
    do: redeal when any(sets(rank of table, 3)) because "three cards of a rank lie on the table"

examples:
  A pair comes before a sum, and any sum will do:
    given: {hand: [5S QH JH 2C, KS], table: AS 3H 4C 5D}
    moves: [5S x 5D, QH x 3H 5D, QH x AS 3H 4C, JH x 4C 5D, JH x AS 3H 5D, 2C]
  The jack is worth 9, and makes a chkobba:
    given: {hand: [JS QS, KS], table: 2H 7D}
    play: [JS x 2H 7D]
    then: sweeps == 1
  The queen is worth only 8:
    given: {hand: [JS QS, KS], table: 2H 7D}
    moves: [JS x 2H 7D, QS]
  The last card of the round makes no chkobba:
    given: {hand: [JS], table: 2H 7D}
    play: [JS x 2H 7D]
    items: {scope: [0, 0], seven_of_diamonds: [1, 0]}
  A king takes only one of two kings:
    given: {hand: [KS, 2C], table: 4S 4H KD KC}
    moves: [KS x KD, KS x KC]
  With two sevens each, the sixes decide the barmila:
    given:
      won: [rest, 7H 7C 6D 6S 6C AD 2D 3D 4D AH 2H 3H 4H AS 2S 3S 4S AC]
      sweeps: [1, 0]
    items: {cards: [1, 0], diamonds: [0, 0], sevens: [0, 1]}
    points: [3, 1]
  Nobody scores a tied point:
    given:
      won: [7D 7S 6H 6C AD 2D 3D 4D AH 2H 3H 4H AS 2S 3S 4S AC 2C 3C 4C, rest]
    points: [1, 0]
