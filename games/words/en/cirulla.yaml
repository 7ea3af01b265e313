options:
  free_sums: {label: Sums despite an equal card}
  wild_opening:
    label: Wild matta at the deal
    about: The matta (the 7 of cups) is also wild for the dealer's 15 or 30
  matta_keeps_value: {label: The matta keeps its value}
  piccola_top: {label: Last card of the piccola}

counters:
  matta_value: {label: Value of the matta, means: the value of the matta}

attributes:
  pips:
    label: Value in a capture
    means: the value in a capture
    whatever: value
    text:
      by: matta_keeps_value
      false: ""
      true: >-
        Once {7H} has been shown in a declaration, it keeps the value that it stood for, in the hand and on the table,
        until it is captured (unconfirmed). That is the value of the other two cards in three of a kind, and otherwise,
        by convention, a plain 1 with none of the powers of an ace. For the primiera the card is always a 7.

rules:
  captures:
    whatever: [value, pips]
    text:
      - A card makes one capture, and you choose freely among those that are open to it.
      - by: free_sums
        false: >-
          It may take one card of its own value or, only if there is none, a group of cards that add up to its value.
        true: >-
          It may take one card of its own value, or a group of cards that add up to its value, even if an equal card is
          there.
      - It may instead take one or more cards with which it makes 15.
      - >-
        An ace may also take the whole table, provided that no ace lies there. On an empty table it takes nothing.

steps:
  dealer_sweeps:
    whatever: value
    text:
      - >-
        If their values add up to exactly 15, the dealer takes them all and scores a scopa. If they add up to 30, the
        dealer takes them and scores two.
      - by: wild_opening
        false: Here {7H} is an ordinary 7.
        true: Here {7H}, called the matta, may have any value from 1 to 10.
    told:
      by: value
      1: Scopa! The table adds up to 15, so the dealer takes it.
      else: Two scope! The table adds up to 30, so the dealer takes it.
  two_aces: If they stay on the table and two or more of them are aces, the same dealer shuffles and deals again.
  declare:
    whatever: [value, matta_keeps_value]
    text:
      - >-
        Each new hand of three cards may hold a declaration: three of a kind, or a total of 9 or less. To make either,
        {7H}, called the matta, may stand for any rank.
      - >-
        You declare just before you play the first of the three (the timing is unconfirmed). By convention, you
        have no choice in the matter. Score at once, and leave the cards face up until you have played them.
    told: "{player} declares {cards}."
    told_you: You declare {cards}.

scoring:
  three_alike:
    text: "{points|point|points} for each hand declared with three cards of the same rank."
    told: "Three of a kind: {player} scores {value|point|points}."
    told_you: "Three of a kind: you score {value|point|points}."
  under_ten:
    whatever: value
    text: "{points|point|points} for each hand declared with a total of 9 or less, unless it is three of a kind."
    told: "Nine or less: {player} scores {value|point|points}."
    told_you: "Nine or less: you score {value|point|points}."
  grande: "{points|point|points} for having won {JD + QD + KD}."
  piccola:
    whatever: value
    text:
      - 3 points for having won {AD + 2D + 3D}.
      - by: piccola_top
        7: Add 1 each for the 4, the 5, the 6 and the 7, stopping at the first that you lack.
        6: >-
          Add 1 each for the 4, the 5 and the 6, stopping at the first that you lack. The 7 adds nothing (unconfirmed).

match:
  over: >-
    The match ends after a round that leaves any score at {target} or more. If the best score is then shared, play on
    until it is not (a convention).
  outright:
    whatever: players
    text: Whoever has won all ten {D} at the end of a round wins the match there and then, whatever the scores.
