language: 1
name: French deck
about: 52 cards in diamonds, hearts, spades and clubs

deck:
  suits:
    D: {label: diamonds, symbol: ♦, colour: red, drawing: french/diamonds}
    H: {label: hearts, symbol: ♥, colour: red, drawing: french/hearts}
    S: {label: spades, symbol: ♠, drawing: french/spades}
    C: {label: clubs, symbol: ♣, drawing: french/clubs}
  ranks: 2 3 4 5 6 7 8 9 10 J Q K A
