language: 1
name: Italian deck
about: 40 cards in coins, cups, swords and batons, with the French letters as ids
extends: decks/french

change:
  deck:
    suits:
      D: {label: coins, symbol: ♦, colour: yellow, drawing: italian/coins}
      H: {label: cups, symbol: ♥, colour: red, drawing: italian/cups}
      S: {label: swords, symbol: ♠, colour: blue, drawing: italian/swords}
      C: {label: batons, symbol: ♣, colour: green, drawing: italian/batons}
    ranks: {A: Asso, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, J: Fante, Q: Cavallo, K: Re}
    label: <rank> of <suit>
