deck:
  text: Use the usual {count(all_cards)} cards, with no jokers.
  card: "{rank} of {suit}"
  suits:
    D: {all: the diamonds, typed: [diamond]}
    H: {all: the hearts, typed: [heart]}
    S: {all: the spades, typed: [spade]}
    C: {all: the clubs, typed: [club]}
  ranks:
    2: {all: the twos, typed: [two, deuce]}
    3: {all: the threes, typed: [three]}
    4: {all: the fours, typed: [four]}
    5: {all: the fives, typed: [five]}
    6: {all: the sixes, typed: [six]}
    7: {all: the sevens, typed: [seven]}
    8: {all: the eights, typed: [eight]}
    9: {all: the nines, typed: [nine]}
    10: {all: the tens, typed: [ten, T]}
    J: {label: the jack, all: the jacks, typed: [knave]}
    Q: {label: the queen, all: the queens}
    K: {label: the king, all: the kings}
    A: {label: the ace, all: the aces, typed: [1]}
