language: 1
name: Tarot deck
about: 78 cards, with a knight in each suit, 21 trumps and the Excuse
extends: decks/french

change:
  deck:
    suits:
      D: {label: diamonds, symbol: ♦, colour: red, drawing: french/diamonds}
      H: {label: hearts, symbol: ♥, colour: red, drawing: french/hearts}
      S: {label: spades, symbol: ♠, drawing: french/spades}
      C: {label: clubs, symbol: ♣, drawing: french/clubs}
      T:
        label: trumps
        symbol: ✷
        colour: blue
        drawing: tarot/trumps
        ranks: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21
    ranks: A 2 3 4 5 6 7 8 9 10 J N Q K
    extra: [excuse]
    cards:
      excuse: {label: Excuse, drawing: tarot/excuse}
