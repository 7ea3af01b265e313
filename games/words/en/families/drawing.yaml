family: drawing

zones:
  table: {means: the discard pile}

attributes:
  place: {label: Place in a run, text: ""}
  value:
    means: the value
    text: The cards have these values. {value by card}

rules:
  cards_each: {label: Cards dealt to each player}
  hand_value: {label: Value of your hand, means: the value of your hand, whatever: value}

moves:
  draw:
    label: Draw
    text: To draw is to take the top card of the stock, without showing it.
    told: ""
  discard:
    label: Discard
    whatever: playable
    prompt: Which card do you discard?
    text: To discard is to lay one of your cards face up on the discard pile.
    told: "{player} discards {card}."
    told_you: You discard {card}.

steps:
  deal_hands: Shuffle, and deal {cards_each|card|cards} to each player. The rest, face down, is the stock.
  turn_up: Turn up its top card to start the discard pile.
  play:
    label: The play
    text: Take turns until somebody has no cards left.
  turn: {label: The turn, text: ""}
  draw_card: Begin your turn by drawing, unless the stock is empty.
  take_card:
    told: "{player} draws {cards}."
    told_you: You draw {cards}.
  play_card: End your turn by discarding.
  next_player: ""
