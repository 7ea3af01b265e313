deck:
  text: >-
    Use an Italian deck of {count(all_cards)} cards. Its suits are {D} (♦), {H} (♥), {S} (♠) and {C} (♣). Each has an
    ace, the numbers 2 to 7, and three courts: the Fante (jack), the Cavallo (knight) and the Re (king).
  card: "{rank} of {suit}"
  suits:
    D: {all: the coins, typed: [coin, denari, di denari, danari, ori, di ori, diamonds]}
    H: {all: the cups, typed: [cup, coppe, di coppe, hearts]}
    S: {all: the swords, typed: [sword, spade, di spade, spades]}
    C: {all: the batons, typed: [baton, bastoni, di bastoni, B, clubs, club]}
  ranks:
    A: {label: the ace, short: A, all: the aces, typed: [1]}
    2: {all: the twos, typed: [two, deuce, due]}
    3: {all: the threes, typed: [three, tre]}
    4: {all: the fours, typed: [four, quattro]}
    5: {all: the fives, typed: [five, cinque]}
    6: {all: the sixes, typed: [six, sei]}
    7: {all: the sevens, typed: [seven, sette]}
    J: {label: the Fante, short: Fante, all: the Fanti, typed: [8, F, jack, knave]}
    Q: {label: the Cavallo, short: Cavallo, all: the Cavalli, typed: [9, C, knight, horse, queen, donna]}
    K: {label: the Re, short: Re, all: the Re, typed: [10, R, king]}
