deck:
  cards:
    7D: {typed: [settebello]}

options:
  must_capture:
    label: Duty to capture
    about: Whether only the card that you play must capture if it can, or you must choose a card that can
    choices: {card: for the card played, hand: for the whole hand}
  last_sweep: {label: Scopa with the last card}
  court_order:
    label: Order of the courts
    about: In France the queen is 8 and the jack 9. In Italy it is the other way round
    choices: {french: French, italian: Italian}
  primiera:
    about: It replaces the point for sevens
    choices: {none: not played, best_four: four best cards, per_suit: best of each suit, all_suits: all suits needed}
  primiera_courts:
    label: Courts in the primiera
    about: What the courts count in the primiera
    choices: {eleven: 11 each, ten: 10 each, graded: "8, 9 and 10"}
  napola_cap: {label: Highest napola}
  re_bello: {label: Re Bello}
  asso_scopa: {label: Scopa with such an ace}
  fewest_cards: {label: Shortest sum only}
  redeal_kings: {label: Redeal for three kings}

counters:
  sweeps: {means: the number of scopas that you made}

attributes:
  value:
    means: the value
    text: Each card has a value, by which it captures. {value by card}
  primiera_value:
    means: the primiera value
    text: For the primiera, and only for that, the cards count as follows. {primiera_value by card}

rules:
  captures:
    whatever: value
    text:
      - If a card of the same value lies on the table, you take it. If several do, you choose one.
      - If there is none, you take any cards of your choice whose values add up to that of your card.
      - {by: fewest_cards, true: "Of several such sums, you must choose one with the fewest cards."}
      - by: asso_piglia_tutto
        true: >-
          A card of value 1 is special. If no other lies on the table, it takes the whole table. On an empty table it
          takes nothing.
  playable:
    whatever: captures
    text:
      by: must_capture
      card: You may choose any card, even one that takes nothing when another could capture.
      hand: If any card of your hand can capture, you must play one that does.
  sweep:
    label: Scope counted for clearing the table
    whatever: [value, players]
    text:
      - by: last_sweep
        true: The very last card of the round can make one too.
        false: The very last card of the round cannot make one.
      - by: asso_piglia_tutto
        true:
          by: asso_scopa
          true: A card of value 1 that takes the whole table by its special power makes one.
          false: A card of value 1 that takes the whole table by its special power does not make one.

steps:
  kings_on_table:
    whatever: value
    text: If three or four of {all_cards where value == 10} lie there, shuffle and deal again.
  count_sweep:
    whatever: sweep
    text: Taking every card on the table is a scopa.
    told: Scopa! {player} clears the table.
    told_you: Scopa! You clear the table.
  leftovers:
    also: note_taker
    text: The last player to have captured takes whatever is left on the table. That is no scopa.

scoring:
  cards: "{points|point|points} for having won the most cards."
  diamonds: "{points|point|points} for having won the most {D}."
  seven_of_diamonds: "{points|point|points} for having won {7D}."
  sevens: >-
    {points|point|points} for having won more of {all_cards where value == 7} than anyone else. If those are level,
    {all_cards where value == 6} decide.
  primiera:
    whatever: primiera_value
    text:
      - "{points|point|points} for the highest primiera."
      - by: primiera
        best_four: Yours is the sum of your four best cards on the primiera scale, whatever their suits.
        per_suit: Yours is the sum of your best card in each suit, on the primiera scale. A suit that you lack counts 0.
        all_suits: >-
          Yours is the sum of your best card in each suit, on the primiera scale. If you lack a suit, you have no
          primiera at all.
  scope: 1 point for each scopa (scope, in the Italian plural).
  napola:
    whatever: value
    text:
      - 3 points for having won {all_cards where suit == D and value <= 3}.
      - by: napola_cap
        3: ""
        10: Add 1 if you also have the next card of the suit by value, 1 for the one after, and so on, until one is missing.
        else: Add 1 if you also have the next card of the suit by value, 1 for the one after, and so on, until one is missing or you have {napola_cap}.
  re_bello: "{points|point|points} for having won {all_cards where suit == D and value == 10}."

match:
  over:
    text:
      - >-
        The match ends after a round that leaves any score at {target} or more. If the best score is then shared, play
        on until it is not.
      - {by: napola and napola_cap == 10, true: "It also ends after a round in which one side has won all ten {D}."}
  rank_by:
    also: over
    whatever: [target, napola, napola_cap, deck]
    aim:
      by: lowest_wins
      true: Have the lowest score when somebody reaches {target|point|points}.
      false: The match is played to {target|point|points}.
    text:
      - {by: lowest_wins, true: The lowest score wins., false: The highest score wins.}
      - {by: napola and napola_cap == 10, true: "But a side with all ten {D} wins whatever the scores."}
