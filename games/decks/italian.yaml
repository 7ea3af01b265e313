language: 1
name: Italian deck
about: 40 cards in coins, cups, swords and batons, with the French letters as ids
extends: decks/french

change:
  deck:
    suits:
      D: {label: coins, symbol: ♦, colour: yellow}
      H: {label: cups, symbol: ♥, colour: red}
      S: {label: swords, symbol: ♠, colour: blue}
      C: {label: batons, symbol: ♣, colour: green}
    ranks: {A: Asso, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, J: Fante, Q: Cavallo, K: Re}
    label: <rank> of <suit>
