language: 1
name: Spades
about: Partners bid their tricks, spades are always trumps, and extra tricks come back to bite
extends: families/tricks
sources:
  - http://gaspmobilegames.com/Spades/assets/main.htm
  - https://www.field-of-themes.com/spades/sprules.htm
  - http://wumbagic.com/game/spades
  - http://cameradaletto.biz/rules-to-spades-the-card-game.html

options:
  blind_nil: {default: false, about: A side 100 behind may bid nil unseen for 200}
  nil_tricks_count: {default: false, about: A failed nil's tricks count towards the contract}
  jokers: {default: false, about: Two jokers and the 2 of spades are the top trumps}
  lose_at_minus_200: {default: false, about: A side that falls to -200 loses (unconfirmed)}

set:
  target: 500

zones:
  passed: {owner: player, seen_by: owner, role: aside}

counters:
  # It is -1 until the player has bid.
  bid: {owner: player, start: -1, label: Bid}
  blind: {owner: player, start: false, label: Blind}
  tricks_won: {owner: player, label: Tricks}
  bags: {owner: side, lasts: match, label: Bags}

rules:
  broken: any((won of sides) where follows_as == S)
  played_out: under_way and empty(hand of seats)
  contract: sum(bid of team where bid > 0)
  helping: sum(tricks_won of team where bid > 0 or nil_tricks_count)
  # A failed nil's tricks are bags even if the contract fails (convention).
  new_bags: max(helping - contract, 0) + tricks - helping
  nil_points: (if blind then 200 else 100) * (if tricks_won == 0 then 1 else -1)
  # For bots: the tricks that a hand should take, and what its bid is worth so far.
  long_spades: max(count(hand where follows_as == S) - (if jokers then 5 else 3), 0)
  likely: max(1, count(hand where strength >= 12) + long_spades)
  earning: 10 * min(helping, contract) - new_bags + sum(nil_points of team where bid == 0) / 2

moves:
  bid: {prompt: "How many tricks will you take?", names: 0 to 13, risky: true, do: set bid to named}
  blind_nil: {risky: true, do: [set bid to 0, set blind to true]}
  look: {prompt: "Bid nil unseen, or look at your cards?"}
  pass:
    prompt: Choose two cards to swap.
    cards: sets(hand, 2)
    secret: true
    do: move cards to passed

change:
  deck:
    extra: [big_joker, little_joker]
    # The jokers take the place of the red 2s, and only the 2 of spades is raised (convention).
    use: if jokers then it not in 2D + 2H else suit != none
  counters:
    trump: {start: S}
  attributes:
    follows_as: if jokers and it in big_joker + little_joker then S else suit
    strength:
      by: jokers
      true: {by: it, big_joker: 16, little_joker: 15, 2S: 14, else: inherited}
      false: inherited
  rules:
    playable:
      if any(table) or broken then inherited
      else hand where follows_as != S because "spades have not been played yet" otherwise hand
    tricks: sum(tricks_won of team)
    trick_stake: if winning_player.bid == 0 then -50 else if helping < contract then 10 else 1
  match:
    over: inherited or (lose_at_minus_200 and min(score of sides) <= -200 and count(leaders) == 1)
    standing:
      if not under_way then -sum(abs(bid - likely) of team where bid >= 0)
      else earning - max(earning of opponents)
      + (if empty(table) then 0 else if winning_player in team then trick_stake else -trick_stake)

steps:
  # Only one of two partners may bid blind (convention).
  blind_bids:
    before: deal
    each: player
    when: blind_nil and score + 100 <= (player + 1).score and not partner.blind
    do: choose blind_nil or look
  bidding: {before: play, each: player, when: not blind, do: choose bid}
  # The partners choose their two cards at the same time, after the bidding (convention).
  exchange:
    after: bidding
    when: blind_nil
    do:
      pick_two: {each: player, when: blind or partner.blind, do: choose pass}
      hand_over: {each: player, do: move passed to partner.hand}
  count_trick: {after: keep_trick, do: add 1 to tricks_won}
  keep_bags: {before: next_dealer, each: side, do: set bags to (bags + new_bags) mod 10}

scoring:
  contract: {when: played_out, points: (if helping >= contract then 10 else -10) * contract}
  nil: {when: played_out, points: sum(nil_points of team where bid == 0)}
  bags: {points: new_bags}
  ten_bags: {points: -100 * ((bags + new_bags) / 10)}

display: {sort_by: [follows_as, strength]}

examples:
  Spades may not be led until one has been played:
    given: {hand: [AS 4S KH 7C]}
    moves: [KH, 7C]
  A hand of nothing but spades may lead one:
    given: {hand: [AS 4S]}
    moves: [AS, 4S]
  Two tricks over the contract are two bags:
    given: {bid: [4, 3, 2, 2], tricks_won: [5, 3, 3, 2], last_taker: 0}
    points: [62, 50]
  One trick short loses the whole contract:
    given: {bid: [4, 4, 2, 4], tricks_won: [3, 4, 2, 4], last_taker: 0}
    points: [-60, 80]
  The tenth bag costs a hundred:
    given: {bid: [2, 3, 2, 3], tricks_won: [4, 3, 3, 3], bags: [8], last_taker: 0}
    points: [-57, 60]
  The trick of a failed nil is a bag:
    given: {bid: [0, 4, 4, 4], tricks_won: [1, 4, 4, 4], last_taker: 0}
    points: [-59, 80]
