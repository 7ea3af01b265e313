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
  moon:
    default: add
    choices: [add, subtract, choice]
    about: For a moon the others add 26, or the shooter subtracts 26, or the shooter chooses which
  queen_breaks_hearts:
    default: false
    about: The queen of spades also lifts the ban on leading hearts
  first_trick_penalties:
    default: false
    about: Penalty cards may go on the first trick (unconfirmed)

set:
  # Play goes on until a total stands at the target and the lowest is not shared (convention).
  target: 100

zones:
  passed: {owner: player, seen_by: owner, role: aside}

counters:
  subtracting: {holds: truth, start: moon == subtract}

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
  pass: {prompt: Choose a card to pass, card: hand, secret: true, do: move card to passed}
  add: {prompt: "Add 26 to the others or subtract 26 from your own total?"}
  subtract: {do: set subtracting to true}

change:
  options:
    players: {choices: [3, 4]}
  deck: {use: players == 4 or it != 2D}
  attributes:
    worth: if it == QS then 13 else if suit == H then 1 else 0
  rules:
    partnerships: false
    lowest_wins: true
    playable: (if empty(table) then leads else following otherwise discards) otherwise hand
    trick_stake: -inherited

steps:
  # No card changes hands until everyone has picked three.
  passing:
    after: deal
    when: pass_distance != 0
    do:
      pick_three: {each: player, until: count(passed) == 3, do: choose pass}
      hand_over: {each: player, do: move passed to (player + pass_distance).hand}
  first_lead: {before: play, reveals: true, do: set player to first(seats where 2C in hand)}
  shooters_choice:
    after: play
    each: player
    when: moon == choice and shot_the_moon
    do: choose add or subtract

scoring:
  hearts: {points: count(won where suit == H)}
  queen_of_spades: {when: QS in won, points: 13}
  jack_of_diamonds: {when: jack_of_diamonds and JD in won, points: -10}

settling:
  # The shooter's 26 becomes 0, or -26.
  shot_the_moon: {when: shot_the_moon, becomes: round_score - (if subtracting then 52 else 26)}
  under_the_moon:
    label: An opponent shot the moon
    when: not subtracting and any(opponents where shot_the_moon)
    becomes: round_score + 26

display: {gather: pass}

examples:
  The king of diamonds takes 14:
    given: {hand: [5D, KD, QS, AH]}
    play: [5D, KD, QS, AH]
    points: [0, 14, 0, 0]
  The second player shoots the moon:
    given: {won: [2D 3D 4D 5D, rest]}
    points: [26, 0, 26, 26]
  The queen of spades must be led before any heart:
    given: {hand: [QS 4H 9H], won: [2C 3C 4C 5C]}
    moves: [QS]
  No penalty card goes on the first trick:
    given: {player: 1, table: 2C, hand: ["", QS 4H 9D]}
    moves: [9D]
