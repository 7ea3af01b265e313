language: 1
name: Coinche
about: Belote with an auction. Bid the points that your side will take, or double theirs
extends: families/contracts
sources:
  - https://github.com/vareversat/carg
  - https://belote-coinchee-montpellier.com/regles-de-la-coinche/
  - https://coinchons.fr/?p=14
  - https://exoty.com/compter-points-coinche
  - http://www.ange.heureux.free.fr/JeuxDeCartes/La_Coinche.html

# The target of 2000 is a convention, as is that totals are compared only between rounds.

options:
  declarations: {default: true, about: Runs and fours score for the side with the best one}
  double_out_of_turn: {default: false, about: Either opponent may double at any moment}
  special_trumps: {default: false, about: No trumps and all trumps may be bid}
  heavy_failure:
    {default: false, about: "A failed capot, or a failure with no trick, costs 250 and not 160"}

set:
  target: 2000

counters:
  bid: {label: Bid}
  special: {choices: [no_trumps, all_trumps], label: Trumps}
  multiplier: {start: 1, label: Multiplier}
  belote: {owner: side, label: Belote}
  fours_announced: {owner: player, label: Fours}
  run_announced: {owner: player, label: Run of}
  second_run_announced: {owner: player, label: Second run of}
  declared: {owner: side, label: Declared}

attributes:
  is_trump: suit == trump or special == all_trumps
  place: order(rank, [7, 8, 9, 10, J, Q, K, A])
  trump_worth: {by: rank, J: 20, 9: 14, A: 11, 10: 10, K: 4, Q: 3, else: 0}
  plain_worth: {by: rank, A: 11, 10: 10, K: 4, Q: 3, J: 2, else: 0}
  all_trumps_worth: {by: rank, J: 13, 9: 9, A: 6, 10: 5, K: 3, Q: 2, else: 0}
  four_points: {by: rank, J: 200, 9: 150, A 10 K Q: 100, else: 0}

rules:
  opponent: player + 1
  # The ceiling of 160 is a convention. A capot is 250.
  bids: ([80, 90, 100, 110, 120, 130, 140, 150, 160, 250])
  higher_bids: bids where it > bid because "you must bid higher"
  beaters: hand where is_trump and power > winning_card.power because "you must beat the best trump"

  dealt: hand + (all_cards where played_by(it) == player)
  fours: sets(rank of dealt where four_points > 0, 4)
  suit_runs(cards, s): runs(place of cards where suit == s, 3 to 5)
  run_rank(run): 100 * count(run) + 2 * max(place of run) + count(first(run) where suit == trump)
  best_run(cards): highest(run_rank(it) of (suit_runs(cards - (it of fours), it) of suits))
  run_points(run): {by: count(run), 3: 20, 4: 50, 5: 100, else: 0}
  second_run: best_run(dealt - best_run(dealt))
  combinations: (it of fours) + best_run(dealt) + second_run
  combination_points:
    sum(first(it).four_points of fours) + run_points(best_run(dealt)) + run_points(second_run)
  # Among fours of 100, aces beat tens, kings and queens in that order (convention).
  best_combination:
    if any(fours) then 1000 + max(order(first(it).rank, [Q, K, 10, A, 9, J]) of fours)
    else if any(best_run(dealt)) then run_rank(best_run(dealt)) else 0
  sides_best: max(best_combination of team)
  royals(s): all_cards where suit == s and rank in [K, Q]

  made: attacks and (if bid == 250 then tricks == 8 else total >= bid and total > opponent.total)
  failed: played_out and attacks and not made
  # It has reached the target on belote alone, and has won no trick in a later round.
  held_back: score >= target and (tricks == 0 or (failed and score - round_score < target))
  stake(all_tricks):
    ((if all_tricks then 250 else 160) + bid + declared + opponent.declared + belote) * multiplier
  # For bots: the points that a hand should bring its side.
  strength_of_hand:
    30 + sum(worth + 6 of hand where suit == trump)
    + 12 * count(hand where rank == A and not is_trump)

moves:
  bid:
    prompt: Bid, or pass?
    names: {points: higher_bids, trumps: suits}
    when: multiplier == 1 because "a double stops the bidding"
    risky: true
    do:
      - set bid to points
      - set trump to trumps
      - set special to none
      - set bidder to player
      - set passes to 0
  special_bid:
    names: {points: higher_bids, trumps: choices(special)}
    when: special_trumps and (multiplier == 1 because "a double stops the bidding")
    risky: true
    do:
      - set bid to points
      - set trump to none
      - set special to trumps
      - set bidder to player
      - set passes to 0
  double:
    when: multiplier == 1 and bidder.side == opponent.side because "no opponent holds the bid"
    risky: true
    do: [set multiplier to 2, set passes to 0]
  redouble: {when: multiplier == 2 because "nobody doubled", risky: true, do: set multiplier to 4}
  wait: {}

