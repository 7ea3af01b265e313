language: 1
name: Italian Scopa
about: Scopa as played in Italy, with the primiera and no scopa on the last card
extends: [families/scopa, decks/italian]
sources:
  - https://digitalmoka.com/game/regole-della-scopa
  - http://www.viniciocoletti.it/cards/scopa/regole.php
  - https://spazioinwind.libero.it/carte/scopa.htm
  - https://www.blackjack-baccarat.net/piglio/primiera.htm
  - https://it.scribd.com/document/577009809/Scopa
  - https://www.pagat.com/fishing/scopa.html (second-hand)

set:
  court_order: italian
  last_sweep: false
  primiera: all_suits
  primiera_courts: ten
  redeal_kings: true

change:
  scoring:
    diamonds: {label: Most coins}
    seven_of_diamonds: {label: Settebello}

examples:
  A 5 takes the 5, a Fante either sum, and a 2 nothing:
    given: {hand: [5H JH 2H, KC], table: AC 3C 4S 5S}
    moves: [5H x 5S, JH x 3C 5S, JH x AC 3C 4S, 2H]
  A primiera of 78 beats one of 76:
    given:
      won: [7D AD 2D 3D 4D 7H AH 2H 3H 4H 5H 6S AS 2S 3S 4S 5S AC 2C 3C 4C 5C, rest]
      sweeps: [2, 0]
    items: {cards: [1, 0], diamonds: [0, 0], seven_of_diamonds: [1, 0], primiera: [0, 1]}
    points: [4, 1]
    then: best_by_suit == 76 and (player + 1).best_by_suit == 78
  A napola stops at the first gap:
    set: {napola: true}
    given: {won: [AD 2D 3D 4D 6D 7D]}
    items: {napola: [4, 0]}
  A napola needs the ace, 2 and 3:
    set: {napola: true}
    given: {won: [AD 3D 4D 5D 6D 7D]}
    items: {napola: [0, 0]}
