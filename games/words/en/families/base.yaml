options:
  players: {label: Players}
  target: {label: Score to reach}

zones:
  stock: {text: "", means: the stock}
  table: {text: "", means: the table}
  won: {text: "", label: Won}
  hand: ""

rules:
  eldest: {label: Who plays first, means: the player after the dealer}
  partner: {means: your partner, whatever: [partnerships]}
  playable: {text: "", label: The cards that you may play}

steps:
  next_dealer: After each round, the deal passes to the next player.

match:
  first_player:
    text:
      by: players
      2: The dealer's opponent plays first.
      else: The player after the dealer plays first.
  over: >-
    The match ends after a round that leaves any score at {target} or more. If the best score is then shared, play on
    until it is not.
  rank_by:
    also: over
    whatever: target
    aim:
      by: lowest_wins
      true: Have the lowest score when somebody reaches {target|point|points}.
      false: The match is played to {target|point|points}.
    text: {by: lowest_wins, true: The lowest score wins., false: The highest score wins.}
