family: counting

options:
  skunk:
    label: Skunk
    about: How much more a win counts when the loser is far behind
    choices: {none: no more, double: double, fourfold: double or fourfold}

zones:
  crib: {text: "", means: the crib}
  drawn: ""
  played: ""

counters:
  tally: {means: the count}
  games: {means: the number of games that the win is worth}

attributes:
  place:
    label: Place in a run
    text: >-
      Pairs and runs go by rank, and not by value: a king and a queen are no pair. The ace comes before the 2, and never
      after the king.
  value:
    means: the value
    text: Towards 15 and 31, the cards have these values. {value by card}

rules:
  starter: {means: the starter}
  series_over: {means: nobody can play, whatever: playable}
  playable:
    whatever: value
    text: >-
      The count may not pass 31. You must play if you can. If you cannot, or have no cards left, you are passed over,
      which is called a go.

moves:
  discard:
    label: Discard
    prompt: "Put {count|card|cards} in the dealer's crib."
    text: ""
    told: "{player} puts {cards} in the crib."
    told_you: You put {cards} in the crib.
  play:
    label: Play
    whatever: playable
    text: >-
      In turn, lay one card face up and add its value to the count, which starts at 0. The cards laid since then are a
      series. Each card scores at once for any fifteen, pair, run, thirty-one or go that it makes.
    told: "{player} plays {card}."
    told_you: You play {card}.

steps:
  deal_hands:
    text:
      by: players
      2: Shuffle, and deal 6 cards to each player.
      else: Shuffle, and deal 5 cards to each player.
  deal_crib:
    text: Deal one more, face down, to start the crib.
    told: One card is dealt to the crib.
  discarding:
    label: The crib
    text:
      - by: players
        2: Each player keeps four cards, and lays the other two face down. By convention the non-dealer does so first.
        else: >-
          Each player keeps four cards, and lays the fifth face down. By convention this goes round from the player
          after the dealer.
      - The four cards set aside are the crib, an extra hand for the dealer. Nobody looks at it until the show.
  cut: Then turn up a card from the stock. It is the starter, and takes no part in the play.
  turn_up:
    told: The starter is {cards}.
  play:
    label: The play
    aim: Score for fifteens, pairs and runs, first as the cards are played, and then again in your own hand.
    text:
      by: players
      2: The non-dealer leads, and play goes on until both hands are empty.
      else: The player after the dealer leads, and play goes on until all the hands are empty.
  turn: {label: The turn, text: ""}
  play_card: ""
  lay_card:
    told: That makes {value}.
  next_player: ""
  new_series:
    whatever: playable
    text: >-
      When nobody can play, the series is over, and the count goes back to 0. The turn passes from whoever played last
      to the next player who still has cards. A new series makes no pair or run with an old one.
  turn_over: {told: ""}
  count_again:
    told: The count goes back to 0.
  show:
    label: The show
    text:
      - by: players
        2: >-
          The players now take back their four cards, and score them: first the non-dealer, and then the dealer. Last of
          all, the dealer turns over the crib and scores that.
        else: >-
          The players now take back their four cards, and score them one after another, from the player after the dealer
          round to the dealer (this order is unconfirmed). Last of all, the dealer turns over the crib and scores that.
      - >-
        The starter serves as a fifth card for each hand, and for the crib. They score for fifteens, pairs, runs, a
        flush and his nobs.
  lay_out:
    told: "{player} shows {cards}."
    told_you: You show {cards}.
  put_away: {told: ""}
  lay_out_crib:
    told: "{player} turns over the crib: {cards}."
    told_you: "You turn over the crib: {cards}."
  skunk:
    text:
      - by: skunk
        none: ""
        double: A win counts double if a loser is 31 or more short of {target}. That is a skunk.
        fourfold: >-
          A win counts double if a loser is 31 or more short of {target}, which is a skunk. It counts fourfold if a
          loser is 61 or more short.
      - {by: target == 121 and players != 3, false: "With this target or this many players, that is a convention."}
    told: {by: value, 2: A skunk! The win counts double., 4: A double skunk! The win counts fourfold.}

