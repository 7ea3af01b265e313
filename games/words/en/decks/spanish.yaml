deck:
  text: >-
    Use a Spanish deck of {count(all_cards)} cards. Its suits are {D} (coins, ♦), {H} (cups, ♥), {S} (swords, ♠) and {C}
    (clubs, ♣). Each has an ace, the numbers 2 to 7, and three courts: the Sota (jack), the Caballo (knight) and the Rey
    (king).
  card: "{rank} of {suit}"
  suits:
    D: {all: the oros, typed: [oro, coins, coin, O, diamonds]}
    H: {all: the copas, typed: [copa, cups, cup, hearts]}
    S: {all: the espadas, typed: [espada, swords, sword, E, spades]}
    C: {all: the bastos, typed: [basto, clubs, club, batons, baton, B]}
  ranks:
    A: {label: the ace, short: A, all: the aces, typed: [1]}
    2: {all: the twos, typed: [two, deuce, dos]}
    3: {all: the threes, typed: [three, tres]}
    4: {all: the fours, typed: [four, cuatro]}
    5: {all: the fives, typed: [five, cinco]}
    6: {all: the sixes, typed: [six, seis]}
    7: {all: the sevens, typed: [seven, siete]}
    J: {label: the Sota, short: Sota, all: the Sotas, typed: [10, jack, knave]}
    Q: {label: the Caballo, short: Caballo, all: the Caballos, typed: [11, C, knight, horse]}
    K: {label: the Rey, short: Rey, all: the Reyes, typed: [12, R, king]}
