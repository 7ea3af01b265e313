extends: whist
change:
  deck:
    use: rank not in [2, 3, 4, 5, 6]
  rules:
    odd_tricks: max(tricks - 4, 0)
  scoring:
    tricks: {label: Tricks beyond four}