scoring:
  heels:
    text: "{points|point|points} for the dealer if the starter is a jack, as soon as it is turned up."
    told: "{player} scores {value} for his heels."
    told_you: You score {value} for his heels.
  fifteen:
    label: Fifteen in play
    whatever: value
    text: In the play, {points|point|points} for bringing the count to 15.
    told: "{player} scores {value} for the fifteen."
    told_you: You score {value} for the fifteen.
  pair:
    label: Pair in play
    text: >-
      In the play, 2 points for a card of the same rank as the one just before it in the series. The third such card in
      a row scores 6, and the fourth 12.
    told:
      by: value
      2: "{player} scores 2 for a pair."
      6: "{player} scores 6 for three of a kind."
      12: "{player} scores 12 for four of a kind."
    told_you:
      by: value
      2: You score 2 for a pair.
      6: You score 6 for three of a kind.
      12: You score 12 for four of a kind.
  run:
    label: Run in play
    whatever: place
    text: >-
      In the play, 1 point a card if the last three or more of the series, yours included, can be put in unbroken order
      of rank. Only the longest such run counts. Suits do not matter.
    told: "{player} scores {value} for a run."
    told_you: You score {value} for a run.
  thirty_one:
    whatever: value
    text: In the play, {points|point|points} for bringing the count to 31.
    told: "{player} scores {value} for thirty-one."
    told_you: You score {value} for thirty-one.
  go:
    label: Go
    whatever: playable
    text: In the play, {points|point|points} for the last card of a series that stops short of 31.
    told: "Nobody can go on: {player} scores {value} for the last card."
    told_you: "Nobody can go on: you score {value} for the last card."
  fifteens:
    label: Fifteens in hand
    whatever: value
    text: In the show, 2 points for each way of making 15 with two or more of the five cards.
    told: {by: value, 2: "{player} scores 2 for a fifteen.", else: "{player} scores {value} in fifteens."}
    told_you: {by: value, 2: You score 2 for a fifteen., else: "You score {value} in fifteens."}
  pairs:
    label: Pairs in hand
    text: In the show, 2 points for each way of making a pair. So three of a kind score 6, and four of a kind 12.
    told: {by: value, 2: "{player} scores 2 for a pair.", else: "{player} scores {value} in pairs."}
    told_you: {by: value, 2: You score 2 for a pair., else: "You score {value} in pairs."}
  runs:
    label: Runs in hand
    whatever: place
    text: >-
      In the show, 1 point a card for each way of making a run of three or more, in any suits. A run that is part of a
      longer one does not count. So 4, 5, 5, 6 makes two runs, for 6.
    told: {by: value, 3 4 5: "{player} scores {value} for a run.", else: "{player} scores {value} in runs."}
    told_you: {by: value, 3 4 5: "You score {value} for a run.", else: "You score {value} in runs."}
  flush:
    label: Flush
    text: >-
      In the show, 4 points if the four cards of a hand are of one suit, or 5 if the starter is of that suit too. The
      crib scores only for all five.
    told: "{player} scores {value} for a flush."
    told_you: You score {value} for a flush.
  nobs:
    text: In the show, {points|point|points} if the hand or crib holds the jack of the same suit as the starter.
    told: "{player} scores {value} for his nobs."
    told_you: You score {value} for his nobs.

match:
  first_player: ""
  over: {whatever: target, text: ""}
  outright: >-
    Whoever first reaches {target|point|points} wins there and then, even in the middle of a round. Nothing more is
    played or shown, so the order of the show matters. By convention, all points are counted for you as they arise, and
    the winning card or hand is counted in full.
  rank_by:
    also: [over, outright]
    whatever: target
    aim: The first to reach {target|point|points} wins.
    text: ""
