# Names everything that `belote` made public, and counts how often each step runs.
extends: [belote]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, target: {about: Kept}, tie: {about: Kept}, must_undertrump: {about: Kept},
    declarations: {about: Kept}, round_to_tens: {about: Kept}, dealer_must_take: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}, drawn: {label: Kept}}
  counters:
    {trump: {label: Kept}, last_taker: {label: Kept}, taker: {label: Kept}, second_bidding: {label: Kept},
    royals_played: {label: Kept}, declared: {label: Kept}, held_over: {label: Kept}}
  attributes:
    {strength: inherited, worth: inherited, power: inherited, trump_worth: inherited, plain_worth: inherited,
    place: inherited, four_points: inherited}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, led: inherited, following: inherited, winning_card: inherited, winning_player: inherited,
    tricks: inherited, trick_stake: inherited, opponent: inherited, trumps: inherited, overtrumps: inherited,
    undertrumps: inherited, offered_suit: inherited, takers: inherited, belote: inherited, level: inherited,
    dedans: inherited, litige: inherited, same_rank(card): inherited(card), fours: inherited,
    gaps(card): inherited(card), gap_below(top): inherited(top), run(top): inherited(top),
    ends_run(card): inherited(card), run_tops: inherited, run_points(top): inherited(top),
    four_rank(card): inherited(card), run_rank(top): inherited(top), best_declaration: inherited,
    sides_best: inherited}
  moves:
    {play: {prompt: Kept}, take: {prompt: Kept}, pass: {prompt: Kept}}
  scoring:
    {card_points: {label: Kept}, last_trick: {label: Kept}, belote: {label: Kept}, declarations: {label: Kept}}
  settling:
    {dedans: {label: Kept}, defeated_the_takers: {label: Kept}, litige: {label: Kept}, held_over: {label: Kept},
    rounding: {label: Kept}}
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
  past_bidding: {after: bidding, do: add 13 to steps_run}
  past_first_time: {after: first_time, do: add 14 to steps_run}
  past_turn_down: {after: turn_down, do: add 15 to steps_run}
  past_second_time: {after: second_time, do: add 16 to steps_run}
  past_passed_out: {after: passed_out, do: add 17 to steps_run}
  past_finish_deal: {after: finish_deal, do: add 18 to steps_run}
  past_declare: {after: declare, do: add 19 to steps_run}
  past_note_royal: {after: note_royal, do: add 20 to steps_run}
  past_hold_over: {after: hold_over, do: add 21 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
