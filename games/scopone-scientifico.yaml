language: 1
name: Scopone scientifico
about: Italian Scopa for two partnerships, with the whole deck dealt at once
extends: scopa-italiana
sources:
  - https://www.ludopoli.us/scopone_scientifico_rules.aspx
  - https://magnojuegos.com/scopone-scientifico-online/reglas
  - https://www.pagat.com/fishing/scopone.html (second-hand)
  - https://www.ludopoli.it/scopone_scientifico_regolamento.aspx (second-hand)

options:
  hand_size: {default: 10, choices: [10, 9], about: With 9 each there are four cards on the table}

set:
  target: 21

change:
  options:
    players: {default: 4, choices: [4]}
  rules:
    cards_each: hand_size
    table_size: 40 - 4 * hand_size

examples:
  Taking the first card is a scopa:
    given: {hand: [4D KD, 4H KH, 2S, 2C]}
    play: [4D, 4H x 4D]
    items: {scope: [0, 1]}
  The dealer's last card makes no scopa:
    given: {player: 3, dealer: 3, hand: ["", "", "", 7C], table: 2H 5S}
    play: [7C x 2H 5S]
    items: {scope: [0, 0], cards: [0, 1]}
  At 22 all another round is played:
    given:
      won: [7D AD 2D 3D 4D 5D AH 2H 3H 4H 5H JH QH KH AS 2S 3S 4S 2C 3C, rest]
      sweeps: [1, 1]
      scores: [19, 20]
    at: leftovers
    points: [3, 2]
    then: round == 2 and all(score == 22 of sides)
  Three Re on the table are a redeal:
    set: {hand_size: 9, target: 11}
    given: {hand: [KC, 2H, 2S, 2C], table: KD KH KS 4C}
    at: kings_on_table
    then: round == 1 and count(hand) == 9
  Two Re stand, and a Re takes one of them:
    set: {hand_size: 9, target: 11}
    given: {hand: [KC, 2H, 2S, 2C], table: KD KH 4C 6C}
    at: kings_on_table
    moves: [KC x KD, KC x KH]
  The first card can make a scopa:
    set: {hand_size: 9, target: 11}
    given: {hand: [KC, 5H, 5S, 5C], table: AD 2H 3S 4C}
    play: [KC x AD 2H 3S 4C]
    items: {scope: [1, 0]}
  Twenty cards each score for nobody:
    set: {hand_size: 9, target: 11}
    given:
      won: [7D AD 2D 3D 4D 5D AH 2H 3H 4H 5H JH QH KH AS 2S 3S 4S 2C 3C, rest]
      sweeps: [1, 2]
    items: {cards: [0, 0], diamonds: [1, 0], primiera: [0, 1]}
    points: [3, 3]
