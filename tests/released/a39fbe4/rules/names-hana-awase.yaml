# Names everything that `hana-awase` made public, and counts how often each step runs.
extends: [hana-awase]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, rounds: {about: Kept}, yaku: {about: Kept}, fuke: {about: Kept},
    wild_lightning: {about: Kept}, ame_shima_cancels: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}, drawn: {label: Kept}}
  counters:
    {winner: {label: Kept}}
  attributes:
    {worth: inherited}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, table_size: inherited, matching(card): inherited(card), captures(card): inherited(card),
    "sets_of(size, cards)": "inherited(size, cards)", four_of_a_kind(cards): inherited(cards),
    poetry_ribbons: inherited, blue_ribbons: inherited, card_points: inherited, dry_ribbons: inherited,
    whole(month): inherited(month), cancelled: inherited, lightning_taker: inherited}
  moves:
    {capture: {prompt: Kept}, trail: {prompt: Kept}}
  scoring:
    {goko: {label: Kept}, shiko: {label: Kept}, matsu_kiri_bozu: {label: Kept}, nanatan: {label: Kept},
    rokutan: {label: Kept}, nomi: {label: Kept}, hanami_zake: {label: Kept}, tsukimi_zake: {label: Kept},
    akatan: {label: Kept}, aotan: {label: Kept}, kusa: {label: Kept}, omote_sugawara: {label: Kept},
    ino_shika_cho: {label: Kept}, fuji_shima: {label: Kept}, kiri_shima: {label: Kept}, ame_shima: {label: Kept}}
  settling:
    {no_yaku: {label: Kept}, payments: {label: Kept}, card_points: {label: Kept}, par: {label: Kept}}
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
  past_void_deal: {after: void_deal, do: add 15 to steps_run}
  past_leftovers: {after: leftovers, do: add 16 to steps_run}
  past_fuke: {after: fuke, do: add 17 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
