options:
  setenta:
    label: Setenta
    about: The point for most sevens goes instead to the best cards in the four suits
  extra_awards:
    label: Extra awards
    about: 2 points for all the oros, 3 for all the sevens, and 2 for holding the opponents under ten cards

counters:
  sweeps: {means: the number of your escobas}

attributes:
  value:
    means: the value
    text: Each card has a value, by which it captures. {value by card}
  setenta_value:
    means: the setenta value
    text: For the setenta, and only for that, the cards count as follows. {setenta_value by card}

rules:
  table_total: {means: the total value of the cards on the table, whatever: value}
  best_by_suit: {means: the sum of your best card in each suit, whatever: setenta_value}
  has_every_suit: {means: you have won a card of every suit}
  captures:
    whatever: value
    text: >-
      Your card takes one or more cards from the table if their values, with its own, add up to exactly 15. If there are
      several ways to make 15, you choose just one. A card does not take another merely for being of the same value.
  sweep: {label: Escobas counted for clearing the table}

moves:
  capture:
    aim: Win cards from the table by making 15 with a card of your hand. What you win is scored when the cards run out.
    whatever: [playable, value]

steps:
  opening_escoba:
    whatever: value
    text: >-
      If the values of the cards on the table add up to exactly 15, the dealer takes them at once, for one escoba. If
      they add up to exactly 30, the dealer takes them for two. This counts as a capture, and play starts on an empty
      table.
    told: "Escoba on the deal! {player} takes {cards}."
    told_you: Escoba on the deal! You take {cards}.
  count_sweep:
    whatever: sweep
    text: Taking every card on the table is an escoba.
    told: Escoba! {player} clears the table.
    told_you: Escoba! You clear the table.
  leftovers:
    also: note_taker
    text: The last player to have captured takes whatever is left on the table. That is no escoba.

scoring:
  cards: "{points|point|points} for having won the most cards."
  oros:
    text:
      - "{points|point|points} for having won the most {D}."
      - {by: extra_awards, true: It is not scored if you have all ten.}
  seven_of_oros:
    text:
      - "{points|point|points} for having won {7D}."
      - {by: extra_awards, true: It is not scored if you have all four sevens.}
  sevens:
    whatever: deck
    text:
      - "{points|point|points} for having won the most sevens."
      - {by: extra_awards, true: It is not scored if you have all four.}
  setenta:
    whatever: setenta_value
    text: >-
      {points|point|points} for the highest setenta. Yours is the sum of your best card in each suit, on the setenta
      scale. If you lack a suit, you have no setenta at all.
  escobas: 1 point for each escoba.
  all_oros: {whatever: extra_awards, text: "{points|point|points} for having won all ten {D}."}
  all_sevens: {whatever: [extra_awards, deck], text: "{points|point|points} for having won all four sevens."}
  small_pile:
    whatever: players
    text:
      by: count(sides)
      2: "{points|point|points} if the other side has won fewer than ten cards."
      else: "{points|point|points} if each of your opponents has won fewer than ten cards."
