options:
  players: {about: "Always four, in two partnerships"}
  hand_size:
    label: Cards in hand
    about: With 10 each the table starts empty. With 9 each, four cards are laid on it

steps:
  kings_on_table:
    whatever: value
    text:
      by: table_size >= 3
      true: If three or four of {all_cards where value == 10} lie there, shuffle and deal again.
