language: 1
name: Belote
about: The French partnership game. Take the trump suit, then win more points than the defenders
extends: families/tricks
sources:
  - https://www.ffbelote.org/reglements-de-la-belote-avec-ou-sans-annonce/
  - https://exoty.com/regles-belote
  - http://52cartes.com.free.fr/Belote.html
  - http://qcsalon.net/fr/belote
  - https://www.pagat.com/jass/belote.html (second-hand)
  - https://fr.wikipedia.org/wiki/Belote (second-hand)

options:
  tie: {default: litige, choices: [litige, takers_win, takers_lose], about: What equal totals mean}
  must_undertrump: {default: true, about: You must trump even when you cannot overtrump}
  declarations: {default: false, about: Runs and fours score for the side with the best one}
  round_to_tens: {default: false, about: Scores are rounded to tens. A 5 goes up (convention)}
  dealer_must_take: {default: false, about: The dealer must take if everyone else passes twice}
  belote_must_wait:
    {default: false, about: A side that reaches the target on belote alone must still win a trick}

set:
  target: 1000

zones:
  drawn: {seen_by: all, label: Turned up, role: aside}

counters:
  taker: {holds: player, label: Taker}
  second_bidding: {start: false}
  royals_played: {owner: player}
  declared: {owner: side, label: Declared}
  held_over: {lasts: match, label: Held over}

attributes:
  trump_worth: {by: rank, J: 20, 9: 14, A: 11, 10: 10, K: 4, Q: 3, else: 0}
  plain_worth: {by: rank, A: 11, 10: 10, K: 4, Q: 3, J: 2, else: 0}
  place: order(rank, [7, 8, 9, 10, J, Q, K, A])
  four_points: {by: rank, J: 200, 9: 150, A 10 K Q: 100, else: 0}

rules:
  opponent: player + 1
  trumps: hand where suit == trump because "you must play a trump"
  overtrumps: trumps where power > winning_card.power because "you must beat the best trump"
  undertrumps: if must_undertrump then trumps else none
  offered_suit: first(drawn).suit
  takers: taker.side == side
  # Belote-rebelote is announced automatically (convention).
  belote: if royals_played == 2 or partner.royals_played == 2 then 20 else 0
  level: total == opponent.total
  # The takers have lost.
  dedans: takers and (total < opponent.total or level and tie == takers_lose)
  litige: takers and level and tie == litige
  _on_belote_alone: round_score <= 20 and (empty(won) or taker.side == side)

  same_rank(card): hand where rank == card.rank
  fours: hand where four_points > 0 and count(same_rank(it)) == 4
  # The cards that break a run in this suit. A card in a four is in no run (convention).
  gaps(card): all_cards - (hand - fours) where suit == card.suit
  gap_below(top): max(place of gaps(top) where place <= top.place)
  # The unbroken cards from this one down.
  run(top): hand where suit == top.suit and place <= top.place and place > gap_below(top)
  ends_run(card): card.rank == A or any(gaps(card) where place == card.place + 1)
  run_tops: hand where count(run(it)) >= 3 and ends_run(it)
  # A run longer than five counts as five (convention).
  run_points(top): {by: count(run(top)), 3: 20, 4: 50, else: 100}
  # Any four beats any run (convention).
  four_rank(card): 10000 + order(card.rank, [Q, K, 10, A, 9, J])
  # Runs rank by points, then by top card, then trumps first (convention).
  run_rank(top): 10 * run_points(top) + 2 * top.place + (if top.suit == trump then 1 else 0)
  best_declaration: max(max(four_rank(it) of fours), max(run_rank(it) of run_tops))
  # If the two sides' best are equal, neither scores (convention).
  sides_best: max(best_declaration, partner.best_declaration)

moves:
  take:
    prompt: Take with a trump suit, or pass?
    names:
      if second_bidding then suits where it != offered_suit because "that suit was turned down"
      else suits where it == offered_suit because "only the turned-up suit is on offer yet"
    do:
      - set taker to player
      - set trump to named
      - end bidding
  pass:
    when:
      not (dealer_must_take and second_bidding and player == dealer) because "the dealer must take"