change:
  deck:
    ranks: 7 8 9 10 J Q K A
  attributes:
    strength:
      if is_trump then order(rank, [7, 8, Q, K, 10, A, 9, J])
      else order(rank, [7, 8, 9, J, Q, K, 10, A])
    worth:
      if special == all_trumps then all_trumps_worth
      else if is_trump then trump_worth
      else if special == no_trumps and rank == A then 19 else plain_worth
  rules:
    auction_over: multiplier == 4 or (if multiplier == 2 then passes == 2 else inherited)
    # A trump lower than the partner's may be played (convention).
    playable:
      if empty(table) then hand
      else if bottom(table).is_trump
      then (beaters where suit == led) otherwise following otherwise hand
      else if winning_player == partner then following otherwise hand
      else following otherwise beaters otherwise hand
    prospects: strength_of_hand - bid + 1
  steps:
    deal_hands: [deal 3 to each hand, deal 2 to each hand, deal 3 to each hand]
    speak: choose bid or special_bid or double or redouble or pass
    # After a double, only the bidder's side speaks.
    next_speaker: set player to player + (if multiplier == 2 and passes > 0 then 2 else 1)
  match:
    rank_by: if held_back then target - 1 else score
    over: inherited and any(leaders where score >= target and not held_back)
    standing:
      if under_way or multiplier == 1 then inherited
      else if bidder.side == side then (bidder.prospects - 30) * (multiplier - 2)
      else max(strength_of_hand of team) + bid - 190

remove:
  counters: [speeches]

steps:
  # The opponent who has not just spoken, and does not speak next, may cut in.
  out_of_turn:
    after: speak
    when: double_out_of_turn and bidder != nobody and multiplier == 1 and not auction_over
    do:
      - set player to if passes == 2 then bidder + 1 else bidder - 1
      - choose double or wait
      - set player to bidder + passes when multiplier == 1
  # Declaring is automatic (convention).
  announce:
    after: lay_card
    when: declarations and last_taker == nobody
    reveals: true
    do:
      announce_fours: set fours_announced to count(fours)
      announce_run: set run_announced to count(best_run(dealt))
      announce_second_run: set second_run_announced to count(second_run)
  declare:
    after: announce
    each: player
    when:
      declarations and count(table) == 1 and tricks + opponent.tricks == 1
      and sides_best > opponent.sides_best
    reveals: true
    do: [show combinations, add combination_points to declared]
  # Belote is announced automatically (convention).
  note_belote:
    after: lay_card
    when: card.is_trump and card.rank in [K, Q]
    do: add 20 to belote when count(royals(card.suit) where played_by(it) == player) == 2

scoring:
  card_points: {points: sum(worth of won)}
  last_trick:
    when: played_out and last_taker.side == side
    points: if tricks == 8 then 100 else 10
  belote: {points: belote}
  # A side with no trick hands its declarations over, even the takers (convention).
  declarations:
    when: declarations and not (played_out and tricks == 0)
    points: declared + (if tricks == 8 then opponent.declared else 0)

settling:
  contract: {when: made, becomes: if multiplier == 1 then total + bid else stake(tricks == 8)}
  defeated:
    when: opponent.failed
    becomes: stake(heavy_failure and (bid == 250 or tricks == 8))
  belote_only: {when: failed or (opponent.made and multiplier > 1), becomes: belote}
  rounding: {becomes: (round_score + 5) / 10 * 10}

display: {direction: anticlockwise, fanfare: [double, redouble, note_belote]}

examples:
  After a double, the takers may only pass or redouble:
    given: {hand: [7H, 7S, 7D, 7C]}
    at: auction
    play: [bid 80 H, bid 90 S, pass, pass, bid 100 H, double]
    moves: [redouble, pass]
    then: to_move == eldest + 2 and bid == 100 and trump == H and multiplier == 2
  Three passes end the bidding:
    given: {hand: [7H, 7S, 7D, 7C]}
    at: auction
    play: [bid 80 H, bid 90 S, pass, pass, pass]
    then: taker == eldest + 1 and bid == 90 and trump == S
  You must overtrump if you can:
    given: {trump: H, table: AH AC, hand: [9H 8H KD]}
    moves: [9H]
  You need not play a trump that cannot win:
    given: {trump: H, table: AH AC, hand: [8H KD]}
    moves: [8H, KD]
  The 9 of trumps beats the ace:
    given: {trump: H, hand: [AC 7S, AH 8S, 9H 9S, 10C 10S]}
    play: [AC, AH, 9H, 10C]
    then: sum(worth of won) == 46
  A bid of 100 is made with 85 and belote:
    given:
      {trump: H, bid: 100, taker: 0, last_taker: 1, belote: [20],
      won: [KH QH JH 9H AH AD AS KD KS QD 7D 8D, rest]}
    points: [210, 80]
  Doubled, the same contract leaves the defenders nothing:
    given:
      {trump: H, bid: 100, multiplier: 2, taker: 0, last_taker: 1, belote: [20],
      won: [KH QH JH 9H AH AD AS KD KS QD 7D 8D, rest]}
    points: [560, 0]
  A bid of 100 fails with 79 and belote:
    given:
      {trump: H, bid: 100, taker: 0, last_taker: 1, belote: [20],
      won: [KH QH JH 9H AH AD AS QD JD 7D 8D 9D, rest]}
    points: [20, 260]
  At 81 all, a bid of 80 fails:
    given: {trump: H, bid: 80, taker: 0, last_taker: 1, won: [JH 9H AH AD AS 10D KD 7D, rest]}
    points: [0, 240]
  A capot is bid and made:
    given: {trump: H, bid: 250, taker: 0, last_taker: 0, won: [rest]}
    points: [500, 0]
