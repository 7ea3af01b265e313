options:
  skip:
    label: Card that skips
    about: The card that makes the next player miss a turn
    choices: {none: none, seven: the 7, queen: the queen, jack: the jack}
  reverse:
    label: Card that reverses
    about: The card that changes the direction of play
    choices: {none: none, jack: the jack, ace: the ace}
  ten_plays_again: {label: A 10 plays again}
  two_draws_two: {label: A 2 costs two cards}
  ace_owes_two: {label: An ace costs two cards}
  draw_one: {label: Draw only once}
  reshuffle: {label: Reshuffle}
  hand_size: {label: Cards each}

zones:
  drawn: ""

counters:
  wanted: {means: the suit to follow}
  way: {label: Direction, means: the direction of play}
  owed: {means: the number of cards owed}
  reshuffles: {means: the number of times that the pile has been reshuffled}

attributes:
  value:
    means: the value
    text: The cards have these values, which matter only for the score. {value by card}

rules:
  goal: {means: the score to reach}
  blocked: {means: the round is blocked}
  last_card: {means: you have only one card left}
  playable: {whatever: [ace_owes_two, two_draws_two], text: ""}

moves:
  play:
    label: Play
    whatever: [skip, reverse]
    text:
      - >-
        Play one card onto the discard pile, and your turn is over. It must match the top card in suit or in rank, or
        else be an 8.
      - by: skip != none or reverse != none or ten_plays_again or two_draws_two or ace_owes_two
        true: >-
          Some cards have an effect. By convention they must match like any other, and do nothing when turned up at the
          start or played as a last card.
    told: "{player} plays {card}."
    told_you: You play {card}.
  eight:
    label: Change suit
    text: >-
      An 8 goes on any card, even if you have others that match. With it you name any suit, its own included, and the
      next card must be of that suit or another 8. If the 8 is your last card, you name none.
    told: "{player} plays {card}, and asks for {named}."
    told_you: You play {card}, and ask for {named}.
  draw:
    text:
      by: draw_one
      false: >-
        You may draw from the stock first, even if you could play. Draw one card at a time, without showing it, until
        you play or the stock runs out.
      true: >-
        Instead of playing from your hand you may draw one card from the stock, without showing it, even if you could
        play. If it can be played, you may play it at once. Otherwise you keep it and pass.
    told: ""
  pay:
    label: Draw what you owe
    prompt: You owe cards.
    text:
      by: two_draws_two or ace_owes_two
      true: By convention, a player who owes more cards than the stock has draws only those that are there.
    told: ""
  pass:
    label: Pass
    whatever: draw_one
    text: Once the stock is empty, you must play if you can, and pass if you cannot.
    told: "{player} passes."
    told_you: You pass.

steps:
  turn_up: >-
    Turn up its top card to start the discard pile. If that is an 8, put it back, by convention anywhere in the stock,
    and turn up another.
  first_card:
    told: "{cards} is turned up."
  bury_eight:
    told: An 8 cannot start the pile, so it is shuffled back.
  play:
    label: The play
    aim: Be the first to get rid of your cards, by matching the suit or the rank of the last one played.
    text: Take turns until somebody has no cards left, and so goes out.
  draw_card:
    text: >-
      Whenever the stock is empty, shuffle all of the discard pile but its top card to make a new one. By convention
      this is done only twice in a round.
    told: The discards are shuffled to make a new stock.
  block:
    text:
      - The round also ends if it is blocked, when the stock is empty and nobody has a card that can be played.
      - {by: reshuffle, false: "By convention, the discards are never shuffled to make a new stock."}
      - {by: two_draws_two or ace_owes_two, true: "By convention, any cards that are owed are settled first."}
    told: "{player} cannot play, and is left with {cards}."
    told_you: You cannot play, and are left with {cards}.
  play_card: ""
  after_two:
    text: After a 2, the next player must draw two cards and miss the turn. Nothing can stop it.
    told: The next player must draw two.
  after_ace:
    text: >-
      After an ace, the next player owes two cards. Another ace passes the debt on, with two more, and an 8 cancels it.
      A player who plays neither draws all that is owed, and by convention misses the turn.
    told: The next player owes {value} cards.
  turn_round:
    text:
      - by: reverse
        none: ""
        jack: A jack reverses the direction of play, until the next jack or the end of the round.
        ace: An ace reverses the direction of play, until the next ace or the end of the round.
      - {by: reverse != none and players == 2, true: "By convention, that changes nothing between two players."}
    told: {by: players, 2: "", else: Play changes direction.}
  skip_next:
    text:
      by: skip
      none: ""
      seven: After a 7, the next player misses a turn.
      queen: After a queen, the next player misses a turn.
      jack: After a jack, the next player misses a turn (a French custom that is unconfirmed).
  play_again: After a 10, you take another whole turn.
  take_card:
    told: "{player} draws {cards}."
    told_you: You draw {cards}.
  pay_up:
    told:
      by: count
      0: "{player} has nothing to draw, and misses the turn."
      else: "{player} draws {cards}, and misses the turn."
    told_you:
      by: count
      0: You have nothing to draw, and miss the turn.
      else: You draw {cards}, and miss the turn.
  next_player: ""
  show_hands:
    text: When the round ends, all the cards still held are shown.
    told: "{player} is left with {cards}."
    told_you: You are left with {cards}.

scoring:
  going_out:
    label: Going out
    whatever: value
    text: If you went out, the value of all the cards that are still held.
  blocked:
    label: Blocked round
    whatever: [value, players]
    text: >-
      If the round was blocked and your hand is worth the least, the amount by which each other hand exceeds it. By
      convention, nobody scores if two hands tie for the least.

match:
  over:
    text:
      - The match ends after the round in which somebody reaches {goal|point|points}.
      - {by: players, 2: "", else: That the target rises with the number of players is unconfirmed.}
      - By convention, it also ends after 50 rounds.
  rank_by:
    also: over
    whatever: [players, target]
    aim: The match is played to {goal|point|points}.
    text: The highest score wins, and equal scores share the win.
