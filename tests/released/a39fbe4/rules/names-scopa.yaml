# Names everything that `scopa` made public, and counts how often each step runs.
extends: [scopa]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, target: {about: Kept}, must_capture: {about: Kept}, last_sweep: {about: Kept},
    court_order: {about: Kept}, primiera: {about: Kept}, primiera_courts: {about: Kept}, napola: {about: Kept},
    napola_cap: {about: Kept}, re_bello: {about: Kept}, asso_piglia_tutto: {about: Kept}, asso_scopa: {about: Kept},
    fewest_cards: {about: Kept}, redeal_kings: {about: Kept}, deck: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}}
  counters:
    {sweeps: {label: Kept}, last_taker: {label: Kept}}
  attributes:
    {value: inherited, primiera_value: inherited}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, table_size: inherited, captures(card): inherited(card), sweep(card): inherited(card),
    cards_are_out: inherited, pairs(card): inherited(card), sums(card): inherited(card),
    takes_all(card): inherited(card), diamonds: inherited, best_four: inherited, best_by_suit: inherited,
    has_every_suit: inherited, diamond_run: inherited, napolone: inherited}
  moves:
    {capture: {prompt: Kept}, trail: {prompt: Kept}}
  scoring:
    {cards: {label: Kept}, diamonds: {label: Kept}, seven_of_diamonds: {label: Kept}, sevens: {label: Kept},
    primiera: {label: Kept}, scope: {label: Kept}, napola: {label: Kept}, re_bello: {label: Kept}}
steps:
  past_next_dealer: {after: next_dealer, do: add 1 to steps_run}
  past_keep_card: {after: keep_card, do: add 2 to steps_run}
  past_count_sweep: {after: count_sweep, do: add 3 to steps_run}
  past_keep_catch: {after: keep_catch, do: add 4 to steps_run}
  past_note_taker: {after: note_taker, do: add 5 to steps_run}
  past_lay_card: {after: lay_card, do: add 6 to steps_run}
  past_deal: {after: deal, do: add 7 to steps_run}
  past_deal_hands: {after: deal_hands, do: add 8 to steps_run}
  past_deal_table: {after: deal_table, do: add 9 to steps_run}
  past_play: {after: play, do: add 10 to steps_run}
  past_deal_again: {after: deal_again, do: add 11 to steps_run}
  past_turn: {after: turn, do: add 12 to steps_run}
  past_play_card: {after: play_card, do: add 13 to steps_run}
  past_next_player: {after: next_player, do: add 14 to steps_run}
  past_leftovers: {after: leftovers, do: add 15 to steps_run}
  past_kings_on_table: {after: kings_on_table, do: add 16 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
