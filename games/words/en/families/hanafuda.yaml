family: hanafuda

options:
  rounds: {label: Rounds}

zones:
  drawn: {text: "", label: Turned up}

counters:
  winner: {label: Winner of the round, means: the winner of the round}

rules:
  cards_each: {label: Cards dealt to each player}
  table_size: {label: Cards laid face up}
  captures:
    label: What a card takes
    text: >-
      If a card of the same month lies face up, your card takes it. Of two, it takes the one that you choose. If three
      lie there, it takes all three.

moves:
  capture:
    whatever: [playable, captures]
    text: On your turn, first play a card from your hand.
    told: "{player} takes {taken} with {card}."
    told_you: You take {taken} with {card}.
  trail:
    label: Lay down
    whatever: [playable, captures]
    text: A card that can take nothing is added to those that lie face up. A card that can take something must do so.
    told: "{player} lays down {card}."
    told_you: You lay down {card}.

steps:
  deal_hands: Shuffle, and deal {cards_each|card|cards} to each player.
  deal_table: Lay {table_size|card|cards} face up between the players. The rest, face down, is the stock.
  play: {label: A turn, text: ""}
  turn: {label: The turn, text: "Take turns, until the player whose turn it is has no card left."}
  play_card: ""
  keep_card:
    also: [keep_catch, zones.won]
    text: You keep your card and what it takes, face up.
  draw:
    text: Then turn up the top card of the stock, if there is one, and play it at once in the same way.
  turn_up:
    told: "{player} turns up {cards}."
    told_you: You turn up {cards}.
  next_player: ""
  next_dealer:
    whatever: winner
    text: The winner of a round deals the next. If nobody won, the dealer stays the same.

match:
  first_player: The dealer plays first.
  over:
    aim: The match lasts {rounds|round|rounds}.
    text: The match ends after {rounds|round|rounds}.
  rank_by:
    text:
      by: lowest_wins
      true: The lowest score wins. If it is shared, the match is a draw.
      false: The highest score wins. If it is shared, the match is a draw.
