# Names everything that `felifuda` made public, and counts how often each step runs.
extends: [felifuda]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, rounds: {about: Kept}, must_capture: {about: Kept}, three_in_river: {about: Kept},
    lucky_hand: {about: Kept}, out_of_cards: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}, drawn: {label: Kept}}
  counters:
    {winner: {label: Kept}, calls: {label: Kept}, last_caller: {label: Kept}, yaku_before: {label: Kept},
    lucky_win: {label: Kept}}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, table_size: inherited, matching(card): inherited(card), captures(card): inherited(card),
    "sets_of(size, cards)": "inherited(size, cards)", four_of_a_kind(cards): inherited(cards), opponent: inherited,
    lucky(cards): inherited(cards), lucky_seats: inherited, lucky_hand_wins: inherited, lucky_points: inherited,
    may_play_on: inherited, poetry_ribbons: inherited, blue_ribbons: inherited, plains: inherited,
    ribbons: inherited, tens: inherited, twenties: inherited, void_deal: inherited, caller_wins: inherited}
  moves:
    {capture: {prompt: Kept}, trail: {prompt: Kept}, stop: {prompt: Kept}, koi_koi: {prompt: Kept}}
  scoring:
    {sekai_no_suta: {label: Kept}, screaming_cats: {label: Kept}, nihon_isshu: {label: Kept},
    ongaku_no_joou: {label: Kept}, kasu: {label: Kept}, tan: {label: Kept}, tane: {label: Kept},
    akatan: {label: Kept}, aotan: {label: Kept}, chofuku: {label: Kept}, tsukimi_zake: {label: Kept},
    hanami_zake: {label: Kept}, sanko: {label: Kept}, ame_shiko: {label: Kept}, shiko: {label: Kept},
    goko: {label: Kept}}
  settling:
    {only_the_winner: {label: Kept}, lucky_hand: {label: Kept}}
steps:
  past_next_dealer: {after: next_dealer, do: add 1 to steps_run}
  past_keep_card: {after: keep_card, do: add 2 to steps_run}
  past_keep_catch: {after: keep_catch, do: add 3 to steps_run}
  past_lay_card: {after: lay_card, do: add 4 to steps_run}
  past_deal: {after: deal, do: add 5 to steps_run}
  past_deal_hands: {after: deal_hands, do: add 6 to steps_run}
  past_deal_table: {after: deal_table, do: add 7 to steps_run}
  past_play: {after: play, do: add 8 to steps_run}
  past_turn: {after: turn, do: add 9 to steps_run}
  past_play_card: {after: play_card, do: add 10 to steps_run}
  past_draw: {after: draw, do: add 11 to steps_run}
  past_turn_up: {after: turn_up, do: add 12 to steps_run}
  past_settle_drawn: {after: settle_drawn, do: add 13 to steps_run}
  past_next_player: {after: next_player, do: add 14 to steps_run}
  past_lucky_hand: {after: lucky_hand, do: add 15 to steps_run}
  past_note_yaku: {after: note_yaku, do: add 16 to steps_run}
  past_stop_or_go: {after: stop_or_go, do: add 17 to steps_run}
  past_ask: {after: ask, do: add 18 to steps_run}
  past_forced_stop: {after: forced_stop, do: add 19 to steps_run}
  past_void_deal: {after: void_deal, do: add 20 to steps_run}
  past_refill_river: {after: refill_river, do: add 21 to steps_run}
  past_out_of_cards: {after: out_of_cards, do: add 22 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
