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
  must_undertrump: {default: true, about: You must trump even when you cannot beat an opponent's trump}
  declarations: {default: false, about: Runs and fours score for the side with the best one}
  round_to_tens: {default: false, about: Scores are rounded to tens}
  dealer_must_take: {default: false, about: The dealer must take if everyone else passes twice}

set:
  target: 1000

zones:
  drawn: {seen_by: all, label: Turned up}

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
  partner: player + 2
  opponent: player + 1
  trumps: hand where suit == trump
  overtrumps: trumps where power > winning_card.power because "you must beat the best trump if you can"
  undertrumps: if must_undertrump then trumps because "you must play a trump" else none
  takers: taker.side == side
  # Belote-rebelote is announced automatically (convention).
  belote: if royals_played == 2 or partner.royals_played == 2 then 20 else 0
  level: total == opponent.total
  dedans: takers and (total < opponent.total or level and tie == takers_lose)
  litige: takers and level and tie == litige

  # Declarations. A card counts in only one, and a run longer than five as five (convention).
  same_rank(card): hand where rank == card.rank
  fours: hand where four_points > 0 and count(same_rank(it)) == 4
  gaps(card): all_cards - (hand - fours) where suit == card.suit
  run_length(top): top.place - max(place of gaps(top) where place <= top.place)
  ends_run(card): card.rank == A or any(gaps(card) where place == card.place + 1)
  run_tops: hand where run_length(it) >= 3 and ends_run(it)
  run(top): hand where suit == top.suit and place <= top.place and place > top.place - run_length(top)
  run_points(top): {by: run_length(top), 3: 20, 4: 50, else: 100}
  # Fours beat runs. Runs rank by length, top card, then trumps. A tie scores nothing (convention).
  four_rank(card): 10 * card.four_points + order(card.rank, [Q, K, 10, A])
  run_rank(top): 100 * min(run_length(top), 5) + 2 * top.place + (if top.suit == trump then 1 else 0)
  best_declaration: max(max(four_rank(it) of fours), max(run_rank(it) of run_tops))
  sides_best: max(best_declaration, partner.best_declaration)

moves:
  take:
    prompt: Take with a trump suit, or pass?
    names:
      if second_bidding then suits where it != first(drawn).suit because "that suit was turned down"
      else suits where it == first(drawn).suit because "the first time round, only the turned-up suit"
    do:
      - set taker to player
      - set trump to named
      - end bidding
  pass:
    when: not (dealer_must_take and second_bidding and player == dealer) because "the dealer must take"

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
      else if any(following) then following
      else if winning_player == partner then hand
      else overtrumps otherwise undertrumps otherwise hand
  steps:
    deal_hands:
      - deal 3 to each hand
      - deal 2 to each hand
      - deal 1 to drawn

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
  last_trick:
    when: empty(hand of seats) and last_taker.side == side
    points: if tricks == 8 then 100 else 10
  belote: {label: Belote-rebelote, points: belote}
  declarations: {when: declarations, points: declared}

settling:
  dedans: {when: dedans, becomes: belote}
  # The defenders get 162, or 252 for every trick (unconfirmed), and the takers' declarations (convention).
  defeated_the_takers: {when: opponent.dedans, becomes: total + opponent.total - opponent.belote}
  litige: {label: Litige (held over), when: litige, becomes: 0}
  held_over: {when: total > opponent.total, becomes: round_score + held_over}
  rounding: {when: round_to_tens, becomes: (round_score + 5) / 10 * 10}
