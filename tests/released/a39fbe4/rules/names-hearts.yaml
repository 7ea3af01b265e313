# Names everything that `hearts` made public, and counts how often each step runs.
extends: [hearts]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, target: {about: Kept}, jack_of_diamonds: {about: Kept}, moon: {about: Kept},
    queen_breaks_hearts: {about: Kept}, first_trick_penalties: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}, passed: {label: Kept}}
  counters:
    {trump: {label: Kept}, last_taker: {label: Kept}, subtracting: {label: Kept}}
  attributes:
    {strength: inherited, worth: inherited, power: inherited}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, led: inherited, following: inherited, winning_card: inherited, winning_player: inherited,
    tricks: inherited, trick_stake: inherited, pass_distance: inherited, first_trick: inherited,
    hearts_broken: inherited, leads: inherited, discards: inherited, shot_the_moon: inherited}
  moves:
    {play: {prompt: Kept}, pass: {prompt: Kept}, add: {prompt: Kept}, subtract: {prompt: Kept}}
  scoring:
    {hearts: {label: Kept}, queen_of_spades: {label: Kept}, jack_of_diamonds: {label: Kept}}
  settling:
    {shot_the_moon: {label: Kept}, under_the_moon: {label: Kept}}
steps:
  past_next_dealer: {after: next_dealer, do: add 1 to steps_run}
  past_lay_card: {after: lay_card, do: add 2 to steps_run}
  past_deal: {after: deal, do: add 3 to steps_run}
  past_deal_hands: {after: deal_hands, do: add 4 to steps_run}
  past_play: {after: play, do: add 5 to steps_run}
  past_turn: {after: turn, do: add 6 to steps_run}
  past_play_card: {after: play_card, do: add 7 to steps_run}
  past_next_player: {after: next_player, do: add 8 to steps_run}
  past_trick: {after: trick, do: add 9 to steps_run}
  past_winner_leads: {after: winner_leads, do: add 10 to steps_run}
  past_keep_trick: {after: keep_trick, do: add 11 to steps_run}
  past_note_taker: {after: note_taker, do: add 12 to steps_run}
  past_passing: {after: passing, do: add 13 to steps_run}
  past_pick_three: {after: pick_three, do: add 14 to steps_run}
  past_hand_over: {after: hand_over, do: add 15 to steps_run}
  past_first_lead: {after: first_lead, do: add 16 to steps_run}
  past_shooters_choice: {after: shooters_choice, do: add 17 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
