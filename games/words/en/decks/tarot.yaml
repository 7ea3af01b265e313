deck:
  text: >-
    Use a tarot deck of {count(all_cards)} cards. Each of the four usual suits has 14, with a knight (N) between the
    jack and the queen. There are also 21 numbered trumps (✷), and the Excuse, which has no suit and is not a trump.
  suits:
    D: {all: the diamonds, typed: [diamond]}
    H: {all: the hearts, typed: [heart]}
    S: {all: the spades, typed: [spade]}
    C: {all: the clubs, typed: [club]}
    T: {all: the trumps, typed: [trump]}
  ranks:
    N: {label: the knight, all: the knights}
  cards:
    1T: {typed: [petit, the petit]}
    excuse: {label: the Excuse, typed: [fool, the fool]}
