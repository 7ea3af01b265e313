extends: scopa
name: House
set:
  target: 21
  deck: court
scoring:
  aces:
    most: count(won where rank == A)
  red_kings:
    when: KD + KH in won
    points: 2
change:
  rules:
    sums(card):
      inherited(card) where count(it) == 2
      because "a sum has only two cards"
