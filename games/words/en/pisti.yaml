options:
  players: {about: Number of seats}
  partners: {label: Partnerships, about: "Four players make two partnerships, instead of each playing alone"}
  opening_jack:
    label: Jack turned up
    about: A jack that starts the pile is covered by the next card, or goes under the stock and is replaced
    choices: {covered: it is covered, replaced: it is replaced}

zones:
  table: {means: the pile}
  won:
    text:
      by: partnerships
      true: You may look at the cards that you and your partner have won, but not at those of your opponents.
      false: You may look at the cards that you have won, but not at anyone else's.
  face_down: {text: "", label: Face down, means: the face-down pile}

counters:
  sweeps: {means: the number of your piştis}

rules:
  jack_on_top: {means: the top card of the pile is a jack}
  captures:
    text: >-
      If it is of the same rank as the top card of the pile, or if it is a jack, it takes the whole pile. When there is
      no pile, even a jack takes nothing.
  sweep:
    label: Piştis counted for taking the pile
    whatever: players
    text: >-
      It is a pişti if the pile is a single card, with none face down under it, and you take it with a card of the same
      rank. A jack that takes a lone jack counts as two piştis, but a jack that takes any other lone card makes none.
      The very last card of the round never makes a pişti.

moves:
  capture:
    also: captures
    whatever: playable
    aim: Win the pile by matching its top card, or by playing a jack. What you win is scored when the cards run out.
    told: "{player} takes the pile with {card}."
    told_you: You take the pile with {card}.
  trail:
    whatever: [playable, captures]
    text: >-
      A card that takes nothing stays face up on top of the pile, or starts a new one. A card that can take the pile
      must do so.
    told: "{player} plays {card}."
    told_you: You play {card}.

steps:
  deal_pile: Shuffle, and lay 4 cards face down in the middle, one on another, to start the pile.
  deal_hands: Deal {cards_each|card|cards} to each player. The rest, face down, is the stock.
  cut_again: If the bottom card of the stock is a jack, shuffle and deal again.
  show_bottom:
    text: Show the bottom card of the stock to everyone, and leave it in its place.
    told: The bottom card of the stock is {cards}.
  turn_up:
    text: Turn the top card of the pile face up.
    told: The pile starts with {cards}.
  cover_jack:
    text: >-
      As long as a jack is on top, turn up another of the face-down cards onto it. If all of them are jacks, shuffle and
      deal again.
    told: The jack is covered with {cards}.
  replace_jack:
    whatever: opening_jack
    text: As long as a jack is on top, put it under the stock, and turn up the top card of the stock in its place.
    told: The jack goes under the stock, and another card is turned up.
  deal_again:
    also: deal_pile
    text:
      - Whenever all the hands are empty, deal {cards_each} more to each player from the stock, and none to the pile.
      - by: (count(all_cards) - 4) mod (cards_each * players) == 0
        false: If the stock is too short for that, give everyone as many as will go round.
  count_sweep:
    whatever: sweep
    text: Taking the pile may earn a bonus, called a pişti.
    told: Pişti for {player}!
    told_you: Pişti for you!
  keep_face_down:
    text: Whoever first takes the pile also takes the face-down cards under it, and shows them to no opponent.
    told: "{player} also takes {cards} from under the pile."
    told_you: You also take {cards} from under the pile.
  leftovers:
    also: note_taker
    text: The last player to have captured takes whatever is left in the pile. That is no pişti.
    told: "{player} takes what is left of the pile."
    told_you: You take what is left of the pile.

scoring:
  cards: "{points|point|points} for having won the most cards."
  aces: 1 point for each ace that you have won.
  jacks: 1 point for each jack that you have won.
  two_of_clubs: "{points|point|points} for having won {2C}."
  ten_of_diamonds: "{points|point|points} for having won {10D}."
  pistis: 10 points for each pişti.
