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
  open: any(stock) and closer == nobody
  may_declare: empty(table) and (tricks > 0 or not sharp) because "only the leader may do that"
  couple(card): hand where suit == card.suit and rank in [K, Q]
  took_last: empty(hand of seats) and last_taker == player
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
    card: hand where rank in [K, Q] and count(couple(it)) == 2
    when: may_declare and (open or not sixty_six)
    do:
      - show couple(card)
      - add (if card.suit == trump then 40 else 20) to marriages
      - move card to table
      - set just_married to true
  exchange:
    card: hand where suit == trump and rank == (if sixty_six then 9 else J)
    when: may_declare and open
    do: [move bottom(stock) to hand, move card under stock, repeat turn]
  close:
    when: empty(table) and open because "only the leader may close an open talon"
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
      - deal 3 to each hand
      - move top(stock) under stock
      - show bottom(stock)
      - set trump to bottom(stock).suit
      - deal cards_each - 3 to each hand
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

display: {fanfare: [marry, close, claim]}
