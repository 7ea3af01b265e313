language: 1
name: Scopa
about: Capture by pairs and sums, and sweep the table. French suits, with the jack above the queen
extends: families/scopa

options:
  deck:
    default: court
    choices: [court, numeric]
    about: With numeric, the cards are 1 to 10 and there are no courts

change:
  deck:
    ranks: A 1 2 3 4 5 6 7 8 9 10 Q J K
    use:
      by: deck
      court: rank not in [1, 8, 9, 10]
      numeric: rank not in [A, Q, J, K]
  attributes:
    value: if deck == numeric then order(rank, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) else inherited

examples:
  A pair comes before a sum:
    given: {hand: [7D, 2C], table: 7C 4H 3S}
    moves: [7D x 7C]
  Emptying the table is a scopa:
    given: {hand: [7D, KC], table: 4H 2C AS}
    play: [7D x 4H 2C AS]
    items: {scope: [1, 0]}
  A card takes only one of two that match it:
    given: {hand: [7D, 2C], table: 7C 7H 5S}
    moves: [7D x 7C, 7D x 7H]
  Any sum may be chosen:
    given: {hand: [QH, 2C], table: AC 3H 4S 5D}
    moves: [QH x 3H 5D, QH x AC 3H 4S]
  The queen is 8 and the jack 9:
    given: {hand: [QH JH, 2C], table: 4S 5D}
    moves: [QH, JH x 4S 5D]
  A card laid on an empty table is no scopa:
    given: {hand: [KS, 2C]}
    play: [KS]
    items: {scope: [0, 0]}
    then: KS in table
  Level sevens are settled by the sixes:
    given:
      won: [7D AD 2D 3D 4D 7H 6H AH 2H 3H 4H 5H QH JH KH AS 2S 3S 4S 5S QS JS, rest]
      sweeps: [1, 0]
    items: {cards: [1, 0], diamonds: [0, 0], seven_of_diamonds: [1, 0], sevens: [0, 1]}
    points: [3, 1]
