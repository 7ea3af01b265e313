language: 1
name: Schnapsen
about: Two players race to 66 in tricks and marriages, and may close the talon to get there
extends: families/tricks
sources:
  - https://github.com/jbgh2/card-game-dsl
  - https://www.pagat.com/marriage/schnaps.html (second-hand)

options:
  automatic_claims: {default: false, about: Claims are made automatically on reaching 66}
  sharp: {default: false, about: No marriage or exchange before winning a trick (unconfirmed)}
  sixty_six: {default: false, about: "Sixty-six: 24 cards, hands of six, and 10 for the last trick"}

set:
  target: 7

counters:
  marriages: {owner: player, label: Marriages}
  just_married: {start: false}
  claimant: {holds: player}
  closer: {holds: player, label: Closed by}
  # What the closer's opponent had at that moment.
  tricks_at_closing: {}
  points_at_closing: {}

rules:
  opponent: player + 1
  open: any(stock) and closer == nobody because "the talon is closed or used up"
  on_lead: empty(table) because "only the leader may do that"
  may_declare: on_lead and (tricks > 0 or not sharp because "you must win a trick first")
  couple(card): hand where suit == card.suit and rank in [K, Q]
  lowest_trump: lowest(strength of all_cards where suit == trump)
  took_last: empty(hand of seats) and last_taker == player
  # The last trick brings nothing extra once the talon has been closed.
  last_ten: if sixty_six and took_last and closer == nobody then 10 else 0
  points: if tricks > 0 then sum(worth of won) + marriages + last_ten else 0
  claims_truly: claimant == player and points >= 66
  claims_falsely: claimant == player and points < 66
  scale(their_tricks, their_points):
    if their_tricks == 0 then 3 else if their_points < 33 then 2 else 1
  # For bots: whether the hand is good for 66 with no more drawing.
  sure_points: points + sum(worth + 4 of hand where (suit == trump and worth >= 4) or rank == A)

moves:
  marry:
    card: hand where it in couple(it) and count(couple(it)) == 2 because "you need king and queen"
    when: may_declare and (open or not sixty_six)
    reveals: true
    do:
      twenty: {when: card.suit != trump, do: [show couple(card), add 20 to marriages]}
      forty: {when: card.suit == trump, do: [show couple(card), add 40 to marriages]}
      lead_spouse: [move card to table, set just_married to true]
  exchange:
    card: hand where it == lowest_trump because "only the lowest trump will do"
    when: may_declare and open
    do: [move bottom(stock) to hand, move card under stock, repeat turn]
  close:
    when: on_lead and open
    risky: true
    do:
      - set closer to player
      - set tricks_at_closing to opponent.tricks
      - set points_at_closing to opponent.points
      - repeat turn
  claim:
    when:
      not automatic_claims and (just_married or (empty(table) and last_taker == player))
      because "you may claim just after a trick or a marriage"
    risky: true
    do: [set claimant to player, end round]
  play_on: {prompt: "Claim 66, or not?"}

change:
  options:
    players: {default: 2, choices: [2]}
  deck:
    ranks: 9 J Q K 10 A
    use: sixty_six or rank != 9
  zones:
    stock: {label: Talon}
  attributes:
    strength: order(rank, [9, J, Q, K, 10, A])
    worth: {by: rank, A: 11, 10: 10, K: 4, Q: 3, J: 2, 9: 0}
  rules:
    cards_each: if sixty_six then 6 else 5
    playable:
      if open or empty(table) then hand
      else following where power > winning_card.power because "you must beat the lead if you can"
      otherwise following
      otherwise hand where suit == trump because "you must play a trump"
      otherwise hand
  steps:
    deal_hands:
      first_cards: deal 3 to each hand
      turn_up: [move top(stock) under stock, show bottom(stock), set trump to bottom(stock).suit]
      more_cards: deal cards_each - 3 to each hand
    play_card: choose play or marry or exchange or close or claim
  match:
    standing:
      inherited + points - opponent.points + count(hand where suit == trump)
      + (if closer == player then 3 * (sure_points - 66) else 0)

steps:
  claim_marriage:
    after: play_card
    when: just_married
    do: [choose claim or play_on when not automatic_claims, set just_married to false]
  draw: {after: note_taker, each: player, when: open, do: deal 1 to hand}
  reach_66:
    after: trick
    each: player
    when: automatic_claims and points >= 66
    do: [set claimant to player, end round]
  last_claim: {after: play, when: not automatic_claims, do: choose claim or play_on}

scoring:
  claim:
    label: Sixty-six
    when: claims_truly and closer != opponent
    points:
      if closer == player then scale(tricks_at_closing, points_at_closing)
      else scale(opponent.tricks, opponent.points)
  failed_closing:
    when:
      closer == opponent and not opponent.claims_truly and not claims_falsely
      and (claimant != nobody or empty(hand of seats))
    points: if tricks_at_closing == 0 then 3 else 2
  false_claim:
    when: opponent.claims_falsely and closer != opponent
    points: if tricks == 0 then 3 else 2
  last_trick:
    when: closer == nobody and claimant == nobody and took_last

display: {fanfare: [twenty, forty, close, claim]}

examples:
  The marriage in trumps takes 27 to 67:
    given: {trump: H, hand: [KH QH, JS JC], won: [AS 10S KS JD, AD 10D], stock: AC AH}
    play: [marry KH, claim]
    points: [2, 0]
  What the opponent wins after the closing does not count:
    given:
      trump: H
      hand: [10C AH KH, AC JH QH]
      won: [AS 10S AD QD KC JC, 10D KD]
      marriages: [20, 0]
      stock: JS 10H
    play: [close, 10C, AC, JH, AH, claim]
    points: [2, 0]
  A closer who stops at 61 gives 3 to an opponent who had no trick:
    given: {trump: H, hand: [JC, AC], won: [AS 10S AD 10D AH JS KS JD], stock: QS 10H}
    play: [close, JC, AC, play_on]
    points: [0, 3]
  Once the talon is gone, you must beat the lead if you can:
    given: {trump: H, table: KS, hand: [AS QS JH]}
    moves: [AS]
