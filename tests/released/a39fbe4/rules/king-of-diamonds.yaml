extends: scopa
name: Scopa with the king of diamonds
set:
  deck: court
scoring:
  king_of_diamonds:
    when: KD in won
