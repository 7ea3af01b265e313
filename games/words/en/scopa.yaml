deck:
  text:
    by: deck
    court: Use 40 cards. Take the eights, nines and tens out of an ordinary deck.
    numeric: Use 40 cards, numbered from 1 to 10 in each of the four suits.
  ranks:
    1: {all: the ones, typed: [A, ace, one]}

options:
  deck:
    label: Cards
    about: With numbers only, the cards are 1 to 10 and there are no courts
    choices: {court: with courts, numeric: numbers only}

attributes:
  value:
    means: the value
    text:
      by: deck
      court: Each card has a value, by which it captures. {value by card}
      numeric: A card's value is its number.
