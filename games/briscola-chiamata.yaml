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

# Conventions: jump bids, that the next player deals when all pass, that nobody need follow suit,
# that all eight tricks are played, the target of 11, and what happens on a tie.

options:
  bids: {default: ranks, choices: [ranks, points], about: With points any card is called}
  blind: {default: false, about: The caller names the suit only after the first trick's five cards}
  rising_stakes: {default: false, about: "Targets over 70, 80, 90 and 100 count 2 to 5 times"}
  rounds: {default: 0, min: 0, about: "A fixed number of rounds, or 0 for the race"}

counters:
  rank_bid: {holds: rank, label: Bid}
  goal: {label: To make}
  made: {start: -1, label: Made}
  out: {owner: player, start: false}

rules:
  bid_order: ([A, 3, K, Q, J, 7, 6, 5, 4, 2])
  won_round: attack_points >= goal
  stake: if rising_stakes then min((goal - 51) / 10, 5) else 1
  wanted(s): all_cards where suit == s and (bids == points or rank == rank_bid)
  # For bots: the points that a side should take with these trumps.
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
      [set rank_bid to 2 when bids == ranks, set goal to named,
      set bidder to player, set passes to 0]
  call:
    prompt: Which card do you call?
    names: wanted(it) of suits
    do:
      name_card: [set called to named, set trump to named.suit]
      already_played: set ally to played_by(named)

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
  count_up: {after: play, do: set made to attack_points}

scoring:
  contract: {when: played_out, points: share * stake * (if won_round then 1 else -1)}

settling:
  cappotto: {when: "attack_points in [0, 120]", becomes: 2 * round_score}

examples:
  The last bidder calls the 2 of cups, and needs 65:
    given: {hand: [AD, 3D, KD, QD, 2H]}
    at: auction
    play: [bid 3, pass, bid J, pass, pass, bid 2, raise 65, pass, call 2H]
    then: taker == eldest + 2 and trump == H and goal == 65 and to_move == eldest
  The called card wins 36 points, and shows who the partner is:
    given: {taker: 2, called: 2H, trump: H, hand: [KD 4C, 3D 5C, AS 6C, 2H 7C, AD JC]}
    play: [KD, 3D, AS, 2H, AD]
    then: sum(worth of ally.won) == 36 and ally == eldest + 3
  Caller and partner need 65, and have 40 and 25:
    given: {taker: 2, ally: 4, goal: 65, won: [rest, "", AD AH AS KD QD, "", AC 3D KH]}
    points: [-1, -1, 2, -1, 1]
  Caller and partner need 65, and have 40 and 24:
    given: {taker: 2, ally: 4, goal: 65, won: [rest, "", AD AH AS KD QD, "", AC 3D QH]}
    points: [1, 1, -2, 1, -1]
  A caller who is alone takes 61:
    given: {taker: 0, ally: 0, goal: 61, won: [AD AH AS AC 3D KH QD, rest]}
    points: [4, -1, -1, -1, -1]
  A trick with no points does not stop a cappotto:
    given: {taker: 0, ally: 1, goal: 61, won: [rest, AD 3D KD QD JD, 2S 4S 5C 6D 7S]}
    points: [4, 2, -2, -2, -2]
