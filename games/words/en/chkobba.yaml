deck:
  text: Use {count(all_cards)} cards. Take the eights, nines and tens out of an ordinary deck. Diamonds are called dinari.
  cards:
    7D: {typed: [haya]}

options:
  players: {about: Number of seats}
  cut_card: {label: Cut card, about: "The first player cuts a card, and keeps it or lays it on the table"}
  teams: {label: Partnerships, about: "Four players make two sides, with partners sitting opposite"}
  lead_by_two: {label: Two points clear}
  last_sweep: {label: Chkobba with the last card, about: The last card of the round can make a chkobba}
  court_order:
    about: In Tunisia, as in France, the queen is 8 and the jack 9. In Italy it is the other way round
    choices: {french: Tunisian, italian: Italian}

counters:
  sweeps: {means: the number of chkobbas that you made}

rules:
  playable:
    whatever: captures
    text: By convention you may choose any card, even one that takes nothing when another could capture.
  sweep:
    label: Chkobbas counted for clearing the table
    whatever: [value, players]
    text:
      by: last_sweep
      true: Even the very last card of the round can make one.
      false: The very last card of the round, which is the dealer's, never makes one.

moves:
  keep:
    label: Keep
    text: ""
    told: "{player} keeps the card."
    told_you: You keep the card.
  lay_down:
    label: Lay down
    text: ""
    told: ""
  trail:
    whatever: [playable, captures]
    text: >-
      If the card that you play can take something, it must (a convention: some tables let you lay it down). If not, it
      stays on the table.

steps:
  cut:
    also: [keep, lay_down]
    text: >-
      Shuffle. The player who is to play first cuts one card and looks at it; by convention, nobody else does. Before
      any other card is dealt, that player either keeps it or lays it face up on the table.
    told: "{player} cuts, and looks at {cards}."
    told_you: You cut, and find {cards}.
  lay_cut_card:
    told: "{player} lays the cut card on the table: it is {cards}."
    told_you: You lay {cards} on the table.
  deal_hands:
    text:
      by: cut_card
      true: Deal until every player holds {cards_each|card|cards}, counting the cut card if it was kept.
      false: Shuffle, and deal {cards_each|card|cards} to each player.
  deal_table:
    text:
      by: cut_card
      true: Then turn cards face up until {table_size} lie on the table, counting the cut card if it was laid there.
      false: Lay {table_size|card|cards} face up on the table.
  void_deal:
    text:
      - If three or four of them are of one rank, the same dealer shuffles and deals again.
      - {by: cut_card, true: "By convention the cut card goes back too, and a new one is cut."}
  count_sweep:
    whatever: sweep
    text: Taking every card on the table is a chkobba.
    told: Chkobba! {player} clears the table.
    told_you: Chkobba! You clear the table.
  leftovers:
    also: note_taker
    text: >-
      The last player to have captured takes whatever is left on the table. Those cards count like any others, but they
      make no chkobba.

scoring:
  sevens:
    text:
      - >-
        {points|point|points} for having won more of {all_cards where value == 7} than anyone else. If those are level,
        {all_cards where value == 6} decide, and no lower card does.
      - by: players == 2 or partnerships
        false: By convention, only the players who are level on sevens compare their sixes.
  scope: 1 point for each chkobba.

match:
  first_player:
    text:
      by: players
      2: The dealer's opponent plays first.
      else: The player after the dealer plays first. The sources differ on the direction of play, so ours is a convention.
  over:
    text:
      by: lead_by_two
      true: >-
        The match ends after a round that leaves the best score at {target} or more, and at least 2 ahead of every
        other. Until then, play on.
      false: >-
        The match ends after a round that leaves any score at {target} or more, and never in the middle of one. If the
        best score is then shared, the convention is to play on until it is not.
  rank_by:
    also: over
    whatever: [target, lead_by_two]
    aim: The match is played to {target|point|points}.
    text: The highest score wins.
