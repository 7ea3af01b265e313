language: 1
name: Contracts
about: The players bid, and the taker plays for a contract against the defence
extends: families/tricks

counters:
  bidder: {holds: player}
  taker: {holds: player, label: Taker}
  # The turns of the auction so far, and the passes since the last bid.
  speeches: {}
  passes: {}

rules:
  auction_over: passes >= (if bidder == nobody then players else players - 1)
  attacks: taker.side == side
  # Whoever sits the round out has no hand.
  plays: true
  trick_size: count(seats where plays)
  played_out: taker != nobody and empty(hand of seats)
  attack_points: sum(sum(worth of won) of sides where attacks)
  attack_tricks: sum(tricks of sides where attacks)
  # For bots: how far a hand is above what its bid needs, and how well a player has done in play.
  prospects: 0
  haul: tricks + sum(worth of won)
  _hopeful: bidder.side == side and (passes == 0 or taker != nobody)
  _stake: if empty(table) then 0 else if winning_player in team then trick_stake else -trick_stake
  _lead: (2 * sum(haul of team) - sum(haul of seats)) * count(sides) / players

moves:
  take_on: {when: bidder == nobody, risky: true, do: [set bidder to player, set passes to 0]}
  pass: {do: add 1 to passes}

steps:
  auction:
    before: play
    do:
      bidding:
        until: auction_over
        do:
          speak: choose take_on or pass
          next_speaker: [add 1 to speeches, set player to player + 1]
      passed_out:
        when: bidder == nobody
        do: [set dealer to dealer + 1, redeal because "everyone passed"]
      close_auction:
        [set player to bidder otherwise player, set taker to bidder, set player to eldest]

change:
  rules:
    winning_player: played_by(winning_card)
    tricks: count(won) / trick_size
  steps:
    trick: {when: count(table) == trick_size}
  match:
    team_by: attacks
    standing: if under_way then _lead + _stake else if _hopeful then bidder.prospects else 0
