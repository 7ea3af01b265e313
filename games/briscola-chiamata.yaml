language: 1
name: Briscola chiamata
about: Five players bid to call a card, and its holder is the caller's secret partner
extends: [families/called-partner, decks/italian]
sources:
  - https://github.com/timendum/carte
  - https://www.pagat.com/aceten/briscola_chiamata.html
  - https://steinea.xyz/briscola
  - https://regoledelgioco.com/giochi-di-carte/briscola-a-chiamata-subito-al-due/
  - https://www.blackjack-baccarat.net/cattura/briscola-a-chiamare.htm

# Conventions: the target of 11, jump bids, and that the next player deals when all pass.

options:
  bids: {default: ranks, choices: [ranks, points], about: With points any card is called}
  blind: {default: false, about: The caller names the suit only after the first trick's five cards}
  rising_stakes: {default: false, about: "Targets over 70, 80, 90 and 100 count 2 to 5 times"}
  rounds: {default: 0, min: 0, about: "A fixed number of rounds, or 0 for the race"}

counters:
  rank_bid: {holds: rank, label: Bid}
  goal: {start: 60, label: To make}
  out: {owner: player, start: false}

rules:
  bid_order: ([A, 3, K, Q, J, 7, 6, 5, 4, 2])
  won_round: attack_points >= goal
  stake: if rising_stakes then min((goal - 51) / 10, 5) else 1
  # For bots: the points that a side should take with these trumps.
  wanted(s): all_cards where suit == s and (rank == rank_bid or bids == points)
  promise(s):
    31 + sum(worth of hand) / 2 + sum(6 + worth / 2 of hand where suit == s)
    + (if wanted(s) in hand then -30 else max(worth of wanted(s) - hand) / 2)

moves:
  bid:
    prompt: Bid, or pass?
    names:
      bid_order where order(it, bid_order) > order(rank_bid, bid_order)
      because "you must ask for a weaker card"
    when: bids == ranks
    risky: true
    do: [set rank_bid to named, set goal to 61, set bidder to player, set passes to 0]
  raise:
    names: max(goal + 1, if bids == ranks then 62 else 61) to 120
    risky: true
    do:
      - set rank_bid to 2 when bids == ranks
      - set goal to named
      - set bidder to player
      - set passes to 0
  call:
    prompt: Which card do you call?
    names: wanted(it) of suits
    do: [set called to named, set trump to named.suit, set ally to played_by(named)]

change:
  options:
    players: {default: 5, choices: [5]}
  counters:
    taker: {label: Caller}
  attributes:
    strength: order(rank, [2, 4, 5, 6, 7, J, Q, K, 3, A])
    worth: {by: rank, A: 11, 3: 10, K: 4, Q: 3, J: 2, else: 0}
  rules:
    playable: hand
    auction_over: count(seats where not out) == (if bidder == nobody then 0 else 1) or goal == 120
    prospects: (if trump == none then max(promise(it) of suits) else promise(trump)) - goal
  moves:
    pass: {do: [set out to true, add 1 to passes]}
  steps:
    speak: choose bid or raise or pass when not out
  match:
    over: if rounds > 0 then round >= rounds else inherited

steps:
  calling: {after: auction, each: player, when: not blind and player == taker, do: choose call}
  blind_calling:
    before: winner_leads
    each: player
    when: blind and called == none and player == taker
    do: choose call

scoring:
  contract: {when: played_out, points: share * stake * (if won_round then 1 else -1)}

settling:
  cappotto: {when: "attack_points in [0, 120]", becomes: 2 * round_score}
