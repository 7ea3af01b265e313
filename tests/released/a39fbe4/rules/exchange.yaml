extends: scopa
counters:
  exchanged: {owner: player, start: false}
moves:
  exchange:
    card: hand
    secret: true
    when: any(stock) and not exchanged because "you may exchange once a round, while the stock lasts"
    do:
      - deal 1 to hand
      - move card under stock
      - set exchanged to true
      - repeat turn
change:
  steps:
    play_card: choose capture or trail or exchange when any(hand)
