language: 1
name: Scopa
about: Capture by pairs and sums, and sweep the table. French suits, with the jack above the queen
extends: families/scopa

options:
  deck:
    default: court
    choices: [court, numeric]
    about: With numeric, the cards are 1 to 10 and there are no courts

change:
  deck:
    ranks: A 1 2 3 4 5 6 7 8 9 10 Q J K
    use:
      by: deck
      court: rank not in [1, 8, 9, 10]
      numeric: rank not in [A, Q, J, K]
  attributes:
    value: if deck == numeric then order(rank, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) else inherited
