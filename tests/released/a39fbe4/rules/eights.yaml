language: 1
name: Eights
about: Follow the suit or the rank, and be the first to run out of cards
extends: decks/french

options:
  players: {default: 3, choices: [2, 3, 4], about: Number of seats}
  target: {default: 100, min: 1, about: Points that end the match}

zones:
  stock: {seen_by: nobody, ordered: true}
  table: {seen_by: all, ordered: true, label: Pile}
  hand: {owner: player, seen_by: owner}

counters:
  wanted: {holds: suit, label: Suit to follow}
  passes: {start: 0}

attributes:
  penalty: {by: rank, 8: 50, J Q K: 10, A: 1, else: "order(rank, ranks) + 1"}

rules:
  eights: hand where rank == 8
  fitting:
    hand - eights where suit == wanted or rank == top(table).rank
    because "a card must follow the suit or the rank"
  stuck: empty(fitting + eights) because "you must play a card if you can"

moves:
  play:
    card: fitting
    do:
      - move card to table
      - set wanted to card.suit
      - set passes to 0
  wild:
    card: eights
    names: suits
    do:
      - move card to table
      - set wanted to named
      - set passes to 0
  draw:
    when: stuck and any(stock)
    do: deal 1 to hand
  pass:
    when: stuck and empty(stock)
    do: add 1 to passes

round:
  deal:
    deal_hands: deal 5 to each hand
    turn_up: deal 1 to table
    first_suit: set wanted to top(table).suit
  play:
    until: any(seats where empty(hand)) or passes == players
    do:
      turn:
        play_card: choose play or wild or draw or pass
        next_player: set player to player + 1

after_round:
  next_dealer: set dealer to dealer + 1

scoring:
  going_out:
    when: empty(hand)
    points: sum(penalty of (hand of opponents))

match:
  over: max(score of sides) >= target
  # For the bots: points count most, and after them a light hand.
  standing: 100 * round_score - sum(penalty of hand)
