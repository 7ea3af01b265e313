language: 1
name: Pişti
about: The Turkish fishing game, where matching the top card takes the whole pile
extends: families/fishing
sources:
  - https://gambiter.com/cards/fishing/pishti.html
  - https://gamerules.com/rules/pisti/
  - https://www.lodige.com/en-global/pisti/
  - https://www.iskambilci.com/how-to-play-pishti/
  - https://github.com/crainbf/pisti

options:
  partners: {default: true, about: Four players make two partnerships}
  opening_jack:
    default: covered
    choices: [covered, replaced]
    about: An upturned jack is covered by the next card, or goes under the stock and is replaced

# Playing on after an exact tie is a convention.
set:
  target: 151

zones:
  face_down: {seen_by: nobody, ordered: true}

rules:
  jack_on_top: top(table).rank == J

change:
  options:
    players: {default: 4, choices: [2, 3, 4]}
  zones:
    table: {ordered: true, label: Pile, role: heap}
    # Only the side that takes the face-down cards may look at them.
    won: {seen_by: owner}
  counters:
    sweeps: {label: Piştis}
  rules:
    partnerships: partners and players == 4
    cards_each: 4
    captures(card):
      (if card.rank == J or card.rank == top(table).rank then table else none)
      because "a jack or a card of the top card's rank takes the whole pile"
    # A lone card taken by its own rank, but not with the last card. Jack on jack counts double.
    sweep(card):
      if count(table + face_down) > 1 or card.rank != top(table).rank or cards_are_out then 0
      else if card.rank == J then 2
      else 1
  steps:
    deal:
      deal_pile: deal 4 to face_down
      deal_hands: deal cards_each to each hand
      cut_again: redeal when bottom(stock).rank == J because "the bottom card is a jack"
      show_bottom: show bottom(stock)
      turn_up: deal 1 from face_down to table
      cover_jack:
        while: jack_on_top and opening_jack == covered
        do:
          - redeal when empty(face_down) because "the pile is four jacks"
          - deal 1 from face_down to table
      replace_jack:
        while: jack_on_top and opening_jack == replaced
        do:
          - move table under stock
          - deal 1 to table

steps:
  # The first capture takes the face-down cards too.
  keep_face_down:
    after: keep_catch
    do: move face_down to won

scoring:
  cards: {label: Most cards, most: count(won), points: 3}
  aces: {points: count(won where rank == A)}
  jacks: {points: count(won where rank == J)}
  two_of_clubs: {label: 2 of clubs, when: 2C in won, points: 2}
  ten_of_diamonds: {label: 10 of diamonds, when: 10D in won, points: 3}
  pistis: {label: Piştis, points: 10 * sweeps}

examples:
  Only the top card can be matched, and a jack takes any pile:
    given: {hand: [9H 4H JH, 2C], table: 4S 9S}
    moves: [9H, 4H x 4S 9S, JH x 4S 9S]
  A pile of two makes no pişti:
    given: {hand: [4H, 2C], table: 4S 9S}
    play: [4H]
    items: {pistis: [0, 0]}
  A card taken in a pişti also scores its own points:
    given: {hand: [10S, 2C], table: 10D}
    play: [10S x 10D]
    items: {pistis: [10, 0], ten_of_diamonds: [3, 0]}
  A jack on another lone card makes no pişti:
    given: {hand: [JS, 2C], table: 10D}
    play: [JS x 10D]
    items: {pistis: [0, 0], ten_of_diamonds: [3, 0], jacks: [1, 0]}
  A round's score, where jack on jack counts as two piştis:
    given:
      won:
        - AD AH JD JH JS 2C 2D 3D 4D 5D 6D 7D 8D 9D QD KD 2H 3H 4H 5H 6H 7H 8H 9H 10H QH KH 2S 3S 4S
        - rest
      sweeps: [2, 1]
    points: [30, 16]
