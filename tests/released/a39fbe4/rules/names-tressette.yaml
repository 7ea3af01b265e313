# Names everything that `tressette` made public, and counts how often each step runs.
extends: [tressette]
counters: {steps_run: {}}
change:
  options:
    {players: {about: Kept}, target: {about: Kept}, declarations: {about: Kept}, four_leads: {about: Kept},
    poor_hand_redeal: {about: Kept}, claims: {about: Kept}}
  zones:
    {stock: {label: Kept}, table: {label: Kept}, won: {label: Kept}, hand: {label: Kept}}
  counters:
    {trump: {label: Kept}, last_taker: {label: Kept}, declared: {label: Kept}}
  attributes:
    {strength: inherited, worth: inherited, power: inherited}
  rules:
    {eldest: inherited, partnerships: inherited, partner: inherited, lowest_wins: inherited, playable: inherited,
    cards_each: inherited, led: inherited, following: inherited, winning_card: inherited, winning_player: inherited,
    tricks: inherited, trick_stake: inherited, top_cards: inherited, in_suit(card): inherited(card),
    in_rank(card): inherited(card), napoletanas: inherited, sets: inherited, can_claim: inherited}
  moves:
    {play: {prompt: Kept}, keep: {prompt: Kept}, throw_in: {prompt: Kept}}
  scoring:
    {card_points: {label: Kept}, last_trick: {label: Kept}, declarations: {label: Kept}}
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
  past_poor_hands: {after: poor_hands, do: add 13 to steps_run}
  past_declare: {after: declare, do: add 14 to steps_run}
  past_first_lead: {after: first_lead, do: add 15 to steps_run}
  past_claim: {after: claim, do: add 16 to steps_run}
scoring:
  steps_run: {points: steps_run mod 3}