change:
  deck:
    ranks: 7 8 9 10 J Q K A
  attributes:
    strength:
      if suit == trump then order(rank, [7, 8, Q, K, 10, A, 9, J])
      else order(rank, [7, 8, 9, J, Q, K, 10, A])
    worth: if suit == trump then trump_worth else plain_worth
  rules:
    playable:
      if empty(table) then hand
      else if led == trump then overtrumps otherwise following otherwise hand
      else if winning_player == partner then following otherwise hand
      else following otherwise overtrumps otherwise undertrumps otherwise hand
  steps:
    deal_hands:
      - deal 3 to each hand
      - deal 2 to each hand
      - deal 1 to drawn
  match:
    over:
      inherited and (not belote_must_wait or any(leaders where score >= target
      and not (_on_belote_alone and (empty(won) or score - round_score < target))))
    rank_by: inherited - (if belote_must_wait and _on_belote_alone then round_score + 20 else 0)

steps:
  bidding:
    after: deal
    do:
      first_time: {each: player, do: choose take or pass}
      turn_down: set second_bidding to true
      second_time: {each: player, do: choose take or pass}
      passed_out:
        - set dealer to dealer + 1
        - redeal because "everyone passed twice"
  finish_deal:
    after: bidding
    do:
      - move drawn to taker.hand
      - set player to eldest
      - {each: player, do: deal 8 - count(hand) to hand}
  # Declarations are automatic, and the winning side shows them before the first lead (convention).
  declare:
    before: play
    each: player
    when: declarations and sides_best > opponent.sides_best
    do:
      - show fours + (run(it) of run_tops)
      - add sum(four_points of fours) / 4 + sum(run_points(it) of run_tops) to declared
  note_royal:
    after: lay_card
    do: add 1 to royals_played when card.suit == trump and card.rank in [K, Q]
  # Held points pile up over repeated ties, and include any belote (convention).
  hold_over:
    before: next_dealer
    do: set held_over to if any(sides where litige) then held_over + total else 0

scoring:
  card_points: {points: sum(worth of won)}
  # Taking every trick is a capot.
  last_trick:
    when: empty(hand of seats) and last_taker.side == side
    points: if tricks == 8 then 100 else 10
  belote: {label: Belote-rebelote, points: belote}
  declarations: {when: declarations, points: declared}

settling:
  dedans: {when: dedans, becomes: belote}
  # The 252 is unconfirmed. The defenders also get the takers' declarations (convention).
  defeated_the_takers:
    when: opponent.dedans
    becomes: (if tricks == 8 then 252 else 162) + belote + declared + opponent.declared
  litige: {label: Litige (held over), when: litige, becomes: 0}
  held_over: {when: total > opponent.total, becomes: round_score + held_over}
  rounding: {when: round_to_tens, becomes: (round_score + 5) / 10 * 10}

display: {direction: anticlockwise}

examples:
  Even the lowest trump beats an ace:
    given: {trump: H, hand: [AS 7C, 10S 8C, 7H 9C, KS 10C]}
    play: [AS, 10S, 7H, KS]
    then: sum(worth of last_taker.won) == 25 and last_taker == eldest + 2
  You must overtrump if you can:
    given: {trump: H, table: AH AC, hand: [9H 8H KD]}
    moves: [9H]
  You must trump even when you cannot overtrump:
    given: {trump: H, table: AH AC, hand: [8H KD]}
    moves: [8H]
  The takers have 75 and belote against 87:
    given:
      trump: H
      taker: 0
      royals_played: [2]
      won: [KH QH JH 9H AH AD 10D JD, rest]
      last_taker: 1
    points: [95, 87]
  The takers have 70 and belote against 92:
    given:
      trump: H
      taker: 0
      royals_played: [2]
      won: [KH QH JH 9H AH AD KD QD, rest]
      last_taker: 1
    points: [20, 162]
  At 81 all, the takers' points are held over:
    given:
      trump: H
      taker: 0
      won: [JH 9H AH AD AS 10D KD 7D, rest]
      hand: [7C, AC, 8C, 9C]
    play: [7C, AC, 8C, 9C]
    points: [0, 81]
    then: held_over == 81
