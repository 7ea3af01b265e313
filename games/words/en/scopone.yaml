options:
  hand_size: {label: Cards in hand}
