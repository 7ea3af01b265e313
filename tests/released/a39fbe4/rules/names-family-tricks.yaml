# Names everything that `families/tricks` made public, and counts how often each step runs.
extends: [families/tricks]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, target: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}}
  counters:
    {trump: {label: Kept}, last_taker: {label: Kept}}
  attributes:
    {strength: inherited, worth: inherited, power: inherited}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, led: inherited, following: inherited, winning_card: inherited, winning_player: inherited,
    tricks: inherited, trick_stake: inherited}
  moves:
    {play: {prompt: Kept}}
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
scoring:
  steps_run: {points: steps_run mod 3}
name: Tricks
