deck:
  text: Use {count(all_cards)} cards. Take the eights, nines and tens out of an ordinary deck.

options:
  target: {label: Game points to win, about: Game points that end the match}
  carry_ties: {label: Carry a tie forward}
  bandeira:
    label: Bandeira
    about: What a side must win to earn 4 game points
    choices: {tricks: all ten tricks, points: all 120 card points}
  trump_card:
    label: Card that sets trumps
    choices: {last: the last dealt, first: the first dealt}

counters:
  carried: {label: Carried from a tie, means: the game points carried forward}

rules:
  card_points: {means: your side's card points, whatever: worth}
  turned: {means: the card that sets trumps}
  has_bandeira: {means: your side has made a bandeira, whatever: [bandeira, worth]}
  playable: >-
    You must follow suit if you can. If you cannot, play any card. You are never bound to play a trump, nor to win the
    trick.

steps:
  choose_trumps:
    text: ""
    told:
      by: trump_card
      last: "The dealer's last card is {cards}: {value} are trumps."
      first: "The first card dealt is {cards}: {value} are trumps."
  deal_hands:
    also: choose_trumps
    text:
      - Shuffle, and deal {cards_each|card|cards} to each player.
      - by: trump_card
        last: The last card is shown to everyone, and its suit is trumps. It belongs to the dealer's hand.
        first: The first card is shown to everyone, and its suit is trumps. It belongs to the player after the dealer.
  carry:
    whatever: worth
    text: ""
    told: {by: value, 0: "", else: "Sixty all. Game points carried to the next round: {value}."}

scoring:
  win:
    whatever: worth
    aim: With your partner, win tricks that hold more than half of the {sum(worth of all_cards)} card points.
    text: >-
      1 game point if your side's tricks hold from 61 to 90 card points, or 2 if they hold 91 or more. At 60 each,
      nobody scores.
  bandeira:
    whatever: worth
    text:
      by: bandeira
      tricks: "{points|game point|game points} for winning all ten tricks."
      points: "{points|game point|game points} for winning all 120 card points, even if you lost a trick."
  carried:
    also: carry
    whatever: worth
    text: >-
      After a round tied at 60, the winners of the next score 1 game point more (this rule is unconfirmed). By
      convention, ties in a row add 1 each.

match:
  first_player: The player after the dealer leads to the first trick.
  over: The match ends as soon as a side has {target|game point|game points}.
  rank_by:
    also: over
    whatever: target
    aim: The match is played to {target|game point|game points}.
    text: That side wins.
