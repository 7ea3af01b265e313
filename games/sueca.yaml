language: 1
name: Sueca
about: The Portuguese partnership game, in which the 7 ranks next to the ace
extends: families/tricks
sources:
  - https://www.ludoteka.com/games/sueca/rules
  - https://wiki-gateway.eudic.net/wikipedia_en/Sueca_(card_game).html
  - http://games4j.com/SuecaNetBr-SuecaCardGame/displayGame.html?id=198

options:
  carry_ties: {default: false, about: After 60-60 the next round is worth one more (unconfirmed)}
  bandeira: {default: tricks, choices: [tricks, points], about: What must all be won to earn 4}
  trump_card: {default: last, choices: [last, first], about: Which card of the deal sets trumps}

set:
  target: 4

counters:
  carried: {lasts: match}

rules:
  card_points: sum(worth of won)
  turned: if trump_card == last then bottom(stock) else top(stock)
  has_bandeira: if bandeira == tricks then tricks == 10 else card_points == 120

change:
  deck:
    ranks: 2 3 4 5 6 7 J Q K A
  attributes:
    strength: order(rank, [2, 3, 4, 5, 6, Q, J, K, 7, A])
    worth: {by: rank, A: 11, 7: 10, K: 4, J: 3, Q: 2, else: 0}
  match:
    standing: inherited + card_points - max(card_points of opponents)

steps:
  choose_trumps:
    before: deal_hands
    do: [show turned, set trump to turned.suit]
  # Ties in a row add up (convention).
  carry:
    before: next_dealer
    when: carry_ties
    do: set carried to if card_points == 60 then carried + 1 else 0

scoring:
  win:
    label: More than 60
    when: card_points > 60
    points: if card_points > 90 then 2 else 1
    best_of: result
  bandeira: {when: has_bandeira, points: 4, best_of: result}
  carried: {label: Carried from a tie, when: carry_ties and card_points > 60, points: carried}

display: {direction: anticlockwise}

examples:
  The 7 beats the king, and an ace of another suit:
    given: {trump: C, hand: [KH 2S, 7H 3S, JH 4S, AD 5S]}
    play: [KH, 7H, JH, AD]
    then: last_taker == eldest + 1 and last_taker.card_points == 28
  90 card points earn 1:
    given: {won: [rest, 7D 7H 7S 2D]}
    points: [1, 0]
  91 card points earn 2:
    given: {won: [rest, AD AH KD JD]}
    points: [2, 0]
  All 120 earn only 2 if a trick was lost:
    given: {won: [rest, 2D 3D 4D 5D]}
    points: [2, 0]
  All ten tricks earn 4:
    given: {won: [rest]}
    points: [4, 0]
