language: 1
name: Hearts
about: Avoid the hearts and the queen of spades, or take them all
extends: families/tricks
sources:
  - http://hearts-online.org/rules.html
  - https://groupgames.xyz/card-games/hearts
  - https://letsplayhearts.com/rules
  - https://janimar.eu/hearts-poker-card-game.html

options:
  jack_of_diamonds: {default: false, about: The jack of diamonds counts -10}
  moon: {default: add, choices: [add, subtract], about: The others add 26 or the shooter subtracts it}
  queen_breaks_hearts: {default: false, about: The queen of spades also lifts the ban on leading hearts}
  first_trick_penalties: {default: false, about: Penalty cards may go on the first trick (unconfirmed)}

# Playing on when the lowest total is shared is a convention.
set:
  target: 100

zones:
  passed: {owner: player, seen_by: owner}

rules:
  # Seats to the left. Three players have no pass across (convention).
  pass_distance: {by: round mod players, 1: 1, 2: -1, 3: 2, else: 0}
  first_trick: empty(won of seats) and 2C in hand + table
  hearts_broken: any((won of seats) where suit == H or queen_breaks_hearts and it == QS)
  leads:
    if first_trick then 2C because "the 2 of clubs opens the round"
    else hand where suit != H or hearts_broken because "no heart has been played yet"
  discards:
    hand where worth == 0 or not first_trick or first_trick_penalties
    because "no penalty card may go on the first trick"
  shot_the_moon: sum(worth of won) == 26

moves:
  pass:
    prompt: Choose a card to pass
    card: hand
    secret: true
    do: move card to passed

change:
  options:
    players: {choices: [3, 4]}
  deck:
    use: players == 4 or it != 2D
  attributes:
    worth: if it == QS then 13 else if suit == H then 1 else 0
  rules:
    partnerships: false
    lowest_wins: true
    playable: (if empty(table) then leads else following otherwise discards) otherwise hand
    trick_stake: -inherited

steps:
  passing:
    after: deal
    when: pass_distance != 0
    do:
      pick_three: {each: player, until: count(passed) == 3, do: choose pass}
      hand_over: {each: player, do: move passed to (player + pass_distance).hand}
  first_lead:
    before: play
    do: set player to first(seats where 2C in hand)

scoring:
  hearts: {points: count(won where suit == H)}
  queen_of_spades: {when: QS in won, points: 13}
  jack_of_diamonds: {when: jack_of_diamonds and JD in won, points: -10}

settling:
  shot_the_moon: {when: shot_the_moon, becomes: round_score - (if moon == add then 26 else 52)}
  under_the_moon:
    label: An opponent shot the moon
    when: moon == add and any(opponents where shot_the_moon)
    becomes: round_score + 26
