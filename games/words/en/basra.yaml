options:
  seven_splits:
    label: Basra by equal groups
    about: The 7 of diamonds also makes a basra if the floor splits into equal groups, each worth less than 10
  jack_on_jack:
    label: Jack on jack
    about: What a jack makes by taking a lone jack
    choices: {0: no basra, 1: one basra, 2: two basras}
  most_cards:
    label: Points for most cards
    about: After a tie, 30 points are held over to the next round, but 3 are not

zones:
  table: {means: the floor}

counters:
  sweeps: {means: the number of your basras}
  held_over: {means: the number of points held over}

attributes:
  number:
    means: the number
    whatever: deck
    text: >-
      The cards from the ace to the 10 are the numerals. The ace counts 1, and the others their own number. Jacks,
      queens and kings have no number, and are never part of a sum.
  takes_all: {label: Takes the whole floor, text: ""}

rules:
  table_size: {label: Cards laid on the floor}
  small_floor: {means: "the floor holds only numerals, which add up to 10 or less", whatever: number}
  floor_splits: {means: "the whole floor splits into equal groups, each worth less than 10", whatever: number}
  lone_jack: {means: a jack lies alone on the floor}
  level_on_cards: {means: both sides have won the same number of cards}
  captures:
    whatever: number
    text:
      - >-
        A numeral takes the cards of its own number, and the groups of numerals that add up to it, all at once. No card
        may serve in two groups. Where groups overlap you choose between them, but you may not leave a card or a whole
        group that you could still take.
      - A queen takes all the queens on the floor, and a king all the kings.
      - >-
        A jack or {7D} takes the whole floor. If the floor is empty it takes nothing, and {7D} then lies there as an
        ordinary 7.
  sweep:
    label: Basras counted for clearing the floor
    whatever: number
    text:
      - by: jack_on_jack
        0: A jack never makes one.
        1: A jack makes one only by taking a lone jack.
        else: A jack makes none, unless it takes a lone jack. That counts as {jack_on_jack|basra|basras}.
      - by: seven_splits
        false: "{7D} makes one only if the floor holds nothing but numerals, and they add up to 10 or less."
        true: >-
          {7D} makes one only if the floor holds nothing but numerals, and they either add up to 10 or less, or can all
          be split into groups with the same total, of 9 or less. A single card may be a group.
      - The very last card of the round can make a basra like any other.

moves:
  capture:
    whatever: [playable, captures]
    aim: Win cards from the floor by playing the cards of your hand. What you win is scored when the cards run out.
  trail:
    whatever: [playable, captures]
    text: A card that can take nothing stays on the floor. A card that can take something must do so.

steps:
  deal_table:
    text:
      by: table_size
      0: The middle of the table, called the floor, starts empty.
      else: Lay {table_size|card|cards} face up in the middle. This is the floor. The rest, face down, is the stock.
  bury_jacks:
    text: >-
      If any jack or {7D} lies on the floor, slip it into the stock at a random place, and replace it from the top of
      the stock. Repeat this until none is there.
    told: Jacks and {7D} may not start on the floor. They go back into the stock, and are replaced.
  deal_again:
    text:
      by: count(all_cards) - table_size < (cards_each + 1) * players
      false:
        - Whenever all the hands are empty, deal {cards_each} more to each player from the stock, and none to the floor.
        - by: (count(all_cards) - table_size) mod (cards_each * players) == 0
          false: If the stock is too short for that, give everyone as many as will go round.
  count_sweep:
    whatever: sweep
    text: Taking every card on the floor is a basra.
    told: Basra! {player} clears the floor.
    told_you: Basra! You clear the floor.
  leftovers:
    also: note_taker
    text: The last player to have captured takes whatever is left on the floor. That is no basra.
    told: "{player} takes the rest of the floor."
    told_you: You take the rest of the floor.
  hold_over:
    told: {by: value, 0: "", else: "Points held over for most cards: {value}."}

scoring:
  cards:
    also: hold_over
    text:
      by: most_cards == 30
      true: >-
        {most_cards|point|points} for having won the most cards. If the sides are level, these points are held over, and
        added to those for the most cards in the next round. They pile up with each further tie.
      false: "{most_cards|point|points} for having won the most cards."
  aces: 1 point for each ace that you have won.
  jacks: 1 point for each jack that you have won.
  two_of_clubs: "{points|point|points} for having won {2C}."
  ten_of_diamonds: "{points|point|points} for having won {10D}."
  basras: 10 points for each basra.

reasons:
  a jack or the 7D takes the whole floor: a jack or {7D} takes the whole floor

examples:
  The 7D makes a basra of numerals up to 10: The 7 of diamonds makes a basra of numerals that add up to 10 or less
  The 7D makes no basra of 11: The 7 of diamonds makes no basra of 11
  The 7D makes no basra with a court: The 7 of diamonds makes no basra if it takes a court card
