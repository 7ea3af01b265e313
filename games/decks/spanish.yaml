language: 1
name: Spanish deck
about: 40 cards in oros, copas, espadas and bastos, with the French letters as ids
extends: decks/french

change:
  deck:
    suits:
      D: {label: oros, symbol: ♦, colour: yellow, drawing: spanish/coins}
      H: {label: copas, symbol: ♥, colour: red, drawing: spanish/cups}
      S: {label: espadas, symbol: ♠, colour: blue, drawing: spanish/swords}
      C: {label: bastos, symbol: ♣, colour: green, drawing: spanish/clubs}
    ranks: {A: As, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, J: Sota, Q: Caballo, K: Rey}
    label: <rank> de <suit>
