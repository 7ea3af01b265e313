# Names everything that `pisti` made public, and counts how often each step runs.
extends: [pisti]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, target: {about: Kept}, partners: {about: Kept}, opening_jack: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}, face_down: {label: Kept}}
  counters:
    {sweeps: {label: Kept}, last_taker: {label: Kept}}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, table_size: inherited, captures(card): inherited(card), sweep(card): inherited(card),
    cards_are_out: inherited, jack_on_top: inherited}
  moves:
    {capture: {prompt: Kept}, trail: {prompt: Kept}}
  scoring:
    {cards: {label: Kept}, aces: {label: Kept}, jacks: {label: Kept}, two_of_clubs: {label: Kept},
    ten_of_diamonds: {label: Kept}, pistis: {label: Kept}}
steps:
  past_next_dealer: {after: next_dealer, do: add 1 to steps_run}
  past_keep_card: {after: keep_card, do: add 2 to steps_run}
  past_count_sweep: {after: count_sweep, do: add 3 to steps_run}
  past_keep_catch: {after: keep_catch, do: add 4 to steps_run}
  past_note_taker: {after: note_taker, do: add 5 to steps_run}
  past_lay_card: {after: lay_card, do: add 6 to steps_run}
  past_deal: {after: deal, do: add 7 to steps_run}
  past_deal_hands: {after: deal_hands, do: add 8 to steps_run}
  past_play: {after: play, do: add 9 to steps_run}
  past_deal_again: {after: deal_again, do: add 10 to steps_run}
  past_turn: {after: turn, do: add 11 to steps_run}
  past_play_card: {after: play_card, do: add 12 to steps_run}
  past_next_player: {after: next_player, do: add 13 to steps_run}
  past_leftovers: {after: leftovers, do: add 14 to steps_run}
  past_deal_pile: {after: deal_pile, do: add 15 to steps_run}
  past_cut_again: {after: cut_again, do: add 16 to steps_run}
  past_show_bottom: {after: show_bottom, do: add 17 to steps_run}
  past_turn_up: {after: turn_up, do: add 18 to steps_run}
  past_cover_jack: {after: cover_jack, do: add 19 to steps_run}
  past_replace_jack: {after: replace_jack, do: add 20 to steps_run}
  past_keep_face_down: {after: keep_face_down, do: add 21 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
