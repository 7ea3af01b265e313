rules:
  meld_sets: {label: Sets, text: A set is three or four cards of one rank.}
  suit_runs: {label: Runs in one suit}
  meld_runs:
    label: Runs
    text: >-
      A run is three or more cards that follow each other in one suit. The ace comes before the 2, and never after the
      king.
  layouts:
    label: Ways to meld
    whatever: [meld_sets, meld_runs]
    text: Melds are sets and runs. A card can belong to only one of them.
  deadwood:
    label: Deadwood
    whatever: [layouts, value]
    text: Your deadwood is what your unmelded cards are worth together, once you have melded as well as you can.
