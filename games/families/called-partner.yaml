language: 1
name: Called partner
about: The taker calls a card, and whoever holds it is a secret partner until it is played
extends: families/contracts

counters:
  called: {holds: card, label: Called}
  ally: {holds: player, label: Called card held by}

rules:
  alone: ally in [nobody, taker]
  defenders: count(seats where plays and not attacks)
  # The defenders each pay one share, a partner gets one, and the taker the rest.
  share: if player == taker then defenders - (if alone then 0 else 1)
    else if attacks then 1 else if plays then -1 else 0

steps:
  ally_shows: {after: lay_card, do: set ally to player when card == called}

change:
  rules:
    partnerships: false
    attacks: player in [taker, ally]
  match:
    team_by: (under_way or called != none) and (attacks or called in hand)

display: {direction: anticlockwise, fanfare: ally_shows}
