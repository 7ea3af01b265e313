language: 1
name: Spanish deck
about: 40 cards in oros, copas, espadas and bastos, with the French letters as ids
extends: decks/french

change:
  deck:
    suits:
      D: {label: oros, symbol: ♦, colour: yellow}
      H: {label: copas, symbol: ♥, colour: red}
      S: {label: espadas, symbol: ♠, colour: blue}
      C: {label: bastos, symbol: ♣, colour: green}
    ranks: {A: As, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, J: Sota, Q: Caballo, K: Rey}
    label: <rank> de <suit>
