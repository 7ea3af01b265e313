family: fishing

counters:
  sweeps: {means: the number of your sweeps}
  last_taker: {label: Last to capture, means: the last player to have captured}

rules:
  cards_each: {label: Cards dealt to each player}
  table_size: {label: Cards laid on the table}
  captures:
    label: What a card takes
    text: If a card of the same rank lies on the table, your card takes it. If several do, you choose one.
  sweep: {label: Sweeps counted for clearing the table, text: ""}
  cards_are_out: {means: the last card has been played, whatever: players}

moves:
  capture:
    whatever: [playable, captures]
    aim: Win cards from the table by playing the cards of your hand. What you win is scored when the cards run out.
    text: On your turn, play one card from your hand.
    told: "{player} takes {taken} with {card}."
    told_you: You take {taken} with {card}.
  trail:
    label: Lay down
    whatever: [playable, captures]
    text: If the card that you play can take something, it must. If not, it stays on the table.
    told: "{player} lays down {card}."
    told_you: You lay down {card}.

steps:
  deal_hands: Shuffle, and deal {cards_each|card|cards} to each player.
  deal_table:
    text:
      by: table_size
      0: The table starts empty.
      else: Lay {table_size|card|cards} face up on the table.
  play:
    label: The play
    whatever: players
    text: Take turns until the cards run out.
  deal_again:
    text:
      by: count(all_cards) - table_size < (cards_each + 1) * players
      false:
        - Whenever all the hands are empty, deal {cards_each} more to each player from the stock, and none to the table.
        - by: (count(all_cards) - table_size) mod (cards_each * players) == 0
          false: If the stock is too short for that, give everyone as many as will go round.
  turn: {label: The turn, text: ""}
  play_card: ""
  next_player: ""
  keep_card:
    also: keep_catch
    text: A card that captures goes into your pile of won cards, with all that it takes.
  count_sweep:
    whatever: sweep
    text: Taking every card on the table is a sweep.
    told: "{player} sweeps the table!"
    told_you: You sweep the table!
  note_taker: ""
  leftovers:
    label: The end of the round
    also: note_taker
    text: The last player to have captured takes whatever is left on the table.
    told: "{player} takes the rest of the table."
    told_you: You take the rest of the table.
